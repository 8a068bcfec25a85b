import MusterModel

extension Tracker {
    /// An item's id follows its first words. So after an update, this hands each item's answer to the id that the item
    /// has now; the answer is then stale if the words differ.
    package mutating func followChecklistItems(from before: Tracker, by changes: [ChecklistChange]) {
        let reworded = changes.filter { $0.part == .item }.compactMap { change in
            change.old.flatMap { old in change.new.map { (old, $0) } }
        }
        let newTexts = Dictionary(reworded) { first, _ in first }
        var waiting = Dictionary(grouping: checklistItems.joined(), by: \.requirement.sentence).mapValues { $0[...] }
        var moves: [(old: RequirementID, new: RequirementID)] = []
        for item in before.checklistItems.joined() {
            let text = item.requirement.sentence
            guard let successor = waiting[text]?.popFirst() ?? waiting[newTexts[text] ?? text]?.popFirst() else {
                continue
            }
            if successor.id != item.id, answers[item.id] != nil { moves.append((item.id, successor.id)) }
        }
        // An answer that stays where it is must not be overwritten.
        let leaving = Set(moves.map(\.old))
        guard moves.allSatisfy({ answers[$0.new]?.isBlank != false || leaving.contains($0.new) }) else { return }
        let earlier = answers
        for id in leaving { answers[id] = nil }
        for move in moves { answers[move.new] = earlier[move.old] }
    }
}
