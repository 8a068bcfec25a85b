/// One test's result.
package struct TestResult: Hashable, Sendable {
    /// Worst first. Only `passed` is a pass.
    package enum Outcome: String, CaseIterable, Sendable {
        case failed
        case knownIssue = "known issue"
        case cancelled, skipped, passed
    }

    package var name: String
    /// The module, suite or class.
    package var container: String
    package var outcome: Outcome
    /// It has the very name that muster gives its requirement's stub.
    package var isStub: Bool = false

    package init(name: String, container: String = "", outcome: Outcome) {
        self.name = name
        self.container = container
        self.outcome = outcome
    }
}
