import Testing

struct CommentsOptionTests {
    private let sandbox: Sandbox

    init() throws {
        let spec =
            "# Kettles\n\nThe server MUST boil.\n\n```\n// The server MUST count the cups.\nint32 cups = 1;\n```\n"
        sandbox = try Sandbox(["spec.md": spec, "new.md": spec.replacing("count", with: "wash")])
    }

    @Test func aProjectsSettingHoldsWhereAllRulesStandInComments() throws {
        let spec = "# Pots\n\n```\n// The server MUST count the cups.\nint32 cups = 1;\n```\n"
        let project = try Sandbox(["spec.md": spec, "new.md": spec.replacing("MUST", with: "MAY")])
        try project.succeed("init", "spec.md", "--name", "Pots", "--comments")
        #expect(try project.muster("diff", "spec.md", "new.md").output.contains("MUST → MAY"))
    }

    @Test(arguments: [
        ["extract", "spec.md"], ["checklist", "spec.md"], ["diff", "spec.md", "new.md"],
        ["history", "spec.md", "new.md"],
    ])
    func aCommandReadsCommentsWhenAsked(words: [String]) throws {
        let (plain, withComments) = (
            try sandbox.muster(words).output, try sandbox.muster(words + ["--comments"]).output
        )
        #expect(!withComments.isEmpty && withComments != plain)
    }

    @Test func aProjectKeepsTheOptionInAFileOfVersionTwo() throws {
        try sandbox.succeed("init", "spec.md", "--name", "Kettles")
        try sandbox.write(#"{"formatVersion": 1, "specs": [{"name": "Kettles"}]}"#, to: "muster.json")
        try sandbox.succeed("update", "Kettles", "spec.md", "--comments")
        #expect(try sandbox.read("muster.json").contains(#""formatVersion": 2"#))
        try sandbox.succeed("update", "Kettles", "new.md")
        #expect(try sandbox.succeed("checklist").output.contains("wash the cups"))
    }

    @Test func initTakesTheOption() throws {
        try sandbox.succeed("init", "spec.md", "--name", "Kettles", "--comments")
        #expect(try sandbox.succeed("checklist").output.contains("count the cups"))
        #expect(try sandbox.read("muster.json").contains(#""comments": true"#))
    }
}
