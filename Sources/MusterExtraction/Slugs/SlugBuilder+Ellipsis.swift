import MusterModel

/// The verb or the object that a clause leaves out, because it stands elsewhere in the sentence.
extension SlugBuilder {
    /// For a keyword with no verb after it. In "Servers MAY ring the bell; clients SHOULD NOT", it is the earlier one's.
    mutating func addDistantPredicate(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        // In "MUST, for as long as the pot is warm, keep the cups", the predicate is only late.
        if wording[clause.keyword.upperBound].mark == ",",
            let comma = (clause.keyword.upperBound + 1 ..<? source.end).first(where: { wording[$0].mark == "," }),
            comma + 2 < source.end
        {
            slug.addWords(comma + 1 ..<? source.end, of: wording)
            return
        }
        // "Servers MUST, and clients SHOULD, ring the bell."
        if wording[clause.keyword.upperBound].mark == "," || wording[clause.keyword.upperBound].has(.coordinator),
            let later = (source.end ..<? wording.count).prefix(12).last(where: wording.isModal)
        {
            let verb = wording.phrases.skip([.adverb, .punctuation, .copula], from: later + 1, to: wording.count)
            slug.addWords(verb..<wording.count, of: wording)
            return
        }
        if wording[clause.keyword.upperBound].mark == "," {
            slug.addWords(clause.keyword.upperBound + 1 ..<? source.end, of: wording)
            return
        }
        guard wording[clause.keyword.upperBound].isBoundary, !clause.subject.isEmpty,
            let keyword = (0..<clause.start).last(where: wording.isModal)
        else { return }
        let verb = wording.phrases.skip([.adverb, .copula], from: keyword + 1, to: clause.start)
        slug.addWords(verb..<wording.endOfPhrase(from: verb, before: clause.start), of: wording)
    }

    /// What "do so" stands for in "Servers MUST warm the pot, and clients MAY do so". Without an earlier keyword in the
    /// sentence, the two words stay.
    /// - Returns: Whether the verb is that "do".
    mutating func addRepeatedAction(at verb: Int, _ source: SlugSource) -> Bool {
        let wording = source.wording
        guard wording[verb].word == "do", wording[verb + 1].word == "so", wording[verb + 2].word != "that" else {
            return false
        }
        if source.clause.beforeVerb.contains(where: wording.isOnly) { slug.add("only") }
        let length = slug.count
        if let keyword = (0..<source.clause.start).last(where: wording.isModal) {
            let earlier = wording.phrases.skip(.adverb, from: keyword + 1, to: source.clause.start)
            // In "Servers MAY boil, and those that whistle MUST do so softly", it is the whistling.
            // Nor is it the avoiding in "SHOULD avoid pouring", or the asking in "MAY ask a guest to pour".
            let hasSecondVerb = (earlier..<source.clause.start).contains {
                wording[$0].has([.gerund, .relative]) || wording[$0].word == "to" && !wording[$0 + 1].has(.determiner)
            }
            if wording.isPlainVerb(earlier), Force(ofVerb: wording[earlier].word) != .causes, !hasSecondVerb,
                source.clause.subjectModifier.isEmpty,
                !(earlier..<source.clause.keyword.lowerBound).contains(where: wording.opensCondition)
            {
                slug.addWords(earlier..<wording.endOfPhrase(from: earlier, before: source.clause.start), of: wording)
            }
        }
        if slug.count == length { slug.add("do-so") }
        return true
    }

    /// The cups of "It SHOULD NOT fill cracked cups, but MUST keep them".
    /// - Returns: Whether there was one.
    mutating func addObjectOfEarlierClause(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        guard clause.link == .sharedSubject, let keyword = (0..<clause.start).last(where: wording.isModal) else {
            return false
        }
        let verb = wording.phrases.skip(.adverb, from: keyword + 1, to: clause.start)
        guard !wording[verb].has(.copula) else { return false }
        let start = wording.phrases.skip(.preposition, from: verb + 1, to: clause.start)
        let object = wording.phrases.nounPhrase(
            from: wording[start + 1].has(.keyword) ? start + 1 : start, to: clause.start)
        // In "MUST ask the guest for a cup and MUST fill it", nothing shows which of the two is meant.
        let others = object.upperBound ..<? clause.start
        let hasRival = others.contains { wording[$0].has(.determiner) }
        guard !hasRival || !wording[(clause.verb ?? 0) + 2].isWord && !source.isNegated else { return false }
        let length = slug.count
        slug.addWords(object, of: wording)
        return slug.count > length
    }

