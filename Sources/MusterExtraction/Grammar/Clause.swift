import MusterModel

/// The structure around one keyword. Ranges are of tokens.
struct Clause {
    enum Form {
        /// "The server MUST send", and "the server is REQUIRED to send".
        case verbal
        /// "It is RECOMMENDED that the server send", and "... for the server to send".
        case extraposed
        /// "Padding is OPTIONAL".
        case predicative
        /// "The RECOMMENDED size".
        case attributive
        /// "REQUIRED." or "(string, OPTIONAL)", said of a term.
        case label
    }

    enum Link {
        case ownSubject
        /// "... and MUST ...", with the subject of the clause before.
        case sharedSubject
        /// "..., which MUST ..."
        case relative
    }

    var keyword: Range<Int>
    var form: Form = .verbal
    var link: Link = .ownSubject
    /// Where the clause's own words start: at its subject, or at the keyword where the subject is shared.
    var start: Int
    /// Where the next keyword's clause starts, or the sentence ends.
    var end: Int = 0
    /// The noun phrase at the heart of the subject; empty where there is none.
    var subject: Range<Int> = 0..<0
    /// The roles that the subject's own nouns name.
    var subjectRoles: Roles = []
    /// What follows the subject up to the keyword or the verb: "that receives a frame".
    var subjectModifier: Range<Int> = 0..<0
    /// Little shows where the subject starts: only a comma in "It is RECOMMENDED that, in winter, the kettle whistle", and
    /// nothing in "After a cold night the kettle MUST whistle".
    var isSubjectInDoubt: Bool = false
    var verb: Int?
    var isPassive: Bool = false

    /// Whether the keyword has a subject before it, as a label and an adjective before its noun have not.
    var isStatement: Bool { form != .label && form != .attributive }

    /// This clause, with the subject of the one before.
    func sharingSubject(with previous: Clause) -> Clause {
        var clause = self
        (clause.link, clause.subject, clause.subjectRoles) = (.sharedSubject, previous.subject, previous.subjectRoles)
        (clause.subjectModifier, clause.isSubjectInDoubt) = (previous.subjectModifier, previous.isSubjectInDoubt)
        return clause
    }
}
