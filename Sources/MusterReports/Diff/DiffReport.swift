import Mustache
import MusterModel
import MusterTemplates

/// A comparison as a reader wants it: counts first, then what breaks, then the rest.
package struct DiffReport: Sendable {
    let comparison: Comparison
    let oldName: String
    let newName: String
    let role: Role?
    /// Editorial changes and moves are listed, and not only counted.
    let isUnfolded: Bool
    /// The old requirements that have several links, and the new ones.
    private let split: Set<Slug>
    private let merged: Set<Slug>

    package init(
        _ comparison: Comparison, oldName: String, newName: String, role: Role? = nil, isUnfolded: Bool = false
    ) {
        self.comparison = comparison
        self.oldName = oldName
        self.newName = newName
        self.role = role
        self.isUnfolded = isUnfolded
        func repeated(_ side: (Change) -> Requirement?) -> Set<Slug> {
            var seen: Set<Slug> = []
            return Set(comparison.changes.compactMap { side($0)?.id }.filter { !seen.insert($0).inserted })
        }
        (split, merged) = (repeated(\.old), repeated(\.new))
    }

    /// "merge" or "split", which tells a reader why one requirement is listed twice.
    func regrouping(of change: Change) -> String? {
        guard let old = change.old, let new = change.new else { return nil }
        return merged.contains(new.id) ? "merge" : split.contains(old.id) ? "split" : nil
    }

    /// Worst first: by kind, then MUSTs before the rest, then in the document's order.
    private func changes(where isIncluded: (Change) -> Bool) -> [Change] {
        let included = comparison.changes.filter(isIncluded)
        return Change.Kind.allCases.flatMap { kind in included.filter { $0.kind == kind }.sorted { $0.level > $1.level }
        }
    }

    var breaking: [Change] { changes(where: \.isBreaking) }
    /// A doubtful match is never folded away, since it may be a removal and an addition.
    var others: [Change] { changes { !$0.isBreaking && ($0.isSubstantive || $0.isDoubtful) } }
    var harmless: [Change] { changes { !$0.isSubstantive && !$0.isDoubtful && $0.kind != .unchanged } }
    var checklistChanges: [ChecklistChange] { comparison.checklistChanges.filter { isUnfolded || $0.isSubstantive } }

    func groups(withHarmless: Bool) -> [(String, [Change])] {
        [
            ("Breaking", breaking), ("Other changes", others),
            ("Editorial changes and moves", withHarmless ? harmless : []),
        ]
    }

    /// "2 stronger, 1 added, 1 removed (3 breaking)".
    var summary: String {
        let substantive = comparison.changes.filter(\.isSubstantive)
        let scope = role.map { " for the \($0.rawValue) role" } ?? ""
        guard !substantive.isEmpty else { return "no requirement changes" + scope }
        let kinds = tally(Change.Kind.allCases.map { kind in (substantive.count { $0.kind == kind }, kind.rawValue) })
        return "\(kinds) (\(substantive.count(where: \.isBreaking)) breaking)\(scope)"
    }

    /// What is not listed: "3 editorial, 12 moved, 20 unchanged". Empty where that is nothing.
    var folded: String {
        let hidden = comparison.changes.filter {
            !$0.isSubstantive && !$0.isDoubtful && (!isUnfolded || $0.kind == .unchanged)
        }
        let kinds = Change.Kind.allCases.map { kind in (hidden.count { $0.kind == kind }, kind.rawValue) }
        return tally(
            kinds + [(comparison.checklistChanges.count - checklistChanges.count, "editorial in the checklist")])
    }

    var canUnfold: Bool {
        !isUnfolded && (!harmless.isEmpty || checklistChanges.count < comparison.checklistChanges.count)
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("diff.md", variables(groups(withHarmless: isUnfolded), checklistChanges))
    }

    /// Holds every link, since the page has filters of its own.
    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        let groups = groups(withHarmless: true) + [("Unchanged", changes { $0.kind == .unchanged && !$0.isDoubtful })]
        return try templates.render("diff.html", variables(groups, comparison.checklistChanges))
    }

    private func variables(_ groups: [(String, [Change])], _ checklistChanges: [ChecklistChange]) -> TemplateValue {
        var anchors: Set<String> = []
        func anchor(_ name: String) -> TemplateValue {
            var (anchor, ordinal) = (name, 1)
            while !anchors.insert(anchor).inserted {
                ordinal += 1
                anchor = "\(name)_\(ordinal)"
            }
            return ["anchor": anchor]
        }
        let groups = groups.filter { !$0.1.isEmpty }.map { title, changes -> TemplateValue in
            let rows = changes.map { $0.variables.merging(anchor($0.id)).merging(["regrouping": regrouping(of: $0)]) }
            return ["heading": title, "count": changes.count, "changes": rows]
        }
        let kinds = Change.Kind.allCases.filter { kind in
            comparison.changes.contains { $0.kind == kind } || checklistChanges.contains { $0.kind == kind }
        }
        return [
            "oldName": oldName, "newName": newName, "summary": summary, "folded": folded, "unfolded": isUnfolded,
            "groups": groups, "kinds": kinds.map(\.rawValue), "hasChecklistChanges": !checklistChanges.isEmpty,
            "checklistChanges": checklistChanges.map { $0.variables.merging(anchor("checklist")) },
        ]
    }
}
