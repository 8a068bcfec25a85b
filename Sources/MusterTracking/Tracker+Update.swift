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
        let oldAudience = audience
        lock.parties = next.parties
        let audiences = (old: oldAudience, new: audience)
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
                from: links, for: audiences, in: &summary)
        }

        let kept = Set(requirements.map(\.id))
        for var locked in lock.requirements where !kept.contains(locked.id) {
            locked.successors = successors[locked.id] ?? []
            lock.retired.append(locked)
            if tracked(locked).isInScope(of: audiences.old) { summary.retired.append(tracked(locked)) }
        }
        (lock.document, lock.sections, lock.checklists) = (document, next.sections, next.checklists)
        (lock.requirements, lock.text) = (requirements, LockedText(next))
        summary.unchecked = additions.filter { $0.ignoreReason == nil }
        return summary
    }

    /// As `update(to:document:changes:)`, with the whole comparison in the summary.
    package mutating func update(to next: Specification, document: DocumentIdentity, by comparison: Comparison)
        -> UpdateSummary
    {
        let oldIDs = idsBySlug
        var summary = update(to: next, document: document, changes: comparison.changes)
        let newIDs = idsBySlug
        func named(_ change: Change) -> Change {
            var named = change
            if let id = change.old.flatMap({ oldIDs[$0.id] }) { named.old?.id = id }
            if let id = change.new.flatMap({ newIDs[$0.id] }) { named.new?.id = id }
            return named
        }
        let entries = summary.carried + summary.toReview + summary.reassigned
        let covered = Set((entries.map(\.tracked) + summary.added + summary.retired).map { Slug($0.id.text) })
        summary.comparison = comparison
        summary.comparison.changes = comparison.changes.map(named).filter { change in
            [change.old, change.new].contains { $0.map { covered.contains($0.id) } == true }
        }
        for index in comparison.textChanges.indices {
            let slugs = comparison.textChanges[index].requirements
            summary.comparison.textChanges[index].requirements = slugs.compactMap { newIDs[$0] }.filter(
                covered.contains)
        }
        return summary
    }

    private var idsBySlug: [Slug: Slug] {
        Dictionary(lock.requirements.map { ($0.requirement.id, Slug($0.id.text)) }) { first, _ in first }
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
    private func file(
        _ entry: UpdateSummary.Entry, from links: [Link], for audiences: (old: [Addressee], new: [Addressee]),
        in summary: inout UpdateSummary
    ) {
        let wasInScope = links.contains { tracked($0.source).isInScope(of: audiences.old) }
        switch (wasInScope, entry.tracked.isInScope(of: audiences.new)) {
        case (true, true) where entry.revision == nil: summary.carried.append(entry)
        case (true, true): summary.toReview.append(entry)
        case (false, true): summary.added.append(entry.tracked)
        case (true, false): summary.reassigned.append(entry)
        case (false, false): break
        }
    }
}
