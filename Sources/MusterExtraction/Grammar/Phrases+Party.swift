import MusterModel

/// Tells which noun phrases name a party.
extension Phrases {
    func describe(_ phrase: Range<Int>) -> NounPhrase {
        guard let noun = partyNoun(of: phrase) else { return NounPhrase(range: phrase, namesParty: false, roles: []) }
        let roles = isServiceEndpoint(at: noun, in: phrase) ? .server : self[noun].roles
        return NounPhrase(range: phrase, namesParty: true, roles: roles)
    }

    func namesParty(_ phrase: Range<Int>) -> Bool { partyNoun(of: phrase) != nil }

    /// What the subject of a verb mostly is.
    func doer(of verb: Int) -> WordUse.Subject? {
        let next = self[skip(.adverb, from: verb + 1, to: count)]
        // "MUST be able to", "MUST be prepared to"
        if self[verb].has(.copula), next.has([.trailingAdjective, .readiness]) { return .party }
        return WordUse.of(self[verb].word).subject
    }

    /// The word that says which party a phrase names. It is the last, unless the one before says more.
    func partyNoun(of phrase: Range<Int>) -> Int? {
        guard let last = phrase.last, !self[last].has(.possessive) else { return nil }
        let head = self[last]
        let modifier = phrase.count > 1 && !self[last - 1].has(.possessive) ? self[last - 1] : .edge
        if head.closesPhrase { return last }
        if isServiceEndpoint(at: last, in: phrase) { return last }
        // A "client implementation" is a client, and a "cache recipient" a cache.
        if head.has(.generic), modifier.namesParty, modifier.roles != .other || !head.namesParty { return last - 1 }
        let isVague = head.namesParty && !head.hasOwnRole && head.roles != .other
        // "Origin" is a server only where it stands alone: an "origin node" is none.
        if isVague, modifier.hasOwnRole, modifier.word != "origin" { return last - 1 }
        guard head.roles == .other else { return head.namesParty ? last : nil }
        // A "mail server operator" answers for the server, and so does its author.
        let isMaker =
            Self.makers.contains(head.word) && modifier.namesParty && (modifier.hasOwnRole || modifier.roles.isEmpty)
        if WordUse.of(head.word).isActingNoun || head.word == "operators" || head.word == "administrators" || isMaker {
            return phrase.dropLast().last { self[$0].namesParty && !self[$0].has(.possessive) } ?? last
        }
        // A "certificate extension" is data, while "this extension" and "future extensions" are documents.
        return modifier.has(.thing) || modifier.namesParty ? nil : last
    }

    private static let makers: WordSet = "author authors designer designers"

    /// An endpoint is either peer, but the "token endpoint" is a place on the server.
    func isServiceEndpoint(at noun: Int, in phrase: Range<Int>) -> Bool {
        let isEndpoint = self[noun].word == "endpoint" || self[noun].word == "endpoints"
        return isEndpoint && noun > phrase.lowerBound && self[noun - 1].has(.service)
    }

    /// The phrases in `range` that name a party, each with the token that stands before it. "The client secret" names
    /// none, and nor does "a malicious client", of which nothing can be required.
    func forEachParty(in range: Range<Int>, _ body: (_ phrase: Range<Int>, _ roles: Roles, _ before: Token) -> Void) {
        for index in range where self[index].namesParty && !self[index].has(.possessive) {
            let next = self[index + 1]
            // A singular subject's verb is never in its plain form.
            let isVerb = next.has([.endsInS, .participle, .gerund, .trailingAdjective]) || self[index].has(.endsInS)
            let isNoun = next.has(.thing) || next.isContent && !isVerb && !next.has(.generic)
            let modifiesNext = isNoun && index + 1 < range.upperBound || next.namesParty
            guard !modifiesNext else { continue }
            let start = startOfPhrase(endingAt: index + 1, notBefore: max(range.lowerBound, index - Reach.name))
            let phrase = describe(skip(.determiner, from: start, to: index) ..<? index + 1)
            let isHostile = phrase.range.contains { self[$0].has(.hostile) }
            if phrase.namesParty, !isHostile { body(phrase.range, phrase.roles, self[start - 1]) }
        }
    }

