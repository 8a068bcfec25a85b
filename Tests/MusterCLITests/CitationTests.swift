import Foundation
import Testing

struct CitationTests {
    private struct Cited: Decodable {
        var path: String
        var line: Int
        var state: String
        var ids: [String]
        var change: String?
    }

    private struct Citing: Decodable {
        var citations: [Cited]
    }

    private static let first = """
        # Kettle

        ## 1. Boiling

        Water is heated in a pot of steel. The server MUST boil 2 litres, and the client MAY watch it. Steam comes out.

        The server SHOULD whistle when it is done. See the [rules on noise](noise.md#limits) for more.

        1. The client MUST send the code 0x01 first.
        2. Nothing else is sent before the answer.

        ## 2. Lids

        A lid keeps the heat in the pot. The server MUST close the lid firmly. A spout is no lid. The server MUST close the lid firmly.

        The server MUST ring a bell after a minute.

        ## 3. Cups

        The server MUST ring a bell after a minute.

        If it is cold, the client MUST warm the cup. The client MUST warm the cup.

        """

    /// A section is new, a number and some prose have changed, the whistle is stronger, and the second bell is gone.
    private static let second =
        first.replacingOccurrences(of: "## 3. Cups\n\nThe server MUST ring a bell after a minute.", with: "## 4. Cups")
        .replacingOccurrences(of: "## 2. Lids", with: "## 2. Terms\n\nThere are none.\n\n## 3. Lids")
        .replacingOccurrences(of: "2 litres", with: "3 litres").replacingOccurrences(of: "SHOULD", with: "MUST")
        .replacingOccurrences(of: "keeps the heat", with: "holds the steam")

    private func project(_ files: [String: String], code: String = "src/**") throws -> Sandbox {
        let sandbox = try Sandbox(
            files.merging(["kettle.md": Self.first, "v2/kettle.md": Self.second]) { own, _ in own })
        try sandbox.succeed(
            "init", "kettle.md", "--name", "Kettle", "--code", code, "--repository", "https://example.com/r")
        return sandbox
    }

    private func citations(_ sandbox: Sandbox) throws -> [[Cited]] {
        struct Report: Decodable {
            var specs: [Citing]
        }
        let output = try sandbox.succeed("status", "--format", "json").output
        return try JSONDecoder().decode(Report.self, from: Data(output.utf8)).specs.map(\.citations)
    }

    private static func duvet(_ section: String, _ quote: String) -> String {
        "//= kettle.md#\(section)\n//# " + quote.replacingOccurrences(of: "\n", with: "\n//# ")
    }

