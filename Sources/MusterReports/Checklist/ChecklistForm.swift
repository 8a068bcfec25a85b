import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

/// One role's checklists for any number of specifications, in each form that `muster checklist` offers.
package struct ChecklistForm: Sendable {
    let checklists: [Checklist]

    package init(_ checklists: [Checklist]) {
        self.checklists = checklists
    }

    var role: String { checklists.first?.addressee.name ?? "" }

    package var json: [UInt8] {
        JSONWriter.document { writer in
            func rows(_ key: StaticString, _ part: (Checklist) -> [TrackedRequirement]) {
                let rows = checklists.flatMap { checklist in part(checklist).map { ($0, checklist.specification) } }
                writer.array(key, rows) { $0.row($1.0, of: $1.1) }
            }
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("role", role)
            rows("requirements", \.requirements)
            rows("unassigned", \.unassigned)
            let own = checklists.flatMap { checklist in
                checklist.ownChecklists.map { ($0, checklist.specification.name) }
            }
            writer.array("documentChecklists", own) { $0.checklist($1.0.checklist, items: $1.0.items, of: $1.1) }
            writer.member("uncovered", checklists.flatMap(\.uncovered).map(\.reference), layout: .lines)
        }
    }

    package var csv: [UInt8] {
        var writer = CSVWriter()
        writer.row([
            "id", "section", "sectionTitle", "level", "keyword", "roles", "requirement", "clause", "uncovered",
            "answer", "note", "sectionPath", "spec", "role", "link", "wording",
        ])
        for checklist in checklists {
            let missed = Set(checklist.uncovered.map(\.id))
            for row in checklist.rows {
                let requirement = row.requirement
                let level = row.isChecklistItem ? "" : requirement.level.rawValue
                writer.row([
                    row.reference, requirement.section, requirement.sectionTitle, level, row.shownKeyword ?? "",
                    requirement.roles.label, row.question, requirement.clause, missed.contains(row.id) ? "yes" : "",
                    row.assessment == nil ? "" : row.state, row.note ?? "", requirement.heading.pathTrail,
                    checklist.specification.name, checklist.addressee.name, row.form?.link ?? "",
                    row.form?.stamp.description ?? "",
                ])
            }
        }
        return writer.bytes
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        var parts: [[UInt8]] = []
        for variables in checklists.map(\.variables).markingFirst {
            parts.append(try templates.render("checklist.md", variables.merging(["form": true])))
        }
        return Array(parts.joined(separator: [UInt8.lineFeed]))
    }

    /// Several specifications have a template of their own, since one that was written for a single specification
    /// would leave the others out.
    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        if checklists.count == 1 { return try templates.render("checklist.html", checklists[0].variables) }
        let title = checklists.map(\.specification.name).joined(separator: ", ")
        return try templates.render(
            "checklists.html",
            [
                "role": role, "roleTitle": role.capitalizingFirstLetter, "title": title,
                "checklists": checklists.map(\.variables),
            ])
    }
}

extension JSONWriter {
    fileprivate mutating func row(_ row: TrackedRequirement, of specification: SpecificationStatus) {
        var requirement = row.requirement
        requirement.id = Slug(row.reference)
        object(.inline) { writer in
            writer.members(of: requirement)
            if specification.isTracked { writer.members(ofAnswerTo: row) }
            writer.member("spec", specification.name)
            writer.member("link", row.form?.link)
        }
    }

    fileprivate mutating func checklist(_ checklist: DocumentChecklist, items: [TrackedRequirement], of name: String) {
        object { writer in
            writer.member("section", checklist.section)
            writer.member("title", checklist.title)
            writer.member("leadIn", checklist.leadIn)
            writer.roles(checklist.roles)
            writer.member("spec", name)
            writer.array("items", zip(checklist.items, items)) { writer, pair in
                writer.object(.inline) {
                    $0.member("text", pair.0.text)
                    $0.member("sections", pair.0.sections)
                    $0.member("id", pair.1.reference)
                    $0.member("assessment", pair.1.assessment?.rawValue)
                    $0.member("note", pair.1.note)
                    $0.member("stale", pair.1.isStale)
                }
            }
        }
    }
}
