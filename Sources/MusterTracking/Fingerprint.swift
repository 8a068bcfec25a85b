import MusterModel

/// A requirement's strength and wording in a few characters, such as `MAY 3fa91c07be52`.
///
/// Stored files hold these, so the same text has to give the same fingerprint in every release.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
    package let keyword: Keyword
    private let digest: String

    package init(_ requirement: Requirement) {
        keyword = requirement.keyword
        digest = Revision.token(for: requirement.wordingParts + [String(requirement.keywordOffset)])
    }

    /// Reads what `description` writes.
    package init?(_ text: String) {
        guard let blank = text.lastIndex(of: " "), let keyword = Keyword(rawValue: String(text[..<blank])) else {
            return nil
        }
        self.keyword = keyword
        digest = String(text[blank...].dropFirst())
    }

    package var description: String { "\(keyword.rawValue) \(digest)" }
}

extension Requirement {
    /// Everything that says what is asked, and nothing that says where.
    var wordingParts: [String] { [keyword.rawValue, context ?? "", term ?? "", sentence, clause] + items }
}
