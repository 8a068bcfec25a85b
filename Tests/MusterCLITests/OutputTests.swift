import Foundation
import MusterModel
import MusterSystem
import Testing

@testable import MusterCLI

struct OutputTests {
    @Test func aFailureLeavesTheOldFileAndNothingElse() throws {
        let sandbox = try Sandbox(["out": "old"])
        _ = try sandbox.capture { environment in
            #expect(throws: Failure("late")) {
                try environment.withOutput(to: "out") { output throws(Failure) in
                    try output.write([1, 2, 3])
                    throw Failure("late")
                }
            }
            return 0
        }
        #expect(try sandbox.snapshot() == ["out": "old"])
    }

    @Test func aLinkStaysALinkAndAFileKeepsItsPermissions() throws {
        let sandbox = try Sandbox(["real": "old"])
        let files = FileSystem(directory: sandbox.path)
        try #require(symlink("real", files.resolve("link")) == 0 && chmod(files.resolve("real"), 0o640) == 0)
        try files.write(Array("new".utf8), to: "link")
        #expect(files.isSymbolicLink("link"))
        #expect(try sandbox.read("real") == "new")
        #expect(files.status(of: "real").map { $0.st_mode & 0o777 } == 0o640)
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: "/dev/full"), "only Linux has /dev/full"))
    func aFailedWriteIsAnError() throws {
        let result = try Sandbox().muster("completions", "bash", "-o", "/dev/full")
        #expect(result.status == 2)
        #expect(result.errors == "muster: error: cannot write /dev/full: no space left on device\n")
    }

    @Test func aNameForStandardOutputIsNotReplaced() throws {
        let sandbox = try Sandbox(["log": "earlier\n"])
        #expect(try sandbox.shell("\"$0\" completions zsh -o /dev/stdout >>log").status == 0)
        #expect(try sandbox.read("log").hasPrefix("earlier\n#compdef"))
    }

    @Test func aClosedPipeIsQuiet() throws {
        CurrentProcess.turnWriteSignalsIntoErrors()
        var ends: [Int32] = [0, 0]
        #if os(Linux)
            try #require(socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue), 0, &ends) == 0)
        #else
            try #require(socketpair(AF_UNIX, SOCK_STREAM, 0, &ends) == 0)
        #endif
        defer { for end in ends { close(end) } }
        shutdown(ends[0], Int32(SHUT_RD))
        var output = Output(FileDescriptor(ends[1]), name: nil, display: .plain)
        try output.write([1])
        #expect(output.isClosed)
    }

    @Test(arguments: [([:], true), (["NO_COLOR": "1"], false), (["NO_COLOR": ""], true), (["TERM": "dumb"], false)])
    func onlyATerminalGetsColor(variables: [String: String], isColored: Bool) throws {
        let terminal = try FileDescriptor(opening: "/dev/ptmx", O_RDWR | O_NOCTTY)
        let file = try FileDescriptor(opening: "/dev/null", O_WRONLY)
        defer { for stream in [terminal, file] { stream.close() } }
        let environment = Environment(directory: nil, standardInput: 0, standardOutput: 1, standardError: 2) {
            variables
        }
        #expect(environment.display(of: terminal).isColored == isColored)
        #expect(environment.display(of: file) == .plain)
    }
}
