import MusterModel

/// Says how two texts differ. A difference is editorial only where a rule shows it harmless.
struct Rewording {
    var renames: Renames = Renames()
    /// Who must comply, in either version.
    var actors: (old: String?, new: String?) = (nil, nil)
    /// The section's title, where both versions have the same.
    var title: String?

    /// No harmless edit adds or drops more tokens than this, which spares most rewrites their alignment.
    static let longestHarmlessEdit: Int = 8

    func verdict(_ old: SpannedText, _ new: SpannedText) -> Change.Wording {
        old == new ? .same : verdict(Wording(old), Wording(new))
    }

    func verdict(_ old: Wording, _ new: Wording) -> Change.Wording {
        if old.fingerprint(by: \.spelling) == new.fingerprint(by: \.spelling) {
            return Literals.differ(old, new) ? .changed : old.citedDocuments == new.citedDocuments ? .same : .editorial
        }
        return isEditorial(old, new) && !Literals.differ(old, new) ? .editorial : .changed
    }

    /// For a text that is no requirement, and so has no strength and no `citesOther` to tell of these two.
    func verdictWithKeywords(_ old: Wording, _ new: Wording) -> Change.Wording {
        old.keywords != new.keywords || old.citedRFCs.hasReplacement(in: new.citedRFCs) ? .changed : verdict(old, new)
    }

    private func isEditorial(_ old: Wording, _ new: Wording) -> Bool {
        // An aside can come or go as a whole. One that both have is left out only if it still states the same facts.
        var skipped: (old: [Range<Int>], new: [Range<Int>]) = ([], [])
        for (before, after) in zip(Asides(old).all, Asides(new).all) {
            if let before, let after, !Self.keepsFacts(old.tokens[before], new.tokens[after]) { continue }
            if let before { skipped.old.append(before) }
            if let after { skipped.new.append(after) }
        }
        func isHarmless(without skipped: (old: [Range<Int>], new: [Range<Int>])) -> Bool {
            self.isHarmless(
                Essence(old, actor: actors.old, without: skipped.old),
                Essence(new, actor: actors.new, without: skipped.new))
        }
        if isHarmless(without: skipped) { return true }
        // With a comma more or less, the same words are an aside in one version only.
        return skipped.old.count + skipped.new.count > 0 && isHarmless(without: ([], []))
    }

    /// "since it is hot" may become "since the pot has just boiled". But another number, name or negation, or one word
    /// put for another ("since it is cold"), says that the facts have changed, and perhaps the duty with them.
    private static func keepsFacts(_ old: ArraySlice<Wording.Token>, _ new: ArraySlice<Wording.Token>) -> Bool {
        func facts(_ tokens: ArraySlice<Wording.Token>) -> [Word] {
            tokens.filter { $0.kind != .citation && (!$0.isEnglish || logic.contains($0.word)) }.map(\.spelling)
        }
        func words(_ tokens: ArraySlice<Wording.Token>) -> [Word] { tokens.filter { $0.kind != .citation }.map(\.word) }
        guard facts(old) == facts(new) else { return false }
        let (before, after) = (words(old), words(new))
        return !Alignment.differences(before.map(\.hash), after.map(\.hash)).contains { difference in
            difference.old.count == 1 && difference.new.count == 1
                && !determiners.contains(before[difference.old.lowerBound])
                && !determiners.contains(after[difference.new.lowerBound])
        }
    }

    private func isHarmless(_ old: Essence, _ new: Essence) -> Bool {
        guard abs(old.tokens.count - new.tokens.count) <= Self.longestHarmlessEdit else { return false }
        if old.isRotation(of: new) || new.isRotation(of: old) { return true }
        return Alignment.differences(old.spellings, new.spellings).allSatisfy { difference in
            let substitution = Substitution(one: old, run: difference.old, other: new, otherRun: difference.new)
            return renames.explains(substitution) || substitution.isHarmless(under: title)
                || substitution.mirrored.isHarmless(under: title)
        }
    }

    private static let logic: WordSet = "not no never only always cannot or if unless without all some none"
    private static let determiners: WordSet = "a an the this"
}
