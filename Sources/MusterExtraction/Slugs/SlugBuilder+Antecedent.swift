import MusterModel

/// The subject of a slug, where the clause has only a pronoun for it, or nothing.
extension SlugBuilder {
    /// What "it" or "they" most likely stands for: the subject of the sentence's first clause, or of the sentence before.
    mutating func addAntecedent(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        guard let pronoun = clause.subject.first, wording[pronoun].has(.pronoun) else { return }
        let isPlural = wording[pronoun].word == "they"
        if isPlural, clause.isPassive, let plural = wording.pluralSubject(before: pronoun) {
            slug.addWords(plural.suffix(3), of: wording)
            return
        }
        // In "If the order is late, it MUST reject it", no order rejects anything.
        let acts = !clause.isPassive && clause.verb.map { WordUse.of(wording[$0].word).subject == .party } == true
        if clause.isPassive, !isPlural, let object = wording.objectOfOpeningCondition(before: pronoun) {
            slug.addWords(object.suffix(3), of: wording)
            return
        }
        if Self.addFirstSubject(of: wording, before: pronoun, isPlural: isPlural, acts: acts, to: &slug) { return }
        guard let earlier = source.earlier else { return }
        outside.read(earlier, with: tagger)
        Self.addFirstSubject(of: outside, before: outside.count, isPlural: isPlural, acts: acts, to: &slug)
    }

    /// The cups of "Cups that are cracked:" above "MUST be mended".
    mutating func addSubjectOfLeadIn(_ source: SlugSource) {
        guard source.clause.isPassive, source.clause.keyword.lowerBound == 0, let range = source.leadIn else { return }
        let wording = readLeadIn(range, of: source)
        let subject = wording.phrases.nounPhrase(from: 0, to: wording.count)
        guard subject.last.map({ wording[$0].isContent }) == true, !wording[0].has([.subordinator, .preposition]),
            !(0..<wording.count).contains(where: wording.isModal)
        else { return }
        let words = subject.lowerBound..<wording.description(in: subject.upperBound..<wording.count).upperBound
        if !slug.addWhole(words, of: wording) { slug.addWords(words, of: wording) }
    }

    @discardableResult
    private static func addFirstSubject(
        of wording: Wording, before end: Int, isPlural: Bool, acts: Bool, to slug: inout SlugText
    )
        -> Bool
    {
        let opening = wording[0].word == "note" && wording[1].word == "that" ? 2 : 0
        var start = wording.phrases.skip([.subordinator, .adverb, .punctuation], from: opening, to: end)
        let comma = (start..<end).first { wording[$0].mark == "," } ?? end
        let main = wording[comma + 1].word == "then" ? comma + 2 : comma + 1
        let mainClauseFollows = wording[0].has(.subordinator) && comma < end && wording[main].has(.determiner)
        if mainClauseFollows || wording[start].has(.preposition) { start = main }
        guard start < end else { return false }
        let subject = wording.phrases.nounPhrase(from: start, to: end)
        // A party would have been found as such. "If present, it ..." has no subject at all.
        guard let head = subject.last, wording[head].isContent, wording[head + 1].mark == 0,
            wording[head + 1].word != "not",
            subject.allSatisfy({ wording[$0].roles.isEmpty || $0 < head })
        else { return false }
        let isDescribed = wording[wording.phrases.skip(.auxiliary, from: head + 1, to: end)].has(.copula)
        if acts, isDescribed { return false }
        let noun = wording[head].range
        guard isPlural == (Stemmer.singular(wording.text[noun]).count != noun.count) else { return false }
        slug.addWords(subject.prefix(4), of: wording)
        return true
    }
}
