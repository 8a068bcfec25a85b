import Mustache
import MusterModel
import MusterTemplates

/// A comparison as a reader wants it: counts first, then what breaks, then the rest.
package struct DiffReport: Sendable {
    /// A heading of the report, in the order in which they are listed.
    enum Part: String, CaseIterable {
        case breaking = "Breaking"
        case other = "Other changes"
        case pointing = "Pointing to a changed figure or table"
        case harmless = "Editorial changes and moves"
        case unchanged = "Unchanged"
    }

    let comparison: Comparison
    let oldName: String
    let newName: String
    let role: String?
    /// Editorial changes, moves and changes of text are listed, and not only counted.
    let isUnfolded: Bool

    package init(
        _ comparison: Comparison, oldName: String, newName: String, role: String? = nil, isUnfolded: Bool = false
    ) {
        self.comparison = comparison
        self.oldName = oldName
        self.newName = newName
        self.role = role
        self.isUnfolded = isUnfolded
    }

    var checklistChanges: [ChecklistChange] { comparison.checklistChanges.filter { isUnfolded || $0.isSubstantive } }

    /// The parts that text and Markdown list.
    var listedParts: [Part] { [.breaking, .other, .pointing] + (isUnfolded ? [.harmless] : []) }

    /// Each part that is not empty, with its number of changes. A group stands where its worst change belongs, and the
    /// worst come first: by kind, then MUSTs before the rest, then in the document's order.
    func cards(in parts: [Part]) -> [(part: Part, count: Int, cards: [ChangeGroup])] {
        let cards = comparison.changes.grouped.compactMap { card in
            card.worst.map { (card: card, part: $0.part, rank: $0.rank) }
        }
        .sorted { $0.rank < $1.rank }
        return parts.map { part in
            (part, comparison.changes.count { $0.part == part }, cards.filter { $0.part == part }.map(\.card))
        }.filter { !$0.cards.isEmpty }
    }

    /// "2 stronger, 1 added, 1 removed (3 breaking); text changed in 4 sections".
    var summary: String {
        let substantive = comparison.changes.filter(\.isSubstantive)
        let doubtful = substantive.count { $0.kind.isHarmless }
        let kinds = Change.Kind.allCases.filter { !$0.isHarmless }.map { kind in
            (substantive.count { $0.kind == kind }, kind.rawValue)
        }
        let counts = "\(tally(kinds + [(doubtful, "doubtful")])) (\(substantive.count(where: \.isBreaking)) breaking)"
        let sections = comparison.textChanges.bySection.count
        return (substantive.isEmpty ? "no requirement changes" : counts)
            + (role.map { " for the \($0)" + (Role(rawValue: $0) == nil ? "" : " role") } ?? "")
            + (sections == 0 ? "" : "; text changed in \(counted(sections, "section"))")
    }

    /// What is not listed: "3 editorial, 12 moved, 20 unchanged". Empty where that is nothing.
    var folded: String {
        let listed = listedParts
        let hidden = comparison.changes.filter { !listed.contains($0.part) }
        let kinds = Change.Kind.allCases.map { kind in (hidden.count { $0.kind == kind }, kind.rawValue) }
        return tally(
            kinds + [(comparison.checklistChanges.count - checklistChanges.count, "editorial in the checklist")])
    }

    /// What `--all` would add, as a sentence; nil where that is nothing.
    var hint: String? {
        guard !isUnfolded else { return nil }
        let hasHarmless =
            comparison.changes.contains { $0.part == .harmless }
            || checklistChanges.count < comparison.checklistChanges.count
        switch (hasHarmless, !comparison.textChanges.isEmpty) {
        case (true, true): return "--all lists editorial changes, moves and the changes of text."
        case (true, false): return "--all lists editorial changes and moves."
        case (false, true): return "--all lists the changes of text."
        case (false, false): return nil
        }
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("diff.md", variables(listedParts, checklistChanges, listsText: isUnfolded))
    }

    /// Holds every link, since the page has filters of its own.
    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("diff.html", variables(Part.allCases, comparison.checklistChanges, listsText: true))
    }

    private func variables(_ parts: [Part], _ checklistChanges: [ChecklistChange], listsText: Bool) -> TemplateValue {
        var uses: [String: Int] = [:]
        func anchor(_ name: String) -> TemplateValue {
            uses[name, default: 0] += 1
            return ["anchor": uses[name] == 1 ? name : "\(name)_\(uses[name, default: 0])"]
        }
        let groups = cards(in: parts).map { part, count, cards -> TemplateValue in
            let rows = cards.map { card in
                let regrouping: String? = card.kind == .split ? "split" : card.kind == .merge ? "merge" : nil
                return card.changes.map { $0.variables.merging(anchor($0.id)).merging(["regrouping": regrouping]) }
            }
            return [
                "heading": part.rawValue, "count": count, "changes": Array(rows.joined()),
                "cards": zip(cards, rows).map { $0.variables(rows: $1).merging(anchor("group")) },
            ]
        }
        let sections = comparison.textChanges.bySection.map { section -> TemplateValue in
            let changes = listsText ? section.changes.map { $0.variables.merging(anchor("text")) } : []
            return ["label": section.label, "summary": section.summary, "textChanges": changes]
        }
        let shown = Set(
            comparison.changes.map(\.kind) + checklistChanges.map(\.kind) + comparison.textChanges.map(\.outcome))
        return [
            "oldName": oldName, "newName": newName, "summary": summary, "folded": folded, "unfolded": isUnfolded,
            "groups": groups, "kinds": Change.Kind.allCases.filter(shown.contains).map(\.rawValue),
            "hasChecklistChanges": !checklistChanges.isEmpty,
            "checklistChanges": checklistChanges.map { $0.variables.merging(anchor("checklist")) },
            "hasTextChanges": !sections.isEmpty, "textSections": sections,
        ]
    }
}

extension Change {
    var part: DiffReport.Part {
        if isSubstantive { return isBreaking ? .breaking : .other }
        if !changedFigures.isEmpty { return .pointing }
        return kind == .unchanged ? .unchanged : .harmless
    }

    var needsReading: Bool { isSubstantive || !changedFigures.isEmpty }

    /// The worst is the least.
    var rank: (Int, Int, Int) {
        (
            DiffReport.Part.allCases.firstIndex(of: part) ?? 0, Kind.allCases.firstIndex(of: kind) ?? 0,
            Level.allCases.firstIndex(of: level) ?? 0
        )
    }
}
