import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

/// Each requirement's life over several versions.
package struct HistoryReport: Sendable {
    private static let cells: VariableName = VariableName("cells")

    private let names: [String]
    private let lineages: [Lineage]

    package init(versions names: [String], lineages: [Lineage]) {
        self.names = names
        self.lineages = lineages
    }

    package var json: [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("versions", names)
            writer.array("lineages", lineages) { writer, lineage in
                writer.object { writer in
                    writer.member("id", lineage.id.text)
                    writer.array("versions", lineage.versions) { $0.requirement($1) }
                    writer.array("steps", lineage.steps, layout: .inline) { writer, step in
                        if let step { writer.string(step.kind.rawValue) } else { writer.null() }
                    }
                    let doubtful = lineage.steps.indices.filter { lineage.steps[$0]?.isDoubtful == true }
                    writer.array("doubtfulSteps", doubtful, layout: .inline) { $0.number($1) }
                }
            }
        }
    }

    /// Lists what happened to each requirement, and only counts those to which nothing did.
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        for index in names.indices { text.line(TextRun(names[index], .bold), ": \(summary(of: index))") }
        let eventful = lineages.filter(\.isEventful)
        for lineage in eventful {
            text.blankLine()
            text.line(TextRun(lineage.id.text, .cyan), TextRun("  \(lineage.partyLabel)", .dim))
            if let latest = lineage.latest { text.statement(Statement(latest), indent: 2) }
            for (index, name) in names.enumerated() {
                if let step = lineage.steps[index]?.change, step.isSubstantive {
                    let doubt = step.isDoubtful ? " (doubtful match)" : ""
                    text.line(
                        TextRun("\(name): ", .dim), TextRun(step.kind.rawValue, step.kind.style),
                        ", \(step.keywords), \(step.places)\(doubt)", indent: 4, hang: 2)
                } else if index == 0, let first = lineage.versions[0] {
                    text.line(TextRun("\(name): ", .dim), "\(first.keywordText), \(first.heading.place)", indent: 4)
                }
            }
        }
        let steady = lineages.filter { !$0.isEventful }
        text.list("The same in substance throughout", steady) { text, lineage in
            text.line(TextRun(lineage.id.text, .cyan), "  \(lineage.latest?.keywordText ?? "")", indent: 2)
        }
        return text.bytes
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("history.md", variables)
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("history.html", variables)
    }

    /// "39 requirements; 2 stronger, 12 added".
    private func summary(of version: Int) -> String {
        let total = counted(lineages.count { $0.versions[version] != nil }, "requirement")
        let steps = lineages.compactMap { $0.steps[version] }.filter(\.isSubstantive)
        let counts = Change.Kind.allCases.filter { !$0.isHarmless }.map { kind in
            (steps.count { $0.kind == kind }, kind.rawValue)
        }
        let kinds = tally(counts + [(steps.count { $0.kind.isHarmless }, "doubtful")])
        return kinds.isEmpty ? total : "\(total); \(kinds)"
    }

    private var variables: TemplateValue {
        let versions = names.indices.map { ["name": names[$0], "summary": summary(of: $0)] as TemplateValue }
        let kinds = Change.Kind.allCases.filter { kind in lineages.contains { $0.steps.contains { $0?.kind == kind } } }
        let doubt = lineages.contains(where: \.isDoubtful) ? ["doubtful"] : []
        return [
            "oldName": names.first, "newName": names.last, "versions": versions, "kinds": kinds.map(\.rawValue) + doubt,
            "lineages": lineages.map(variables),
        ]
    }

    private func cells(of lineage: Lineage) -> [TemplateValue] {
        names.indices.map { index -> TemplateValue in
            let (requirement, step) = (lineage.versions[index], lineage.steps[index])
            let kind = step?.kind == .unchanged ? nil : step?.kind.rawValue
            return [
                "version": names[index], "keyword": requirement?.keywordText, "level": requirement?.level.rawValue,
                "section": requirement?.section, "place": requirement?.heading.place, "kind": kind,
                "doubtful": step?.isDoubtful == true,
                "reworded": step?.change?.wordDiff?.variables,
            ]
        }
    }

    private func variables(of lineage: Lineage) -> TemplateValue {
        // A row's cells are made when it is written, since those of all rows together are most of the memory.
        let cells = TemplateValue.computed { $0 == Self.cells ? .list(self.cells(of: lineage)) : nil }
        let present = lineage.versions.compactMap { $0 }
        let kinds = lineage.steps.compactMap { $0?.kind.rawValue } + (lineage.isEventful ? ["substantive"] : [])
        return (lineage.latest?.variables ?? [:]).merging(cells).merging([
            "id": lineage.id.text, "roleLabel": lineage.roles.label, "partyLabel": lineage.partyLabel,
            "kindFilter": (kinds + (lineage.isDoubtful ? ["doubtful"] : [])).joined(separator: " "),
            "hasRewordings": lineage.steps.contains { $0?.change?.wordDiff != nil },
            "levelFilter": present.map(\.level.rawValue).joined(separator: " "),
            "roleFilter": lineage.versions.compactMap { $0?.filterWords }.joined(separator: " "),
        ])
    }
}

extension Lineage {
    fileprivate var latest: Requirement? { versions.compactMap { $0 }.last }

    /// Whoever had to comply in any version.
    fileprivate var partyLabel: String { versions.compactMap { $0?.partyLabel }.last ?? "" }
    fileprivate var roles: Roles { versions.reduce([]) { $0.union($1?.roles ?? []) } }

    fileprivate var isDoubtful: Bool { steps.contains { $0?.isDoubtful == true } }
    fileprivate var isEventful: Bool { steps.contains { $0?.isSubstantive == true || $0?.isDoubtful == true } }
}
