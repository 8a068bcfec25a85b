import MusterModel

/// `--role`, `--level` and `--section`.
struct RequirementFilter: Sendable {
    var role: Role?
    var level: Level?
    var section: String?

    func apply(to specification: consuming Specification) -> Specification {
        guard role != nil || level != nil || section != nil else { return specification }
        let hadRequirements = !specification.requirements.isEmpty
        let isSelected = section.map(specification.sections.selecting)
        func isInSection(_ heading: Heading) -> Bool {
            guard let isSelected else { return true }
            return heading.index.map { isSelected[$0] } ?? (heading.number.lowercased() == section?.lowercased())
        }
        specification.requirements.removeAll { requirement in
            role.map(requirement.concerns) == false || level.map { $0 == requirement.level } == false
                || !isInSection(requirement.heading)
        }
        if let isSelected {
            let names = Set(zip(specification.sections, isSelected).filter(\.1).map { $0.0.number ?? $0.0.title })
            specification.checklists.removeAll { !names.contains($0.section) }
        }
        if hadRequirements && specification.requirements.isEmpty {
            let unknown = isSelected?.contains(true) == false ? section : nil
            let cause = unknown.map { "the document has no section '\($0)'" } ?? "no requirement passes the filters"
            specification.warnings.append(.warning(line: 1, cause))
        }
        return specification
    }
}
