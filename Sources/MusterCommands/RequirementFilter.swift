import MusterModel

/// `--role`, `--level` and `--section`.
struct RequirementFilter: Sendable {
    var role: Role?
    var level: Level?
    var section: String?

    func apply(to specification: consuming Specification) -> Specification {
        guard role != nil || level != nil || section != nil else { return specification }
        var wanted = section
        if wanted?.hasSuffix(".") == true { wanted?.removeLast() }
        let hadRequirements = !specification.requirements.isEmpty
        specification.requirements.removeAll { requirement in
            role.map(requirement.concerns) == false || level.map { $0 == requirement.level } == false
                || wanted.map { Self.section(requirement.section, isWithin: $0) } == false
        }
        if let wanted { specification.checklists.removeAll { !Self.section($0.section, isWithin: wanted) } }
        if hadRequirements && specification.requirements.isEmpty {
            let unknown = wanted.flatMap { name in
                specification.sections.contains { Self.section($0.number, isWithin: name) } ? nil : name
            }
            specification.warnings.append(
                .warning(
                    line: 1,
                    unknown.map { "the document has no section '\($0)'" } ?? "no requirement passes the filters"))
        }
        return specification
    }

    private static func section(_ number: String, isWithin wanted: String) -> Bool {
        number.lowercased() == wanted.lowercased() || number.hasPrefix(wanted.uppercased() + ".")
    }
}
