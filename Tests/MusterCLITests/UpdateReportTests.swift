import Testing

struct UpdateReportTests {
    private func updated(_ options: String...) throws -> Sandbox.Result {
        let text =
            "# Kettles\n\n## 1. Orders\n\nA server MUST send the order of Figure 1.\n\n```\nOrder { Cups (8) }\n```\n\nFigure 1: Order\n"
        let sandbox = try Sandbox(["spec.md": text])
        try sandbox.succeed("init", "spec.md", "--name", "Kettles")
        try sandbox.succeed("correct", sandbox.id("order"), "--rename", "send-order")
        try sandbox.edit("spec.md", replacing: "(8)", with: "(16)")
        return try sandbox.muster(["update", "Kettles", "spec.md"] + options)
    }

    @Test(arguments: ["text", "markdown"])
    func aRequirementSaysThatItsFigureChanged(format: String) throws {
        let output = try updated("--format", format, "--all").output
        #expect(
            output.contains("point to a changed figure") && output.contains("send-order")
                && output.contains("Cups (16)"))
    }

    @Test func jsonHasTheChangedTextUnderTheProjectsIDs() throws {
        let change = try #require((updated("--format", "json").json()["textChanges"] as? [[String: Any]])?.first)
        #expect(change["kind"] as? String == "figure" && change["requirements"] as? [String] == ["send-order"])
    }

    @Test func markdownFitsAPullRequestAndSaysWhatItLeavesOut() throws {
        let kept = "# Kettles\n\n## 1. Orders\n\nA server MUST boil.\n\n"
        let sandbox = try Sandbox(["spec.md": kept + "A client MAY whistle.\n"])
        try sandbox.succeed("init", "spec.md", "--name", "Kettles", "--language", "none")
        let rules = (1...120).map {
            "A server MUST pour cup \($0)" + String(repeating: " and a spoon", count: 60) + "."
        }
        try sandbox.write(kept + rules.joined(separator: "\n\n"), to: "spec.md")
        let command = ["update", "Kettles", "spec.md", "--dry-run", "--format", "markdown"]
        let (cut, whole) = try (sandbox.muster(command).output, sandbox.muster(command + ["--all"]).output)
        func lines(_ text: String, _ start: String) -> [Substring] {
            text.split(separator: "\n").filter { $0.hasPrefix(start) }
        }
        #expect(cut.utf8.count <= 65_536 && whole.utf8.count > 65_536)
        #expect(lines(cut, "#") == lines(whole, "#"))
        let leftOut = lines(whole, "- ").count - lines(cut, "- ").count + lines(cut, "- *…").count
        #expect(cut.contains("\(leftOut) entries are left out") && cut.contains("1 carried, 0 to review, 120 new"))
    }

    @Test(arguments: ["diff", "history"])
    func aProjectsInformalSettingHoldsFor(command: String) throws {
        let text = "# Kettles\n\n## 1. Orders\n\nA server must boil the water. A client must wait 5 seconds.\n"
        let sandbox = try Sandbox(["old.md": text, "new.md": text.replacing("5", with: "9")])
        try sandbox.succeed("init", "old.md", "--name", "Kettles", "--informal", "--language", "none")
        #expect(try sandbox.succeed(command, "old.md", "new.md").output.contains("client-wait-5-seconds"))
    }

    @Test func onlyTheFirstUpdateOfAReleasedLockHasNoOldText() throws {
        let sandbox = try ReleasedProjectTests.sandbox()
        for lacksText in [true, false] {
            try sandbox.write(sandbox.read("kettle.txt") + "\n   Tea is hot.\n", to: "kettle.txt")
            #expect(try sandbox.succeed("update", "Kettle", "kettle.txt").output.contains("no old text") == lacksText)
        }
    }
}
