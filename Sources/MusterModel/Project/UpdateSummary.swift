/// What a move to another version of a document did to a project.
package struct UpdateSummary: Hashable, Sendable {
    package struct Entry: Hashable, Sendable {
        /// As it stands after the move.
        package var tracked: TrackedRequirement
        /// The link that it came by.
        package var change: Change?
        /// Why answers from before the move no longer count.
        package var revision: Revision?

        package init(tracked: TrackedRequirement, change: Change?, revision: Revision? = nil) {
            self.tracked = tracked
            self.change = change
            self.revision = revision
        }
    }

    package var name: String
    package var old: DocumentIdentity
    package var new: DocumentIdentity
    /// Their answers and tests hold as they did.
    package var carried: [Entry] = []
    package var toReview: [Entry] = []
    package var added: [TrackedRequirement] = []
    package var retired: [TrackedRequirement] = []
    /// Unanswered requirements that are now the duty of a role that the project does not cover.
    package var reassigned: [Entry] = []
    /// Requirements that people added, which no comparison of documents can follow.
    package var unchecked: [TrackedRequirement] = []
    package var citations: [AffectedCitation] = []
    /// The two versions' differences, under the project's ids and without the duties of roles that it does not cover.
    package var comparison: Comparison = Comparison(changes: [])
    /// Whom it is for, where that is not the whole project.
    package private(set) var addressee: Addressee?

    package init(name: String, old: DocumentIdentity, new: DocumentIdentity) {
        self.name = name
        self.old = old
        self.new = new
    }

    /// Shows the addressee's own answers, and of the document's own checklists only those that concern it.
    package mutating func narrow(to addressee: Addressee, checklists: [DocumentChecklist]) {
        self.addressee = addressee
        for list in [\UpdateSummary.carried, \.toReview, \.reassigned] {
            self[keyPath: list] = self[keyPath: list].map {
                Entry(tracked: $0.tracked.seen(by: addressee), change: $0.change, revision: $0.revision)
            }
        }
        unchecked = unchecked.filter { $0.requirement.concerns(addressee) }.map { $0.seen(by: addressee) }
        let sections = Set(checklists.filter { $0.concerns(addressee) }.map(\.section))
        comparison.checklistChanges.removeAll { !sections.contains($0.heading.number) }
    }
}
