import MusterModel

extension Tracker {
    /// A link, and the locked requirement on its old side.
    private struct Link {
        var source: LockedRequirement
        var change: Change
    }

    /// Moves the lock to another version. The answers are left alone: staleness follows from the lock's revisions.
    ///
    /// - Parameter changes: The links from `lock.specification` to `next`.
    package mutating func update(
        to next: Specification, document: DocumentIdentity, changes: [Change]
    ) -> UpdateSummary {
        let incoming = linksByNewSlug(changes)
        var allocator = IDAllocator(taken: knownIDs)
        let newcomers = next.requirements.map(\.id).filter { incoming[$0]?.first?.change.isSecondary != false }
        var newIDs = allocator.allocate(for: newcomers).makeIterator()

        var summary = UpdateSummary(name: name, old: lock.document, new: document)
        var requirements: [LockedRequirement] = []
        var successors: [RequirementID: [RequirementID]] = [:]
        for requirement in next.requirements {
            let links = incoming[requirement.id] ?? []
            var locked = LockedRequirement(
                id: RequirementID(requirement.id), requirement: links.first?.source.requirement ?? requirement)
            if let primary = links.first, !primary.change.isSecondary {
                locked = primary.source
            } else if let id = newIDs.next() {
                (locked.id, locked.addedIn) = (id, document.version)
            }
            let revision = locked.become(requirement, revising: causeOfRevision(links), in: document.version)
            for link in links where link.source.id != locked.id {
                locked.inherit(from: link.source, answer: answers[link.source.id])
                successors[link.source.id, default: []].append(locked.id)
            }
            requirements.append(locked)
            file(
                UpdateSummary.Entry(tracked: tracked(locked), change: links.first?.change, revision: revision),
                from: links, in: &summary)
        }

        let kept = Set(requirements.map(\.id))
        for var locked in lock.requirements where !kept.contains(locked.id) {
            locked.successors = successors[locked.id] ?? []
            lock.retired.append(locked)
            if isInScope(tracked(locked)) { summary.retired.append(tracked(locked)) }
        }
        (lock.document, lock.sections, lock.checklists) = (document, next.sections, next.checklists)
        lock.requirements = requirements
        summary.unchecked = additions.filter { $0.ignoreReason == nil }
        return summary
    }

    /// The link that an id follows comes first.
    private func linksByNewSlug(_ changes: [Change]) -> [Slug: [Link]] {
        let previous = Dictionary(lock.requirements.map { ($0.requirement.id, $0) }) { first, _ in first }
        var links: [Slug: [Link]] = [:]
        for change in changes.filter({ !$0.isSecondary }) + changes.filter(\.isSecondary) {
            guard let old = change.old, let new = change.new, let source = previous[old.id] else { continue }
            links[new.id, default: []].append(Link(source: source, change: change))
        }
        return links
    }

    private func causeOfRevision(_ links: [Link]) -> Revision.Cause? {
        guard let primary = links.first else { return nil }
        if primary.change.isSecondary { return links.count == 1 ? .split : .merged }
        if let cause = Revision.Cause(primary.change) { return cause }
        // One answer can stand for a merged requirement only if it was the answer to every part.
        let answer = tracked(primary.source).currentAssessment
        let holds = links.allSatisfy {
            Revision.Cause($0.change) == nil && tracked($0.source).currentAssessment == answer
        }
        return holds ? nil : .merged
    }

    /// What a change of actor brings into the project's roles is as new to it as an addition.
    private func file(_ entry: UpdateSummary.Entry, from links: [Link], in summary: inout UpdateSummary) {
        let wasInScope = links.contains { isInScope(tracked($0.source)) }
        switch (wasInScope, isInScope(entry.tracked)) {
        case (true, true) where entry.revision == nil: summary.carried.append(entry)
        case (true, true): summary.toReview.append(entry)
        case (false, true): summary.added.append(entry.tracked)
        case (true, false): summary.reassigned.append(entry)
        case (false, false): break
        }
    }
}
