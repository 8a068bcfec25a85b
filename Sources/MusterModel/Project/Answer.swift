/// How far an implementation meets a requirement.
package enum Assessment: String, CaseIterable, Sendable {
    case supported, partial, unsupported
    case notApplicable = "not-applicable"

    package var isMet: Bool { self == .supported || self == .notApplicable }
}

/// What people say about one requirement: their assessment, and their corrections to what muster found.
package struct Answer: Hashable, Sendable {
    /// A requirement that the document states without a keyword.
    package struct Addition: Hashable, Sendable {
        package var section: String
        package var keyword: Keyword
        package var sentence: String

        package init(section: String, keyword: Keyword, sentence: String) {
            self.section = section
            self.keyword = keyword
            self.sentence = sentence
        }
    }

    package var assessment: Assessment?
    package var note: String?
    /// The token of the requirement's latest revision when it was assessed; nil if it had never been revised.
    package var revision: String?
    /// What was assessed. Nil for an answer from release 0.1.0 or written by hand, until the project is next saved.
    package var wording: Fingerprint?
    /// The version of the document that the note was written for.
    package var noteVersion: String?
    /// The requirement has changed since the note was written, and the answer was given again without a new one.
    package var isNoteKept: Bool = false
    package var owner: String?
    package var evidence: String?
    /// The last day on which a gap is waived.
    package var until: Day?
    /// The answers of those roles and parties that have their own, by name. They hold no corrections.
    package var byRole: [String: Answer] = [:]
    /// The role whose form gave the common answer, where other roles have the same duty.
    package var formRole: String?
    /// The ids that the requirement had before someone renamed it, oldest first.
    package var formerIDs: [RequirementID] = []
    package var roles: Roles?
    /// With `roles`, the names of the parties that must comply.
    package var parties: [String] = []
    package var ignoreReason: String?
    package var addition: Addition?

    package init(assessment: Assessment? = nil, note: String? = nil) {
        self.assessment = assessment
        self.note = note
    }

    package var isBlank: Bool { self == Answer() }
}

/// What can be said with an assessment, besides its note. Nil keeps what was said before, and an empty text clears it.
package struct AnswerDetails: Hashable, Sendable {
    /// The role or the party whose own answer this is.
    package var role: String?
    package var owner: String?
    package var evidence: String?
    /// `.some(nil)` ends a waiver.
    package var until: Day??

    package init(role: String? = nil, owner: String? = nil, evidence: String? = nil, until: Day?? = .none) {
        self.role = role
        self.owner = owner
        self.evidence = evidence
        self.until = until
    }
}

/// One specification's answers.
package typealias Answers = [RequirementID: Answer]
