/// What one role has to do: by section, and in each section MUSTs first.
package struct Checklist: Sendable {
    package let role: Role
    package let requirements: [TrackedRequirement]
    /// These stand on every role's checklist, because an omission is worse than an extra row.
    package let unassigned: [TrackedRequirement]
    /// The document's own checklists that address this role, or no role in particular.
    package let documentChecklists: [DocumentChecklist]
    /// The role's MUSTs in sections that none of those points to.
    package let uncovered: [TrackedRequirement]
    package let specification: SpecificationStatus

    package init(_ specification: SpecificationStatus, role: Role) {
        func ordered(_ isIncluded: (Roles) -> Bool) -> [TrackedRequirement] {
            specification.requirements.filter { isIncluded($0.requirement.roles) }
                .groupedBySection(\.requirement.heading)
                .flatMap { $0.members.sorted { $0.requirement.level > $1.requirement.level } }
        }
        self.specification = specification
        self.role = role
        requirements = ordered { $0.has(role) }
        unassigned = ordered(\.isEmpty)
        documentChecklists = specification.checklists.filter { $0.roles.isEmpty || $0.roles.has(role) }
        uncovered = Self.musts(of: requirements, missedBy: documentChecklists)
    }

    /// A reference to a section covers its subsections, and a checklist covers the section that it stands in.
    private static func musts(
        of requirements: [TrackedRequirement], missedBy checklists: [DocumentChecklist]
    ) -> [TrackedRequirement] {
        let cited = Set(checklists.flatMap(\.items).flatMap(\.sections))
        guard !cited.isEmpty else { return [] }
        let covered = cited.union(checklists.map(\.section))
        return requirements.filter { tracked in
            let parts = tracked.requirement.section.split(separator: ".", omittingEmptySubsequences: false)
            let isCovered = parts.indices.contains { covered.contains(parts[...$0].joined(separator: ".")) }
            return tracked.requirement.level == .must && !isCovered
        }
    }
}
