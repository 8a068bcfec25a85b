import MusterModel
import Testing

struct CoverageTests {
    typealias Case = (answer: Assessment?, test: TestResult.Outcome?, cited: [CodeCitation.Kind], expected: Coverage)

    static let cases: [Case] = [
        (.supported, .passed, [], .proven), (.supported, .skipped, [.test], .supported),
        (.supported, .failed, [], .failing), (nil, .knownIssue, [.implementation], .failing),
        (.unsupported, .passed, [.implementation], .unsupported), (.partial, .passed, [], .partial),
        (.notApplicable, nil, [.exception], .notApplicable), (nil, nil, [.implementation, .test], .traced),
        (nil, .passed, [.implication], .traced), (nil, nil, [.test], .cited), (nil, .skipped, [], .unanswered),
        (nil, nil, [.implementation, .exception], .excepted), (nil, .passed, [.exception, .todo], .todo),
    ]

    @Test(arguments: cases.indices)
    func theAnswerComesFirstAndThenTheEvidence(index: Int) {
        let example = Self.cases[index]
        var tracked = TrackedRequirement(
            Requirement(id: Slug("boil"), section: "1", keyword: .must, sentence: "MUST", keywordOffset: 0, clause: ""))
        tracked.assessment = example.answer
        tracked.tests = example.test.map { [TestResult(name: "boil", outcome: $0)] } ?? []
        tracked.citations = example.cited.map { CodeCitation(path: "a.c", line: 1, kind: $0, state: .requirement) }
        // What quotes an earlier version says nothing of this one.
        tracked.citations.append(CodeCitation(path: "old.c", line: 1, kind: .implementation, state: .outdated))
        #expect(Coverage(tracked) == example.expected)
        tracked.staleSince = Revision(token: "", cause: .changed, version: "2", before: nil)
        #expect(Coverage(tracked) == .stale)
    }
}
