import Foundation
import Testing

struct DiffCommandTests {
    let sandbox: Sandbox

    init() throws {
        let weaker = Sandbox.first.replacing("MUST send", with: "SHOULD send")
        let moved = Sandbox.first.replacing("## 2.", with: "## 3.")
        sandbox = try Sandbox(["a.md": Sandbox.first, "b.md": Sandbox.second, "weaker.md": weaker, "moved.md": moved])
    }

    @Test(arguments: [("b.md", [0, 1, 1]), ("weaker.md", [0, 1, 0]), ("moved.md", [0, 0, 0])])
    func onlyAGateThatWasAskedForFails(new: String, statuses: [Int32]) throws {
        let gates = [[], ["--fail-on", "any"], ["--fail-on", "breaking"]]
        #expect(try gates.map { try sandbox.muster(["diff", "a.md", new] + $0).status } == statuses)
    }

    @Test func changedTextFailsItsOwnGateAlone() throws {
        try sandbox.write(Sandbox.first + "\nBanners are blue.\n", to: "prose.md")
        let statuses = try ["any", "text"].map {
            try sandbox.muster("diff", "a.md", "prose.md", "--fail-on", $0).status
        }
        #expect(statuses == [0, 1])
        #expect(try sandbox.muster("diff", "a.md", "weaker.md", "--fail-on", "text").status == 1)
        let json = try sandbox.succeed("diff", "a.md", "prose.md", "--format", "json").json()
        let entry = try #require((json["textChanges"] as? [[String: Any]])?.first)
        #expect(entry["kind"] as? String == "prose" && entry["new"] as? String == "Banners are blue.")
        #expect(entry["old"] is NSNull && entry["requirements"] is [String])
    }

    @Test(arguments: [("none.md", "none.md", 0), ("none.md", "a.md", 4), ("a.md", "b.md", 5)])
    func theJSONIsWholeHoweverManyChangesThereAre(old: String, new: String, count: Int) throws {
        try sandbox.write("# Echo\n\nNothing binds.\n", to: "none.md")
        let json = try sandbox.muster("diff", old, new, "--format", "json").json()
        #expect((json["changes"] as? [Any])?.count == count)
    }

    @Test func aMoveIsNoChangeAndIsListedOnRequest() throws {
        #expect(
            try sandbox.succeed("diff", "a.md", "moved.md").output.hasPrefix(
                "a.md → moved.md: no requirement changes\n"))
        #expect(try sandbox.succeed("diff", "a.md", "moved.md", "--all").output.contains("moved  MUST  section 2 → 3"))
    }

    @Test func aRoleNarrowsTheReportAndTheGate() throws {
        let result = try sandbox.muster(
            "diff", "a.md", "b.md", "--role", "client", "--fail-on", "any", "--format", "json")
        #expect(result.status == 0)
        #expect(try (result.json()["changes"] as? [Any])?.count == 1)
    }

    @Test func comparesAGitRevisionWithTheWorkingTree() throws {
        try sandbox.git("init", "--quiet")
        try sandbox.git("add", "a.md")
        try sandbox.git("commit", "--quiet", "-m", "first")
        try sandbox.write(Sandbox.second, to: "a.md")
        let output = try sandbox.succeed("diff", "HEAD:a.md", sandbox.path + "/a.md", "--format", "markdown").output
        #expect(output.hasPrefix("## HEAD:a.md → a.md\n\n**1 stronger, 1 added, 1 removed (2 breaking)**"))
    }

    @Test(arguments: ["diff", "history"])
    func everyBadInputIsReportedAndNothingIsWritten(command: String) throws {
        let result = try sandbox.muster(command, "x.md", "y.md", "-o", "out")
        #expect(result.status == 2 && result.errors == "x.md:1: error: no such file\ny.md:1: error: no such file\n")
        #expect(!sandbox.exists("out"))
        #expect(try sandbox.muster(command, "-", "-").errors.contains("standard input can be read only once"))
        #expect(
            try sandbox.muster(command, "a.md", "b.md", "-o", "./b.md").errors.contains("would overwrite this input"))
    }

    @Test func historyFollowsEachRequirement() throws {
        let json = try sandbox.succeed("history", "a.md", "weaker.md", "b.md", "--format", "json", "--role", "server")
            .json()
        #expect(json["versions"] as? [String] == ["a.md", "weaker.md", "b.md"])
        let lineages = try #require(json["lineages"] as? [[String: Any]]).compactMap { $0["versions"] as? [Any] }
        let keywords = lineages.map { $0.map { ($0 as? [String: Any])?["keyword"] as? String } }
        #expect(Set(keywords) == [["MUST", "MUST", "MUST"], ["SHOULD", "SHOULD", "MUST"], ["MUST", "SHOULD", nil]])
        for format in ["text", "markdown", "html"] {
            let output = try sandbox.succeed("history", "a.md", "weaker.md", "b.md", "--format", format).output
            #expect(output.contains("4 requirements; 1 weaker") && output.contains("banner"))
        }
    }
}
