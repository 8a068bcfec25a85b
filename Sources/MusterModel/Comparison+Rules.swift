extension Comparison {
    /// Keeps what the addressee has to read.
    ///
    /// - Parameter checklists: Both versions' own checklists, which say whom each addresses.
    package mutating func narrow(to addressee: VersionedAddressee, checklists: [DocumentChecklist]) {
        changes.removeAll { !addressee.isConcerned(by: [$0.old, $0.new]) }
        let sections = Set(checklists.filter(addressee.isConcerned).map(\.section))
        checklistChanges.removeAll { !sections.contains($0.heading.number) }
        // All text stays: a message's figure concerns its receiver, though the section's duties are its sender's.
        let kept = Set(changes.compactMap(\.new?.id))
        for index in textChanges.indices { textChanges[index].requirements.removeAll { !kept.contains($0) } }
    }

    /// What a gate can ask for.
    package enum Gate: String, CaseIterable, Sendable {
        case any, breaking, text
    }

    package func count(failing gate: Gate) -> Int {
        switch gate {
        case .breaking: changes.count(where: \.isBreaking)
        case .any: changes.count(where: \.isSubstantive) + checklistChanges.count(where: \.isSubstantive)
        case .text: count(failing: .any) + textChanges.count
        }
    }

    /// The new version has no requirement at all, or under a tenth of a sizeable old one's. That is usually the wrong
    /// file: even a draft that was rewritten from end to end keeps more.
    package var looksUnrelated: Bool {
        let old = changes.filter { $0.old != nil && !$0.isSecondary }
        let kept = old.count { $0.new != nil && !$0.isDoubtful }
        let isEmptied = !old.isEmpty && changes.allSatisfy { $0.new == nil }
        return isEmptied || old.count >= 10 && kept * 10 < old.count
    }
}
