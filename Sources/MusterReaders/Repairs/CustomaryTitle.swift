import MusterModel

/// The titles of the sections that specifications customarily leave unnumbered.
enum CustomaryTitle {
    static func isContents(_ title: String) -> Bool {
        ["table of contents", "contents"].contains(normalized(title))
    }

    static func isKnown(_ title: String) -> Bool { title.utf8.count <= 34 && known.contains(normalized(title)) }

    private static func normalized(_ title: String) -> String { title.plainWords.joined(separator: " ") }

    private static let known: Set<String> = [
        "abstract", "status of this memo", "status of this document", "copyright notice", "table of contents",
        "contents", "acknowledgements", "acknowledgments", "acknowledgement", "acknowledgment", "contributors",
        "author s address", "authors addresses", "authors address", "author s addresses", "editor s address",
        "editors addresses", "full copyright statement", "intellectual property", "intellectual property statement",
        "references", "normative references", "informative references", "security considerations", "index", "iesg note",
        "iana considerations", "introduction", "change log", "document history", "disclaimer of validity",
    ]
}
