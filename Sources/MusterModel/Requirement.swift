/// The readable name that extraction gives a requirement: lower-case ASCII words joined by hyphens.
///
/// It is unique in one version of a document and follows the wording, so it is not the id that a lock keeps for good.
package struct Slug: Hashable, Sendable, CustomStringConvertible {
    package var text: String

    package init(_ text: String) {
        self.text = text
    }

    package var description: String { text }
}

/// One use of a keyword.
package struct Requirement: Hashable, Sendable {
    package var id: Slug
    /// The number as published, or the heading's text where there is none.
    package var section: String
    package var sectionTitle: String
    package var line: Int
    package var keyword: Keyword
    /// The keyword is in lower case, so BCP 14 gives it no special meaning.
    package var isInformal: Bool
    package var sentence: String
    /// In Unicode scalars.
    package var keywordOffset: Int
    /// The part of the sentence that the keyword governs, with its subject and its condition.
    package var clause: String
    package var actor: String?
    package var roles: Roles
    /// The parameter or defined term that the sentence stands under.
    package var term: String?
    /// The list that the sentence leads in to.
    package var items: [String]
    /// What a reader needs before the sentence for it to make sense alone: a list's lead-in, a table's row, or the
    /// sentence that a pronoun points back to.
    package var context: String?

    package init(
        id: Slug, section: String, sectionTitle: String = "", line: Int = 1, keyword: Keyword, isInformal: Bool = false,
        sentence: String, keywordOffset: Int, clause: String, actor: String? = nil, roles: Roles = [],
        term: String? = nil, items: [String] = [], context: String? = nil
    ) {
        self.id = id
        self.section = section
        self.sectionTitle = sectionTitle
        self.line = line
        self.keyword = keyword
        self.isInformal = isInformal
        self.sentence = sentence
        self.keywordOffset = keywordOffset
        self.clause = clause
        self.actor = actor
        self.roles = roles
        self.term = term
        self.items = items
        self.context = context
    }

    package var level: Level { keyword.level }
    package var isNegated: Bool { keyword.isNegated }

    /// The keyword as outputs show it: in lower case where it is informal.
    package var keywordText: String { isInformal ? keyword.rawValue.lowercased() : keyword.rawValue }

    /// Whether a team that implements `role` has to read this: it is theirs, or nobody's yet.
    package func concerns(_ role: Role) -> Bool { roles.isEmpty || roles.has(role) }
}
