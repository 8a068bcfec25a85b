import Foundation
import MusterModel
import Testing

@testable import MusterCLI

struct ProjectTests {
    @Test func anUpdateKeepsMarksStaleOrRetiresEachAnswer() throws {
        let sandbox = try Sandbox.project()
        try sandbox.edit("Tests/EchoTests/GreetingsTests.swift", replacing: "Write this test", with: "Begun")
        let before = try sandbox.snapshot()
        let dryRun = try sandbox.succeed("update", "Echo", "second.md", "--dry-run")
        #expect(dryRun.output.contains("2 carried, 1 to review, 1 new, 1 retired"))
        #expect(try sandbox.snapshot() == before)

        #expect(
            try sandbox.succeed("update", "Echo", "second.md").output.contains(
                "orphan test: Tests/EchoTests/GreetingsTests.swift"))
        let status = try sandbox.status()
        #expect(try !status.about("echo").stale && status.about("idle").stale)
        #expect(status.retired.map(\.note) == ["note on banner"])
        #expect(
            try sandbox.read("Checklists/server.md").contains(
                "**stale** (was supported, but it became stronger in second.md)"))
        #expect(
            try sandbox.read("Sources/Echo/EchoRecordedServerChecklist.swift").contains(#"{ .stale("note on idle") }"#))
        #expect(try sandbox.muster("generate", "--check").status == 0)
        #expect(try sandbox.muster("assess", status.about("banner").id, "supported").errors.contains("is retired"))
    }

    @Test func gatesFailUntilTheWorkIsDone() throws {
        let sandbox = try Sandbox.project()
        func gates() throws -> [Int32] {
            try ["open", "stale"].map { try sandbox.muster("status", "--fail-on", $0).status }
        }
        #expect(try gates() == [0, 0])
        try sandbox.succeed("update", "Echo", "second.md")
        try sandbox.succeed("update", "Echo", "second.md")
        #expect(try gates() == [1, 1])
        try sandbox.succeed("assess", sandbox.id("idle"), "supported")
        try sandbox.succeed("assess", sandbox.id("buffer"), "partial")
        #expect(try gates() == [1, 0])
        try sandbox.succeed("assess", sandbox.id("buffer"), "not-applicable")
        #expect(try gates() == [0, 0])
    }

    @Test func aSupportedMustNeedsAPassingTestToPassTheUntestedGate() throws {
        let sandbox = try Sandbox.project()
        let (echo, banner) = (try sandbox.id("echo"), try sandbox.id("banner"))
        func status(banner content: String, _ words: String...) throws -> Sandbox.Result {
            let cases = "<testcase name='\(echo)'/><testcase name='\(banner)'>\(content)</testcase>"
            try sandbox.write("<testsuite>\(cases)</testsuite>", to: "r.xml")
            return try sandbox.muster(["status", "--tests", "r.xml", "--fail-on", "open"] + words)
        }
        #expect(try status(banner: "", "--fail-on", "untested").status == 0)
        #expect(try status(banner: "<skipped/>").status == 0)
        for format in ["text", "markdown", "html"] {
            let result = try status(banner: "<skipped/>", "--fail-on", "untested", "--format", format)
            #expect(result.status == 1 && result.errors.contains("1 requirement is untested"))
            #expect(result.output.contains("Supported MUSTs with no passing test"))
        }
        #expect(try !sandbox.succeed("status").output.contains("no passing test"))
        #expect(try sandbox.muster("status", "--fail-on", "untested").status == 2)
    }

    @Test func aDocumentThatIsEditedInPlaceIsReportedUntilTheUpdate() throws {
        let sandbox = try Sandbox.project()
        #expect(try sandbox.succeed("status", "--fail-on", "outdated").errors.isEmpty)
        try sandbox.write(Sandbox.second, to: "first.md")
        for command in ["status", "generate", "checklist"] {
            #expect(try sandbox.succeed(command).errors.hasPrefix("first.md:1: warning: this file has changed"))
        }
        #expect(try sandbox.muster("status", "--fail-on", "outdated", in: "Tests").status == 1)
        try sandbox.muster("update", "Echo", sandbox.path + "/first.md", in: "Tests")
        #expect(try sandbox.succeed("status", "--fail-on", "outdated").errors.isEmpty)
        #expect(try sandbox.read("muster.lock").contains(#""source": "first.md""#))
        try sandbox.remove("first.md")
        #expect(try sandbox.succeed("status", "--fail-on", "outdated").errors.isEmpty)
    }

    @Test func aCheckoutWithCRLFIsCurrentAndStaysCRLF() throws {
        let sandbox = try Sandbox(Sandbox.project().snapshot().mapValues { $0.replacing("\n", with: "\r\n") })
        try sandbox.succeed("status", "--fail-on", "outdated")
        try sandbox.succeed("generate", "--check")
        let before = try sandbox.snapshot()
        try sandbox.succeed("correct", "server-log", "--add", "Lines are logged.", "--section", "1")
        try sandbox.succeed("init", "second.md", "--name", "Next")
        #expect(try sandbox.read("Tests/EchoTests/RepliesTests.swift").contains("`server-log`"))
        #expect(try sandbox.read("Package.swift").contains("NextTests"))
        // CRLF is one character, so this finds only a line feed that stands alone.
        #expect(try before.keys.filter { try sandbox.read($0).contains("\n" as Character) } == [])
    }

    @Test func aRequirementThatComesBackPointsToItsRetiredID() throws {
        let sandbox = try Sandbox.project()
        let id = try sandbox.id("banner")
        try sandbox.succeed("update", "Echo", "second.md")
        let output = try sandbox.succeed("update", "Echo", "first.md").output
        #expect(output.contains("'muster correct \(id) --link \(id)-2'"))
        try sandbox.succeed("correct", id, "--link", "\(id)-2")
        let back = try sandbox.status().about("banner")
        #expect(back.id == id && back.note == "note on banner" && !back.stale)
    }

    @Test func aStrayCommandDoesNotOverwriteAProject() throws {
        let sandbox = try Sandbox.project()
        try sandbox.write("<testsuite/>", to: "r.xml")
        let before = try sandbox.snapshot()
        for file in ["muster.json", "./muster.lock", "Tests/../muster.answers.json", "r.xml"] {
            #expect(try sandbox.muster("status", "--tests", "r.xml", "-o", file).errors.contains("would overwrite"))
        }
        #expect(try sandbox.muster("generate", "second.md", "--out", ".", "--name", "Echo").status == 2)
        #expect(try sandbox.snapshot() == before)
    }

    @Test func statusShowsWhereAnAnswerAndItsTestDisagree() throws {
        let sandbox = try Sandbox.project()
        let name = "test_" + (try sandbox.id("echo")).replacing("-", with: "_")
        try sandbox.write("<testsuite><testcase name='\(name)'><failure/></testcase></testsuite>", to: "r.xml")
        #expect(try sandbox.status("--tests", "r.xml").requirements.map(\.disagrees) == [true, false, false, false])
        for format in ["text", "markdown", "html"] {
            let result = try sandbox.muster("status", "--tests", "r.xml", "--format", format, "--fail-on", "open")
            #expect(
                result.status == 1 && result.output.contains("Answer and test disagree")
                    && result.output.contains("note on echo"))
        }
        #expect(
            try sandbox.succeed("status", "--tests", "r.xml", "--format", "csv").output.contains(
                ",supported,note on echo,false,failed,Replies,"))
        let hash = String(decoding: try sandbox.shell("sha256sum first.md").output.prefix(64), as: UTF8.self)
        #expect(try sandbox.succeed("status", "--format", "html").output.contains("<code>\(hash)</code>"))
    }

    @Test func correctionsOutliveAnUpdate() throws {
        let sandbox = try Sandbox.project()
        let banner = try sandbox.id("banner")
        try sandbox.succeed("correct", sandbox.id("echo"), "--role", "client", "--role", "server")
        try sandbox.succeed("correct", sandbox.id("pipeline"), "--ignore", "only advice")
        try sandbox.succeed(
            "correct", "server-log", "--add", "Lines are logged.", "--section", "1", "--level", "should")
        try sandbox.succeed("update", "Echo", "second.md")
        try sandbox.succeed("correct", banner, "--link", sandbox.id("buffer"))
        try sandbox.succeed("update", "Echo", "second.md")
        let status = try sandbox.status()
        #expect(try status.about("echo").roles == ["client", "server"])
        #expect(try status.ignored == [status.about("pipeline")])
        #expect(try status.about("logged").keyword == "SHOULD")
        let linked = try status.about("buffer")
        #expect(linked.id == banner && linked.note == "note on banner" && linked.stale)
        #expect(try sandbox.muster("correct", banner, "--add", "Again.", "--section", "1").errors.contains("is taken"))

        try sandbox.succeed("correct", banner, "--unlink")
        #expect(try sandbox.status().retired.contains { $0.id == banner && $0.note == "note on banner" })
        #expect(try sandbox.status().about("buffer").assessment == nil)
    }

    @Test func aSecondSpecificationJoinsThePackage() throws {
        let sandbox = try Sandbox.project()
        let id = try sandbox.id("echo")
        let output = try sandbox.succeed("init", "second.md", "--name", "Next", "--role", "server").output
        #expect(output.contains(#"it has Checklists/Next/ and Requirements-Next.md; "output" in muster.json"#))
        #expect(try sandbox.read("Package.swift").contains(#".testTarget(name: "NextTests""#))
        #expect(try sandbox.read("Tests/NextTests/RepliesTests.swift").contains("`\(id)`"))
        #expect(sandbox.exists("Checklists/Next/server.md") && sandbox.exists("Requirements-Next.md"))
        #expect(try sandbox.muster("assess", id, "partial").errors.contains("Echo/\(id) or Next/\(id)"))
        try sandbox.succeed("assess", "Next/\(id)", "partial")
        #expect(try sandbox.status().about("echo").assessment == "supported")
        #expect(try sandbox.succeed("checklist", "--name", "Next").output.contains("**partial**"))

        try sandbox.edit("muster.json", replacing: "Requirements-Next.md", with: "./Requirements.md")
        #expect(try sandbox.muster("generate").errors.contains("two outputs would be written here"))
    }

    @Test func specificationsForDifferentRolesCanShareAFolderOfChecklists() throws {
        let sandbox = try Sandbox(["spec.md": Sandbox.first])
        try sandbox.succeed("init", "spec.md", "--name", "Serving", "--role", "server")
        try sandbox.succeed("init", "spec.md", "--name", "Asking", "--role", "client")
        try sandbox.edit("muster.json", replacing: "Checklists/Asking", with: "Checklists")
        try sandbox.succeed("generate")
        try sandbox.succeed("generate", "--check")
        #expect(sandbox.exists("Checklists/server.md") && sandbox.exists("Checklists/client.md"))
    }

    @Test func configuredNounsAndOutputsAreUsed() throws {
        let sandbox = try Sandbox([
            "spec.md": "# A\n\n## 1. B\n\nThe gizmo MUST hum.\n", "T/Requirements.md.mustache": "{{total}}",
        ])
        let configuration = """
            {"formatVersion": 1, "templates": "T", "specs": [{"name": "Hum", "nouns": {"gizmo": "intermediary"},
              "output": {"folder": "Spec", "manifest": false, "sources": null, "tests": "Checks"}}]}
            """
        try sandbox.write(configuration, to: "muster.json")
        try sandbox.succeed("init", "spec.md", "--name", "Hum")
        #expect(try sandbox.status().requirements.map(\.roles) == [["intermediary"]])
        #expect(try sandbox.read("muster.json") == configuration)
        #expect(try sandbox.read("Spec/Requirements.md").hasSuffix(" -->\n\n1"))
        #expect(
            sandbox.exists("Spec/Checks/BTests.swift") && !sandbox.exists("Spec/Sources")
                && !sandbox.exists("Spec/Package.swift"))
        #expect(try sandbox.succeed("types").output.contains("protocol HumIntermediaryChecklist"))
    }

    @Test func commandsWorkFromASubfolder() throws {
        let sandbox = try Sandbox.project()
        #expect(try sandbox.muster("update", "Echo", "../second.md", in: "Tests").status == 0)
        #expect(try sandbox.status().retired.count == 1)
        #expect(try sandbox.succeed("types", "--target", "Sources/Echo").output.isEmpty)
    }

    @Test func answersOnTwoBranchesMergeCleanly() throws {
        let sandbox = try Sandbox.project(answered: false)
        try sandbox.git("init", "--quiet")
        try sandbox.git("add", ".")
        try sandbox.git("commit", "--quiet", "-m", "start")
        try sandbox.git("branch", "start")
        for words in ["echo", "idle"] {
            try sandbox.git("checkout", "--quiet", "-b", words, "start")
            try sandbox.succeed("assess", sandbox.id(words), "supported", "--note", words)
            try sandbox.git("commit", "--quiet", "-am", words)
        }
        try sandbox.git("merge", "--no-edit", "echo")
        #expect(try sandbox.status().requirements.compactMap(\.note) == ["echo", "idle"])
        #expect(try sandbox.muster("generate", "--check").status == 0)
    }

    @Test func slipsGetSuggestions() throws {
        let sandbox = try Sandbox.project()
        let id = try sandbox.id("echo")
        #expect(try sandbox.muster("assess", id + "x", "supported").errors.contains("did you mean '\(id)'?"))
        #expect(try sandbox.muster("assess", id, "suported").errors.contains("did you mean 'supported'?"))
        #expect(try sandbox.muster("update", "Ecko", "second.md").errors.contains("did you mean 'Echo'?"))
        #expect(try Sandbox().muster("status").errors.contains("'muster init SPEC --name Name' starts a project"))
    }
}
