import MusterCodecs
import MusterModel
import MusterTemplates

/// The result of `muster extract`. Each document is rendered alone, so that many can be streamed: `opening`, then the
/// documents with `separator` between them, then `closing`.
package struct ExtractReport: Sendable {
    package enum Form: String, Sendable {
        case text, json, csv, markdown
    }

    private let form: Form
    private let display: Display
    private let explains: Bool

    package init(form: Form, display: Display, explains: Bool) {
        self.form = form
        self.display = display
        self.explains = explains
    }

    package var opening: [UInt8] {
        switch form {
        case .json: return Array("{\n  \"formatVersion\": \(JSONWriter.formatVersion),\n  \"documents\": [\n    ".utf8)
        case .text, .markdown: return []
        case .csv:
            var writer = CSVWriter()
            let columns = [
                "path", "id", "section", "line", "keyword", "level", "negated", "informal", "roles", "actor", "term",
                "context", "sentence", "items",
            ]
            writer.row(columns + (explains ? ["excluded"] : []) + ["sectionPath", "file", "marks"])
            return writer.bytes
        }
    }

    package var separator: [UInt8] { Array((form == .json ? ",\n    " : form == .csv ? "" : "\n").utf8) }
    package var closing: [UInt8] { form == .json ? Array("\n  ]\n}\n".utf8) : [] }

    package func document(_ specification: Specification, path: String) -> [UInt8] {
        switch form {
        case .text: text(specification, path: path)
        case .json: json(specification, path: path)
        case .csv: csv(specification, path: path)
        case .markdown: markdown(specification, path: path)
        }
    }

    private func totals(_ specification: Specification) -> String {
        let requirements = specification.requirements
        let levels = Level.allCases.map { level in
            "\(requirements.count { $0.level == level && !$0.isInformal }) \(level.rawValue.uppercased())"
        }
        let informal = requirements.count(where: \.isInformal)
        return
            "\(counted(requirements.count, "requirement")) (\((levels + (informal > 0 ? ["\(informal) informal"] : [])).joined(separator: ", ")))"
    }

    /// Each with the number of its duties: "wallet 120, verifier 87".
    private func parties(of specification: Specification) -> String {
        let duties = Dictionary(specification.requirements.lazy.flatMap(\.parties).map { ($0, 1) }, uniquingKeysWith: +)
        return specification.parties.map { "\($0.id) \(duties[$0.id] ?? 0)" }.joined(separator: ", ")
    }

    private func text(_ specification: Specification, path: String) -> [UInt8] {
        var text = TerminalText(display)
        let unit = specification.document?.isPaged == true ? "page" : "line"
        func place(_ file: String?, _ line: Int) -> String { file.map { "\($0):\(line)" } ?? "\(unit) \(line)" }
        text.line(TextRun(path, .bold), ": \(totals(specification))")
        if !specification.parties.isEmpty { text.line(TextRun("Parties: " + parties(of: specification)), hang: 2) }
        for (heading, members) in specification.requirements.groupedBySection(\.heading) {
            text.blankLine()
            text.line(TextRun(heading.fullLabel, .bold))
            for requirement in members {
                let keyword = TextRun(
                    requirement.keywordText + (requirement.isInformal ? " (informal)" : ""), requirement.level.style)
                text.line(
                    keyword, "  ", TextRun(requirement.id.text, .cyan),
                    TextRun("  \(requirement.partyLabel); \(place(requirement.file, requirement.line))", .dim),
                    indent: 2, hang: 4)
                text.statement(Statement(requirement), indent: 4)
                if explains, let basis = requirement.basis {
                    text.line(TextRun("\(requirement.partyLabel), because \(basis.explanation)", .dim), indent: 4)
                }
            }
        }
        for checklist in specification.checklists {
            text.blankLine()
            text.line(
                TextRun(
                    "The document's own checklist: " + Heading(number: checklist.section, title: checklist.title).label,
                    .bold))
            if let leadIn = checklist.leadIn { text.line(TextRun(leadIn), indent: 2) }
            for item in checklist.items { text.line("- \(item.text)", indent: 2, hang: 2) }
        }
        if explains {
            text.blankLine()
            text.line(TextRun("Left out: " + counted(specification.exclusions.count, "keyword"), .bold))
            for exclusion in specification.exclusions {
                text.line(
                    "\(place(exclusion.file, exclusion.line)): \(exclusion.keyword), \(exclusion.reason.explanation)",
                    TextRun(": " + exclusion.excerpt, .dim), indent: 2, hang: 2)
            }
        }
        return text.bytes
    }

    private func json(_ specification: Specification, path: String) -> [UInt8] {
        var writer = JSONWriter(
            depth: 2, capacity: 1000 * specification.requirements.count + 80 * specification.sections.count + 256)
        writer.object { writer in
            writer.member("path", path)
            writer.member("name", specification.name)
            writer.member("title", specification.title)
            writer.array("sections", specification.sections) { $0.section($1) }
            writer.array("parties", specification.parties) { $0.party($1) }
            writer.array("requirements", specification.requirements.indices) { writer, index in
                writer.beginObject(.inline)
                writer.members(of: specification.requirements[index])
                if explains { writer.member("basis", specification.requirements[index].basis?.rawValue) }
                writer.endObject()
            }
            writer.array("checklists", specification.checklists) { $0.checklist($1) }
            guard explains else { return }
            writer.array("excluded", specification.exclusions) { writer, exclusion in
                writer.object(.inline) {
                    $0.member("file", exclusion.file)
                    $0.member("line", exclusion.line)
                    $0.member("keyword", exclusion.keyword)
                    $0.member("reason", exclusion.reason.rawValue)
                    $0.member("excerpt", exclusion.excerpt)
                }
            }
        }
        return writer.takeBytes()
    }

    private func csv(_ specification: Specification, path: String) -> [UInt8] {
        var writer = CSVWriter()
        for requirement in specification.requirements {
            let cells = [
                path, requirement.id.text, requirement.section, String(requirement.line), requirement.keywordText,
                requirement.level.rawValue,
                String(requirement.isNegated), String(requirement.isInformal),
                requirement.roles.members.map(\.rawValue).joined(separator: " "),
                requirement.actor ?? "", requirement.term ?? "", requirement.context ?? "", requirement.sentence,
                requirement.items.joined(separator: " | "),
            ]
            writer.row(
                cells + (explains ? [""] : []) + [
                    requirement.heading.pathTrail, requirement.file ?? "", requirement.marks.joined(separator: " | "),
                ])
        }
        for exclusion in specification.exclusions {
            writer.row(
                [path, "", "", String(exclusion.line), exclusion.keyword] + repeatElement("", count: 7) + [
                    exclusion.excerpt, "", exclusion.reason.rawValue, "", exclusion.file ?? "", "",
                ])
        }
        return writer.bytes
    }

    private func markdown(_ specification: Specification, path: String) -> [UInt8] {
        var lines = [
            "# " + Markdown.escape(specification.title.isEmpty ? path : specification.title), "",
            totals(specification) + ".",
        ]
        for (heading, members) in specification.requirements.groupedBySection(\.heading) {
            lines += [
                "", "## " + Markdown.escape(heading.fullLabel), "", "| Id | Keyword | Who | Requirement |",
                "| --- | --- | --- | --- |",
            ]
            lines += members.map {
                "| `\($0.id)` | \($0.keywordText)\($0.isInformal ? " (informal)" : "") | \($0.partyLabel) | \(Statement($0).markdownCell) |"
            }
        }
        for checklist in specification.checklists {
            lines += [
                "",
                "## The document's own checklist: "
                    + Markdown.escape(Heading(number: checklist.section, title: checklist.title).label), "",
            ]
            if let leadIn = checklist.leadIn { lines += [Markdown.escape(leadIn), ""] }
            lines += checklist.items.map { "- " + Markdown.escape($0.text) }
        }
        if explains {
            lines += ["", "## Left out", "", "| Line | Keyword | Reason | Text |", "| --- | --- | --- | --- |"]
            lines += specification.exclusions.map {
                "| \($0.line) | \($0.keyword) | \($0.reason.explanation) | \(Markdown.escape($0.excerpt)) |"
            }
        }
        return Array((lines.joined(separator: "\n") + "\n").utf8)
    }
}
