import MusterModel

/// Says how two linked requirements differ. A difference is editorial only where a rule shows it harmless.
struct Judge {
    var renames: Renames = Renames()

    /// - Parameter wordings: Those of the two sentences.
    func change(from old: Requirement, to new: Requirement, wordings: (old: Wording, new: Wording)) -> Change {
        let showsSetting = settingWording(old, new) == .changed
        return Change(
            old: old, new: new, wording: showsSetting ? .changed : wording(old, new, wordings),
            strength: Self.strength(old, new),
            edits: Alignment.edits(
                from: Self.shown(old, withContext: showsSetting), to: Self.shown(new, withContext: showsSetting)))
    }

    func wording(of old: String, _ new: String) -> Change.Wording {
        old == new ? .same : wording(of: Wording(old), Wording(new), actors: (nil, nil))
    }

    private static func strength(_ old: Requirement, _ new: Requirement) -> Change.Strength {
        if old.isNegated != new.isNegated { return .reversed }
        // Only capitals make a word binding.
        if old.isInformal != new.isInformal { return old.isInformal ? .stronger : .weaker }
        return old.level == new.level ? .same : old.level < new.level ? .stronger : .weaker
    }

    private static func shown(_ requirement: Requirement, withContext: Bool) -> String {
        if !withContext && requirement.term == nil && requirement.items.isEmpty { return requirement.sentence }
        let opening = [withContext ? requirement.context : nil, requirement.term.map { $0 + ":" }].compactMap { $0 }
        return (opening + [requirement.sentence] + requirement.items.map { "• " + $0 }).joined(separator: " ")
    }

    private func wording(_ old: Requirement, _ new: Requirement, _ wordings: (old: Wording, new: Wording))
        -> Change.Wording
    {
        guard old.items.count == new.items.count else { return .changed }
        let verdicts = [sentenceWording(old, new, wordings)] + zip(old.items, new.items).map(wording)
        return verdicts.contains(.changed) ? .changed : verdicts.contains(.editorial) ? .editorial : .same
    }

    private func sentenceWording(_ old: Requirement, _ new: Requirement, _ wordings: (old: Wording, new: Wording))
        -> Change.Wording
    {
        if wordings.old.text == wordings.new.text && old.keywordOffset == new.keywordOffset { return .same }
        let actors = (old.actor, new.actor)
        let whole = wording(of: wordings.old, wordings.new, actors: actors)
        if whole != .changed, Self.ordinal(old, wordings.old) == Self.ordinal(new, wordings.new) { return whole }
        if spellsOut(old, as: new) || spellsOut(new, as: old) { return .editorial }
        if whole == .changed && old.clause == old.sentence && new.clause == new.sentence { return .changed }
        // The edit may lie in another keyword's clause.
        return wording(of: old.clauseWording, new.clauseWording, actors: actors) == .changed || whole != .changed
            ? .changed : .editorial
    }

    /// The number of keywords before the requirement's own in its sentence.
    private static func ordinal(_ requirement: Requirement, _ wording: Wording) -> Int {
        let offset = wording.byteOffset(ofScalar: requirement.keywordOffset)
        return wording.words.count { $0.kind == .keyword && $0.range.upperBound <= offset }
    }

    /// The same sentence means something else under another term, lead-in or row, or where "it" is another party.
    private func settingWording(_ old: Requirement, _ new: Requirement) -> Change.Wording {
        if let before = old.term, let after = new.term, wording(of: before, after) == .changed { return .changed }
        guard let before = old.context, let after = new.context else {
            // A condition that a list stands under can come or go while the item's words stay.
            let isConditional =
                (old.context ?? new.context).map { $0.hasSuffix(":") && Self.isConditional($0) } ?? false
            return isConditional ? .changed : .same
        }
        if before == after { return .same }
        if old.actor != nil && new.actor != nil && old.roles != new.roles { return .changed }
        if old.sentence.hasPrefix("Otherwise") && new.sentence.hasPrefix("Otherwise"),
            Self.isConditional(before) || Self.isConditional(after)
        {
            return wording(of: Self.opening(of: before), Self.opening(of: after))
        }
        // An "it" that is no party is whatever the sentence before describes.
        let opensWithPronoun = { (requirement: Requirement) in
            requirement.actor == nil && ["It ", "They "].contains(where: requirement.sentence.hasPrefix)
                && !requirement.sentence.hasPrefix("It is")
        }
        if opensWithPronoun(old) && opensWithPronoun(new) { return wording(of: before, after) }
        return before.hasSuffix(":") && after.hasSuffix(":") && !renames.relabels(before, as: after)
            ? wording(of: before, after) : .same
    }

