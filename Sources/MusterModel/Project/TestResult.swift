/// One test's result.
package struct TestResult: Hashable, Sendable {
    /// Worst first. Only `passed` is a pass.
    package enum Outcome: String, CaseIterable, Sendable {
        case failed
        case knownIssue = "known issue"
        case cancelled, skipped, passed
    }

    package enum Language: Sendable {
        case swift, python, go, rust
    }

    package var name: String
    /// The module, suite or class.
    package var container: String
    package var outcome: Outcome
    /// It has the very name that muster gives its requirement's stub.
    package var isStub: Bool = false
    /// Nil where the report does not show it, as JUnit XML does not.
    package var language: Language?
    /// The file that declares it, or in Rust the one that its crate starts from.
    package var file: String?
    /// Names of its suites that are not in `container`.
    package var suiteLabels: [String] = []
    /// The ids that the report itself gives it, each as `ID` or `Name/ID`.
    package var references: [String] = []

    package init(name: String, container: String = "", outcome: Outcome, language: Language? = nil) {
        self.language = language
        self.name = name
        self.container = container
        self.outcome = outcome
    }
}
