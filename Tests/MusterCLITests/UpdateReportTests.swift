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

    @Test(arguments: ["", "### 1.1. Tokens\n\n"])
    func aTitleThatGivesAnotherPartyMakesTheAnswerStale(subsection: String) throws {
        let text =
            "# Kettles\n\n## 1. Rules for Servers\n\n\(subsection)"
            + "The token MUST be checked before it is used for any purpose at all.\n\nTokens are small.\n"
        let sandbox = try Sandbox(["a.md": text, "b.md": text.replacing("Servers", with: "Clients")])
        let diff = try sandbox.muster("diff", "a.md", "b.md", "--all", "--fail-on", "any")
        #expect(diff.status == 1 && diff.output.contains("1 doubtful") && diff.output.contains("Clients"))
        #expect(try sandbox.succeed("history", "a.md", "b.md").output.contains("1 requirement; 1 doubtful"))
        let lineages = try sandbox.succeed("history", "a.md", "b.md", "--format", "json").json()["lineages"]
        #expect((lineages as? [[String: Any]])?.first?["doubtfulSteps"] as? [Int] == [1])
        try sandbox.succeed("init", "a.md", "--name", "Kettles", "--language", "none")
        try sandbox.succeed("assess", sandbox.id("token"), "n/a", "--note", "we are a client")
        try sandbox.succeed("update", "Kettles", "b.md")
        #expect(try sandbox.status().about("token").stale)
    }

    @Test func aRewordingHidesNoDoubtInAnUpdate() throws {
        let text = "# Kettles\n\n## 1. BOIL Frame\n\nThe server MUST return status 400.\n"
        let next = text.replacing("BOIL", with: "POUR").replacing("400", with: "404")
        let sandbox = try Sandbox(["a.md": text, "b.md": next])
        try sandbox.succeed("init", "a.md", "--name", "Kettles", "--language", "none")
        let id = try sandbox.id("status")
        #expect(try sandbox.succeed("show", id).output.contains("History\n  no change is recorded"))
        try sandbox.succeed("assess", id, "supported")
        #expect(try sandbox.succeed("update", "Kettles", "b.md").output.contains("(doubtful match)"))
        let shown = try sandbox.succeed("show", id).output
        #expect(shown.contains("stale: it changed in b.md") && !shown.contains("no change"))
    }

    @Test func theReportGoesToAFileOrTheProjectStays() throws {
        let sandbox = try Sandbox.project()
        for (path, cause) in [("muster.lock", "overwrite"), ("second.md", "overwrite"), ("first.md/x", "first.md/x")] {
            try sandbox.expectRefusal(["update", "Echo", "second.md", "-o", path], saying: cause)
        }
        #expect(try sandbox.succeed("update", "Echo", "second.md", "-o", "report.txt").output.isEmpty)
        #expect(try sandbox.read("report.txt").contains("to review"))
    }

    @Test(
        arguments: [
            (["checklist", "first.md", "-o", "x.XLSX"], "add --format xlsx"),
            (["checklist", "first.md", "-o", "x.md"], nil),
            (["checklist", "first.md", "-o", "x.csv", "--format", "markdown"], nil),
            (["history", "first.md", "-o", "x.csv"], nil), (["status", "-o", "x.htm"], "add --format html"),
            (["correct", "x", "--add", "Foo.", "--section", "99"], "has no section '99'"),
            (["correct", "x", "--add", "Foo.", "--section", "1"], nil),
        ] as [([String], String?)])
    func aLikelySlipDrawsAWarning(words: [String], warning: String?) throws {
        let result = try Sandbox.project(answered: false).muster(words)
        #expect(result.status == 0 && warning.map(result.errors.contains) ?? result.errors.isEmpty, "\(result.errors)")
    }

    @Test func historyCountsLowerCaseKeywordsOnRequest() throws {
        let sandbox = try Sandbox(["a.md": "# Kettles\n\n## 1. Orders\n\nA server must boil the water.\n"])
        #expect(try sandbox.succeed("history", "a.md", "--informal").output.contains("1 requirement\n"))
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
