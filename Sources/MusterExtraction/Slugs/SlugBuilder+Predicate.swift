import MusterModel

/// The second part of a slug: the verb, its object, and the condition where that is the point.
extension SlugBuilder {
    /// How much of the words after a verb a slug has. Ranges are of tokens.
    struct KeptObject {
        let verb: Int
        /// Up to the condition, if there is one.
        let words: Range<Int>
        /// The slug's length before them.
        let start: Int
        /// The token after the last that was kept.
        var next: Int

        /// There is no telling word.
        var isMissing: Bool = false
        /// There are fewer than were wanted.
        var isShort: Bool = false

        var kept: Range<Int> { words.lowerBound ..<? next }
        var unread: Range<Int> { next ..<? words.upperBound }
    }

    mutating func addPredicate(_ source: SlugSource) {
        let (wording, clause, force) = (source.wording, source.clause, source.force)
        let hasSubject = !slug.isEmpty && !clause.subject.isEmpty
        if source.isNegated { slug.add("not") }
        if source.isWaived { slug.add("need-not") }
        guard let verb = clause.verb, verb < source.end else {
            if let item = source.firstItem { addEntry(item) } else { addDistantPredicate(source) }
            return
        }
        let isRepeated = addRepeatedAction(at: verb, source)
        if !isRepeated { addVerb(verb, source) }

        let rest = wording.skipRemark(at: isRepeated ? verb + 2 : addFellowVerbs(after: verb, source)) ..<? source.end
        let hasPlaceForCase =
            force == .restricts && !wording.opensCondition(0)
            || rest.contains { wording[$0].word == "where" && wording.namesCase($0 - 1) }
        var condition = wording.condition(in: rest, orCase: hasPlaceForCase, orReason: source.isNegated)
        let end = condition.map(wording.startOfCondition) ?? rest.upperBound
        let object = addObject(rest.lowerBound ..<? end, of: verb, source)
        if force == .plain, condition != nil, object.unread.contains(where: wording.opensFurtherDuty) {
            condition = nil
        }
        let unread = slug.addLateException(in: object.unread, of: wording) ..<? object.words.upperBound
        let hasLateLimit = addLateLimits(of: object, in: unread, source)

        let reportsError = object.kept.contains { wording[$0].word == "error" }
        // What is set or becomes so is not so always.
        let changesState = force == .assigns || wording[verb].word == "become"
        let isConditional = force.isRefusal || changesState || reportsError || object.isMissing
        if addCondition(at: condition, source, isNeeded: isConditional, isObjectShort: object.isShort) {
            // With only the gist of its case, the rule would seem to hold far more widely than it does.
            if slug.hasCutCondition { slug.addSignOfLimit() }
        } else if !addLimitForWantOfCondition(of: object, in: unread, hasLateLimit: hasLateLimit, source) {
            addPointIfThin(after: object, source)
            if isThin { slug.addManner(in: object.unread, of: wording) }
            addSuch(before: object, hasSubject: hasSubject, source)
        }
    }

    /// Adds what limits the rule from past the words that were kept: a negation, a bound, an order.
    /// - Returns: Whether there was any.
    private mutating func addLateLimits(of object: KeptObject, in unread: Range<Int>, _ source: SlugSource) -> Bool {
        let (wording, kept) = (source.wording, object.kept)
        let length = slug.count
        if !slug.addLateNegation(in: unread, of: wording, isNarrowing: source.force == .restricts) {
            slug.addLateLimit(in: unread, of: wording)
        }
        if slug.count == length, kept.contains(where: { wording[$0].word == "one" || wording[$0].word == "times" }) {
            slug.addShare(in: unread, of: wording)
        }
        slug.addOrder(in: unread, of: wording)
        slug.addOnce(in: object.isShort ? object.words : object.unread, of: wording)
        if object.isMissing { addReference(after: object.verb, source) }
        return slug.count > length
    }

