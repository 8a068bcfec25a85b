import Foundation
import OAuthClient
import OAuthCore
import ScriptedBrowser

let usage = """
    usage: oauth-demo            sign two apps in, with a script in the browser's place
           oauth-demo --browser  the same, through your own browser
           oauth-demo --serve    run only the server, until its standard input closes

    """

// Line by line even into a pipe, since another program may be waiting for the server's address.
func say(_ line: String) {
    try? FileHandle.standardOutput.write(contentsOf: Data((line + "\n").utf8))
}

func fail(_ message: String, status: Int32) -> Never {
    try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
    exit(status)
}

do {
    switch Array(CommandLine.arguments.dropFirst()) {
    case []:
        let server = try DemoServer()
        try runDemo(at: server, in: ScriptedBrowser(user: server.user, password: server.password))
    case ["--browser"]:
        let server = try DemoServer()
        say("Sign in as \(server.user), with the password \(server.password)")
        try runDemo(at: server, in: SystemBrowser())
    case ["--serve"]:
        let server = try DemoServer()
        say(try server.settings)
        withExtendedLifetime(server) { while readLine() != nil {} }
    case ["--help"], ["-h"]:
        print(usage, terminator: "")
    default:
        fail(usage, status: 2)
    }
} catch {
    fail("oauth-demo: \(error)\n", status: 1)
}
