internal import MusterModel

/// The result of one test that counts for a requirement.
public struct TestResult: Codable, Hashable, Sendable {
    /// How a test ended. Only ``passed`` is a pass.
    public struct Outcome: OpenEnumeration {
        /// It ran and passed.
        public static let passed: Outcome = Outcome(rawValue: "passed")
        /// It failed, or never ended.
        public static let failed: Outcome = Outcome(rawValue: "failed")
        /// It failed as it was expected to.
        public static let knownIssue: Outcome = Outcome(rawValue: "known issue")
        /// It was cancelled.
        public static let cancelled: Outcome = Outcome(rawValue: "cancelled")
        /// It did not run.
        public static let skipped: Outcome = Outcome(rawValue: "skipped")

        /// The word.
        public let rawValue: String

        /// Makes the value for a word, known or not.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// The test's name.
    public let name: String
    /// Its module, suite or class.
    public let container: String
    /// How it ended.
    public let outcome: Outcome

    init(_ result: MusterModel.TestResult) {
        name = result.name
        container = result.container
        outcome = Outcome(rawValue: result.outcome.rawValue)
    }
}
