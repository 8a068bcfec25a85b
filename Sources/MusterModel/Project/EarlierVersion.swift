/// What a lock keeps of a version that it has left, to tell a citation of that version from a broken one.
package struct EarlierVersion: Hashable, Sendable {
    /// As the document named itself, or empty.
    package var name: String
    package var file: String
    /// What messages call it.
    package var version: String
    /// For each section that has another number now, that number.
    package var renumbered: [String: String] = [:]
    /// Those that the next version did not have.
    package var paragraphs: [QuotableParagraph] = []

    package init(name: String, file: String, version: String) {
        self.name = name
        self.file = file
        self.version = version
    }
}

/// A paragraph, a figure or a table with all its sentences, as a comment would quote it.
package struct QuotableParagraph: Hashable, Sendable {
    package struct KeywordPlace: Hashable, Sendable {
        package var id: RequirementID
        /// In UTF-8 bytes.
        package var offset: Int

        package init(id: RequirementID, offset: Int) {
            self.id = id
            self.offset = offset
        }
    }

    /// The number of its section, or the title where that has none.
    package var section: String
    /// Into today's sections. Nil in an earlier version, and before the first heading.
    package var sectionIndex: Int?
    package var text: String
    package var keywords: [KeywordPlace]

    package init(section: String, sectionIndex: Int? = nil, text: String = "", keywords: [KeywordPlace] = []) {
        self.section = section
        self.sectionIndex = sectionIndex
        self.text = text
        self.keywords = keywords
    }
}
