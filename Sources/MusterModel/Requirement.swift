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

/// Text from outside a requirement's sentence, without which that sentence would not make sense alone.
package struct ContextPart: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        /// What introduces a list that the sentence is in: "A receiving node:", "if the deck is full:".
        case leadIn = "lead-in"
        /// The case that the sentence applies in: the text under "Condition 1.1.2", or what "In this case" and
        /// "otherwise" point back to.
        case condition
        /// The term of the definition that the sentence is part of.
        case term
        /// The other cells of its table row.
        case row
        /// The sentence that says what its "It" or "This value" is, where that is no party.
        case referent
        /// The sentence before, shown only to help the reader.
        case reminder
        /// From a lock that kept a single piece of context, and not its kind.
        case unknown
    }

    package var kind: Kind
    package var text: SpannedText

    package init(_ kind: Kind, _ text: SpannedText) {
        self.kind = kind
        self.text = text
    }
}

/// An entry of the list that a sentence leads in to.
package struct ListItem: Hashable, Sendable {
    package var text: SpannedText
    /// 0 for the list's own entries, 1 for those nested in one of them, and so on.
    package var depth: Int

    package init(_ text: SpannedText, depth: Int = 0) {
        self.text = text
        self.depth = depth
    }
}

/// One use of a keyword.
package struct Requirement: Hashable, Sendable {
    package var id: Slug
    package var heading: Heading
    /// Its file, from the folder; nil where the specification is a single file.
    package var file: String?
    package var line: Int
    /// Its sentence in the document's text. Nil once it is apart from its document, as in a lock.
    package var range: Range<Int>?
    package var keyword: Keyword
    /// The keyword is in lower case, so BCP 14 gives it no special meaning.
    package var isInformal: Bool
    /// The sentence.
    package var text: SpannedText
    /// In Unicode scalars.
    package var keywordOffset: Int
    package let reversal: Reversal?
    /// The part of the sentence that the keyword governs, with its subject and its condition.
    package var clause: String
    package var actor: String?
    package var roles: Roles
    /// The ids of those who must comply. Empty where it is unassigned, or nobody's.
    package var parties: [String] = []
    /// False where `parties` or `roles` is a guess that could well be wrong.
    package var isCertain: Bool = true
    /// What decided the parties; nil where nothing did, and once the requirement is apart from its document.
    package var basis: PartyBasis?
    /// The parameter or defined term that the sentence stands under.
    package var term: String?
    /// The list that the sentence leads in to.
    package var list: [ListItem]
    /// Outermost first.
    package var contextParts: [ContextPart]
    /// The ids that the document itself gives the statement.
    package var marks: [String] = []

    package init(
        id: Slug, heading: Heading, line: Int = 1, range: Range<Int>? = nil, keyword: Keyword, isInformal: Bool = false,
        text: SpannedText, keywordOffset: Int, clause: String, actor: String? = nil, roles: Roles = [],
        term: String? = nil, list: [ListItem] = [], contextParts: [ContextPart] = []
    ) {
        let reversal = Reversal(of: keyword, at: keywordOffset, in: text.plain)
        self.id = id
        self.heading = heading
        self.line = line
        self.range = range
        self.keyword = keyword
        self.isInformal = isInformal
        self.text = text
        self.keywordOffset = keywordOffset
        self.reversal = reversal
        self.clause = clause
        self.actor = actor
        self.roles = roles
        self.term = term
        self.list = list
        self.contextParts = contextParts
    }

    /// A requirement of which only plain text is known.
    package init(
        id: Slug, section: String, sectionTitle: String = "", line: Int = 1, keyword: Keyword, isInformal: Bool = false,
        sentence: String, keywordOffset: Int, clause: String, actor: String? = nil, roles: Roles = [],
        term: String? = nil, items: [String] = [], context: String? = nil
    ) {
        self.init(
            id: id, heading: Heading(number: section, title: sectionTitle), line: line, keyword: keyword,
            isInformal: isInformal, text: SpannedText(sentence), keywordOffset: keywordOffset, clause: clause,
            actor: actor, roles: roles, term: term, list: items.map { ListItem(SpannedText($0)) },
            contextParts: context.map { [ContextPart(.unknown, SpannedText($0))] } ?? [])
    }

    /// The number as published, or the heading's text where there is none.
    package var section: String { heading.number }
    package var sectionTitle: String { heading.title }
    package var sentence: String { text.plain }
    package var items: [String] { list.map(\.text.plain) }

    /// Every part of the context on one line.
    package var spannedContext: SpannedText? {
        let whole = contextParts.count <= 1 ? contextParts.first?.text : contextParts.map(\.text).joined(separator: " ")
        return whole?.plain.isEmpty == false ? whole : nil
    }

    package var context: String? { spannedContext?.plain }

    package var level: Level {
        switch reversal {
        case .notOptional: .must
        case .eitherWay: .may
        case .never, nil: keyword.level
        }
    }

    package var isNegated: Bool { keyword.isNegated && reversal != .eitherWay || reversal == .never }

    /// The keyword as outputs show it: in lower case where it is informal.
    package var keywordText: String { isInformal ? keyword.rawValue.lowercased() : keyword.rawValue }
}
