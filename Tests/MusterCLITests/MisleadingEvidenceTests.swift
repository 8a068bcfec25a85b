import Foundation
import Testing

/// What could pass for evidence or for an untouched stub, and is none.
struct MisleadingEvidenceTests {
    private static let document =
        "# S\n\n## 1. A\n\nThe server MUST eat figs.\n\n## 2. B\n\nThe server MUST eat nuts.\n"
    private static let cite = "muster: server-eat-figs"

    private func project(_ files: [String: String], language: String = "none") throws -> Sandbox {
        let sandbox = try Sandbox(files.merging(["s.md": Self.document]) { own, _ in own })
        try sandbox.succeed("init", "s.md", "--name", "S", "--language", language, "--code", "**")
        return sandbox
    }

    /// The values of `fields` for each citation.
    private func citations(in sandbox: Sandbox, _ fields: String...) throws -> [String] {
        let specs = try sandbox.succeed("status", "--format", "json").json()["specs"] as? [[String: Any]]
        return try #require(specs?.first?["citations"] as? [[String: Any]]).map { citation in
            fields.map { citation[$0] as? String ?? "" }.joined(separator: " ")
        }
    }

    private static func junit(_ cases: String...) -> String {
        let elements = cases.map { $0.split(separator: " ") }.map {
            "<testcase classname='\($0[0])' name='\($0[1])'>\($0.count > 2 ? "<failure/>" : "")</testcase>"
        }
        return "<testsuite>\(elements.joined())</testsuite>"
    }

    static let additions: [(language: String, above: String, below: String, isKept: Bool)] = [
        ("python", "", "\n# old()\n    assert mine()\n", true),
        ("python", "", "\n# old()\n\n#older()\n\n    assert mine()\n", true),
        ("python", "", "\n# Mine.\ndef test_mine():\n    pass\n", false),
        ("python", "@mine(\n    1,\n\n    2\n)\n# Why.\n\n", "", true),
        ("rust", "#[cfg(unix)]\n// Why.\n\n", "", true),
        ("rust", "#[cfg(unix)]\n\n/*\n * Why.\n */\n\n", "", true),
        ("rust", "/** Mine. */\n// Why.\n\n", "", true),
        ("rust", "#[test]\nfn mine() {}\n// Why.\n\n", "", false),
    ]

    @Test(arguments: additions)
    func aCommentHidesNoAdditionToAStub(language: String, above: String, below: String, isKept: Bool) throws {
        let sandbox = try project([:], language: language)
        func files() throws -> [String: String] { try sandbox.snapshot().filter { $1.contains("server_eat_nuts(") } }
        let (path, text) = try #require(try files().first)
        let seal = (language == "rust" ? "//" : "#") + " muster stub"
        try sandbox.write(text.replacing(seal, with: above + seal) + below, to: path)
        try sandbox.edit("s.md", replacing: "The server MUST eat nuts.", with: "")
        try sandbox.succeed("update", "S", "s.md")
        #expect(try files().isEmpty != isKept)
    }

    static let runs: [(files: [String: String], report: String, result: String?)] = [
        (["t.py": "# \(cite)\n# def test_figs(): assert False\n\ndef test_b(): pass"], junit("t test_b"), nil),
        (["t.py": "# def test_figs():\n#     pass\n\n#     # \(cite)\n\ndef test_b(): pass"], junit("t test_b"), nil),
        (["t.py": "# def test_old():\n#     pass\n# \(cite)\ndef test_b(): pass"], junit("t test_b"), "passed"),
        (["t.py": "def test_a():\n    pass\n    # \(cite)\n# def test_b(): pass"], junit("t test_a"), "passed"),
        (["t_test.go": "// \(cite)\n// func TestA() {\n// }\n\nfunc TestB() {}"], junit("p TestB"), nil),
        (["t_test.go": "// \(cite)\n// func TestA does less (no figs).\nfunc TestB() {}"], junit("p TestB"), "passed"),
        (["t_test.go": "func TestB() {\n// \(cite)\n// t.Run(\"a\", a)\n}"], junit("p TestB"), nil),
        (["src/lib.rs": "// \(cite)\n/*\n#[test]\nfn a() {}\n*/\n#[test]\nfn b() {}"], junit("p b"), nil),
        (["S.swift": "struct S {\n// \(cite)\n// @Test func a() {}\n@Test func b() {}\n}"], junit("M.S b()"), nil),
        (
            ["t.py": "class TestA:\n # \(cite)\n def test_p(self): pass\nclass TestB(TestA):\n ok=False"],
            junit("t.TestA test_p", "t.TestB test_p fails"), "failed"
        ),
        (
            ["t.py": "class TestA:\n # \(cite)\n def test_p(self): pass\nclass TestB(TestA):\n def test_p(self): pass"],
            junit("t.TestA test_p", "t.TestB test_p fails"), "passed"
        ),
        (
            [
                "base.py": "# \(cite)\nclass Checks:\n def test_p(self): pass\nclass More(Checks): pass",
                "t.py": "class Mine(base.More, unittest.TestCase, metaclass=M): pass",
            ], junit("t.Mine test_p"), "passed"
        ),
        (
            ["Tests/PotTests/A.swift": xcTest],
            xunit("<testcase classname=\"PotTests.Figs\" name=\"testEats\" time=\"0.1\">\n</testcase>"),
            "passed"
        ),
        (
            ["Tests/PotTests/A.swift": xcTest, "Tests/PotTests/B.swift": "import XCTest\nfinal class Dried: Figs {}"],
            xunit(
                """
                <testcase classname="PotTests.Figs" name="testEats" time="0.1">
                </testcase>
                <testcase classname="PotTests.Dried" name="testEats" time="0.1">
                <failure message="failed"></failure>
                </testcase>
                """), "failed"
        ),
    ]

    @Test func anOutdatedCitationTiesNoResult() throws {
        let test = "# \(Self.cite)\n# > The server MUST eat figs.\ndef test_a(): pass\n"
        let sandbox = try project(["t.py": test, "r.xml": Self.junit("t test_a")])
        func shown() throws -> String { try sandbox.succeed("show", "server-eat-figs", "--tests", "r.xml").output }
        #expect(try shown().contains("test passed"))
        try sandbox.edit("s.md", replacing: "eat figs", with: "eat ripe figs")
        try sandbox.succeed("update", "S", "s.md")
        #expect(try citations(in: sandbox, "state") == ["outdated"])
        #expect(try !shown().contains("test passed"))
    }

    private static let xcTest =
        "import XCTest\nclass Figs: XCTestCase {\n// \(cite)\nfunc testEats() {}\nfunc testSpits() {}\n}"

    /// As `swift test --parallel --xunit-output` writes it, with the failure of a test that cites nothing.
    private static func xunit(_ cases: String) -> String {
        """
        <?xml version="1.0" encoding="UTF-8"?>

        <testsuites>
        <testsuite name="TestResults" errors="0" tests="2" failures="1" time="0.2">
        \(cases)
        <testcase classname="PotTests.Figs" name="testSpits" time="0.1">
        <failure message="failed"></failure>
        </testcase>
        </testsuite>
        </testsuites>

        """
    }

    @Test(arguments: runs)
    func aCitationGetsTheResultsOfItsOwnTest(files: [String: String], report: String, result: String?) throws {
        let sandbox = try project(files.merging(["r.xml": report]) { own, _ in own })
        #expect(try sandbox.status("--tests", "r.xml").about("figs").test == result)
        guard result != nil else { return }
        let shown = try sandbox.succeed("show", "server-eat-figs", "--tests", "r.xml").output
        #expect(!shown.contains("no test was found"))
    }

    @Test func aTestReportIsNoCode() throws {
        let cargo = "running 1 test\ntest a ... FAILED\n// \(Self.cite)\ntest result: FAILED. 0 passed; 1 failed\n"
        let sandbox = try project([
            "r.xml": "<?xml version='1.0'?><testsuites><testsuite><testcase><failure>def test_a():\n  # \(Self.cite)\n",
            "cargo.txt": cargo, "unbuilt.log": "3 | a() // \(Self.cite)\nerror: could not compile `a`",
            "go": "--- FAIL: TestA (0.00s)\n    // \(Self.cite)\n", "notes.txt": "# \(Self.cite)\n",
            "parser.rs": "const OUTPUT: &str = \"\n\(cargo)\";",
        ])
        #expect(try citations(in: sandbox, "path") == ["notes.txt", "parser.rs"])
        #expect(try sandbox.succeed("show", "server-eat-nuts").output.contains("no test was found"))
    }

    @Test func whatFollowsAnIDHasToFitIt() throws {
        let rows: KeyValuePairs<String, String> = [
            "\n// > The server MUST eat figs.": "implementation requirement",
            "\n// > eat figs": "implementation requirement",
            ", server-eat-nuts\n// > The server MUST eat nuts. The server MUST eat figs.": "implementation requirement",
            "\n// > The server MUST eat nuts.": "implementation broken",
            "\n// > The client MAY drink some tea.": "implementation broken",
            " exception handling is here": "implementation requirement",
            " exception-safe": "implementation requirement", " note: ripe": "implementation requirement",
            " exception because of the season": "exception requirement", " todo buy some": "todo requirement",
            " exeption: none ripe": "implementation broken", " to-do: buy some": "implementation broken",
            " type=other": "implementation broken",
        ]
        let sandbox = try project(["a.c": rows.map { "// \(Self.cite)\($0.key)\n\n" }.joined()])
        #expect(try citations(in: sandbox, "kind", "state") == rows.map(\.value))
    }

    @Test func anUpdateListsWhatNowMeansSomethingElse() throws {
        let first = """
            # S

            ## 1. Meals

            A server may skip its lunch. The server MUST eat figs. The client MUST chew every bite twice.

            Plates are round. At noon, the server MUST do these:

            - wash the plates
            - dry the plates

            Cups are small. They come in these kinds:

            - made of glass

            ## 2. Drinks

            The server MUST drink tea.

            """
        let second = first.replacing("may skip", with: "MAY skip").replacing("MUST do", with: "MUST NOT do")
            .replacing("MUST chew", with: "MAY chew").replacing("are small", with: "are big")
            .replacing("## 2. Drinks", with: "## 2. Sweets\n\nThere are none.\n\n## 3. Drinks")
        let comments: KeyValuePairs<String, String> = [
            "number": "section-2", "title": "drinks", "same": "section-1", "item": "1\n//# - dry the plates",
            "keyword": "1\n//# A server may skip its lunch.", "part": "1\n//# chew every bite twice",
            "other-item": "1\n//# made of glass", "client": "1\n//# The client MUST chew",
            "prose": "1\n//# Plates are round.",
        ]
        let files = Dictionary(uniqueKeysWithValues: comments.map { ($0.key + ".c", "//= s.md#" + $0.value) })
        let sandbox = try project(files.merging(["s.md": first]) { own, _ in own })
        try sandbox.write(second, to: "s.md")
        func listed(as role: String) throws -> [String] {
            let report = try sandbox.succeed("update", "S", "s.md", "--dry-run", "--role", role, "--format", "json")
            return try #require(try report.json()["citations"] as? [[String: Any]]).compactMap {
                $0["change"] as? String == "changed" ? $0["path"] as? String : "removed"
            }
        }
        #expect(try listed(as: "client") == ["client.c", "item.c", "keyword.c", "number.c", "part.c"])
        #expect(try listed(as: "server") == ["item.c", "keyword.c", "number.c", "part.c"])
    }
}
