import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

extension Checklist {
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
        try templates.render("checklist.md", variables)
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("checklist.html", variables)
    }
}
