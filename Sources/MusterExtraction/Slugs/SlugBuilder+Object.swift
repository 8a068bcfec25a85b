import MusterModel

/// The object of a slug's verb.
extension SlugBuilder {
    mutating func addObject(_ words: Range<Int>, of verb: Int, _ source: SlugSource) -> KeptObject {
        let (wording, force) = (source.wording, source.force)
        let (first, second) = (words.lowerBound, wording[words.lowerBound + 1])
        let isPronoun = !words.isEmpty && (wording[first].word == "it" || wording[first].word == "them")
        // Without its "them", a ban would seem to hold for anything.
        if isPronoun, !addObjectOfEarlierClause(source), source.isNegated { slug.add(first, of: wording) }
        // "MUST NOT rely on it"
        if wording[first].has(.preposition), second.word == "it" || second.word == "them", !wording[first + 2].isWord {
            let length = slug.count
            slug.add(first, of: wording)
            if !addObjectOfEarlierClause(source) { slug.cut(to: length) }
        }
        var picker = WordPicker(
            wording, atLeast: wordsWanted(after: verb, source),
            reach: force == .plain && wording[verb].has(.copula) ? .state : force.reach,
            room: WordPicker.longest + (force == .plain ? 0 : 8))
        // "MUST come first in the queue", "MUST cool slowly rather than at once"
        if wording[first].word == "first" && second.has(.preposition)
            || wording.isManner(first) && second.word == "rather"
        {
            slug.add(first, of: wording)
        }
        // "MUST NOT hold just tea" allows tea.
        if source.isNegated, wording[first].word == "just" { slug.add("only") }
        let start = slug.count
        let next = picker.pick(words, into: &slug)
        var object = KeptObject(
            verb: verb, words: words, start: start, next: next, isMissing: picker.weight == 0,
            isShort: !picker.isSatisfied)
        if let end = completeObject(object, source) {
            object.next = end
        } else if force == .restricts, !object.isMissing {
            object.next = slug.addNarrowing(in: object.unread, after: object.kept, of: wording, isBan: source.isNegated)
        }
        if !object.isMissing {
            object.next = finishThought(of: object, source)
            object.next = addOwner(of: object, source)
            object.next = addOtherSide(of: object, source)
            object.next = addRestOfObject(object, source)
            addRestOfList(after: object, source)
        }
        addObjectOfLaterClause(after: verb, source)
        if object.isMissing || wording[verb + 1].has(.preposition) { addObjectBeforeSubject(source, at: start) }
        return object
    }

    private func wordsWanted(after verb: Int, _ source: SlugSource) -> Int {
        // In "MUST at a minimum pour green tea", the verb is still to come.
        if source.wording[verb].has(.preposition) { return 4 }
        // "There MUST be one lid on the pot" has all its news after the verb, and a long passive before it.
        if slug.isOneWord && source.wording[verb].has(.copula) { return 3 }
        let isLongPassive = source.clause.isPassive && !source.clause.subject.isEmpty && slug.count > 24
        return isLongPassive && source.wording[verb + 1].word != "by" ? 1 : 2
    }

    /// "MUST ignore orders from a guest who is barred" would else read as a rule on all guests.
    func isObjectCut(before unread: Range<Int>, _ source: SlugSource) -> Bool {
        let wording = source.wording
        guard !unread.isEmpty, let verb = source.clause.verb else { return false }
        return wording.restrictsNoun(in: unread) || wording.tiesToSome(in: unread)
            || !Force.opensRefusal(verb, in: wording) && wording.goesOnToNarrow(unread)
            || wording.picksOutByParticiple(unread)
            || source.isNegated && wording.opensResult(unread.lowerBound)
    }

    /// Puts the whole object in the place of its opening words, where the rule turns on the rest.
    /// - Returns: The token after the object, if it did.
    private mutating func completeObject(_ kept: KeptObject, _ source: SlugSource) -> Int? {
        let (wording, object, next) = (source.wording, kept.words, kept.next)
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
        // "Allow any cup" says too little, but nothing false, so the rest gets less room.
        guard
            slug.addWhole(whole, of: wording, room: source.force == .causes ? 64 : SlugText.usualRoom)
        else { return nil }
        slug.remove(kept.start..<length)
        return end
    }

    /// Adds an alternative, or a sign that there is one; and the manner of "Use the cups sequentially."
    /// - Returns: The token after the last that the slug has now.
    private mutating func addRestOfObject(_ kept: KeptObject, _ source: SlugSource) -> Int {
        let (wording, object) = (source.wording, kept.words)
        let next = slug.addAlternative(in: kept.unread, of: wording)
        // "MUST NOT pour the milk only"
        let isLast = next + 1 == object.upperBound || next < object.upperBound && wording[next + 1].isBoundary
        if isLast, wording[next].word == "only", !slug.endsInOnly { slug.add("only") }
        // "MUST be one of 1, 2, 4" allows more than its first number.
        if wording.isNumber(next - 1), wording[next].mark == ",", wording.isNumber(next + 1),
            !(next..<next + 12).contains(where: { wording[$0].joinsEquals })
        {
            slug.add("etc")
        }
        guard source.force == .plain else { return next }
        let words = object.lowerBound ..<? next
        // "MUST be in either a cup or, for want of one, a mug"
        if wording[object.lowerBound].has(.preposition), wording[object.lowerBound + 1].word == "either",
            object.first(where: { wording[$0].word == "or" }).map({ $0 >= next }) == true
        {
            slug.add("or-alternative")
        }
        // "MUST hold tea, milk and sugar"
        if wording[next].word == "and", wording[next - 2].mark == ",", words.contains(next - 3), !slug.ends(in: "etc") {
            let isOneWord = wording[next + 1].isContent && !wording[next + 2].isContent
            if isOneWord, slug.addWhole(next..<next + 2, of: wording) { return next + 2 }
            slug.add("etc")
        }
        if wording[object.lowerBound].word == "either", !words.contains(where: { wording[$0].word == "or" }) {
            slug.insert("either", at: kept.start)
        }
        if words.count <= 3, next < object.upperBound, wording.isManner(next), !wording[next + 1].isWord {
            slug.add(next, of: wording)
        }
        return next
    }
}
