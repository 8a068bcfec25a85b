/// One of a set of words that a later release may add to.
///
/// Compare it with the type's constants, or switch over them with a `default`. It is encoded and printed as the word
/// that muster's JSON has, and any word can be decoded.
public protocol OpenEnumeration: RawRepresentable<String>, Codable, Hashable, Sendable, CustomStringConvertible {}

extension OpenEnumeration {
    /// The word itself.
    public var description: String { rawValue }
}
