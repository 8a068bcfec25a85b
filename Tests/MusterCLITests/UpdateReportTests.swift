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

    @Test func onlyTheFirstUpdateOfAReleasedLockHasNoOldText() throws {
        let sandbox = try ReleasedProjectTests.sandbox()
        for lacksText in [true, false] {
            try sandbox.write(sandbox.read("kettle.txt") + "\n   Tea is hot.\n", to: "kettle.txt")
            #expect(try sandbox.succeed("update", "Kettle", "kettle.txt").output.contains("no old text") == lacksText)
        }
    }
}
