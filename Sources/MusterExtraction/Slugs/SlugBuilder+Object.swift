import MusterModel

/// The object of a slug's verb, where the first words after the verb are not all of it, or there are none.
extension SlugBuilder {
    /// For a keyword with no verb after it. In "Servers MAY ring the bell; clients SHOULD NOT", it is the earlier one's.
    mutating func addDistantPredicate(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        // In "MUST, for as long as the pot is warm, keep the cups", the predicate is only late.
        if wording[clause.keyword.upperBound].mark == ",",
            let comma = (clause.keyword.upperBound + 1 ..<? source.end).first(where: { wording[$0].mark == "," })
        {
            slug.addWords(comma + 1 ..<? source.end, of: wording)
            return
        }
        guard wording[clause.keyword.upperBound].isBoundary, !clause.subject.isEmpty,
            let keyword = (0..<clause.start).last(where: wording.isModal)
        else { return }
        let verb = wording.phrases.skip([.adverb, .copula], from: keyword + 1, to: clause.start)
        slug.addWords(verb..<wording.endOfPhrase(from: verb, before: clause.start), of: wording)
    }

    /// The cups of "It SHOULD NOT fill cracked cups, but MUST keep them".
    mutating func addObjectOfEarlierClause(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        guard clause.link == .sharedSubject, let keyword = (0..<clause.start).last(where: wording.isModal) else {
            return
        }
        let verb = wording.phrases.skip(.adverb, from: keyword + 1, to: clause.start)
        let start = wording.phrases.skip(.preposition, from: verb + 1, to: clause.start)
        slug.addWords(wording.phrases.nounPhrase(from: start, to: clause.start), of: wording)
    }

    /// The tea of "It names the tea that the server MUST pour".
    mutating func addObjectBeforeSubject(_ source: SlugSource, at length: Int) {
        let (wording, clause) = (source.wording, source.clause)
        guard source.party != nil, !clause.isPassive, clause.link == .ownSubject, let first = clause.subject.first
        else {
            return
        }
        let relative = wording[first - 1].has(.determiner) && wording[first - 1].word != "that" ? first - 2 : first - 1
        let noun = wording[relative - 1]
        guard wording[relative].word == "that" || wording[relative].word == "which", noun.isContent,
            !noun.has([.finiteVerb, .participle, .gerund])
        else { return }
        let start = wording.phrases.startOfPhrase(endingAt: relative, notBefore: max(0, relative - Reach.name))
        guard wording[start].has(.determiner) || wording[start - 1].has([.determiner, .preposition]) else { return }
        let end = slug.count
        slug.addWords((start..<relative).suffix(2), of: wording)
        slug.moveToEnd(length..<end)
    }

    /// "MUST ignore orders from a guest who is barred" would else read as a rule on all guests.
    func isObjectCut(before unread: Range<Int>, _ source: SlugSource) -> Bool {
        let wording = source.wording
        guard !unread.isEmpty, let verb = source.clause.verb else { return false }
        return wording.restrictsNoun(in: unread) || wording.tiesToSome(in: unread)
            || !Force.opensRefusal(verb, in: wording) && wording.goesOnToNarrow(unread)
    }

    /// Puts the whole object in the place of its opening words, where the rule turns on the rest.
    /// - Returns: The token after the object, if it did.
    mutating func completeObject(
        _ object: Range<Int>, keptUpTo next: Int, slugBefore: Int, _ source: SlugSource
    ) -> Int? {
        let wording = source.wording
        guard next < object.upperBound else { return nil }
        let limit = object.first(where: wording.opensCondition) ?? object.upperBound
        let end = wording.endOfPhrase(from: object.lowerBound, before: limit)
        let (whole, rest) = (object.lowerBound..<end, next ..<? end)
        guard rest.contains(where: { wording.isTelling($0) }) else { return nil }
        let isStatement = wording[whole.lowerBound].word == "that" || wording[whole.lowerBound].word == "whether"
        let causesAction = source.force == .causes && whole.contains { wording[$0].word == "to" }
        let isNeeded = source.force == .restricts || causesAction || isStatement
        guard isNeeded || wording.completesObject(rest, isValue: source.force == .assigns) else { return nil }
        let length = slug.count
        guard slug.addWhole(whole, of: wording) else { return nil }
        slug.remove(slugBefore..<length)
        return end
    }

    /// Adds an alternative, or a sign that there is one; and the manner of "Use the cups sequentially."
    /// - Returns: The token after the last that the slug has now.
    mutating func addRestOfObject(_ object: Range<Int>, keptUpTo kept: Int, slugBefore: Int, _ source: SlugSource)
        -> Int
    {
        let wording = source.wording
        let next = slug.addAlternative(in: kept ..<? object.upperBound, of: wording)
        // "MUST NOT pour the milk only"
        let isLast = next + 1 == object.upperBound || next < object.upperBound && wording[next + 1].isBoundary
        if isLast, wording[next].word == "only" { slug.add("only") }
        guard source.force == .plain else { return next }
        let words = object.lowerBound ..<? next
        if wording[object.lowerBound].word == "either", !words.contains(where: { wording[$0].word == "or" }) {
            slug.insert("either", at: slugBefore)
        }
        if words.count <= 3, next < object.upperBound, wording.isManner(next), !wording[next + 1].isWord {
            slug.add(next, of: wording)
        }
        return next
    }
}
