import MusterModel

/// The grammar takes the phrase next to the keyword for the subject where it sees no better one. A slug that opened with
/// that phrase would bind the wrong party, so these rules look for the noun that it hangs on.
extension Wording {
    /// - Returns: Whether the subject is now another, and so names no party that was found for the clause.
    func moveSubjectToHead(of clause: inout Clause) -> Bool {
        guard clause.form == .verbal || clause.form == .predicative, let first = clause.subject.first,
            self[first].isContent
        else { return false }
        let end = max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        var subject = clause.subject
        var start = first
        while self[start - 1].has(.determiner) || isPointing(start - 1) { start -= 1 }
        // The "particular" of "... and in particular MAY" is no subject, and nothing shows which one is.
        if self[start - 1].word == "in", self[start - 2].has([.coordinator, .relative]), subject.count == 1,
            clause.subjectModifier.isEmpty
        {
            clause.subject = first..<first
            return true
        }
        if let earlier = clause.link == .relative
            ? ownerOpeningSentence(before: start, end)
            : startOfChain(before: start) ?? nounOfRelativeClause(before: start, clause)
        {
            subject = phrases.nounPhrase(from: earlier, to: start)
            guard let head = subject.last, self[head].isContent else { return false }
            if clause.link == .ownSubject { clause.start = earlier }
        }
        subject = subject.lowerBound..<endOfNoun(in: subject)
        // "A 2-litre fully glazed pot"
        if isManner(subject.upperBound), end > subject.upperBound + 2, !isPlural(subject.upperBound - 1),
            (subject.upperBound + 1..<end).allSatisfy({ self[$0].isContent && !self[$0].has(.gerund) }),
            !self[subject.upperBound - 1].has([.thing, .party])
        {
            subject = subject.lowerBound..<end
        }
        guard subject != clause.subject else { return false }
        (clause.subject, clause.subjectModifier) = (subject, subject.upperBound ..<? end)
        return true
    }

    /// The cups of "It goes on when cracked cups are found, and they MUST be mended".
    func pluralSubject(before pronoun: Int) -> Range<Int>? {
        guard let noun = (0..<pronoun).last(where: { self[$0].isContent && isPlural($0) }), self[noun + 1].word == "are"
        else { return nil }
        let start = phrases.startOfPhrase(endingAt: noun + 1, notBefore: max(0, noun - Reach.name))
        return self[start - 1].has(.preposition) && !self[start - 1].has(.subordinator) ? nil : start..<noun + 1
    }

    /// The order of "If the kitchen system cannot meet an order, it MUST be dropped", where a party is not what is dropped.
    func objectOfOpeningCondition(before pronoun: Int) -> Range<Int>? {
        guard opensCondition(0), self[pronoun - 1].mark == ",",
            let actor = phrases.nounPhrase(from: 1, to: pronoun).last,
            self[actor].namesParty || WordUse.of(self[actor].word).isActingNoun,
            !self[actor + 1].has([.copula, .preposition])
        else { return nil }
        let verb = phrases.skip([.auxiliary, .adverb], from: actor + 1, to: pronoun)
        var object = phrases.nounPhrase(from: verb + 1, to: pronoun)
        // "The use of a lid"
        if object.count == 1, self[object.upperBound].word == "of" {
            object = phrases.nounPhrase(from: object.upperBound + 1, to: pronoun)
        }
        return self[verb].isContent && object.last.map(isTelling) == true ? object : nil
    }

    /// The "border" of "border router" and the "home" of "home agent". A protocol's name is true of all, and a client or a
    /// server is known by its role.
    func tellsKind(_ index: Int) -> Bool {
        let (token, noun) = (self[index], self[index + 1])
        guard noun.roles != .client, noun.roles != .server, noun.roles != .other, !noun.closesPhrase,
            !noun.has(.generic), PartyName.canQualify(token), text[orZero: Int(token.start) + 1].isLowercaseLetter
        else { return false }
        // "Diameter node" has a protocol's name, and "Call Agent" is a name as a whole.
        return text[Int(token.start)].isLowercaseLetter || index == 0 || text[Int(noun.start)].isUppercaseLetter
    }

    /// The "that" of "in that pot".
    func isPointing(_ index: Int) -> Bool {
        self[index].word == "that" && (self[index - 1].has(.preposition) || self[index - 1].word == "containing")
            && self[index - 1].word != "except"
            && self[index + 1].isContent
    }

    /// In "Size of the cup, which MUST be even", it is the size that is even.
    private func ownerOpeningSentence(before start: Int, _ end: Int) -> Int? {
        let opening = self[0].has(.determiner) ? 1 : 0
        return start == opening + 2 && self[start - 1].word == "of" && self[end].mark == "," ? 0 : nil
    }

