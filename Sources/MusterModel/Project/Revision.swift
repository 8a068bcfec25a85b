/// A change to a requirement after which an earlier answer no longer counts.
package struct Revision: Hashable, Sendable {
    package enum Cause: String, CaseIterable, Sendable {
        case reversed, stronger, changed, doubtful, merged, split, relinked
    }

    /// What an answer names to say that it was given after this change.
    package var token: String
    package var cause: Cause
    /// The version of the document that brought it.
    package var version: String
    /// The requirement until then, where that is known.
    package var before: Requirement?

    package init(token: String, cause: Cause, version: String, before: Requirement?) {
        self.token = token
        self.cause = cause
        self.version = version
        self.before = before
    }
}

/// The answer of a requirement that was split or merged into this one.
package struct InheritedAnswer: Hashable, Sendable {
    package var source: RequirementID
    package var assessment: Assessment?
    package var note: String?

    package init(source: RequirementID, assessment: Assessment?, note: String?) {
        self.source = source
        self.assessment = assessment
        self.note = note
    }
}
