/// A requirement under the id that it keeps for good.
package struct LockedRequirement: Hashable, Sendable {
    /// A wording that was replaced by one that asks no more, so that its answers were carried over.
    package struct EarlierWording: Hashable, Sendable {
        package var wording: Fingerprint
        /// The token of the latest revision at the time. The wording counts only while that is still the latest.
        package var revision: String?

        package init(wording: Fingerprint, revision: String?) {
            self.wording = wording
            self.revision = revision
        }
    }

    package var id: RequirementID
    /// As last extracted, under the slug that extraction gave it.
    package var requirement: Requirement
    /// The version that brought it; nil if it was in the first that the project followed.
    package var addedIn: String?
    /// Oldest first. They stay, so that no later update can make a stale answer look current.
    package var revisions: [Revision] = []
    package var earlierWordings: [EarlierWording] = []
    package var inherited: [InheritedAnswer] = []
    /// For a retired requirement, those that took it over.
    package var successors: [RequirementID] = []

    package init(id: RequirementID, requirement: Requirement) {
        self.id = id
        self.requirement = requirement
    }
}

/// One specification's part of muster.lock: enough of the document to compare it with the next version.
package struct LockedSpecification: Hashable, Sendable {
    package var document: DocumentIdentity
    /// The document's path from the project's folder; nil where it was read from anywhere else.
    package var source: String?
    package var sections: [Section] = []
    package var checklists: [DocumentChecklist] = []
    package var parties: [Party] = []
    /// Nil in a lock from release 0.1.0, which kept none.
    package var text: LockedText?
    /// In document order.
    package var requirements: [LockedRequirement] = []
    /// Kept, so that their notes can be shown and their ids are never given out again.
    package var retired: [LockedRequirement] = []
    /// Oldest first. Only a project that searches its code keeps them.
    package var earlierVersions: [EarlierVersion] = []

    package init(document: DocumentIdentity) {
        self.document = document
    }

    /// The document as it was extracted.
    package var specification: Specification {
        Specification(
            name: document.name, title: document.title, sections: sections,
            requirements: requirements.map(\.requirement),
            checklists: checklists)
    }
}
