import MusterModel

/// Finds the subject in a run of words with no comma, which can hold other clauses before the keyword's own.
extension Phrases {
    /// - Parameter followsKeyword: The run starts in the predicate of an earlier keyword.
    func startOfSubject(in run: Range<Int>, followsKeyword: Bool) -> Int {
        let nearest = startOfPhrase(endingAt: run.upperBound, notBefore: run.lowerBound)
        let opening = skip([.coordinator, .connective], from: run.lowerBound, to: run.upperBound - 1)
        let opensInOtherClause = followsKeyword || isIntroductory(at: opening)

        // "When the water boils it MUST stop"
        let endsInPronoun = self[run.upperBound - 1].has(.pronoun)
        if endsInPronoun, opensInOtherClause || !endsInObjectPronoun(opening ..<? run.upperBound) { return nearest }
        if nearest > run.lowerBound, opensOwnClause(nearest ..<? run.upperBound) { return nearest }

        // "... MUST offer tea and milk and the server MAY"
        let followsAnd = followsKeyword && nearest > run.lowerBound + 1 && self[nearest - 1].word == "and"
        if followsAnd, self[nearest].has(.determiner), !self[nearest - 2].namesParty { return nearest }

        // "While clients and servers MUST"
        if self[nearest - 1].has(.coordinator), self[nearest - 2].namesParty {
            let first = startOfPhrase(endingAt: nearest - 1, notBefore: run.lowerBound)
            let hasOwnClause = self[first - 1].has(.subordinator) && !self[first - 1].has(.preposition)
            if hasOwnClause, first > run.lowerBound, nearest - first <= 4 { return first }
        }
        if !followsKeyword, opensInOtherClause {
            if let first = firstOfJoinedParties(before: nearest, in: run) { return first }
            // "If it comes from a client or a proxy the server MUST"
            let followsName = self[nearest - 1].namesParty && !self[nearest - 1].has([.endsInS, .possessive])
            if followsName, self[nearest].has(.determiner), namesParty(nounPhrase(from: nearest, to: run.upperBound)) {
                return nearest
            }
        }

        let last = lastClause(in: opening ..<? run.upperBound, opensInOtherClause: opensInOtherClause)
        return last.isAnother ? subjectWithoutConnectingWord(in: last.start ..<? run.upperBound, nearest) : last.start
    }

    /// "When the tea is cold clients and servers MUST": no main clause starts with "and" after a condition, so the word
    /// joins two subjects. In "Between a client and a server tea MUST" it does not.
    private func firstOfJoinedParties(before nearest: Int, in run: Range<Int>) -> Int? {
        guard self[nearest - 1].joinsEquals, self[nearest - 2].namesParty,
            namesParty(nounPhrase(from: nearest, to: run.upperBound))
        else { return nil }
        var first = startOfPhrase(endingAt: nearest - 1, notBefore: run.lowerBound)
        // With no article, nothing shows where the condition ends.
        if !self[first].has(.determiner) || !self[nearest].has(.determiner) && nearest - first > 3 {
            first = nearest - (self[nearest - 2].closesPhrase ? 3 : 2)
        }
        return first > run.lowerBound + 1 && !self[first - 1].has([.preposition, .copula]) ? first : nil
    }

    /// "A server that relies on it MUST", and "... and receiving it MUST".
    private func endsInObjectPronoun(_ words: Range<Int>) -> Bool {
        let followsLoneVerb =
            words.count == 2 && self[words.lowerBound].isContent && self[words.lowerBound - 1].has(.coordinator)
        return followsLoneVerb || self[words.upperBound - 2].has([.preposition, .finiteVerb, .gerund])
    }