    /// The subject of the clause that starts at `start`, whose verb no keyword marks: in "the steward sees a ticket",
    /// the word in "s" before the object is the verb.
    func subjectOfPlainClause(at start: Int, to limit: Int) -> Range<Int> {
        let joined = coordinatedPhrase(from: start, to: limit)
        if joined.namesParty {
            // All of "the client credentials server" is a name where a verb follows it.
            guard !self[joined.range.upperBound].has([.copula, .auxiliary, .finiteVerb]),
                let noun = joined.range.dropLast().first(where: precedesVerb)
            else {
                return withLastParty(joined.range, before: limit)
            }
            return joined.range.lowerBound..<noun + 1
        }
        let phrase = joined.range
        // "A Server Hello message is sent"
        if self[phrase.upperBound - 1].has(.thing), self[phrase.upperBound].has([.copula, .gerund]),
            !phrase.dropLast().contains(where: precedesVerb)
        {
            return phrase
        }
        let party = phrase.prefix(Reach.name).last { index in
            self[index].namesParty && !self[index].has(.possessive) && !self[index + 1].has(.thing)
        }
        if let party { return phrase.lowerBound..<party + 1 }
        let next = self[phrase.upperBound]
        let verbFollows = next.has([.copula, .auxiliary, .finiteVerb, .keyword])
        let endsInVerb = phrase.count > 1 && (next.mark == "," || next.isWord && !verbFollows)
        return endsInVerb ? phrase.dropLast() : phrase
    }

    /// Whether a party's noun is followed by a verb that agrees with it, though the phrase ends in a party too: "the client
    /// caches it", "clients cache it", "the server serves hungry clients".
    private func precedesVerb(_ noun: Int) -> Bool {
        let (token, next, after) = (self[noun], self[noun + 1], self[noun + 2])
        guard token.namesParty, !token.has(.possessive), next.isContent, !next.has([.possessive, .generic]),
            token.has(.endsInS) != next.has(.endsInS), !next.has([.participle, .gerund])
        else { return false }
        return next.namesParty ? after.has([.determiner, .pronoun]) : after.isContent && !next.has(.thing)
    }

    /// In "clients and servers exchange cups", the second name has run on into its verb, and has to be cut from it.
    func withLastParty(_ subject: Range<Int>, before limit: Int) -> Range<Int> {
        guard self[subject.upperBound].joinsEquals else { return subject }
        let next = nounPhrase(from: subject.upperBound + 1, to: limit)
        let noun = next.dropLast().prefix(3).first { index in
            let verb = self[index + 1]
            return self[index].namesParty && !self[index].has(.possessive) && !verb.namesParty
                && (self[index].has(.endsInS) || !verb.has(.thing))
        }
        return noun.map { subject.lowerBound..<$0 + 1 } ?? subject
    }

    /// The subject of the condition that opens a segment: "steward" in "However, when a steward sees a ticket".
    func subjectOfOpeningCondition(from start: Int, to limit: Int) -> Range<Int>? {
        guard let conjunction = (start ..<? limit).first(where: { opensCondition(at: $0, inSegmentFrom: start) }) else {
            return nil
        }
        // "if and only if"
        let subject = skip([.subordinator, .coordinator, .adverb], from: conjunction + 1, to: limit)
        guard !self[subject].has([.gerund, .participle, .phraseBreak]) else { return nil }
        let phrase = subjectOfPlainClause(at: subject, to: limit)
        return phrase.isEmpty ? nil : phrase
    }

    /// "If" and its like, and the last word of "should", "each time" and "in cases where" before a subject.
    private func opensCondition(at index: Int, inSegmentFrom start: Int) -> Bool {
        let (previous, token) = (self[index - 1], self[index])
        let opensClause = index == start || previous.has([.punctuation, .adverb, .coordinator])
        if token.has(.subordinator) {
            let followsCase = token.word == "where" && (previous.word == "case" || previous.word == "cases")
            return opensClause && token.word != "as" || followsCase && index <= start + 4
        }
        guard self[index + 1].has(.determiner) else { return false }
        return token.word == "should" && index == start
            || token.word == "time" && previous.has(.determiner) && previous.word != "the" && index == start + 1
    }

    /// The subject of a sentence's main clause, which may have no keyword.
    func mainSubject(before limit: Int) -> Range<Int>? {
        guard let start = startOfMainClause(in: 0 ..<? limit, mustNameParty: false) else { return nil }
        let phrase = subjectOfPlainClause(at: start, to: limit)
        return phrase.isEmpty ? nil : phrase
    }
}
