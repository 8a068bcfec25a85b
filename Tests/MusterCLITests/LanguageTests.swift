import Testing

@Suite struct LanguageTests {
    @Test func noneWritesOnlyTheStoredFilesAndPassesToTheNextSpecification() throws {
        let sandbox = try Sandbox(["first.md": Sandbox.first, "second.md": Sandbox.second])
        try sandbox.expectRefusal(["init", "first.md", "--name", "Echo", "--language", "cobol"], saying: "'cobol'")
        try sandbox.succeed("init", "first.md", "--name", "Echo", "--language", "none")
        try sandbox.succeed("init", "second.md", "--name", "Other")
        try sandbox.succeed("update", "Echo", "second.md")
        try sandbox.succeed("generate", "--check")
        #expect(
            try sandbox.snapshot().keys.sorted()
                == ["first.md", "muster.answers.json", "muster.json", "muster.lock", "second.md"])

        try sandbox.succeed("generate", "first.md", "--out", "Out", "--language", "none")
        #expect(
            try sandbox.snapshot().keys.filter { $0.hasPrefix("Out/") }.sorted()
                == ["Out/Checklists/client.md", "Out/Checklists/server.md", "Out/Requirements.md"])
    }
}
