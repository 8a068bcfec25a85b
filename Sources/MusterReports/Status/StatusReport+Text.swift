import MusterModel
import MusterTemplates

extension StatusReport {
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        if let label = product.label { text.line(TextRun(label, .bold)) }
        for (index, specification) in specifications.enumerated() {
            if index > 0 || product.label != nil { text.blankLine() }
            add(specification, to: &text)
        }
        return text.bytes
    }

    private func add(_ specification: SpecificationStatus, to text: inout TerminalText) {
        let all = specification.requirements
        text.line(
            TextRun(specification.name, .bold), " (\(specification.document.version)): ",
            TextRun(all.verdict.rawValue, .bold))
        if specification.section != nil { text.line("scope: \(specification.scope)") }
        text.line(TextRun(all.answerSummary))
        if !testReports.isEmpty { text.line("tests: \(all.testSummary)") }
        if specification.searchesCode { text.line("code: \(specification.citationSummary)") }
        text.blankLine()
        let rows = specification.totalsByRoleAndLevel.map { [$0.role, $0.level] + $0.counts.map(String.init) }
        text.table([["role", "level"] + SpecificationStatus.totalsColumns] + rows, labelColumns: 2)

        text.list("Answer and test disagree", all.filter(\.disagreesWithTest)) { $0.tracked($1) }
        text.list("Stale", all.filter(\.isStale)) { $0.tracked($1) }
        text.list("Supported MUSTs with no passing test", untested(in: specification)) {
            $0.tracked($1, showsStatement: false)
        }
        text.list("Expired waivers", all.filter { $0.holdsForAnyRole(\.isExpired) }) {
            $0.tracked($1, showsStatement: false)
        }
        text.list("Waived", all.filter(\.isWaived)) { $0.tracked($1, showsStatement: false) }
        let open = all.filter { $0.isOpen && !$0.isStale && !$0.disagreesWithTest && !$0.isWaived && !$0.isExpired }
        text.list("Open", open) { $0.tracked($1, showsStatement: false) }
        let retired = specification.retired.filter { $0.assessment != nil || $0.note != nil || $0.isOrphaned }
        text.list("Retired, with an answer or a test", retired) { $0.tracked($1, showsStatement: false) }
        text.list("Ignored", specification.ignored) { $0.tracked($1, showsStatement: false) }
        text.citations(of: specification)
    }
}

extension TrackedRequirement {
    /// For a retired requirement: a test for it is still there.
    var isOrphaned: Bool { orphan != nil || !tests.isEmpty }
}

extension TerminalText {
    /// Adds a heading with a count, then each member; nothing where there is none.
    mutating func list<Member>(_ title: String, _ members: [Member], _ add: (inout TerminalText, Member) -> Void) {
        guard !members.isEmpty else { return }
        blankLine()
        line(TextRun("\(title) (\(members.count))", .bold))
        for member in members { add(&self, member) }
    }

    /// Adds aligned columns, never wrapped. The first `labelColumns` are set left, the rest right.
    mutating func table(_ rows: [[String]], labelColumns: Int) {
        let widths = (rows.first ?? []).indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        for (index, row) in rows.enumerated() {
            let cells = zip(row, widths).enumerated().map { column, cell in
                let padding = String(repeating: " ", count: cell.1 - cell.0.count)
                return column < labelColumns ? cell.0 + padding : padding + cell.0
            }
            line([TextRun(cells.joined(separator: "  "), index == 0 ? .dim : .plain)], indent: 2, wraps: false)
        }
    }

    /// Adds a requirement's id and place.
    mutating func heading(of tracked: TrackedRequirement) {
        let requirement = tracked.requirement
        line(
            TextRun(tracked.id.text, .cyan), "  ", TextRun(requirement.keywordText, requirement.level.style),
            TextRun("  \(requirement.place)", .dim), indent: 2, hang: 2)
    }

    /// Adds its heading, and below that all that people have said about it.
    mutating func tracked(_ tracked: TrackedRequirement, showsStatement: Bool = true) {
        heading(of: tracked)
        if showsStatement { statement(Statement(tracked.requirement), indent: 4) }
        if let revision = tracked.staleSince, showsStatement {
            let before = revision.before.map { "; it was: \(Statement($0).plain)" } ?? ""
            line(TextRun("stale: \(revision.explanation)\(before)", .yellow), indent: 4, hang: 2)
        }
        remarks(on: tracked)
    }

    mutating func remarks(on tracked: TrackedRequirement) {
        func said(_ assessment: Assessment?, _ note: String?) -> String {
            [assessment?.rawValue, note.map { "\"\($0)\"" }].compactMap { $0 }.joined(separator: ", ")
        }
        var remarks =
            tracked.assessment == nil && tracked.note == nil
            ? [] : ["answer: " + said(tracked.assessment, tracked.note)]
        if let version = tracked.keptNoteVersion { remarks.append("that note was written for \(version)") }
        remarks += tracked.otherInherited.map { "from \($0.source): " + said($0.assessment, $0.note) }
        remarks += tracked.roleSummaries
        if let until = tracked.until {
            remarks.append("waived until \(until)" + (tracked.isExpired ? ", expired" : ""))
        }
        if let owner = tracked.owner { remarks.append("owner: \(owner)") }
        if let evidence = tracked.evidence { remarks.append("evidence: \(evidence)") }
        if let reason = tracked.ignoreReason { remarks.append("ignored: \(reason)") }
        if !tracked.successors.isEmpty {
            remarks.append("now part of: " + tracked.successors.map(\.text).joined(separator: ", "))
        }
        if let orphan = tracked.orphan { remarks.append("orphan test: \(orphan)") }
        remarks += tracked.tests.filter { $0.outcome != .skipped }.map { "test \($0.outcome.rawValue): \($0.name)" }
        for remark in remarks { line(TextRun(remark), indent: 4, hang: 2) }
    }
}
