import MusterModel

/// Finds the name that a document gives itself in its first lines.
enum DocumentName {
    /// "draft-ietf-example-protocol-05"
    static func draft(in source: [UInt8], _ text: Range<Int>) -> String? {
        guard let start = source.find(text: "draft-", in: text) else { return nil }
        let end = source.skip(in: start..<text.upperBound) { $0.isLetterOrDigit || $0 == "-" }
        return source[start..<end].count { $0 == "-" } >= 2 ? source.string(start..<end) : nil
    }

    /// From a title such as "RFC 8252: OAuth 2.0 for Native Apps".
    static func rfc(inTitle title: String) -> String? {
        let words = title.plainWords
        return words.count >= 2 && words[0] == "rfc" && Int(words[1]) != nil ? "rfc" + words[1] : nil
    }
}
