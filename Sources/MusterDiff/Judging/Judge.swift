import MusterModel

/// Says how two linked requirements differ: in their keyword, their sentence, their list and what stands above them.
struct Judge {
    struct Finding {
        var change: Change
        /// The sentence changed, and the link is editorial only because that seems to lie in another keyword's clause.
        var leavesChangeToOthers: Bool
    }

    var renames: Renames = Renames()
    var numbering: Numbering = Numbering(old: [], new: [])

    /// - Parameter wordings: Those of the two sentences.
    func judge(_ old: Requirement, _ new: Requirement, wordings: (old: Wording, new: Wording)) -> Finding {
        let context = ContextJudge(renames: renames).verdict(old, new)
        let sentence = sentenceVerdict(old, new, wordings)
        let citesOtherInContext = Self.citesOther(old.bindingContext, new.bindingContext) && !old.isFlat && !new.isFlat
        let showsContext = context != .same || citesOtherInContext
        var change = Change(
            old: old, new: new, wording: max(context, sentence.verdict, listVerdict(old, new)),
            strength: Self.strength(old, new))
        let showsNesting = !old.isFlat && !new.isFlat
        change.edits = [Edit](
            from: old.shown(withContext: showsContext, withNesting: showsNesting),
            to: new.shown(withContext: showsContext, withNesting: showsNesting))
        change.citesOther =
            citesOtherInContext || Self.citesOther(old.list.map(\.text), new.list.map(\.text))
            || old.text != new.text && wordings.old.citedRFCs.hasReplacement(in: wordings.new.citedRFCs)
        if change.wording != .changed {
            change.pointsElsewhere =
                old.text != new.text && numbering.pointsElsewhere(wordings.old, wordings.new)
                || zip(old.list, new.list).contains {
                    $0 != $1 && numbering.pointsElsewhere(Wording($0.text), Wording($1.text))
                }
        }
        return Finding(change: change, leavesChangeToOthers: sentence.liesInOtherClause)
    }

    private static func strength(_ old: Requirement, _ new: Requirement) -> Change.Strength {
        if old.isNegated != new.isNegated { return .reversed }
        // Only capitals make a word binding.
        if old.isInformal != new.isInformal { return old.isInformal ? .stronger : .weaker }
        return old.level == new.level ? .same : old.level < new.level ? .stronger : .weaker
    }

    private static func citesOther(_ old: [SpannedText], _ new: [SpannedText]) -> Bool {
        old != new && old.flatMap { Wording($0).citedRFCs }.hasReplacement(in: new.flatMap { Wording($0).citedRFCs })
    }

    /// A step that leaves "If a cabin is booked:" for the level above has lost its condition.
    private func listVerdict(_ old: Requirement, _ new: Requirement) -> Change.Wording {
        guard old.list.count == new.list.count else { return .changed }
        let knowsNesting = !old.isFlat && !new.isFlat
        return zip(old.list, new.list).map { before, after in
            knowsNesting && before.depth != after.depth
                ? .changed : Rewording(renames: renames).verdict(before.text, after.text)
        }.max() ?? .same
    }

    private func sentenceVerdict(_ old: Requirement, _ new: Requirement, _ wordings: (old: Wording, new: Wording))
        -> (verdict: Change.Wording, liesInOtherClause: Bool)
    {
        if wordings.old.text == wordings.new.text && old.keywordOffset == new.keywordOffset { return (.same, false) }
        let rewording = Rewording(
            renames: renames, actors: (old.actor, new.actor),
            title: old.sectionTitle == new.sectionTitle ? old.sectionTitle : nil)
        let whole = rewording.verdict(wordings.old, wordings.new)
        if whole != .changed {
            let (before, after) = (Self.otherKeywords(old, wordings.old), Self.otherKeywords(new, wordings.new))
            let isSameKeyword = before.earlier == after.earlier || before.later == after.later
            return (isSameKeyword ? whole : .changed, false)
        }
        if Self.spellsOutThis(old, as: new) || Self.spellsOutThis(new, as: old) { return (.editorial, false) }
        // "A client MUST wait 5 seconds; a server MUST stop": another number of seconds is no change for the server.
        guard old.clause != old.sentence || new.clause != new.sentence else { return (.changed, false) }
        let clauses = (old: old.clauseWording, new: new.clauseWording)
        let holdsChangedCode = Literals.differingCode(wordings.old, wordings.new).contains {
            clauses.old.text.contains($0) || clauses.new.text.contains($0)
        }
        return holdsChangedCode || rewording.verdict(clauses.old, clauses.new) == .changed
            ? (.changed, false) : (.editorial, true)
    }

    /// How many keywords stand before and after the requirement's own in its sentence.
    private static func otherKeywords(_ requirement: Requirement, _ wording: Wording) -> (earlier: Int, later: Int) {
        let offset = wording.byteOffset(ofScalar: requirement.keywordOffset)
        let keywords = wording.tokens.filter { $0.kind == .keyword }
        return (keywords.count { $0.range.upperBound <= offset }, keywords.count { $0.range.lowerBound > offset })
    }

    /// After "Each pot has a steel lid.", "This MUST be round" is "This steel lid MUST be round".
    private static func spellsOutThis(_ short: Requirement, as long: Requirement) -> Bool {
        guard short.sentence.hasPrefix("This "), let context = short.context else { return false }
        let (before, after) = (Essence(short.sentenceWording), Essence(long.sentenceWording))
        let differences = Alignment.differences(before.spellings, after.spellings)
        guard differences.count == 1, let (gap, noun) = differences.first, gap == 1..<1, before.tokens.count > 1,
            before.tokens[1].kind == .keyword
        else { return false }
        return Wording(context).tokens.map(\.word).contains(after.tokens[noun].map(\.word))
    }
}

extension Requirement {
    /// The text that a word diff is made of.
    fileprivate func shown(withContext: Bool, withNesting: Bool) -> String {
        if !withContext && term == nil && list.isEmpty { return sentence }
        let opening = [withContext ? context : nil, term.map { $0 + ":" }].compactMap { $0 }
        let entries = list.map { String(repeating: "•", count: withNesting ? $0.depth + 1 : 1) + " " + $0.text.plain }
        return (opening + [sentence] + entries).joined(separator: " ")
    }
}