    @Test func aCitationIsTiedThroughAnUpdate() throws {
        // The comment; its state and its requirements' places in the document; the update's word; its state afterwards.
        let rows: [(comment: String, state: String, places: [Int], change: String?, later: String)] = [
            (Self.duvet("1", "The server MUST boil 2 litres"), "requirement", [0], "changed", "outdated"),
            (Self.duvet("1", "server MUST boil"), "requirement", [0], "changed", "requirement"),
            (
                Self.duvet("boiling", "steel.  The SERVER must boil 2 litres and the client MAY"), "requirement",
                [0, 1], "changed", "outdated"
            ),
            (
                Self.duvet("1", "Steam comes out.\n\nThe server SHOULD whistle"), "requirement", [2], "changed",
                "outdated"
            ),
            (Self.duvet("1", "Water is heated in a pot"), "text", [], nil, "text"),
            (Self.duvet("1", "See the [rules on noise](noise.md#limits) for more."), "text", [], nil, "text"),
            (
                Self.duvet("1", "1. The client MUST send the code 0x1 first.\n2. Nothing else"), "requirement", [3],
                nil, "requirement"
            ),
            (Self.duvet("1", "The client MUST sent the code 0x01 first."), "requirement", [3], nil, "requirement"),
            (Self.duvet("1", "The client MUST send the code 0x02 first."), "broken", [], nil, "broken"),
            (Self.duvet("2", "A lid keeps the heat in the pot."), "text", [], "changed", "outdated"),
            (Self.duvet("2", "The server MUST close the lid firmly."), "text", [], nil, "text"),
            (Self.duvet("2", "no lid. The server MUST close the lid firmly."), "requirement", [5], nil, "requirement"),
            (Self.duvet("lids", "The server MUST ring a bell after a minute."), "requirement", [6], nil, "requirement"),
            (
                Self.duvet("cups", "The server MUST ring a bell after a minute."), "requirement", [7], "removed",
                "outdated"
            ),
            (Self.duvet("cups", "The client MUST warm the cup."), "requirement", [9], nil, "requirement"),
            ("//= kettle.md#1", "section", [], nil, "section"),
            ("//= kettle.md#section-boiling\n//= type=exeption", "broken", [], nil, "broken"),
            ("//= kettle.md#section-boiling", "section", [], nil, "section"),
            ("//= kettle.md#9", "broken", [], nil, "broken"),
            (
                "// \"[It] SHOULD whistle [...] done\"\n// https://example.com/kettle.html#section-1-2", "requirement",
                [2], "changed", "outdated"
            ),
            ("// \"It MUST never be found\" https://example.com/kettle#section-1", "section", [], nil, "section"),
            ("// Section 1: \"the client MUST send the code\"", "requirement", [3], nil, "requirement"),
            ("// muster: no-such-id", "broken", [], nil, "broken"),
        ]
        var files = Dictionary(uniqueKeysWithValues: rows.enumerated().map { ("src/\(100 + $0).c", $1.comment) })
        files["src/other.c"] = "//= teapot.md#1\n//# The server MUST boil\n\n// Section 1: \"not in there at all\""
        let sandbox = try project(files)
        let ids = try sandbox.status().requirements.map(\.id)
        let before = try citations(sandbox)[0]
        let output = try sandbox.succeed("update", "Kettle", "v2/kettle.md", "--format", "json").output
        let listed = try JSONDecoder().decode(Citing.self, from: Data(output.utf8)).citations
        let after = try citations(sandbox)[0]
        try #require(before.count == rows.count && after.count == rows.count)
        for (index, row) in rows.enumerated() {
            let found = [
                before[index].state, listed.first { $0.path == before[index].path }?.change, after[index].state,
            ]
            #expect(found == [row.state, row.change, row.later], "\(row.comment)")
            #expect(before[index].ids == row.places.map { ids[$0] }, "\(row.comment)")
        }
        #expect(try sandbox.status().requirements.allSatisfy { $0.assessment == nil })
    }

