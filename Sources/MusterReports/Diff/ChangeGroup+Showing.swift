import Mustache
import MusterModel
import MusterTemplates

extension ChangeGroup {
    /// The one that decides where the group is listed.
    var worst: Change? { changes.min { $0.rank < $1.rank } }

    /// "one edit in 5 requirements", "split in 2" or "merge of 3"; nil for a change that stands alone.
    var label: String? {
        switch kind {
        case .single: nil
        case .repeatedEdit: "one edit in \(changes.count) requirements"
        case .split: "split in \(changes.count)"
        case .merge: "merge of \(changes.count)"
        }
    }

    /// The words that a repeated edit replaced, each replacement a diff of its own.
    var replacements: [WordDiff] {
        guard case .repeatedEdit(let replacements) = kind else { return [] }
        return replacements.map { replacement in
            WordDiff(
                edits: [Edit(.removed, replacement.old), Edit(.inserted, replacement.new)].filter { !$0.text.isEmpty })
        }
    }

    /// The one old requirement of a split or the several of a merge, and likewise the new.
    var sides: (old: [Requirement], new: [Requirement]) {
        let (old, new) = (changes.compactMap(\.old), changes.compactMap(\.new))
        return kind == .split ? (Array(old.prefix(1)), new) : (old, Array(new.prefix(1)))
    }

    /// Such as "doubtful match", which hold for the group as a whole.
    var remarks: [String] {
        var seen: Set<String> = []
        return changes.flatMap(\.remarks).filter { seen.insert($0).inserted }
    }

    /// - Parameter rows: The variables of its changes.
    func variables(rows: [TemplateValue]) -> TemplateValue {
        guard let worst, let label else { return ["single": rows, "several": false] }
        func statements(_ requirements: [Requirement]) -> [TemplateValue] {
            requirements.map {
                $0.variables.merging([
                    "statementHTML": Statement($0).html, "statementMarkdown": Statement($0).markdownCell,
                    "place": $0.heading.place,
                ])
            }
        }
        let all = changes.flatMap { [$0.old, $0.new] }.compactMap { $0 }
        let isRepeated = !replacements.isEmpty
        return [
            "single": false, "several": true, "label": label, "kind": worst.kind.rawValue, "members": rows,
            "breaking": worst.isBreaking, "substantive": changes.contains(where: \.needsReading), "remarks": remarks,
            "repeated": isRepeated, "example": worst.wordDiff?.variables, "replacements": replacements.map(\.variables),
            "before": isRepeated ? [] : statements(sides.old), "after": isRepeated ? [] : statements(sides.new),
            "levelFilter": Set(all.map(\.level.rawValue)).sorted().joined(separator: " "),
            "roleFilter": Set(all.map(\.filterWords)).sorted().joined(separator: " "),
        ]
    }
}

extension TerminalText {
    /// Adds one card for a repeated edit, a split or a merge.
    /// - Parameter isUnfolded: Gives each sentence of a repeated edit, and not only the first.
    mutating func group(_ group: ChangeGroup, isUnfolded: Bool) {
        guard let worst = group.worst else { return }
        guard let label = group.label else { return change(worst, id: worst.id) }
        line(
            [TextRun(worst.kind.rawValue, worst.kind.style), TextRun("  \(label)", .bold)]
                + group.remarks.map { TextRun("  (\($0))", .yellow) }, indent: 2, hang: 2)
        guard group.replacements.isEmpty else {
            for replacement in group.replacements { line(runs(of: replacement.edits), indent: 4) }
            for change in group.changes {
                line(
                    TextRun(change.keywords, .bold), "  \(change.places)  ", TextRun(change.id, .cyan),
                    TextRun("  \(change.partyLabel)", .dim), indent: 4, hang: 2)
                if isUnfolded || change == group.changes.first, let diff = change.wordDiff { wordDiff(diff, indent: 6) }
            }
            return
        }
        for (tense, requirements) in [("was", group.sides.old), ("now", group.sides.new)] {
            for requirement in requirements {
                line(
                    TextRun("\(tense): ", .dim), TextRun(requirement.keywordText, .bold),
                    "  \(requirement.heading.place)  ",
                    TextRun(requirement.id.text, .cyan), TextRun("  \(requirement.partyLabel)", .dim), indent: 4,
                    hang: 2)
                statement(Statement(requirement), indent: 6)
            }
        }
    }
}
