import MusterEvidence
import MusterModel
import MusterTracking
import Testing

struct CitedTestTests {
    /// What becomes of a requirement that the first of `paths` cites. Each of them declares the same test.
    ///
    /// - Parameter results: Each as `container|name|outcome` or `container|name|outcome|file`.
    func verdict(paths: [String], results: [String]) throws -> String {
        let language = try #require(DeclaredTest.language(of: paths[0]))
        let (source, manifest): (String, String) =
            switch language {
            case .swift: ("struct S {\n// cited\n@Test func boils() {} }", "")
            case .python: ("class TestS:\n # cited\n def test_boils(): pass", "")
            case .go: ("package p\n// cited\nfunc TestBoils() {}", "module k.io/k")
            case .rust: ("mod tests {\n// cited\n#[test] fn boils() {} }", "name = \"tea-k\"")
            }
        let files = paths.map { path in
            let isElsewhere = path.hasPrefix("other/")
            let bytes = Array((isElsewhere ? "name = 'other'" : manifest).utf8)
            return TestFile(
                path: path, language: language, tests: DeclaredTest.all(in: Array(source.utf8), at: path),
                manifest: TestFile.Manifest(bytes, depth: isElsewhere ? 1 : 0, language: language))
        }
        var status = Tracker("use-tls").status
        let citation = CodeCitation(path: paths[0], line: 2, kind: .test, state: .requirement, ids: [id("use-tls")])
        var evidence = TestEvidence(
            for: [.init(name: status.name, ids: [id("use-tls")], hasExactTestNames: true)],
            citedTests: CitedTests(files: files, citations: [status.name: [citation]]))
        let sorting = evidence.add(
            try results.map { text in
                let fields = text.split(separator: "|", omittingEmptySubsequences: false).map(String.init)
                var result = TestResult(
                    name: fields[1], container: fields[0], outcome: try #require(.init(rawValue: fields[2])))
                result.file = fields.dropFirst(3).first
                return result
            })
        evidence.attach(to: &status)
        return (status.requirements[0].test?.rawValue ?? "none") + (sorting.doubts.isEmpty ? "" : "?")
    }

    static let cases: [(paths: String, results: String, verdict: String)] = [
        ("Tests/ATests/S.swift", "ATests.S|boils(x:)|passed BTests.S|boils()|failed ATests.T|boils()|failed", "passed"),
        ("Tests/ATests/S.swift", "BTests.S|boils()|passed ATests|boils()|passed", "none"),
        ("Checks/S.swift", "A.S|boils()|passed B.S|boils()|failed", "failed?"),
        ("A/S.swift A/T.swift", "A.S|boils()|passed|/r/A/S.swift A.S|boils()|failed|/r/A/T.swift", "passed"),
        ("A/S.swift A/T.swift", "A.S|boils()|passed A.S|boils()|passed", "passed?"),
        ("A/S.swift A/T.swift", "A.S|boils()|passed", "none?"),
        ("t/a/test_p.py", "t.a.test_p.TestS|test_boils[1]|passed t.b.test_p.TestS|test_boils|failed", "passed"),
        ("t/a/test_p.py", "repo.t.a.test_p.TestS|test_boils|passed t.a.test_p|test_boils|failed", "passed"),
        ("t/a/test_p.py t/b/test_p.py", "test_p.TestS|test_boils|passed", "none?"),
        ("t/a/test_p.py t/b/test_p.py", "test_p.TestS|test_boils|failed", "failed?"),
        ("t/test_p.py x/t/test_p.py", "t.test_p.TestS|test_boils|passed x.t.test_p.TestS|test_boils|failed", "passed"),
        ("x/t/test_p.py t/test_p.py", "t.test_p.TestS|test_boils|failed x.t.test_p.TestS|test_boils|passed", "passed"),
        (
            "pot/a_test.go", "k.io/k/pot|TestBoils|passed k.io/k/x/pot|TestBoils|failed k.io/k|TestBoils|failed",
            "passed"
        ),
        ("a_test.go", "k.io/k|TestBoils|passed k.io/k|TestBoils/dry|skipped", "skipped"),
        ("a_test.go", "k.io/k/pot|TestBoils|passed k.io/k|TestAll/TestBoils|passed", "none"),
        ("a_linux_test.go a_windows_test.go", "k.io/k|TestBoils|passed", "none?"),
        (
            "src/pot/mod.rs", "tea_k|pot::tests::boils|passed tea_k|tests::boils|failed o|pot::tests::boils|failed",
            "passed"
        ),
        (
            "src/lib.rs src/main.rs", "tea_k|tests::boils|passed|src/lib.rs tea_k|tests::boils|failed|src/main.rs",
            "passed"
        ),
        ("src/lib.rs other/src/lib.rs", "other|tests::boils|passed|src/lib.rs", "none"),
        ("src/lib.rs tests/lid.rs", "|tests::boils|passed |tests::boils|failed", "failed?"),
        ("src/lib.rs", "|tests::boils|passed |tests::boils|failed", "failed?"),
        ("src/bin/w.rs", "w|tests::boils::case_1|passed|src/bin/w.rs tea_k|tests::boils|failed|src/lib.rs", "passed"),
        ("tests/common/mod.rs", "lid|common::tests::boils|passed|tests/lid.rs", "passed"),
        ("tests/lid.rs other/tests/lid.rs", "lid|tests::boils|passed|tests/lid.rs", "none?"),
        ("tests/lid.rs other/tests/lid.rs", "tea-k::lid|tests::boils|passed other::lid|tests::boils|failed", "passed"),
    ]

    @Test(arguments: cases)
    func aTestGetsOnlyItsOwnResult(paths: String, results: String, expected: String) throws {
        let words = [paths, results].map { $0.split(separator: " ").map(String.init) }
        #expect(try verdict(paths: words[0], results: words[1]) == expected)
    }
}
