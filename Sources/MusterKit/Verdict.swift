/// What the answers to a specification's requirements add up to.
public struct Verdict: OpenEnumeration {
    /// Every MUST and every SHOULD is met.
    public static let compliant: Verdict = Verdict(rawValue: "compliant")
    /// Every MUST is met, and some SHOULD was weighed and is not.
    public static let conditionallyCompliant: Verdict = Verdict(rawValue: "conditionally compliant")
    /// No MUST is known to fail, but some MUST or SHOULD has no current answer.
    public static let incomplete: Verdict = Verdict(rawValue: "incomplete")
    /// Some MUST is not met, or its test fails.
    public static let notCompliant: Verdict = Verdict(rawValue: "not compliant")

    /// The word.
    public let rawValue: String

    /// Makes the value for a word, known or not.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}
