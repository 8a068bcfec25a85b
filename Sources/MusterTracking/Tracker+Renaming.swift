import MusterModel

extension Tracker {
    /// For each id that was renamed, the one that its requirement has now.
    package var renamedIDs: [RequirementID: RequirementID] {
        Dictionary(answers.flatMap { id, answer in answer.formerIDs.map { ($0, id) } }, uniquingKeysWith: min)
    }

    /// Gives a current requirement another id, with its answer. The old id stays taken, and still finds its tests.
    ///
    /// - Returns: False, with nothing changed, where `new` is or was another requirement's.
    package mutating func rename(_ old: RequirementID, to new: RequirementID) -> Bool {
        var answer = answers[old] ?? Answer()
        guard isFree(new) || answer.formerIDs.contains(new) else { return false }
        answer.formerIDs = answer.formerIDs.filter { $0 != new } + [old]
        (answers[old], answers[new]) = (nil, answer)
        func renamed(_ locked: LockedRequirement) -> LockedRequirement {
            var locked = locked
            if locked.id == old { locked.id = new }
            locked.successors = locked.successors.map { $0 == old ? new : $0 }
            for index in locked.inherited.indices where locked.inherited[index].source == old {
                locked.inherited[index].source = new
            }
            return locked
        }
        (lock.requirements, lock.retired) = (lock.requirements.map(renamed), lock.retired.map(renamed))
        return true
    }
}
