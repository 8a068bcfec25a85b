import MusterModel

/// The second part of a slug: the verb, its object, and the condition where that is the point.
extension SlugBuilder {
    mutating func addPredicate(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        let hasSubject = !slug.isEmpty && !clause.subject.isEmpty
        if source.isNegated { slug.add("not") }
        guard let verb = clause.verb, verb < source.end else {
            guard let item = source.firstItem else { return addDistantPredicate(source) }
            outside.read(item, with: tagger)
            slug.addWords(0..<outside.count, of: outside)
            return
        }
        let force = source.force
        addVerb(verb, source, force: force)

        let rest = wording.skipRemark(at: addFellowVerbs(after: verb, source)) ..<? source.end
        // Without its "them", a ban would seem to hold for anything.
        let isPronoun = wording[rest.lowerBound].word == "it" || wording[rest.lowerBound].word == "them"
        if source.isNegated, isPronoun, !rest.isEmpty { slug.add(rest.lowerBound, of: wording) }
        let hasPlaceForCase = force == .restricts && !wording.opensCondition(0)
        var condition = Self.condition(in: rest, of: wording, orCase: hasPlaceForCase, orReason: source.isNegated)
        let object = rest.lowerBound ..<? (condition.map(wording.startOfCondition) ?? rest.upperBound)
        var picker = WordPicker(
            wording, atLeast: wordsWanted(after: verb, source),
            reach: force == .plain && wording[verb].has(.copula) ? .state : force.reach,
            room: WordPicker.longest + (force == .plain ? 0 : 8))
        // "MUST come first in the queue"
        if wording[rest.lowerBound].word == "first", wording[rest.lowerBound + 1].has(.preposition) {
            slug.add("first")
        }
        let beforeObject = slug.count
        var next = picker.pick(object, into: &slug)
        if let end = completeObject(object, keptUpTo: next, slugBefore: beforeObject, source) {
            next = end
        } else if force == .restricts, picker.weight > 0 {
            next = slug.addNarrowing(
                in: next ..<? object.upperBound, after: object.lowerBound ..<? next, of: wording,
                isBan: source.isNegated)
        }
        if picker.weight > 0 {
            next = addRestOfObject(object, keptUpTo: next, slugBefore: beforeObject, source)
        } else if isPronoun, !source.isNegated {
            addObjectOfEarlierClause(source)
        }
        if picker.weight == 0 || wording[verb + 1].has(.preposition) {
            addObjectBeforeSubject(source, at: beforeObject)
        }
        // In "MUST taste the tea and discard it if it is cold", the tasting has no condition.
        if force == .plain, condition != nil,
            (next ..<? object.upperBound).contains(where: {
                wording[$0].word == "and" && Force.opensRefusal($0 + 1, in: wording)
            })
        {
            condition = nil
        }
        let afterException = slug.addLateException(in: next ..<? object.upperBound, of: wording)
        let unread = afterException ..<? object.upperBound
        let afterObject = slug.count
        if !slug.addLateNegation(in: unread, of: wording, isNarrowing: force == .restricts) {
            slug.addLateLimit(in: unread, of: wording)
        }
        if slug.count == afterObject,
            (rest.lowerBound ..<? next).contains(where: { wording[$0].word == "one" || wording[$0].word == "times" })
        {
            slug.addShare(in: unread, of: wording)
        }
        slug.addOnce(in: next ..<? object.upperBound, of: wording)

        // "MUST be as specified in Section 2" has no other word.
        if picker.weight == 0, wording[verb].has(.copula), wording[verb + 1].word == "as" { slug.add("as-specified") }

        let reportsError = (rest.lowerBound ..<? next).contains { wording[$0].word == "error" }
        // What is set or becomes so is not so always.
        let changesState = force == .assigns || wording[verb].word == "become"
        let isRefusal = force == .restricts || force == .reacts
        let isConditional = isRefusal || changesState || reportsError || picker.weight == 0
        if addCondition(at: condition, source, isNeeded: isConditional, isObjectShort: !picker.isSatisfied) {
            // With only the gist of its case, a ban or an error would seem to hold far more widely than it does.
            if slug.hasCutCondition, isRefusal || reportsError { slug.addSignOfLimit() }
            return
        }
        if isRefusal, slug.addLateMoment(in: unread, of: wording) { return }
        // "MUST treat an order with a size of 0 as an error"
        if force == .assigns, !clause.isPassive, slug.count == afterObject {
            slug.addLateValue(in: unread, of: wording)
        }
        let isOfAny = (rest.lowerBound + 1 ..<? next).contains { wording[$0].word == "any" } && clause.isPassive
        let isLimited = force == .restricts || wording[rest.lowerBound].word == "only" || isOfAny
        if isLimited && slug.count == afterObject && isObjectCut(before: unread, source)
            || !unreadOfSubject.isEmpty && source.refusesSubject && wording.restrictsNoun(in: unreadOfSubject)
        {
            return slug.addSignOfLimit()
        }
        // "MUST discard these orders" and "Such orders MUST be kept" are not about all orders.
        if isRefusal, picker.weight > 0, wording.pointsToSome(object.lowerBound) {
            slug.insert("such", at: beforeObject)
        }
        let article = clause.subject.lowerBound - (wording[clause.subject.lowerBound - 2].word == "such" ? 2 : 1)
        if hasSubject, wording.pointsToSome(article), isRefusal || wording[article].word == "such" {
            slug.insert("such", at: 0)
        }
    }

