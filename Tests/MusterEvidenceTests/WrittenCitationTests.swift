import MusterModel
import Testing

@testable import MusterEvidence

struct WrittenCitationTests {
    /// "line-lastLine target kind <quote> (reason)" for each citation.
    private func read(_ text: String, as path: String) -> [String] {
        WrittenCitation.all(in: Array(text.utf8), path: path).map { citation in
            let target: String
            switch citation.form {
            case .ids(let ids, let isSure): target = ids.joined(separator: "+") + (isSure ? "" : "?")
            case .duvet(let named), .ordinary(let named):
                target = "\(named.document.map { DocumentName($0).text } ?? "")#\(named.section ?? "")"
            }
            let quotes = citation.quotes.map { " <\($0.split(whereSeparator: \.isWhitespace).joined(separator: " "))>" }
            let reason = citation.reason.map { " (\($0))" } ?? ""
            return "\(citation.line)-\(citation.lastLine) \(target) \(citation.kind)\(quotes.joined())\(reason)"
        }
    }

    private static let byID: [(String, String, [String])] = [
        ("a.c", "boil(); /* muster: lid-fit, Pot/lid-lock */", ["1-1 lid-fit+Pot/lid-lock implementation"]),
        ("a.py", "x = 1\r\n# muster: lid-fit test\r\n", ["2-2 lid-fit test"]),
        ("a.py", "def f():\n    \"\"\"Boils.\n\n    muster: lid-fit\n    \"\"\"", ["4-4 lid-fit implementation"]),
        ("a.sql", "-- muster: lid-fit exception: no\n-- lid\n--\n-- More.", ["1-2 lid-fit exception (no lid)"]),
        ("a.go", "// muster: lid-fit (todo: soon)", ["1-1 lid-fit todo (soon)"]),
        ("a.go", "// muster: lid-fit test that it is shut", ["1-1 lid-fit implementation"]),
        ("a.go", "// muster: lid-fit\n// > It MUST\n// > fit.", ["1-3 lid-fit implementation <It MUST fit.>"]),
        ("a.md", "<!-- muster: lid-fit -->", ["1-1 lid-fit implementation"]),
        ("a.go", "print(\"a // muster: lid-fit\")", []),
        ("a.go", "// muster: the tool", ["1-1 the? implementation"]),
        ("a.yml", "muster: some-value", ["1-1 some-value? implementation"]),
    ]

    private static let asDuvet: [(String, String, [String])] = [
        (
            "a.rs",
            "//= https://a.example/rfc/rfc77#section-4.1\n//= type=TODO\n//= tracking-issue=5\n//# It\n//# fits",
            ["1-5 rfc77#4.1 todo <It fits> (issue 5)"]
        ),
        ("a.c", "/**\n *= https://a.example/rfc77.txt#4\n *# It fits\n */", ["2-3 rfc77#4 implementation <It fits>"]),
        ("a.java", "// = type=test\n// = specs/pot.md#the-lid\n// # It fits", ["2-3 pot#the-lid test <It fits>"]),
        (
            "a.py", "# //= pot.md#a\n# //# It fits\n# //= rfc77#appendix-B.1\n#= pot.md#c\n## It locks",
            [
                "1-2 pot#a implementation <It fits>", "3-3 rfc77#B.1 implementation",
                "4-5 pot#c implementation <It locks>",
            ]
        ),
        ("a.py", "size //= 8\nx\n  *= pot.size;", []),
        ("a.rs", "//= https://a.example/rfc77#section-4\n//= type=spec\n//# It fits", []),
        (
            "a.toml",
            "target = \"rfc77#4\"\n[[exception]]\nquote = '''\n[It] fits'''\nreason = \"no \\\"lid\\\"\"\n"
                + "[[TODO]]\ntarget = 'rfc77#5'\nquote = \"\"\"It\\u0020locks\"\"\"\n[[spec]]\nquote = 'It boils'",
            ["2-5 rfc77#4 exception <[It] fits> (no \"lid\")", "7-8 rfc77#5 todo <It locks>"]
        ),
        ("a.toml", "target = \"rfc77#4\"\n# RFC 77, Section 4\n[[spec]]\nquote = 'It boils'", []),
        ("a.toml", "quote = '''never closed\\", []),
    ]

    private static let ordinary: [(String, String, [String])] = [
        (
            "a.go",
            "// \"It MUST\n// fit.\"\n// https://a.example/rfc77.html#section-4-2.1\n// \"It MAY lock\"\n// https://a.example/rfc77#section-5",
            ["3-3 rfc77#4 implementation <It MUST fit.>", "5-5 rfc77#5 implementation <It MAY lock>"]
        ),
        (
            "a.swift", "/// RFC 77 § 4.1:\n///\n/// > It MUST fit\n/// > RFC 78.",
            ["1-4 rfc77#4.1 implementation <It MUST fit RFC 78.>"]
        ),
        ("a.swift", "// [RFC 77 § 4](https://a.example/rfc77.html#rfc.section.4)", ["1-1 rfc77#4 implementation"]),
        ("a.c", "/*\n   Section 4 of [RFC77]: “It MUST fit”\n*/", ["2-2 rfc77#4 implementation <It MUST fit>"]),
        ("a.c", "// TODO: RFC 77, Section 4", ["1-1 rfc77#4 todo (TODO: RFC 77, Section 4)"]),
        ("a.c", "// https://a.example/doc/draft-pot/03/#section-2", ["1-1 draft-pot-03#2 implementation"]),
        ("a.md", "# RFC 77, Section 4\n\n> It MUST fit", []),
    ]

    @Test(arguments: byID + asDuvet + ordinary)
    func aFileGivesItsCitations(path: String, text: String, expected: [String]) {
        #expect(read(text, as: path) == expected)
    }
}