    /// Whether the word before a phrase opens a clause of which the phrase is the subject: "because lids MUST", "means
    /// that the lid MUST". In "kettles that leak MUST" it is a verb that follows "that".
    private func opensOwnClause(_ phrase: Range<Int>) -> Bool {
        let before = self[phrase.lowerBound - 1]
        // "A client with whom the server talks MUST" has a verb after the party.
        if before.word == "whom" { return namesParty(nounPhrase(from: phrase.lowerBound, to: phrase.upperBound)) }
        guard before.word == "that" || before.word == "which" else {
            return before.has(.subordinator) && !before.has(.preposition)
        }
        if self[phrase.lowerBound].has(.determiner) { return true }
        // In "Cups sent to that server MUST" the word only points.
        if before.word == "that", self[phrase.lowerBound - 2].has(.preposition) { return false }
        // "Clients that call servers MUST", "Tools that call servers MUST"
        let noun = phrase.lowerBound - 2
        let isPluralSubject =
            self[noun].has(.endsInS) && !self[noun].has(.finiteVerb) && !self[noun - 1].isWord && phrase.count > 1
        return !self[noun].namesParty && !isPluralSubject
            && namesParty(nounPhrase(from: phrase.lowerBound, to: phrase.upperBound))
    }

    /// Walks the words, and starts afresh wherever a clause that has had its verb gives way to a new one: "The lid is
    /// hot and the server MUST", "If it boils then the server MUST", "This means that kettles with lids MUST".
    /// - Returns: Where the last clause starts, and whether it is another than the keyword's: it has a verb of its own,
    ///   or is a condition.
    private func lastClause(in words: Range<Int>, opensInOtherClause: Bool) -> (start: Int, isAnother: Bool) {
        var start = words.lowerBound
        var isAnother = opensInOtherClause
        // The verb in "a server that has a lid" is part of the subject, and ends no clause.
        var isInRelativeClause = false
        var hasVerb = opensInOtherClause
        for index in words.dropLast() {
            let (previous, token, next) = (self[index - 1], self[index], self[index + 1])
            let followsVerb = hasVerb && (isAnother || previous.has([.finiteVerb, .gerund, .copula]))
            // In "in that case" the word only points.
            let isConjunction = token.word == "that" && !(previous.has(.preposition) && next.isContent)
            // No relative clause describes the "we" of "We stress that lids MUST".
            let followsStatement =
                followsVerb || self[start].word == "we" && index == skip(.adverb, from: start + 1, to: index) + 1
            let opensThatClause =
                isConjunction && (previous.word == "note" || followsStatement && !next.has(.phraseBreak))
            let subjectMayFollow = isAnother || next.has(.determiner) || next.namesParty
            let opensJoinedClause = joinsClauses(token) && hasVerb && !isInRelativeClause && subjectMayFollow
            let isVerb =
                token.has([.copula, .auxiliary, .finiteVerb, .keyword]) && previous.word != "to"
                && !(previous.has([.determiner, .gerund]) && isKeywordBeforeNoun(index))

            if opensThatClause || opensJoinedClause {
                start = skip([.coordinator, .connective], from: index + 1, to: words.upperBound - 1)
                if self[start].word == "as" && self[start + 1].word == "such" { start += 2 }
                isAnother = isIntroductory(at: start)
                (hasVerb, isInRelativeClause) = (isAnother, false)
            } else if token.has(.relative) {
                isInRelativeClause = !isAnother
            } else if isVerb && !isInRelativeClause {
                if index > start { isAnother = true }
                hasVerb = true
            }
        }
        return (start, isAnother)
    }

    private func joinsClauses(_ token: Token) -> Bool {
        switch token.word {
        case "then", "so", "whether", "because": true
        default: token.has(.coordinator)
        }
    }

    /// "If the water is hot the lid of the kettle MUST": the subject is the phrase next to the keyword, with those that
    /// it hangs on by "of". In "If it is hot a server that has a lid MUST", it is the party with the relative clause.
    private func subjectWithoutConnectingWord(in words: Range<Int>, _ nearest: Int) -> Int {
        var subject = nearest
        var end = words.upperBound
        while let link = preposition(takingAllOf: subject ..<? end), link > words.lowerBound {
            (subject, end) = (startOfPhrase(endingAt: link, notBefore: words.lowerBound), link)
        }
        let earlier = words.lowerBound + 1 ..<? nearest
        guard let party = earlier.last(where: { self[$0].namesParty && self[$0 + 1].has(.relative) }),
            !namesParty(nounPhrase(from: subject, to: words.upperBound))
        else { return subject }
        return startOfPhrase(endingAt: party + 1, notBefore: words.lowerBound)
    }
}
