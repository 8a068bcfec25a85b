import MusterModel

/// A phrase after a preposition is that preposition's object, so at most a part of it can be the subject.
extension Phrases {
    func partFromPreposition(subjectOf clause: inout Clause) {
        guard clause.link == .ownSubject, let preposition = preposition(governing: clause.start) else { return }
        let (first, rest) = (clause.subject.lowerBound, clause.subject.dropFirst())
        // "At least one server"
        if self[first].word == "least" || self[first].word == "most" { return }
        // "In general servers MUST" lacks a comma, and the preposition takes the first noun.
        let opensClause = !self[preposition - 1].isWord || self[preposition - 1].has([.coordinator, .adverb])
        if opensClause, preposition == clause.start - 1, self[preposition].word != "to", namesParty(rest),
            describe(rest).roles != .other, self[first + 1].isContent, !self[first + 1].closesPhrase,
            clause.subjectModifier.isEmpty, !clause.isPassive,
            self[rest.upperBound - 1].has(.endsInS) || self[first - 1].has(.demonstrative)
        {
            (clause.subject, clause.start) = (rest, rest.lowerBound)
        } else {
            clause.isSubjectInDoubt = true
        }
    }

    /// The preposition that ties a phrase to the one before. Of "to the relay cups", it may take only "the relay".
    func preposition(takingAllOf phrase: Range<Int>) -> Int? {
        let start = phrase.lowerBound
        if self[start - 1].word == "of" { return start - 1 }
        let pointsAtIt =
            self[start - 1].word == "that" && self[start - 2].has(.preposition)
            && !self[start].has([.endsInS, .determiner])
        let noun = skip(.determiner, from: start, to: phrase.upperBound)
        // The word after "to" can be a verb.
        let isNoun = noun > start || pointsAtIt || self[noun].has([.party, .endsInS])
        guard isNoun, phrase.upperBound - noun == 1, let link = preposition(governing: pointsAtIt ? start - 1 : start),
            self[link].word != "except", self[link - 1].isContent, !self[link - 1].has(.finiteVerb)
        else { return nil }
        // In "If the client opts in the server MUST" and "When it takes over the server MUST", the word belongs to the verb.
        let needsObject = self[link].word == "by" || self[link].word == "from" || self[link].word == "between"
        return needsObject || self[link - 1].has([.thing, .party]) || !self[noun].namesParty ? link : nil
    }

    /// The "by" of "by the server", and the "between" of "between the client and the server".
    private func preposition(governing start: Int) -> Int? {
        if self[start - 1].joinsEquals, self[start - 2].namesParty {
            let first = startOfPhrase(endingAt: start - 1, notBefore: 0)
            return self[first - 1].word == "between" ? first - 1 : nil
        }
        // A citation, which has no token, can be the object.
        let isAdjacent = self[start].start - self[start - 1].end <= 2
        return isAdjacent && self[start - 1].has(.preposition) && !self[start - 1].has(.subordinator) ? start - 1 : nil
    }
}
