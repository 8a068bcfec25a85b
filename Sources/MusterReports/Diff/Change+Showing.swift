import Mustache
import MusterModel
import MusterTemplates

extension Change {
    var id: String { (new ?? old)?.id.text ?? "" }

    /// The higher of the two sides'.
    var level: Level { max(old?.level ?? .may, new?.level ?? .may) }

    var partyLabel: String { (new ?? old)?.partyLabel ?? "" }
    var roles: Roles { (new ?? old)?.roles ?? [] }

    /// "SHOULD → MUST", or the one keyword.
    var keywords: String { transition(\.keywordText) }

    /// "section 8.11 → 8.10", "section 9 → Appendix B", or the one place.
    var places: String {
        // A doubt is often about the section, which its number alone does not show.
        if isDoubtful, let old, let new, old.heading.path != new.heading.path { return transition(\.heading.fullLabel) }
        if old?.file != nil || new?.file != nil { return transition(\.place) }
        let areNumbered = [old, new].allSatisfy { $0?.section.utf8.first?.isDigit == true }
        return areNumbered ? "section " + transition(\.section) : transition(\.heading.place)
    }

    /// What the kind and the marked words do not say. A doubt comes first.
    var remarks: [String] {
        (isDoubtful ? ["doubtful match"] : []) + (citesOther ? ["cites another RFC"] : [])
            + (pointsElsewhere ? ["points to another section"] : []) + changedFigures.map { "\($0) changed" }
    }

    /// The part that is meant, of a sentence with several keywords.
    var focus: String? { (new ?? old).flatMap { $0.sharesSentence && $0.clause != $0.sentence ? $0.clause : nil } }

    /// Nil where there is only one text to show.
    var wordDiff: WordDiff? {
        guard let old, let new, !edits.isEmpty else { return nil }
        // The edits hold the term, and a context that differs.
        var shared = Statement(new)
        if old.context != new.context { shared.context = nil }
        shared.term = nil
        let opening = String(shared.opening.plain.dropLast())
        let marks =
            old.marks.filter { !new.marks.contains($0) }.map { Edit(.removed, "[\($0)]") }
            + new.marks.map { Edit(old.marks.contains($0) ? .kept : .inserted, "[\($0)]") }
        return WordDiff(edits: (opening.isEmpty ? [] : [Edit(.kept, opening)]) + edits + marks)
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
            "place": places, "roleLabel": roles.label, "partyLabel": partyLabel,
            "breaking": isBreaking, "substantive": needsReading, "doubtful": isDoubtful,
            "moved": isMoved, "remarks": remarks,
            "levelFilter": sides.map(\.level.rawValue).joined(separator: " "),
            "roleFilter": sides.map(\.filterWords).joined(separator: " "),
            "focus": wordDiff == nil ? nil : focus, "old": old?.variables, "new": new?.variables,
        ])
    }

    private func transition(_ field: (Requirement) -> String) -> String {
        let values = [old, new].compactMap { $0.map(field) }
        return values.first == values.last ? values.first ?? "" : values.joined(separator: " → ")
    }
}

extension ChecklistChange {
    var place: String { "\(part == .leadIn ? "lead-in" : "item") of \(heading.label)" }

    var wordDiff: WordDiff { edits.isEmpty ? WordDiff(old: old, new: new) : WordDiff(edits: edits) }

    var variables: TemplateValue {
        wordDiff.variables.merging(["kind": kind.rawValue, "place": place, "substantive": isSubstantive])
    }
}
