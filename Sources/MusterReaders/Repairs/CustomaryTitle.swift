import MusterModel

/// The titles of the sections that specifications customarily leave unnumbered.
enum CustomaryTitle {
    static func isContents(_ title: String) -> Bool {
        [key("table of contents"), key("contents")].contains(key(title))
    }

    static func isKnown(_ title: String) -> Bool { title.utf8.count <= 34 && known.contains(key(title)) }

    /// The title's words, whatever their case and the marks between them.
    private static func key(_ title: String) -> Word {
        let text = Array(title.utf8)
        var (phrase, rest) = (Word(), text.indices)
        while let word = Tokenizer.takeWord(from: &rest, of: text, joints: .none) { phrase = phrase.followed(by: word) }
        return phrase
    }

    private static let known: [Word] = [
        "abstract", "status of this memo", "status of this document", "copyright notice", "table of contents",
        "contents", "acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment", "contributors",
        "author s address", "authors addresses", "authors address", "author s addresses", "editor s address",
        "editors addresses", "full copyright statement", "intellectual property", "intellectual property statement",
        "references", "normative references", "informative references", "security considerations", "index", "iesg note",
        "iana considerations", "introduction", "change log", "document history", "disclaimer of validity",
    ].map(key)
}
