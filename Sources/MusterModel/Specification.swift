/// Everything that extraction finds in one document.
package struct Specification: Sendable {
    /// The name that the document gives itself (`draft-ietf-oauth-native-apps-05`, `rfc8252`), or empty.
    package var name: String
    package var title: String
    package var sections: [Section]
    /// In document order.
    package var requirements: [Requirement]
    package var parties: [Party] = []
    package var checklists: [DocumentChecklist]
    /// The upper-case keywords that are not requirements. Filled only when an explanation is asked for.
    package var exclusions: [Exclusion]
    package var warnings: [Diagnostic]
    /// What the requirements' ranges point into. Nil for a specification that was read back from a lock.
    package var document: Document?

    package init(
        name: String = "", title: String = "", sections: [Section] = [], requirements: [Requirement] = [],
        checklists: [DocumentChecklist] = [], exclusions: [Exclusion] = [], warnings: [Diagnostic] = []
    ) {
        self.name = name
        self.title = title
        self.sections = sections
        self.requirements = requirements
        self.checklists = checklists
        self.exclusions = exclusions
        self.warnings = warnings
    }
}

/// A checklist that the document's authors wrote.
package struct DocumentChecklist: Hashable, Sendable {
    package struct Item: Hashable, Sendable {
        package var text: String
        /// The sections of the same document that the item points to.
        package var sections: [String]

        package init(text: String, sections: [String] = []) {
            self.text = text
            self.sections = sections
        }
    }

    package var section: String
    package var title: String
    /// The sentence that introduces the list: "Servers that support native apps must:".
    package var leadIn: String?
    /// Whom the title or the lead-in addresses; empty where neither says.
    package var roles: Roles
    package var items: [Item]

    package init(section: String, title: String, leadIn: String? = nil, roles: Roles = [], items: [Item]) {
        self.section = section
        self.title = title
        self.leadIn = leadIn
        self.roles = roles
        self.items = items
    }
}

/// An upper-case keyword that was left out, and why.
package struct Exclusion: Hashable, Sendable {
    package enum Reason: String, CaseIterable, Sendable {
        case boilerplate, mention, identifier, code, comment, heading, reference, licence, markup, date
        case changeLog = "change-log"
        case frontMatter = "front-matter"
        case tableOfContents = "table-of-contents"
        case pageFurniture = "page-furniture"
        case struckOut = "struck-out"
        case nonNormative = "non-normative"
        case navigation, script
        /// It reached no block, and no reader says that it left it out.
        case lost

        package var explanation: String {
            switch self {
            case .boilerplate: "part of the BCP 14 boilerplate"
            case .mention: "talked about, not used"
            case .identifier: "part of an identifier"
            case .code: "in code or artwork"
            case .comment: "in a comment"
            case .heading: "in a heading or a caption"
            case .reference: "in a reference entry"
            case .licence: "in licence text"
            case .markup: "in markup that is not part of the text"
            case .date: "the month"
            case .changeLog: "in a change log"
            case .frontMatter: "in the front matter"
            case .tableOfContents: "in a table of contents or an index"
            case .pageFurniture: "in a page header or footer"
            case .struckOut: "struck out"
            case .nonNormative: "in a section marked non-normative"
            case .navigation: "in a page's navigation"
            case .script: "in a script or a style sheet"
            case .lost: "in text that was not read"
            }
        }
    }

    /// As a requirement's.
    package var file: String?
    package var line: Int
    package var keyword: String
    package var reason: Reason
    /// The words around the keyword.
    package var excerpt: String

    package init(line: Int, keyword: String, reason: Reason, excerpt: String) {
        self.line = line
        self.keyword = keyword
        self.reason = reason
        self.excerpt = excerpt
    }
}
