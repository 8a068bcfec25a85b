import MusterModel

/// The same sentence means something else under another lead-in, condition, term or row, or where its "it" is another
/// thing. A sentence that is shown only to help the reader does not count.
struct ContextJudge {
    let renames: Renames

    func verdict(_ old: Requirement, _ new: Requirement) -> Change.Wording {
        if old.term == new.term && old.contextParts == new.contextParts { return .same }
        if Self.pronounNamesOtherParty(old, new) { return .changed }
        guard old.isFlat || new.isFlat else { return verdictOnParts(old, new) }
        let terms =
            old.term.flatMap { before in new.term.map { verdict(SpannedText(before), SpannedText($0)) } } ?? .same
        return max(terms, old.isFlat ? verdict(ofFlat: old, new) : verdict(ofFlat: new, old))
    }

    /// "The server waits. It MUST stop." and "The client waits. It MUST stop."
    private static func pronounNamesOtherParty(_ old: Requirement, _ new: Requirement) -> Bool {
        guard let before = old.actor, let after = new.actor, old.roles != new.roles else { return false }
        guard let oldContext = old.context, let newContext = new.context else { return false }
        // The roles alone can differ because the rules that find them have changed since a lock was written.
        return before.lowercased() != after.lowercased() && !newContext.hasSuffix(oldContext)
    }

    private func verdictOnParts(_ old: Requirement, _ new: Requirement) -> Change.Wording {
        var (before, after) = (Self.parts(of: old, missingIn: new), Self.parts(of: new, missingIn: old))
        // "More specifically:" leads in to a list, and says nothing.
        if before.count != after.count {
            before.removeAll { Essence(Wording($0.text)).tokens.isEmpty }
            after.removeAll { Essence(Wording($0.text)).tokens.isEmpty }
        }
        // Where "It" became a noun the referent goes, and the sentence's own verdict says whether that matters.
        if before.count != after.count, old.sentence != new.sentence {
            before.removeAll { $0.kind == .referent }
            after.removeAll { $0.kind == .referent }
        }
        guard before.count == after.count else { return .changed }
        return zip(before, after).map { verdict($0.text, $1.text) }.max() ?? .same
    }

    /// The binding parts that `other` does not have word for word, in whatever role.
    private static func parts(of requirement: Requirement, missingIn other: Requirement) -> [ContextPart] {
        let theirs = Set(other.partsWithTerm.map(\.text.plain))
        return requirement.partsWithTerm.filter { $0.kind != .reminder && !theirs.contains($0.text.plain) }
    }

    private func verdict(_ old: SpannedText, _ new: SpannedText) -> Change.Wording {
        renames.relabels(old.plain, as: new.plain) ? .editorial : Rewording(renames: renames).verdict(old, new)
    }

    /// A flat context is the nearest lead-in, term or row, then perhaps the sentence before. Only those are compared:
    /// a part that it lacks may have been there all along.
    private func verdict(ofFlat flat: Requirement, _ other: Requirement) -> Change.Wording {
        guard var rest = flat.context?[...] else { return .same }
        var unmet: [ContextPart] = []
        for part in other.partsWithTerm {
            let text = Self.withoutContrast(part.text.plain)
            if rest.hasPrefix(text) {
                rest = rest.dropFirst(text.count).drop { $0 == " " }
                unmet = []
            } else {
                unmet.append(ContextPart(part.kind, SpannedText(text)))
            }
        }
        guard !rest.isEmpty else { return .same }
        let isChange = { (known: Substring, part: ContextPart) in
            verdict(SpannedText(String(known)), part.text) == .changed
        }
        let label = unmet.last { $0.text.plain.hasSuffix(":") && $0.kind != .reminder }
        if rest.hasSuffix(":") {
            let isChanged = label.map { isChange(rest, $0) } ?? Self.opensWithCondition(rest)
            return isChanged ? .changed : .same
        }
        if let label, let colon = rest.firstRange(of: ": "), label.kind != .row {
            if isChange(rest[...colon.lowerBound], label) { return .changed }
            rest = rest[colon.upperBound...]
        }
        guard let earlier = unmet.last(where: { $0.kind == .condition || $0.kind == .referent }) else { return .same }
        guard other.sentence.hasPrefix("Otherwise") else { return isChange(rest, earlier) ? .changed : .same }
        // The case that "Otherwise" excludes can lie further back than the sentence before.
        guard Self.opensWithCondition(rest) else { return .same }
        let condition = earlier.text.plain.hasSuffix(",") ? rest.prefix { $0 != "," } : rest
        return isChange(condition, earlier) ? .changed : .same
    }

    /// Extraction adds to an "otherwise:" what it is opposed to, which a flat context never had.
    private static func withoutContrast(_ leadIn: String) -> String {
        leadIn.firstRange(of: " (as opposed to ").map { leadIn[..<$0.lowerBound] + ":" } ?? leadIn
    }

    private static func opensWithCondition(_ text: Substring) -> Bool {
        conditions.contains(Word(text.utf8.prefix(while: \.isLetter)))
    }

    private static let conditions: WordSet = "if when whenever unless while once upon after before until"
}

extension Requirement {
    /// It is from a lock of release 0.1.0, which kept one piece of context, and no spans, nesting or section tree.
    var isFlat: Bool { range == nil && heading.index == nil && contextParts.allSatisfy { $0.kind == .unknown } }

    var bindingContext: [SpannedText] { contextParts.filter { $0.kind != .reminder }.map(\.text) }

    /// Whether a term is the requirement's own or a part of its context depends on the format.
    fileprivate var partsWithTerm: [ContextPart] {
        contextParts + (term.map { [ContextPart(.term, SpannedText($0 + ":"))] } ?? [])
    }
}
