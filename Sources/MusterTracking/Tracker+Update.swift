import MusterModel

extension Tracker {
    /// Moves the lock to another version. The answers are left alone: staleness follows from the lock's revisions.
    ///
    /// - Parameter changes: The links from `lock.specification` to `next`.
    package mutating func update(to next: Specification, document: DocumentIdentity, changes: [Change]) -> UpdateSummary
    {
        let previous = Dictionary(lock.requirements.map { ($0.requirement.id, $0) }) { first, _ in first }
        var incoming: [Slug: [Link]] = [:]
        for change in changes {
            guard let old = change.old, let new = change.new, let source = previous[old.id] else { continue }
            incoming[new.id, default: []].append(Link(source: source, change: change))
        }

        var allocator = IDAllocator(taken: knownIDs)
        let newcomers = next.requirements.map(\.id).filter {
            incoming[$0, default: []].allSatisfy(\.change.isSecondary)
        }
        let newIDs = Dictionary(zip(newcomers, allocator.allocate(for: newcomers))) { first, _ in first }

        var summary = UpdateSummary(name: name, old: lock.document, new: document)
        var requirements: [LockedRequirement] = []
        var successors: [RequirementID: [RequirementID]] = [:]
        for requirement in next.requirements {
            let links = incoming[requirement.id] ?? []
            let primary = links.first { !$0.change.isSecondary }
            var locked =
                primary?.source
                ?? LockedRequirement(
                    id: newIDs[requirement.id] ?? RequirementID(requirement.id), requirement: requirement)
            let cause = causeOfRevision(primary: primary, among: links)
            if primary == nil, let link = links.first { locked.requirement = link.source.requirement }
            if let cause { locked.revise(to: requirement, because: cause, in: document.version) }
            locked.requirement = requirement
            for link in links where link.source.id != locked.id {
                locked.inherit(from: link.source, answer: answers[link.source.id])
                successors[link.source.id, default: []].append(locked.id)
            }
            requirements.append(locked)

            let entry = UpdateSummary.Entry(
                tracked: tracked(locked), change: (primary ?? links.first)?.change,
                revision: cause == nil ? nil : locked.revisions.last)
            guard isInScope(entry.tracked) else { continue }
            // What a change of actor brings into the project's roles is as new to it as an addition.
            let isNew = links.isEmpty || !links.contains { isInScope(tracked($0.source)) }
            if isNew {
                summary.added.append(entry)
            } else if cause == nil {
                summary.carried.append(entry)
            } else {
                summary.toReview.append(entry)
            }
        }

        let kept = Set(requirements.map(\.id))
        for var locked in lock.requirements where !kept.contains(locked.id) {
            locked.successors = successors[locked.id] ?? []
            lock.retired.append(locked)
            if isInScope(tracked(locked)) {
                summary.retired.append(UpdateSummary.Entry(tracked: tracked(locked), change: nil))
            }
        }
        lock.retired.sort { $0.id < $1.id }
        (lock.document, lock.sections, lock.checklists) = (document, next.sections, next.checklists)
        lock.requirements = requirements
        summary.unchecked = additions
        return summary
    }

    /// Hands `old`, with its answer, to the requirement that now has the id `new`, which is retired.
    ///
    /// Where `old` is not retired, the requirement that wrongly has it gets a new id. False, with nothing changed,
    /// unless both are different requirements of the lock.
    package mutating func link(_ old: RequirementID, to new: RequirementID, judge: (Requirement, Requirement) -> Change)
        -> Bool
    {
        guard let target = lock.requirements.firstIndex(where: { $0.id == new }), old != new,
            var locked = (lock.retired + lock.requirements).first(where: { $0.id == old })
        else { return false }
        var replaced = lock.requirements[target]
        var change = judge(locked.requirement, replaced.requirement)
        change.isDoubtful = false
        var cause = Revision.Cause(change)
        if let wrong = lock.requirements.firstIndex(where: { $0.id == old }) {
            var allocator = IDAllocator(taken: knownIDs)
            let ids = allocator.allocate(for: [locked.requirement.id])
            lock.requirements[wrong] = LockedRequirement(id: ids[0], requirement: locked.requirement)
            cause = .relinked
        }
        if let cause { locked.revise(to: replaced.requirement, because: cause, in: lock.document.version) }
        locked.requirement = replaced.requirement
        locked.successors = []
        locked.inherit(from: replaced, answer: answers[new])
        locked.inherited.removeAll { $0.source == old }
        lock.requirements[target] = locked
        replaced.successors = [old]
        lock.retired = (lock.retired.filter { $0.id != old } + [replaced]).sorted { $0.id < $1.id }
        return true
    }

    private struct Link {
        var source: LockedRequirement
        var change: Change
    }

    private func causeOfRevision(primary: Link?, among links: [Link]) -> Revision.Cause? {
        guard let primary else { return links.isEmpty ? nil : links.count == 1 ? .split : .merged }
        if let cause = Revision.Cause(primary.change) { return cause }
        // One answer can stand for a merged requirement only if it was the answer to every part.
        let answer = tracked(primary.source).currentAssessment
        let holds = links.allSatisfy {
            Revision.Cause($0.change) == nil && tracked($0.source).currentAssessment == answer
        }
        return holds ? nil : .merged
    }
}
