import MusterModel

/// The message, the place or the state to which a rule is confined without any "if".
extension SlugBuilder {
    /// "Servers on moving trains MUST ..." and "a server with a lid MUST ..." do not bind every server.
    mutating func addPlaceOfParty(_ source: SlugSource) -> Bool {
        let (wording, modifier) = (source.wording, source.clause.subjectModifier)
        guard source.party != nil, !source.clause.isPassive, modifier.count > 1 else { return false }
        let (link, next) = (wording[modifier.lowerBound], wording[modifier.lowerBound + 1])
        let isPlace = link.word == "on" || link.word == "in" || link.word == "behind" || link.word == "outside"
        // "The nodes in the network" are all of them.
        let isOfKind =
            isPlace
            && (Self.settings.contains(wording[modifier.upperBound - 1].word) && modifier.count > 3 || next.isContent
                || next.word == "a" || next.word == "an")
        let isAtPlace = source.isNegated && (isPlace || link.word == "at") && modifier.count > 3
        guard link.word == "with" || link.word == "without" || isOfKind || isAtPlace, !Self.idioms.contains(next.word)
        else {
            return false
        }
        slug.add("if")
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 24)
        picker.pick(modifier, into: &slug)
        return true
    }

    /// "In a refill request, the size MUST be zero" is not true of every request, nor "In this case, it MUST stop" always.
    mutating func addOpeningScope(_ source: SlugSource, isNeeded: Bool) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        let opening =
            (0..<clause.start).last { wording[$0].word == "while" && wording.opensOtherCase($0) }.map { $0 + 1 } ?? 0
        let start =
            startOfOwnScope(source) ?? wording.phrases.skip([.adverb, .punctuation], from: opening, to: clause.start)
        // "Should the pot leak, ..."
        if wording[start].word == "should", wording[start + 1].has(.determiner), start + 2 < clause.start {
            return slug.addCondition(at: start, before: clause.start, of: wording)
        }
        // "The first time that it pours, ..."
        if wording[start].has(.determiner),
            let time = (start + 1...start + 2).first(where: { wording[$0].word == "time" }),
            time > start + 1 || wording[start].word != "the",
            wording[time + 1].has([.determiner, .pronoun, .relative]), time < clause.start
        {
            return slug.addCondition(at: time, before: clause.start, of: wording)
        }
        let isOfTime = isNeeded && wording[start].word == "after"
        // "On a moving train", but not "on the other hand" or "on receiving an order".
        let isOfPlace =
            wording[start].word == "on"
            && (wording[start + 1].word == "a" || wording[start + 1].word == "an"
                || wording[start + 1].isContent && !wording[start + 1].has(.gerund) && wording[start + 2].has(.endsInS))
        guard start + 1 < clause.start, wording.opensScope(start) || isOfTime || isOfPlace else { return false }
        if (start..<clause.start).contains(where: { wording[$0].word == "otherwise" }) { return false }
        let other = wording.phrases.skip(.determiner, from: start + 1, to: clause.start) - 1
        if wording[other].word == "other", wording.namesCase(other + 1), wording[other + 2].mark == "," {
            slug.add("otherwise")
            return true
        }
        // "For all other cups"
        if wording[other].word == "other", wording[other + 1].isContent, wording[other + 1].word != "words" {
            slug.add(start, of: wording)
            slug.add("other")
            slug.addWords(wording.phrases.nounPhrase(from: other + 1, to: clause.start), of: wording, atLeast: 1)
            return true
        }
        // "For those cups that leak" points ahead.
        if wording[start + 1].word == "that"
            || wording[start + 1].has(.demonstrative)
                && (wording[start + 1].word != "those" || wording.namesCase(start + 2) && !wording[start + 3].isWord)
        {
            let noun = wording[start + 2].has(.determiner) ? start + 3 : start + 2
            guard wording.namesCase(noun) || Self.settings.contains(wording[noun].word) else { return false }
            slug.add("in-that-case")
            return true
        }
        let fixesValue =
            source.force == .assigns
            || clause.verb.map { wording[$0].has(.copula) || wording[$0].word == "equal" } == true
            || (clause.keyword.upperBound ..<? source.end).prefix(5).contains {
                wording.text.has(prefix: "zero", in: wording[$0].range)
            }
        let end = (start..<clause.start).first { wording[$0].mark != 0 } ?? clause.start
        if let opener = (start..<end).first(where: wording.opensCase) {
            return slug.addCondition(at: opener, before: end, of: wording)
        }
        // "In the event of a leak", "in case it leaks", "in quiet mode"
        let noun = wording[start + 1].word == "the" ? start + 2 : start + 1
        let namesCase = (wording.namesCase(noun) || wording[noun].word == "event") && noun + 1 < end
        if namesCase, wording[noun + 1].word != "of", slug.addCondition(at: noun, before: end, of: wording) {
            return true
        }
        let namesSetting = namesCase || Self.settings.contains(wording[end - 1].word)
        // "For any cup that leaks" is no idiom.
        let isOfSome = wording[start + 1].has(.determiner) && (start..<end).contains(where: wording.opensDescription)
        guard isNeeded || fixesValue || namesSetting || wording[start].word != "in", end > start + 1,
            isOfSome || namesCase
                || !Self.idioms.contains(wording[start + 1].word) && !Self.idioms.contains(wording[end - 1].word)
        else { return false }
        if slug.addWhole(start..<end, of: wording) { return true }
        let length = slug.count
        var picker = WordPicker(wording, atLeast: namesCase ? 3 : 2, room: slug.count + 24)
        picker.pick(start..<end, into: &slug)
        return slug.count > length
    }

    /// The second "for" of "For tea, it MUST boil, and for milk, it MUST simmer", and the "in" of "Note that in a refill
    /// request the size MUST be zero".
    private func startOfOwnScope(_ source: SlugSource) -> Int? {
        let (wording, start) = (source.wording, source.clause.start)
        guard source.clause.link == .ownSubject else { return nil }
        let end = wording[start - 1].mark == "," ? start - 1 : start
        let run = wording.phrases.startOfWordRun(endingAt: end, notBefore: 0)
        var opener = wording.phrases.skip([.coordinator, .subordinator], from: run, to: end)
        if wording[run + 1].word == "that", wording[run].word == "note" || wording[run].word == "except" {
            opener = run + 2
        }
        let opensClause = opener > run || wording[run - 1].mark == ";"
        return opensClause && opener < end && wording.opensScope(opener)
            && !Self.idioms.contains(wording[opener + 1].word) ? opener : nil
    }

    /// Nouns for the circumstances that a party runs in.
    private static let settings: WordSet = """
        mode modes state phase network networks environment environments deployment deployments configuration configurations
        """

    /// What follows "in" or "for" without naming a part of the protocol: "in addition", "for security reasons".
    private static let idioms: WordSet = """
        addition particular general order example instance practice fact summary short contrast turn other all any either \
        both reason reasons purpose purposes compatibility interoperability simplicity efficiency clarity document \
        specification
        """
}