    /// The tea of "Guests MAY order, and servers MUST stock, green tea".
    mutating func addObjectOfLaterClause(after verb: Int, _ source: SlugSource) {
        let wording = source.wording
        guard source.end < wording.count, !source.clause.isPassive else { return }
        let own = wording.innerVerb(after: verb, before: source.end)?.verb ?? verb
        let joint = wording[own + 1].mark == "," ? own + 2 : own + 1
        guard wording[joint].has(.coordinator), joint + 1 >= source.end,
            let keyword = (joint ..<? wording.count).prefix(8).first(where: wording.isModal)
        else { return }
        let later = wording.phrases.skip(.adverb, from: keyword + 1, to: wording.count)
        let isShared =
            if joint > own + 1 { wording[later + 1].mark == "," } else {
                wording[later].word == wording[own].word
                    || Self.verbsThatNeedObject.contains(wording[own].word)
            }
        guard isShared else { return }
        let start = wording.phrases.skip(.punctuation, from: later + 1, to: wording.count)
        slug.addWords(start ..<? wording.count, of: wording, atLeast: 2)
    }

    /// Unlike the verb of "MUST wait and SHOULD send a note", these say nothing alone.
    private static let verbsThatNeedObject: WordSet =
        "support implement use accept understand recognize include supply modify send generate"

    /// "MUST support [TEA]" and "MUST be as specified in Section 2" have no other word for their object.
    mutating func addReference(after verb: Int, _ source: SlugSource) {
        let wording = source.wording
        if wording[verb].has(.copula), wording[verb + 1].word == "as" { return slug.add("as-specified") }
        guard !source.clause.isPassive else { return }
        let last = wording[verb + 1].has(.preposition) ? verb + 1 : verb
        let open = Int(wording[last].end) + 1
        if let rfc = wording.numberedRFC(at: verb + 1) { return slug.add(wording.text, rfc) }
        guard wording.text[orZero: open] == "[",
            let close = wording.text.find("]", in: (open..<wording.text.count).prefix(40)),
            wording.text[open + 1].isLetter
        else { return }
        if last > verb { slug.add(last, of: wording) }
        slug.add(wording.text, open..<close)
    }

    /// The tea of "It names the tea that the server MUST pour".
    mutating func addObjectBeforeSubject(_ source: SlugSource, at length: Int) {
        let (wording, clause) = (source.wording, source.clause)
        guard source.party != nil, !clause.isPassive, clause.link == .ownSubject, let first = clause.subject.first
        else {
            return
        }
        let relative = wording[first - 1].has(.determiner) && wording[first - 1].word != "that" ? first - 2 : first - 1
        let hasLink = wording[relative].word == "that" || wording[relative].word == "which"
        // "It names the tea the server MUST pour", but not "After the rush the server MUST wait for tea".
        let opensWithRemark = wording.phrases.isIntroductory(at: 0) || wording[0].has(.gerund)
        let followsObject = clause.isSubjectInDoubt && relative == first - 2 && wording[relative].word != "what"
        guard hasLink || followsObject && !opensWithRemark else { return }
        let isSetOff = wording[relative - 1].mark == "," && wording[relative].word == "which"
        let nounEnd = isSetOff ? relative - 1 : hasLink ? relative : relative + 1
        let noun = wording[nounEnd - 1]
        guard noun.isContent, !noun.has([.finiteVerb, .participle, .gerund]) else { return }
        let start = wording.phrases.startOfPhrase(endingAt: nounEnd, notBefore: max(0, nounEnd - Reach.name))
        guard wording[start].has(.determiner) || wording[start - 1].has([.determiner, .preposition, .copula]) else {
            return
        }
        let end = slug.count
        slug.addWords((start..<nounEnd).suffix(2), of: wording)
        slug.moveToEnd(length..<end)
    }
}
