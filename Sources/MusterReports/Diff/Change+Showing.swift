import Mustache
import MusterModel
import MusterTemplates

extension Change {
    var id: String { (new ?? old)?.id.text ?? "" }

    /// The higher of the two sides'.
    var level: Level { max(old?.level ?? .may, new?.level ?? .may) }

    var roles: Roles { (new ?? old)?.roles ?? [] }

    /// "SHOULD → MUST", or the one keyword.
    var keywords: String { transition(\.keywordText) }

    /// "section 8.11 → 8.10", "section 9 → Appendix B", or the one place.
    var places: String {
        let areNumbered = [old, new].allSatisfy { $0?.section.utf8.first?.isDigit == true }
        return areNumbered ? "section " + transition(\.section) : transition(\.heading.place)
    }

    /// The part that is meant, of a sentence with several keywords.
    var focus: String? { (new ?? old).flatMap { $0.sharesSentence && $0.clause != $0.sentence ? $0.clause : nil } }

    /// Nil where there is only one text to show.
    var wordDiff: WordDiff? {
        guard let old, let new, !edits.isEmpty else { return nil }
        // The edits hold a context or a term only where it differs.
        var shared = Statement(new)
        if old.context != new.context { shared.context = nil }
        if old.term != new.term { shared.term = nil }
        let opening = String(shared.opening.plain.dropLast())
        return WordDiff(edits: (opening.isEmpty ? [] : [Edit(.kept, opening)]) + edits)
    }

    var variables: TemplateValue {
        let sides = [old, new].compactMap { $0 }
        let statement = sides.last.map(Statement.init)
        let texts: TemplateValue = [
            "rewrite": false, "markdown": statement?.markdownCell,
            "oldHTML": old.map { Statement($0).html }, "newHTML": new.map { Statement($0).html },
        ]
        return texts.merging(wordDiff?.variables ?? [:]).merging([
            "id": id, "kind": kind.rawValue, "keywords": keywords, "sectionChange": transition(\.section),
            "place": places, "roleLabel": roles.label,
            "breaking": isBreaking, "substantive": isSubstantive || isDoubtful, "doubtful": isDoubtful,
            "moved": isMoved,
            "levelFilter": sides.map(\.level.rawValue).joined(separator: " "),
            "roleFilter": sides.map(\.roles.filterWords).joined(separator: " "),
            "focus": wordDiff == nil ? nil : focus, "old": old?.variables, "new": new?.variables,
        ])
    }

    private func transition(_ field: (Requirement) -> String) -> String {
        let values = [old, new].compactMap { $0.map(field) }
        return values.first == values.last ? values.first ?? "" : values.joined(separator: " → ")
    }
}

extension ChecklistChange {
    package var isSubstantive: Bool { kind != .editorial }

    var kind: Change.Kind { old == nil ? .added : new == nil ? .removed : wording == .changed ? .changed : .editorial }

    var place: String { "\(part == .leadIn ? "lead-in" : "item") of \(heading.label)" }

    var wordDiff: WordDiff {
        guard edits.isEmpty else { return WordDiff(edits: edits) }
        if let old, old == new { return WordDiff(edits: [Edit(.kept, old)]) }
        return WordDiff(edits: [old.map { Edit(.removed, $0) }, new.map { Edit(.inserted, $0) }].compactMap { $0 })
    }

    var variables: TemplateValue {
        wordDiff.variables.merging(["kind": kind.rawValue, "place": place, "substantive": isSubstantive])
    }
}
