/// The side of a protocol that an implementation is on. Unlike a ``Party``, a role means the same in every document.
public struct Role: OpenEnumeration {
    /// It starts an exchange.
    public static let client: Role = Role(rawValue: "client")
    /// It answers.
    public static let server: Role = Role(rawValue: "server")
    /// It stands between the two, as a proxy does.
    public static let intermediary: Role = Role(rawValue: "intermediary")
    /// None of those, such as an operator or the author of an extension.
    public static let other: Role = Role(rawValue: "other")

    /// The word.
    public let rawValue: String

    /// Makes the value for a word, known or not.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}
