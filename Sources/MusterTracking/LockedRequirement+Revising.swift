import MusterCodecs
import MusterModel

extension LockedRequirement {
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
        if wording.keyword.level < requirement.keyword.level { return .stronger }
        let wasCarried = earlierWordings.contains(EarlierWording(wording: wording, revision: revisions.last?.token))
        if wasCarried || wording == Fingerprint(requirement) { return nil }
        return wording.keyword.isNegated == requirement.keyword.isNegated ? .changed : .reversed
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

extension LockedSpecification {
    /// Starts tracking a document.
    package init(_ specification: Specification, document: DocumentIdentity) {
        self.init(document: document)
        sections = specification.sections
        checklists = specification.checklists
        parties = specification.parties
        text = LockedText(specification)
        var allocator = IDAllocator(taken: [])
        let ids = allocator.allocate(for: specification.requirements.map(\.id))
        requirements = zip(ids, specification.requirements).map(LockedRequirement.init)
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
