import MusterSystem
import Testing

@testable import MusterCLI

struct FolderWalkingTests {
    @Test func aTestInALinkedFolderGetsNoSecondStub() throws {
        let sandbox = try Sandbox.project(answered: false)
        let moved = try sandbox.shell(
            """
            mkdir Shared && mv Tests/EchoTests/*.swift Shared && ln -s ../../Shared Tests/EchoTests/Shared &&
            ln -s ../Tests/EchoTests Shared/back
            """)
        try #require(moved.status == 0)
        try sandbox.succeed("generate")
        #expect(try FileSystem(directory: sandbox.path).names(in: "Tests/EchoTests") == ["Shared"])
    }

    @Test func linksLeadIntoEachFolderOnceAndNeverUpwards() throws {
        let sandbox = try Sandbox(["a/own": "", "b/linked": "", "c/excluded": "", "outside": ""])
        let linked = try sandbox.shell("cd a && ln -s ../b b1 && ln -s ../b b2 && ln -s ../c c && ln -s .. up")
        try #require(linked.status == 0)
        let files = FileSystem(directory: sandbox.path)
        #expect(try files.filesThroughLinks(under: "a", excluding: ["c"]) == ["a/b1/linked", "a/own"])
        #expect(try files.files(under: "a") == ["a/own"])
    }

    @Test func aNameThatIsNotUTF8IsReported() throws {
        let sandbox = try Sandbox(["specs/echo.md": Sandbox.first])
        let run = try sandbox.shell(#"n=specs/$'caf\xe9.md'; touch "$n"; "$0" extract specs; s=$?; rm "$n"; exit $s"#)
        #expect(run.status == 2)
        #expect(run.errors.contains("specs/caf\u{FFFD}.md:1: error: the name is not UTF-8"))
        #expect(String(decoding: run.output, as: UTF8.self).contains("echo each line"))
    }
}
