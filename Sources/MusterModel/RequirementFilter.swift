/// Narrows a specification to a role or a party, a level, or a section with all below it.
package struct RequirementFilter: Sendable {
    /// A role's word, or a party's name.
    package var role: String?
    package var level: Level?
    package var section: String?

    package init(role: String? = nil, level: Level? = nil, section: String? = nil) {
        self.role = role
        self.level = level
        self.section = section
    }

    /// - Parameter path: The document, for the error where it has no such party.
    package func apply(to specification: consuming Specification, path: String? = nil) throws(Failure) -> Specification
    {
        guard role != nil || level != nil || section != nil else { return specification }
        let parties = specification.parties
        let addressee = try role.map { name throws(Failure) in try Addressee.named(name, among: parties, of: path) }
        let hadRequirements = !specification.requirements.isEmpty
        let isSelected = section.map(specification.sections.selecting)
        func isInSection(_ heading: Heading) -> Bool {
            guard let isSelected else { return true }
            return heading.index.map { isSelected[$0] } ?? (heading.number.lowercased() == section?.lowercased())
        }
        specification.requirements.removeAll { requirement in
            addressee.map(requirement.concerns) == false || level.map { $0 == requirement.level } == false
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
