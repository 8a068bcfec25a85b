import Foundation
import OAuthClient
import OAuthCore
import TestSupport
import Testing

@Suite struct LoopbackTests {
    @Test func `the listener is on loopback only, outlasts stray requests, and closes after the response`() throws {
        let world = try World()
        var uri = ""
        let browser = FakeBrowser { url in
            uri = try Form(queryOf: url).require("redirect_uri")
            #expect(try listeningAddresses(onPortOf: uri) == ["0100007F"])
            #expect(try Curl.send(.get(uri + "?code=forged&state=guess")).status == 404)
            try world.browser.open(url)
        }
        #expect(try world.launch(.mail) { $0.browser = browser }.signIn().user == "alice")
        #expect(try listeningAddresses(onPortOf: uri).isEmpty)
    }

    @Test func `the listener closes when no response comes`() throws {
        var uri = ""
        let browser = FakeBrowser { uri = try Form(queryOf: $0).require("redirect_uri") }
        let mail = try World().launch(.mail) { $0.browser = browser }
        #expect(throws: ClientError.timedOut) { try mail.signIn(timeout: 0) }
        #expect(try listeningAddresses(onPortOf: uri).isEmpty)
    }

    @Test func `the server refuses another host's name and an oversized body`() throws {
        let server = try HTTPServer(on: .ipv4)
        defer { server.stop() }
        try server.serve { HTTPResponse(status: 200, body: $0.url + " " + $0.body) }
        let url = server.origin + "/a%2Fb?c=d+e"
        #expect(try Curl.send(.post(url, ["f": "g h"])).body == url + " f=g%20h")
        #expect(try Curl.send(.get(url, headers: ["host": "rebound.example"])).status == 421)
        #expect(throws: Failure.self) { try Curl.send(.post(url, ["f": String(repeating: "g", count: 70_000)])) }
    }

    @Test func `plain http goes to loopback addresses only`() throws {
        let server = try HTTPServer(on: .ipv4)
        defer { server.stop() }
        try server.serve { _ in HTTPResponse(status: 200) }
        let byName = server.origin.replacing("127.0.0.1", with: "localhost")
        #expect(throws: Failure("\(byName) is neither https nor a loopback address")) { try Curl.send(.get(byName)) }
    }

    /// In a process of its own, since it changes the environment.
    @Test func `a proxy in the environment never sees loopback traffic`() async {
        await #expect(processExitsWith: .success) {
            let (server, proxy) = try (HTTPServer(on: .ipv4), HTTPServer(on: .ipv4))
            defer { for each in [server, proxy] { each.stop() } }
            for name in ["http_proxy", "all_proxy"] { setenv(name, proxy.origin, 1) }
            for name in ["no_proxy", "NO_PROXY"] { unsetenv(name) }
            try server.serve { _ in HTTPResponse(status: 200, body: "direct") }
            try proxy.serve { _ in HTTPResponse(status: 200, body: "proxied") }
            #expect(try Curl.send(.get(server.origin + "/")).body == "direct")
        }
    }
}
