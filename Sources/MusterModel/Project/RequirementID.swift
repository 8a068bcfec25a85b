/// The name that a project keeps for a requirement for good. It starts as a slug, and does not follow the wording.
package struct RequirementID: Hashable, Comparable, Sendable, CustomStringConvertible {
    package let text: String

    package init(_ slug: Slug) {
        text = slug.text
    }

    /// Nil unless `text` is lower-case ASCII words joined by hyphens, which every output can hold unescaped.
    package init?(validating text: String) {
        let words = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        guard words.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isLowercaseLetter || $0.isDigit } }) else {
            return nil
        }
        self.text = text
    }

    package var description: String { text }

    /// Without its hyphens, as it stands in a `camelCase` name.
    package var squashed: String { text.asciiWords.joined() }

    package static func < (lhs: RequirementID, rhs: RequirementID) -> Bool { lhs.text < rhs.text }
}