    /// - Parameter opener: Of the condition after the verb, if there is one.
    private mutating func addCondition(at opener: Int?, _ source: SlugSource, isNeeded: Bool, isObjectShort: Bool)
        -> Bool
    {
        let wording = source.wording
        guard let opener else { return addEarlierCondition(source, isNeeded: isNeeded) }
        // "If possible" says less than the condition that the sentence opens with.
        let isOneWord = wording.endOfCondition(openedAt: opener, before: source.end) == opener + 2
        if isOneWord, wording[0].word == "if", addEarlierCondition(source, isNeeded: isNeeded) { return true }
        let isWanted = isNeeded || isObjectShort || wording[opener - 1].word == "only"
        if isWanted || wording.singlesOutCase(opener, before: source.end),
            slug.addCondition(at: opener, before: source.end, of: wording)
        {
            // The case that the sentence opens with limits the rule as well.
            let hasOpeningCase = wording.opensCondition(0) && wording[0].word != "while"
            if hasOpeningCase, wording.singlesOutCase(0, before: source.clause.start) { slug.addSignOfLimit() }
            return true
        }
        return addEarlierCondition(source, isNeeded: isNeeded)
    }

    /// "Fill, stir, or empty the pot" has one object for all three.
    /// - Returns: The token after the last verb.
    private mutating func addFellowVerbs(after verb: Int, _ source: SlugSource) -> Int {
        let wording = source.wording
        guard wording[verb + 1].mark == ",", wording[verb + 2].isContent else { return verb + 1 }
        let joint = wording[verb + 3].mark == "," ? verb + 4 : verb + 3
        guard wording[joint].has(.coordinator), wording[joint + 1].isContent, joint + 1 < source.end else {
            return verb + 1
        }
        for index in [verb + 2, joint, joint + 1] { slug.add(index, of: wording) }
        return joint + 2
    }

    /// In "... MUST wait, and it leaves if it is late", the condition is the other clause's.
    /// - Parameters:
    ///   - orCase: For want of an "if", a "where" or a "because of" will do.
    ///   - orReason: So will the "because" of "MUST NOT reject an order because it is late", which bans a reason.
    private static func condition(in rest: Range<Int>, of wording: Wording, orCase: Bool, orReason: Bool) -> Int? {
        var followsComma = false
        var firstCase: Int?
        for index in rest where !wording[index].isContent {
            let token = wording[index]
            if token.isBoundary || followsComma && token.has([.copula, .auxiliary, .pronoun]) { break }
            // In "MUST wait, since it cannot know if it is late", the "if" is the reason's.
            if wording.opensReason(index) {
                let isBanned = orReason && token.word == "because" && wording.bansReason(index)
                return firstCase ?? (isBanned ? index : nil)
            }
            if wording.opensCondition(index) { return wording[index - 1].has(.coordinator) ? firstCase : index }
            if orCase, firstCase == nil, !followsComma, wording.opensCase(index) { firstCase = index }
            if token.mark == ",", wording[index + 1].has(.coordinator) { followsComma = true }
        }
        return firstCase
    }

    private func wordsWanted(after verb: Int, _ source: SlugSource) -> Int {
        // "There MUST be one lid on the pot" has all its news after the verb, and a long passive before it.
        if slug.isOneWord && source.wording[verb].has(.copula) { return 3 }
        let isLongPassive = source.clause.isPassive && !source.clause.subject.isEmpty && slug.count > 24
        return isLongPassive && source.wording[verb + 1].word != "by" ? 1 : 2
    }

    /// The verb, after the words that change its sense: "never", "only", and in a ban "automatically".
    private mutating func addVerb(_ verb: Int, _ source: SlugSource, force: Force) {
        let wording = source.wording
        var isDenied = source.isNegated
        // "MUST either stir it or shake it" asks for no stirring.
        let keyword = source.clause.keyword
        if wording[keyword.lowerBound - 1].word == "either" || wording[keyword.upperBound].word == "either" {
            slug.add("either")
        }
        for index in source.clause.beforeVerb where force == .restricts {
            if wording.isNegation(index) {
                slug.addNegation(index, of: wording)
                isDenied = true
            } else if wording[index].word == "only"
                || isDenied && (wording.isManner(index) || wording[index].word == "both")
            {
                slug.add(index, of: wording)
            }
        }
        if !wording[verb].has(.copula) {
            slug.add(verb, of: wording)
        } else if !isDenied {
            slug.add("be")
        }
    }
}
