import Testing

struct RenameTests {
    private let sandbox: Sandbox
    private let old: String
    private let file = "Tests/EchoTests/RepliesTests.swift"

    init() throws {
        sandbox = try Sandbox.project()
        old = try sandbox.id("idle")
    }

    @Test func theAnswerAndTheUnwrittenStubFollow() throws {
        let stubs = try sandbox.read(file)
        try sandbox.succeed("correct", old, "--rename", "close-idle")
        let renamed = try sandbox.status().about("idle")
        #expect(renamed.id == "close-idle" && renamed.note == "note on idle" && !renamed.stale)
        let seal = /muster stub \w+/
        #expect(
            try sandbox.read(file).replacing(seal, with: "")
                == stubs.replacing(seal, with: "").replacing(old, with: "close-idle"))
        #expect(try sandbox.succeed("generate", "--check").errors.isEmpty)
    }

    @Test func aWrittenTestIsLeftAloneAndStillCounts() throws {
        let written =
            "import Testing\n@Test func `\(old)`() { #expect(1 < 2) }\n@Test func `\(try sandbox.id("echo"))`() {}\n"
        try sandbox.write(written, to: file)
        try sandbox.succeed("correct", old, "--rename", "close-idle")
        #expect(try sandbox.read(file) == written)
        try sandbox.write("<testsuite><testcase name='\(old)'/></testsuite>", to: "results.xml")
        #expect(try sandbox.status("--tests", "results.xml").about("idle").test == "passed")
        #expect(try sandbox.succeed("assess", old, "partial").output.hasPrefix("close-idle: partial"))
    }

    @Test func anIDThatIsOrWasAnothersIsRefused() throws {
        try sandbox.succeed("correct", old, "--rename", "close-idle")
        for taken in [old, "close-idle"] {
            #expect(try sandbox.muster("correct", sandbox.id("echo"), "--rename", taken).errors.contains("is taken"))
        }
    }

    @Test(arguments: ["diff", "history"])
    func inAProjectVersionsGoByItsIDs(command: String) throws {
        try sandbox.succeed("correct", old, "--rename", "close-idle")
        let output = try sandbox.succeed(command, "first.md", "second.md").output
        #expect(output.contains("close-idle ") && !output.contains(old))
    }
}
