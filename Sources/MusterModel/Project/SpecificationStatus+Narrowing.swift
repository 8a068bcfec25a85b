extension SpecificationStatus {
    /// With each role's own answers in place of the worst of all.
    package func seen(by addressee: Addressee) -> SpecificationStatus { transformed { $0.seen(by: addressee) } }

    package func dated(_ today: Day) -> SpecificationStatus { transformed { $0.dated(today) } }

    /// With only the requirements and items that pass.
    package func keeping(_ isKept: (Requirement) -> Bool) -> SpecificationStatus {
        var result = self
        for list in [\SpecificationStatus.requirements, \.retired, \.ignored] {
            result[keyPath: list].removeAll { !isKept($0.requirement) }
        }
        let own = zip(checklists, checklistItems).filter { $0.1.allSatisfy { isKept($0.requirement) } }
        (result.checklists, result.checklistItems) = (own.map(\.0), own.map(\.1))
        return result
    }

    /// With only the section of that number or title, and those within it. Nil where `sections` has none.
    package func narrowed(toSection name: String, of sections: [Section]) -> SpecificationStatus? {
        let isSelected = sections.selecting(name)
        guard isSelected.contains(true) else { return nil }
        let numbers = Set(zip(sections, isSelected).filter(\.1).map { $0.0.number ?? $0.0.title })
        var result = keeping { requirement in
            // A requirement that a lock from release 0.1.0 holds has no place in the tree.
            guard let index = requirement.heading.index, isSelected.indices.contains(index) else {
                return numbers.contains(requirement.section)
            }
            return isSelected[index]
        }
        let ids = Set((result.requirements + result.ignored + result.checklistItems.joined()).map(\.id))
        result.citations.removeAll { !$0.ids.contains(where: ids.contains) && $0.section.map(numbers.contains) != true }
        // A retired requirement's section is one of an earlier version.
        (result.retired, result.section) = ([], name)
        return result
    }

    /// What the verdict is about: "every role", or "server, section 8".
    package var scope: String {
        let roles = audience.isEmpty ? ["every role"] : audience.map(\.name)
        return (roles + (section.map { ["section \($0)"] } ?? [])).joined(separator: ", ")
    }

    private func transformed(_ transform: (TrackedRequirement) -> TrackedRequirement) -> SpecificationStatus {
        var result = self
        result.requirements = requirements.map(transform)
        result.retired = retired.map(transform)
        result.checklistItems = checklistItems.map { $0.map(transform) }
        return result
    }
}
