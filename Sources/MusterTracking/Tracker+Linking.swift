import MusterModel

// People's corrections to the matches that an update made.
extension Tracker {
    /// Retires `id` with its answer, and gives a new id to the requirement that wrongly had it.
    ///
    /// - Returns: The new id, or nil where `id` is not a current requirement of the lock.
    package mutating func unlink(_ id: RequirementID) -> RequirementID? {
        guard let index = lock.requirements.firstIndex(where: { $0.id == id }) else { return nil }
        var retired = lock.requirements[index]
        var allocator = IDAllocator(taken: knownIDs)
        let fresh = allocator.allocate(for: [retired.requirement.id])[0]
        lock.requirements[index] = LockedRequirement(id: fresh, requirement: retired.requirement)
        if let last = retired.revisions.last, last.version == lock.document.version {
            retired.requirement = last.before ?? retired.requirement
            retired.revisions.removeLast()
        }
        lock.retired.append(retired)
        return fresh
    }

    /// For each of `added`, a retired id that had its very words, as when a draft drops a requirement and the next one
    /// brings it back.
    package func retiredIDs(wordedAs added: [TrackedRequirement]) -> [(retired: RequirementID, added: RequirementID)] {
        func words(of requirement: Requirement) -> [String?] {
            [requirement.context, requirement.term, requirement.sentence, String(requirement.keywordOffset)]
        }
        let dropped = lock.retired.filter(\.successors.isEmpty).map { (words(of: $0.requirement), $0.id) }
        let ids = Dictionary(dropped) { first, _ in first }
        return added.compactMap { new in ids[words(of: new.requirement)].map { ($0, new.id) } }
    }

    /// Hands `old`, with its answer, to the requirement that now has the id `new`, which is retired.
    ///
    /// - Returns: False, with nothing changed, unless both are different requirements of the lock.
    package mutating func link(
        _ old: RequirementID, to new: RequirementID, judge: (Requirement, Requirement) -> Change
    ) -> Bool {
        guard let target = lock.requirements.firstIndex(where: { $0.id == new }), old != new else { return false }
        let wasMatchedWrongly = unlink(old) != nil
        guard let index = lock.retired.firstIndex(where: { $0.id == old }) else { return false }
        var (locked, replaced) = (lock.retired[index], lock.requirements[target])

        var change = judge(locked.requirement, replaced.requirement)
        change.isDoubtful = false
        // After a wrong match, the answer may have been given for the other requirement.
        let cause = Revision.Cause(change) ?? (wasMatchedWrongly ? .relinked : nil)
        _ = locked.become(replaced.requirement, revising: cause, in: lock.document.version)
        locked.inherit(from: replaced, answer: answers[new])
        (locked.successors, replaced.successors) = ([], [old])
        (lock.requirements[target], lock.retired[index]) = (locked, replaced)
        return true
    }
}
