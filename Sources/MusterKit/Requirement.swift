internal import MusterModel

/// One use of a keyword such as MUST, SHOULD or MAY. A sentence with two keywords makes two requirements.
public struct Requirement: Codable, Hashable, Identifiable, Sendable {
    /// How binding a requirement is. BCP 14 has exactly these three.
    public enum Level: String, CaseIterable, Codable, Hashable, Sendable {
        /// MUST, SHALL or REQUIRED, with or without NOT.
        case must
        /// SHOULD or RECOMMENDED, with or without NOT.
        case should
        /// MAY or OPTIONAL.
        case may
    }

    /// A readable name, unique in the document: `server-accept-any-port`.
    ///
    /// In a ``Specification`` it follows the wording, and may differ in another version of the document or of muster.
    /// In a ``Project`` it stays.
    public let id: String
    /// Its section's number as published, or the heading where there is no number.
    public let section: String
    /// Its section's title.
    public let sectionTitle: String
    /// The titles of its section's ancestors and its own, outermost first.
    public let sectionPath: [String]
    /// Its file, relative to the folder; nil where the specification is a single file.
    public let file: String?
    /// The keyword's line, from 1. In a PDF it is the page.
    public let line: Int
    /// The ids that the document itself gives the statement, such as `MQTT-3.1.0-1`.
    public let marks: [String]
    /// The keyword, such as `SHALL NOT`.
    public let keyword: String
    /// How binding it is.
    public let level: Level
    /// Whether it forbids or discourages something.
    public let isNegated: Bool
    /// Whether the keyword is in lower case. See ``Specification/Options/includesInformal``.
    public let isInformal: Bool
    /// The whole sentence, as plain text.
    public let sentence: String
    /// The part of the sentence that the keyword governs, with its subject and its condition.
    public let clause: String
    /// The roles that must comply; empty where it is unassigned.
    public let roles: [Role]
    /// The ids of the parties that must comply; empty where it is unassigned or nobody's.
    public let parties: [String]
    /// False where ``roles`` or ``parties`` is a guess that could well be wrong.
    public let isCertain: Bool
    /// The parameter or defined term that the sentence stands under.
    public let term: String?
    /// The list that the sentence leads in to.
    public let items: [String]
    /// The lead-ins and conditions that the sentence needs to make sense, outermost first.
    public let context: String?

    private enum CodingKeys: String, CodingKey {
        case id, section, sectionTitle, sectionPath, file, line, marks, keyword, level, sentence, clause, roles, parties
        case term, items, context
        case isNegated = "negated"
        case isInformal = "informal"
        case isCertain = "certain"
    }

    /// - Parameter id: The id that a project keeps for it.
    init(_ requirement: MusterModel.Requirement, id: String? = nil) {
        self.id = id ?? requirement.id.text
        section = requirement.section
        sectionTitle = requirement.sectionTitle
        sectionPath = requirement.heading.path
        file = requirement.file
        line = requirement.line
        marks = requirement.marks
        keyword = requirement.keywordText
        level =
            switch requirement.level {
            case .must: .must
            case .should: .should
            case .may: .may
            }
        isNegated = requirement.isNegated
        isInformal = requirement.isInformal
        sentence = requirement.sentence
        clause = requirement.clause
        roles = requirement.roles.members.map { Role(rawValue: $0.rawValue) }
        parties = requirement.parties
        isCertain = requirement.isCertain
        term = requirement.term
        items = requirement.items
        context = requirement.context
    }
}
