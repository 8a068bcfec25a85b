/// One requirement with all that a project knows of it and of its past.
package struct RequirementRecord: Sendable {
    package struct Step: Sendable {
        package var revision: Revision
        /// From the wording before the revision to the next that is known.
        package var change: Change?

        package init(revision: Revision, change: Change?) {
            self.revision = revision
            self.change = change
        }
    }

    package var specification: String
    package var version: String
    package var tracked: TrackedRequirement
    /// The role or the party whose answer it has; nil for the project's.
    package var role: String?
    /// The requirement's `line` is a page.
    package var isPaged: Bool = false
    package var isRetired: Bool = false
    /// The version that brought it; nil if it was in the first that the project followed.
    package var addedIn: String?
    /// Oldest first.
    package var history: [Step] = []
    /// From the wording that a stale answer was given for to today's.
    package var sinceAnswer: Change?
    /// `path:line` of its test or its stub.
    package var testLocation: String?
    /// Another specification of the project has the same id.
    package var isIDShared: Bool = false
    /// What opens a comment in the project's code.
    package var commentMark: String = "//"

    package init(specification: String, version: String, tracked: TrackedRequirement) {
        self.specification = specification
        self.version = version
        self.tracked = tracked
    }

    /// How a command names it, whichever other specifications have its id.
    package var reference: String { "\(specification)/\(tracked.id)" }

    /// Whether one decision can stand for both: the same words came and went in two stale requirements, or two
    /// unanswered ones are of one section.
    package func isInGroup(with other: RequirementRecord) -> Bool {
        guard specification == other.specification, tracked.isStale == other.tracked.isStale else { return false }
        guard tracked.isStale else { return tracked.requirement.heading == other.tracked.requirement.heading }
        return reference == other.reference || !differingWords.isEmpty && differingWords == other.differingWords
    }

    private var differingWords: Set<Edit> {
        let edits = sinceAnswer?.edits.filter { $0.kind != .kept } ?? []
        return Set(edits.map { Edit($0.kind, $0.text.plainWords.joined(separator: " ")) })
    }
}
