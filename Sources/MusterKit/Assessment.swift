/// How far an implementation meets a requirement, as a person answered.
public struct Assessment: OpenEnumeration {
    /// It is met.
    public static let supported: Assessment = Assessment(rawValue: "supported")
    /// It is met in part.
    public static let partial: Assessment = Assessment(rawValue: "partial")
    /// It is not met.
    public static let unsupported: Assessment = Assessment(rawValue: "unsupported")
    /// It does not apply to this implementation.
    public static let notApplicable: Assessment = Assessment(rawValue: "not-applicable")

    /// The word.
    public let rawValue: String

    /// Makes the value for a word, known or not.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}