    private static func isConditional(_ sentence: String) -> Bool {
        ["If ", "When ", "Unless ", "While ", "Once ", "After ", "Before "].contains(where: sentence.hasPrefix)
    }

    private static func opening(of sentence: String) -> String { String(sentence.prefix { $0 != "," }) }

    private func wording(of old: Wording, _ new: Wording, actors: (old: String?, new: String?)) -> Change.Wording {
        let verdict = wordingApartFromLiterals(of: old, new, actors: actors)
        return verdict == .changed || Literals(old).contradicts(Literals(new)) ? .changed : verdict
    }

    private func wordingApartFromLiterals(of old: Wording, _ new: Wording, actors: (old: String?, new: String?))
        -> Change.Wording
    {
        if old.fingerprint == new.fingerprint { return citedDocuments(old) == citedDocuments(new) ? .same : .editorial }
        if isHarmless(Essence(old, actor: actors.old), Essence(new, actor: actors.new)) { return .editorial }
        // A reason may come or go as a whole. One that was reworded is compared like the rest.
        guard Rationale.ranges(in: old).count != Rationale.ranges(in: new).count else { return .changed }
        return isHarmless(
            Essence(old, actor: actors.old, dropsRationale: true), Essence(new, actor: actors.new, dropsRationale: true)
        ) ? .editorial : .changed
    }

    private func isHarmless(_ old: Essence, _ new: Essence) -> Bool {
        // No harmless edit is this long, which spares most rewrites their alignment.
        if abs(old.words.count - new.words.count) > 8 { return false }
        if old.isRotation(of: new) || new.isRotation(of: old) { return true }
        return Alignment.differences(old.hashes, new.hashes).allSatisfy { difference in
            if renames.explains(difference, old, new) { return true }
            guard let one = old.spelling(of: difference.old), let other = new.spelling(of: difference.new) else {
                return false
            }
            return one == other || Self.isSlip(one, other)
                || Self.plural(of: one) == other && old.isIndefinite(at: difference.old.lowerBound)
                || Self.plural(of: other) == one && new.isIndefinite(at: difference.new.lowerBound)
        }
    }

    private static func plural(of noun: [UInt8]) -> [UInt8] {
        noun.last == UInt8(ascii: "y") ? Array(noun.dropLast()) + "ies".utf8 : noun + "s".utf8
    }

    /// Whether `long` only says what the "this" of `short` stood for in the sentence before.
    private func spellsOut(_ short: Requirement, as long: Requirement) -> Bool {
        guard short.sentence.hasPrefix("This "), let context = short.context.map({ Wording($0).words }) else {
            return false
        }
        let (before, after) = (Essence(short.sentenceWording), Essence(long.sentenceWording))
        let differences = Alignment.differences(before.hashes, after.hashes)
        guard differences.count == 1, let (gap, noun) = differences.first, gap == 1..<1, before.words.count > 1,
            before.words[1].kind == .keyword
        else { return false }
        return context.indices.contains { context[$0...].starts(with: after.words[noun]) }
    }

    private func citedDocuments(_ wording: Wording) -> [[UInt8]] {
        wording.words.filter { $0.kind == .citation && wording.text[$0.range.lowerBound].isOne(of: "[R") }.map {
            wording.text[$0.range].filter(\.isLetterOrDigit)
        }
    }

    /// Two neighbouring letters swapped, or one doubled, inside a long word. Any wider notion of a typo would take
    /// "encrypt" for "decrypt".
    private static func isSlip(_ one: [UInt8], _ other: [UInt8]) -> Bool {
        let (short, long) = one.count <= other.count ? (one, other) : (other, one)
        let head = zip(short, long).prefix { $0 == $1 }.count
        guard short.count >= 7, head >= 2, head < short.count else { return false }
        if long.count == short.count + 1 {
            return long[head] == long[head - 1] && long[(head + 1)...] == short[head...]
        }
        guard long.count == short.count, head + 1 < short.count else { return false }
        return short[head] == long[head + 1] && short[head + 1] == long[head]
            && short[(head + 2)...] == long[(head + 2)...]
    }
}