    @Test func anIDIsCitedShownGatedAndRenamed() throws {
        let sandbox = try project(["src/a.py": ""], code: "src/*.py")
        let (whistle, code) = (try sandbox.id("whistle"), try sandbox.id("0x01"))
        func fails(_ gate: String) throws -> Bool { try sandbox.muster("status", "--fail-on", gate).status == 1 }
        try sandbox.succeed("assess", code, "supported")
        try sandbox.write("# muster: \(code) todo: <b>soon</b>\n", to: "src/b (1).py")
        #expect(try fails("uncited"))
        let comments = try [code, whistle].map { try sandbox.succeed("show", $0, "--cite").output }
        #expect(comments[0] == "# muster: \(code)\n# > The client MUST send the code 0x01 first.\n")
        try sandbox.write(comments.joined(separator: "pass\n"), to: "src/a.py")
        #expect(try !fails("uncited") && !fails("broken"))
        try sandbox.succeed("generate", "--check")

        let expected = [
            ("text", "implemented: src/a.py:1"), ("markdown", "[src/a.py:1](https://example.com/r/src/a.py#L1)"),
            ("html", "href=\"https://example.com/r/src/b%20%281%29.py#L1\""), ("html", "&lt;b&gt;soon"),
        ]
        for (format, text) in expected {
            #expect(try sandbox.succeed("status", "--format", format).output.contains(text))
        }
        try sandbox.succeed("correct", code, "--rename", "first-code")
        #expect(try sandbox.succeed("show", "first-code").output.contains("implemented: src/a.py:1"))
        for format in ["text", "markdown"] {
            let output = try sandbox.succeed("update", "Kettle", "v2/kettle.md", "--dry-run", "--format", format).output
            #expect(output.contains("src/a.py:4") && !output.contains("src/a.py:1"))
        }
        try sandbox.succeed("update", "Kettle", "v2/kettle.md")
        #expect(
            try fails("broken") && citations(sandbox)[0].map(\.state) == ["requirement", "outdated", "requirement"])
    }

    @Test func eachSpecificationHasItsOwnCitations() throws {
        let sandbox = try project(["teapot.md": Self.first, "src/a.c": ""])
        try sandbox.succeed("init", "teapot.md", "--name", "Teapot", "--code", "src")
        try sandbox.edit("muster.json", replacing: "[\"src\"]", with: "[\"src\"], \"citedAs\": [\"RFC 77\"]")
        let id = try sandbox.id("whistle")
        let comments = [
            "// muster: \(id)", "// muster: Teapot/\(id)", "//= kettle.md#1", "// RFC 77 § 1",
            "// Section 1: \"The server SHOULD whistle\"",
        ]
        try sandbox.write(comments.joined(separator: "\n\n"), to: "src/a.c")
        let found = try citations(sandbox).map { $0.map { "\($0.line) \($0.state)" } }
        #expect(found == [["1 broken", "5 section"], ["1 broken", "3 requirement", "7 section"]])
        #expect(try sandbox.succeed("show", "Teapot/\(id)", "--cite").output.hasPrefix("// muster: Teapot/\(id)\n"))
    }

    @Test func aQuoteCountsOnlyInTheFileOfAFolderThatItNames() throws {
        let (shared, own) = ("The server MUST close the lid firmly.", "The client MUST warm the cup first.")
        let comments = [
            "//= spec/pot.md#lid\n//# \(shared)", "//= spec/cup.md#lid\n//# \(shared)", "//= pot.md\n//# \(own)",
        ]
        let sandbox = try Sandbox([
            "spec/cup.md": "# Cup\n\n## Lid\n\n\(shared) \(own)\n", "spec/pot.md": "# Pot\n\n## Lid\n\n\(shared)\n",
            "a.c": comments.joined(separator: "\n"),
        ])
        try sandbox.succeed("init", "spec", "--name", "Tea", "--code", "*.c")
        let ids = try sandbox.status().requirements.map(\.id)
        #expect(try citations(sandbox)[0].map(\.ids) == [[ids[2]], [ids[0]], []])
    }

    @Test func onlyTheProjectsOwnFilesAreSearched() throws {
        let comment = "//= kettle.md#1\n"
        let searched = [".duvet/a.c", "a/build", "a/keep.gen", "b/top.c", "out/keep.c"]
        let ignored = [".git/a.c", "a/local.c", "b/build/a.c", "b/x.gen", "out/a.c", "top.c", "#1.c"]
        var files = Dictionary(uniqueKeysWithValues: (searched + ignored + ["../outside/a.c"]).map { ($0, comment) })
        files[".gitignore"] = "# a/build\n*.gen\nbuild/\n/top.c\nout/**\n!out/keep.c\n\\#1.c\r\n"
        files["a/.gitignore"] = "!keep.gen\nlocal.c \n"
        files["binary.c"] = comment + "\0"
        let sandbox = try project(files, code: "**")
        try sandbox.link("file.c", to: "../outside/a.c")
        try sandbox.link("folder", to: "../outside")
        try sandbox.link("twin.c", to: "b/top.c")
        #expect(try citations(sandbox)[0].map(\.path) == searched)
        try sandbox.expectRefusal(
            ["init", "kettle.md", "--name", "B", "--code", "../**"], saying: "within the project")
    }
}
