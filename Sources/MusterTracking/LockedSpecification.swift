import MusterModel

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

    /// Takes the next version's wording. With a cause, that makes every answer given so far stale.
    mutating func become(_ next: Requirement, revising cause: Revision.Cause?, in version: String) -> Revision? {
        defer { requirement = next }
        guard let cause else {
            keepWording(replacedBy: next)
            return nil
        }
        // A chain of hashes, and no counter: two branches that move to different drafts never share a token.
        let token = Revision.token(for: [revisions.last?.token ?? ""] + next.wordingParts)
        revisions.append(Revision(token: token, cause: cause, version: version, before: requirement))
        return revisions.last
    }

    private mutating func keepWording(replacedBy next: Requirement) {
        if next.wordingParts == requirement.wordingParts, next.keywordOffset == requirement.keywordOffset { return }
        let earlier = EarlierWording(wording: Fingerprint(requirement), revision: revisions.last?.token)
        if !earlierWordings.contains(earlier) { earlierWordings.append(earlier) }
    }

    /// Why an answer that was given for `wording` does not hold for the requirement as it stands, or nil where it does.
    func objection(toAnswerFor wording: Fingerprint) -> Revision.Cause? {
        if wording.keyword.level < requirement.level { return .stronger }
        let wasCarried = earlierWordings.contains(EarlierWording(wording: wording, revision: revisions.last?.token))
        if wasCarried || wording == Fingerprint(requirement) { return nil }
        return wording.keyword.isNegated == requirement.isNegated ? .changed : .reversed
    }

    /// Takes over what was said about `source`.
    mutating func inherit(from source: LockedRequirement, answer: Answer?) {
        let own = InheritedAnswer(source: source.id, assessment: answer?.assessment, note: answer?.note)
        for answer in [own] + source.inherited where answer.assessment != nil || answer.note != nil {
            // A part that is merged back brings a copy of this requirement's own answer.
            if answer.source != id, !inherited.contains(answer) { inherited.append(answer) }
        }
    }
}

/// One specification's part of muster.lock: enough of the document to compare it with the next version.
package struct LockedSpecification: Hashable, Sendable {
    package var document: DocumentIdentity
    /// The document's path from the project's folder; nil where it was read from anywhere else.
    package var source: String?
    package var sections: [Section] = []
    package var checklists: [DocumentChecklist] = []
    /// In document order.
    package var requirements: [LockedRequirement] = []
    /// Kept, so that their notes can be shown and their ids are never given out again.
    package var retired: [LockedRequirement] = []

    package init(document: DocumentIdentity) {
        self.document = document
    }

    /// Starts tracking a document.
    package init(_ specification: Specification, document: DocumentIdentity) {
        self.document = document
        sections = specification.sections
        checklists = specification.checklists
        var allocator = IDAllocator(taken: [])
        let ids = allocator.allocate(for: specification.requirements.map(\.id))
        requirements = zip(ids, specification.requirements).map(LockedRequirement.init)
    }

    /// The document as it was extracted.
    package var specification: Specification {
        Specification(
            name: document.name, title: document.title, sections: sections,
            requirements: requirements.map(\.requirement),
            checklists: checklists)
    }
}

extension Revision {
    static func token(for parts: [String]) -> String {
        String(SHA256.hex(of: Array(parts.joined(separator: "\n").utf8)).prefix(12))
    }
}

extension Revision.Cause {
    /// Why an answer to the old side of `change` does not hold for the new, or nil where it does.
    init?(_ change: Change) {
        switch change.kind {
        case .reversed: self = .reversed
        case .stronger: self = .stronger
        case .changed: self = .changed
        case _ where change.isDoubtful: self = .doubtful
        default: return nil
        }
    }
}
