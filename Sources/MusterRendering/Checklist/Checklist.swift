import Mustache
import MusterModel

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
    private let specification: SpecificationStatus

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

    package var json: [UInt8] {
        JSONWriter.document { writer in
            func write(_ writer: inout JSONWriter, _ tracked: TrackedRequirement) {
                specification.isTracked ? writer.tracked(tracked) : writer.requirement(tracked.requirement)
            }
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("role", role.rawValue)
            writer.array("requirements", requirements, write)
            writer.array("unassigned", unassigned, write)
            writer.array("documentChecklists", documentChecklists) { $0.checklist($1) }
            writer.member("uncovered", uncovered.map(\.id.text), layout: .lines)
        }
    }

    package var csv: [UInt8] {
        let missed = Set(uncovered.map(\.id))
        var writer = CSVWriter()
        writer.row([
            "id", "section", "sectionTitle", "level", "keyword", "roles", "requirement", "clause", "uncovered",
            "answer", "note", "sectionPath",
        ])
        for tracked in requirements + unassigned {
            let requirement = tracked.requirement
            writer.row([
                tracked.id.text, requirement.section, requirement.sectionTitle, requirement.level.rawValue,
                requirement.keywordText, requirement.roles.label, Statement(requirement).plain, requirement.clause,
                missed.contains(tracked.id) ? "yes" : "", tracked.assessment == nil ? "" : tracked.state,
                tracked.note ?? "", requirement.heading.pathTrail,
            ])
        }
        return writer.bytes
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try markdown(&templates, isGenerated: false)
    }

    /// With `isGenerated`, the page says that muster rewrites it.
    func markdown(_ templates: inout TemplateSet, isGenerated: Bool) throws(TemplateError) -> [UInt8] {
        try templates.render("checklist.md", variables.merging(["generated": isGenerated]))
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("checklist.html", variables)
    }

    private var variables: TemplateValue {
        let own = documentChecklists.map { checklist -> TemplateValue in
            let items = checklist.items.map { item -> TemplateValue in
                ["text": item.text, "citedSections": item.sections.joined(separator: ", ")]
            }
            let heading = Heading(number: checklist.section, title: checklist.title)
            return ["sectionLabel": heading.label, "leadIn": checklist.leadIn, "items": items]
        }
        return specification.variables.merging((requirements + unassigned).totals).merging([
            "role": role.rawValue, "roleTitle": role.rawValue.capitalizingFirstLetter,
            "sections": requirements.sectionVariables(),
            "unassigned": unassigned.sectionVariables(), "hasUnassigned": !unassigned.isEmpty,
            "documentChecklists": own, "hasDocumentChecklists": !own.isEmpty,
            "uncovered": uncovered.map(\.variables), "hasUncovered": !uncovered.isEmpty,
        ])
    }
}
