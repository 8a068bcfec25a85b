import Testing

struct ReviewTests {
    private let sandbox: Sandbox

    /// Three answers are stale, two of them by the same edit, and one requirement is new.
    init() throws {
        func text(_ lid: String, _ keyword: String, more: String = "") -> String {
            "# Kettles\n\n## 1. Rules\n\nThe server MUST close the \(lid) before heating. The server MUST wash the \(lid) "
                + "after every use. The server \(keyword) whistle at the boiling point. The client MAY pour tea. \(more)\n"
        }
        sandbox = try Sandbox(["spec.md": text("4 lids", "SHOULD")])
        try sandbox.succeed("init", "spec.md", "--name", "Kettles", "--as", "v1")
        for words in ["close", "wash", "whistle"] {
            try sandbox.succeed("assess", sandbox.id(words), "supported", "--note", "on \(words)")
        }
        try sandbox.write(text("5 lids", "MUST", more: "The server MUST report scale."), to: "spec.md")
        try sandbox.succeed("update", "Kettles", "spec.md", "--as", "v2")
    }

    @Test func aReviewSavesEachStepAndResumes() throws {
        let first = try sandbox.converse("review", [("A capital answers all 2", "K"), ("[3/4]", "q")])
        #expect(first.contains("[-4-] {+5+}") && first.contains("\"on close\""))
        #expect(try sandbox.status().requirements.filter(\.stale).map(\.id) == [sandbox.id("whistle")])

        _ = try sandbox.converse("review", [("q quit", "xp"), ("note", "not yet loud\n"), ("q quit", " ")])
        let whistle = try sandbox.status().about("whistle")
        #expect(whistle.assessment == "partial" && whistle.note == "not yet loud" && !whistle.stale)
        #expect(try sandbox.status().about("scale").assessment == nil)

        _ = try sandbox.converse("review", [("new in v2", "ks"), ("note", "\n")])
        #expect(try sandbox.status().about("scale").assessment == "supported")
        #expect(try sandbox.succeed("review").output.hasPrefix("Nothing is stale or new"))
    }

    @Test func aReviewNeedsATerminal() throws {
        #expect(try sandbox.muster("review").errors.contains("muster assess ID... --keep"))
    }

    @Test func aKeptNoteSaysWhichVersionItWasWrittenFor() throws {
        let id = try sandbox.id("whistle")
        try sandbox.succeed("assess", id, "--keep")
        #expect(try !sandbox.status().about("whistle").stale)
        #expect(try sandbox.succeed("status", "--format", "markdown").output.contains("on whistle (written for v1)"))
        try sandbox.succeed("assess", id, "--keep", "--note", "heard again")
        #expect(try !sandbox.succeed("status", "--format", "markdown").output.contains("written for"))
    }

    @Test func nothingIsKeptWhereOneHasNoAnswer() throws {
        let before = try sandbox.snapshot()
        let result = try sandbox.muster("assess", sandbox.id("whistle"), sandbox.id("scale"), "--keep")
        #expect(result.status == 2 && result.errors.contains("has no answer to keep"))
        #expect(try sandbox.snapshot() == before)
    }

    @Test func showGivesTheAnswerTheTestAndTheHistory() throws {
        let shown = try sandbox.succeed("show", sandbox.id("whistle")).output
        for part in ["on whistle", "Tests/KettlesTests/RulesTests.swift:", "stronger in v2", "[-SHOULD-] {+MUST+}"] {
            #expect(shown.contains(part))
        }
        #expect(
            try sandbox.succeed("show", sandbox.id("scale"), "--format", "json").json()["addedIn"] as? String == "v2")
    }

    @Test func aVersionNeverHasTheNameOfTheOneBefore() throws {
        try sandbox.edit("spec.md", replacing: "tea", with: "coffee")
        #expect(try sandbox.succeed("update", "Kettles", "spec.md").output.hasPrefix("Kettles v2 → spec.md@"))
        try sandbox.write(sandbox.read("spec.md"), to: "old/spec.md")
        #expect(try sandbox.succeed("diff", "old/spec.md", "spec.md").output.hasPrefix("old/spec.md → spec.md"))
        #expect(
            try sandbox.succeed("diff", "old/spec.md", "spec.md", "--as", "a", "--as", "b").output.hasPrefix("a → b"))
    }

    @Test func aRoleReviewsOnlyWhatConcernsIt() throws {
        #expect(try sandbox.succeed("review", "--role", "client").output.hasPrefix("Nothing is stale or new"))
        try sandbox.expectRefusal(["review", "--role", "server"], saying: "needs a terminal")
        try sandbox.succeed("assess", sandbox.id("close"), "--keep", "--role", "server")
        #expect(try !sandbox.status("--role", "server").about("close").stale)
    }
}
