// swift-format-ignore-file
// Property of the kettle team.

/// One use of a keyword such as MUST in the specification.
///
/// Each requirement is a static property, and `allCases` lists them in the document's order.
public struct KettleRequirement: Hashable, Identifiable, Sendable {
    /// How binding a requirement is.
    public enum Level: String, CaseIterable, Sendable {
        case must, should, may
    }

    /// Who has to comply with a requirement.
    public enum Role: String, CaseIterable, Sendable {
        case client, server, intermediary, other
    }

    /// The name that checklists, reports and tests know it by.
    public let id: String
    /// The section's number as published, or its title where it has none.
    public let section: String
    /// The keyword, such as `SHOULD NOT`.
    public let keyword: String
    public let level: Level
    /// Whether the keyword forbids or discourages.
    public let isNegated: Bool
    /// Empty where the document does not say. Such a requirement stands on every role's checklist.
    public let roles: Set<Role>
    /// The text that the sentence needs before it to make sense alone.
    public let context: String?
    /// The parameter or the defined term that the sentence is about.
    public let term: String?
    public let sentence: String
    /// The list that the sentence leads in to.
    public let items: [String]

    init(
        id: String,
        section: String,
        keyword: String,
        level: Level,
        isNegated: Bool = false,
        roles: Set<Role>,
        context: String? = nil,
        term: String? = nil,
        sentence: String,
        items: [String] = []
    ) {
        self.id = id
        self.section = section
        self.keyword = keyword
        self.level = level
        self.isNegated = isNegated
        self.roles = roles
        self.context = context
        self.term = term
        self.sentence = sentence
        self.items = items
    }
}

extension KettleRequirement: CustomStringConvertible {
    public var description: String { "\(id) (\(keyword), section \(section))" }
}