    /// - Returns: Whether the slug shows now that the rule is not about all of a kind.
    private mutating func addLimitForWantOfCondition(
        of object: KeptObject, in unread: Range<Int>, hasLateLimit: Bool, _ source: SlugSource
    )
        -> Bool
    {
        let (wording, clause, force) = (source.wording, source.clause, source.force)
        if force.isRefusal, slug.addLateMoment(in: unread, of: wording) { return true }
        let length = slug.count
        // "MUST treat an order with a size of 0 as an error"
        if force == .assigns, !clause.isPassive, !hasLateLimit { slug.addLateValue(in: unread, of: wording) }
        let isOfAny = object.kept.dropFirst().contains { wording[$0].word == "any" } && clause.isPassive
        let isLimited = force == .restricts || wording[object.words.lowerBound].word == "only" || isOfAny
        guard
            isLimited && !hasLateLimit && slug.count == length && isObjectCut(before: unread, source)
                || source.refusesSubject && (wording.restrictsNoun(in: unreadOfSubject) || lacksLimitOfSubject(source))
        else { return false }
        slug.addSignOfLimit()
        return true
    }

    /// "MUST discard these orders" and "Such orders MUST be kept" are not about all orders.
    private mutating func addSuch(before object: KeptObject, hasSubject: Bool, _ source: SlugSource) {
        let (wording, subject, isRefusal) = (source.wording, source.clause.subject, source.force.isRefusal)
        if isRefusal, !object.isMissing, wording.pointsToSome(object.words.lowerBound) {
            slug.insert("such", at: object.start)
        }
        let article = subject.lowerBound - (wording[subject.lowerBound - 2].word == "such" ? 2 : 1)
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
            if hasOpeningCase && wording.singlesOutCase(0, before: source.clause.start) || isPartyNarrowed(source) {
                slug.addSignOfLimit()
            }
            return true
        }
        // "MUST NOT pour, unless:" has its cases in a list.
        if wording[opener + 1].mark == ":" {
            slug.addSignOfLimit()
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

    /// The verb, after the words that change its sense: "never", "only", and in a ban "automatically".
    private mutating func addVerb(_ verb: Int, _ source: SlugSource) {
        let (wording, force) = (source.wording, source.force)
        var isDenied = source.isNegated
        // "MUST either stir it or shake it" asks for no stirring.
        let keyword = source.clause.keyword
        if wording[keyword.lowerBound - 1].word == "either" || wording[keyword.upperBound].word == "either" {
            slug.add("either")
        }
        let remark = wording.remark(in: source.clause)
        for index in source.clause.beforeVerb where force == .restricts && !remark.contains(index) {
            if wording.isNegation(index) {
                if wording[index].word == "no", wording[index - 1].has(.preposition) {
                    slug.add("never")
                } else {
                    slug.addNegation(index, of: wording)
                }
                isDenied = true
            } else if wording.isOnly(index)
                || isDenied && (wording.isManner(index) || wording[index].word == "both")
            {
                slug.add(index, of: wording)
            }
        }
        // "MUST be uniquely named" asks for more than a name, and "negatively acknowledged" is the opposite.
        if force != .restricts, source.clause.isPassive, wording.isManner(verb - 1), !wording.isFiller(verb - 1),
            !wording[verb + 1].isWord || wording[verb - 1].word == "negatively"
        {
            slug.add(verb - 1, of: wording)
        }
        if !wording[verb].has(.copula) {
            slug.add(verb, of: wording)
        } else if wording[verb + 1].word == "required", !wording[verb + 2].isContent {
            // Without it, "MUST NOT be required to pour" would ban pouring.
            slug.add("required")
        } else {
            if !isDenied { slug.add("be") }
            // "MUST be optional in a refill request"
            if wording[verb + 1].word == "optional", !wording[verb + 2].isContent { slug.add("optional") }
        }
    }
}
