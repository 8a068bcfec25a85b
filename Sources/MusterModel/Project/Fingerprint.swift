/// A requirement's strength and wording in a few characters, such as `MAY 3fa91c07be52`.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
    package let keyword: Keyword
    private let digest: String

    package init(keyword: Keyword, digest: String) {
        self.keyword = keyword
        self.digest = digest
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