    /// No subject follows a preposition or a copula: that of "If it rains, all cups on a tray MUST ..." starts at "all",
    /// and that of "Kettles where steam is not welcome MUST ..." at "Kettles".
    private func startOfChain(before phrase: Int) -> Int? {
        let link = self[phrase - 1]
        let isPartitive = link.word == "of" && (self[phrase - 2].has(.determiner) || self[phrase - 2].word == "one")
        let isComplement = link.has(.copula) || link.word == "not" && self[phrase - 2].has(.copula)
        // "The load between the cup and the tray"
        let isSecondOfPair = link.word == "and" && isAfterBetween(phrase - 1)
        guard link.has(.preposition) && !isPartitive || link.word == "containing" || isComplement || isSecondOfPair
        else { return nil }

        var start = phrase - 1
        // A verb on the way has to be part of a clause that describes the noun.
        var isVerbOpen = isComplement
        while start > phrase - Self.longestChain, !opensClause(start) {
            start -= 1
            if self[start].has([.copula, .auxiliary, .finiteVerb]) { isVerbOpen = true }
            if self[start].has(.relative) || self[start].word == "where" { isVerbOpen = false }
            if self[start].has(.keyword) { return nil }
        }
        guard opensClause(start) else { return nil }
        start = phrases.skip([.coordinator, .connective], from: start, to: phrase)
        return isVerbOpen || start >= phrase - 1 || phrases.isIntroductory(at: start) ? nil : start
    }

    /// The start of "The cups for which the server lacks lids", where the grammar has taken the end of that clause.
    private func nounOfRelativeClause(before phrase: Int, _ clause: Clause) -> Int? {
        let end = clause.keyword.lowerBound
        let start = phrases.startOfWordRun(endingAt: phrase, notBefore: 0)
        guard clause.link == .ownSubject, start < phrase, end - start <= Self.longestChain,
            clause.isPassive || clause.verb.flatMap(phrases.doer) == .thing,
            self[start - 1].mark != ",", !phrases.isIntroductory(at: start),
            !self[start].has([.pronoun, .demonstrative]),
            let relative = (start..<phrase).first(where: { self[$0].has(.relative) || isFiniteVerb($0) }),
            self[relative].has(.relative), self[relative - 1].word != "note"
        else { return nil }
        let rest = relative + 1 ..<? end
        let hasOwnVerb = rest.contains {
            self[$0].has([.auxiliary, .finiteVerb]) || self[$0].word == "exists"
                || self[$0 - 1].namesParty && self[$0].has(.endsInS) && !self[$0].has(.thing) && $0 + 1 < end
        }
        let isOneClause = rest.allSatisfy {
            self[$0].isWord && !self[$0].has([.coordinator, .subordinator, .relative, .keyword])
        }
        return hasOwnVerb && isOneClause ? start : nil
    }

    /// In tokens. It is a bound on the work, well above the length of a subject.
    private static var longestChain: Int { 32 }

    private func isAfterBetween(_ joint: Int) -> Bool {
        self[phrases.startOfPhrase(endingAt: joint, notBefore: max(0, joint - 5)) - 1].word == "between"
    }

    /// After a mark or a conjunction, or where an article follows a noun: "in this case the lid".
    private func opensClause(_ index: Int) -> Bool {
        let (previous, token) = (self[index - 1], self[index])
        if previous.mark != 0 || previous.has(.connective) { return true }
        if previous.has(.subordinator), !previous.has(.preposition), previous.word != "where" { return true }
        guard token.has(.determiner) else { return false }
        if previous.has(.coordinator) { return !isAfterBetween(index - 1) }
        if previous.word == "that" { return self[index - 2].has(.finiteVerb) || self[index - 2].word == "note" }
        let followsVerb =
            previous.has([.gerund, .participle, .finiteVerb, .endsInS])
            || self[index - 2].has(.relative) && !isPointing(index - 2)
            || self[index - 2].word == "to"
        return previous.isContent && !followsVerb || previous.has(.adverb) && !previous.has(.determiner)
    }

    /// A phrase can run on past its noun: "shops selling green teas", "cups suitable for tea".
    private func endOfNoun(in phrase: Range<Int>) -> Int {
        guard phrase.count > 1 else { return phrase.upperBound }
        for index in phrase.dropFirst().dropLast() where self[index].has(.gerund) && isPlural(index - 1) {
            if text[Int(self[index].start)].isLowercaseLetter { return index }
        }
        let (last, next) = (phrase.upperBound - 1, self[phrase.upperBound])
        let takesComplement = next.word == "to" || next.word == "with" || next.word == "for"
        return takesComplement && isAdjective(last) && !self[last - 1].has(.possessive) ? last : phrase.upperBound
    }

    private func isPlural(_ index: Int) -> Bool {
        self[index].has(.endsInS) && text[Int(self[index].end) - 1] == "s" && !self[index].has(.possessive)
            && !text[orZero: Int(self[index].end) - 2].isOne(of: "sui'")
    }

    /// By its ending.
    private func isAdjective(_ index: Int) -> Bool {
        let word = self[index].range
        guard !self[index].has([.thing, .party]), text[word.lowerBound].isLowercaseLetter, word.count > 6 else {
            return false
        }
        return text.has(suffix: "ble", in: word) || text.has(suffix: "ant", in: word)
            || text.has(suffix: "fic", in: word)
    }
}
