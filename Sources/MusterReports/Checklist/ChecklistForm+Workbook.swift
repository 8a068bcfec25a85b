import Mustache
import MusterModel
import MusterSheets
import MusterTemplates

extension ChecklistForm {
    package func xlsx(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try Workbook(sheets: [answerSheet, productSheet]).bytes(&templates)
    }

    /// What people read and fill in comes first, and fits a laptop's screen.
    private var answerSheet: Workbook.Sheet {
        let columns = [
            ("id", 26), ("section", 9), ("sectionPath", 26), ("keyword", 16), ("requirement", 64), ("answer", 10),
            ("note", 32), ("spec", 16), ("roles", 11), ("link", 44), ("role", 10), ("wording", 32),
        ]
        let rows = checklists.flatMap { checklist in
            checklist.rows.map { cells(of: $0, in: checklist) }
        }
        let choices = Workbook.Choices(
            column: columns.prefix { $0.0 != "answer" }.count, words: Assessment.allCases.map(\.label),
            prompt: "Choose Yes, Partial, No or N/A. Name your product on the sheet Product.")
        return Workbook.Sheet(
            name: "Checklist", widths: columns.map(\.1), rows: [columns.map { Workbook.Cell($0.0, .heading) }] + rows,
            isTable: true, choices: choices, printedColumns: columns.prefix { $0.0 != "roles" }.count)
    }

    private func cells(of row: TrackedRequirement, in checklist: Checklist) -> [Workbook.Cell] {
        let (requirement, statement) = (row.requirement, Statement(row.requirement))
        let before = statement.opening.plain + statement.beforeKeyword.plain
        let after = statement.plain.unicodeScalars.dropFirst((before + statement.keyword).unicodeScalars.count)
        let text = [
            Workbook.Run(before), Workbook.Run(statement.keyword, isBold: !row.isChecklistItem),
            Workbook.Run(String(after) + (row.distinction.map { "\n" + $0 } ?? "")),
        ]
        return [
            Workbook.Cell(row.reference, .quiet), Workbook.Cell(requirement.section),
            Workbook.Cell(requirement.heading.pathTrail, .quiet), Workbook.Cell(row.shownKeyword),
            Workbook.Cell(runs: text),
            Workbook.Cell(row.isStale ? row.state : row.assessment?.label, .input), Workbook.Cell(row.note, .input),
            Workbook.Cell(checklist.specification.name, .quiet), Workbook.Cell(requirement.partyLabel, .quiet),
            Workbook.Cell(row.form?.link, .link), Workbook.Cell(checklist.addressee.name, .quiet),
            Workbook.Cell(row.form?.stamp.description, .quiet),
        ]
    }

    private var productSheet: Workbook.Sheet {
        var facts = [("Checklist for", role)]
        facts += checklists.map(\.specification).map { ("Specification", "\($0.title) (\($0.name))") }
        facts += [
            ("How to answer", "On the sheet Checklist, choose Yes, Partial, No or N/A for each row."),
            (
                "Notes",
                "Say why, wherever the answer is not Yes. Yes to a MUST NOT means that the product never does it."
            ),
            ("Please keep", "The columns id and wording. Rows may be sorted, and columns moved or added."),
        ]
        let blanks = ["Product", "Version"].map { [Workbook.Cell($0, .heading), Workbook.Cell(nil, .input)] }
        return Workbook.Sheet(
            name: "Product", widths: [18, 80], rows: blanks + facts.map { [Workbook.Cell($0), Workbook.Cell($1)] },
            isTable: false)
    }
}

extension Workbook {
    func bytes(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try bytes { name, data throws(TemplateError) in try templates.render(name, data, escape: Self.escape) }
    }
}
