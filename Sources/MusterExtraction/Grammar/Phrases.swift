import MusterModel

/// A sentence's tokens, with the rules that find noun phrases among them. Ranges are of tokens.
struct Phrases {
    /// A noun phrase, or several that "and" or "or" join, and whom they name.
    struct NounPhrase {
        var range: Range<Int>
        var namesParty: Bool
        var roles: Roles
    }

    var tokens: [Token] = []

    /// Outside the sentence stands a full stop, so rules can look both ways freely.
    @inline(__always) subscript(index: Int) -> Token {
        UInt(bitPattern: index) < UInt(bitPattern: tokens.count) ? tokens[index] : .edge
    }

    var count: Int { tokens.count }

    /// The first index from `start` whose token has none of `traits`.
    func skip(_ traits: Traits, from start: Int, to limit: Int) -> Int {
        var index = start
        while index < limit, self[index].has(traits) { index += 1 }
        return index
    }

    func lastIndex(ofMark mark: Unicode.Scalar, in range: Range<Int>) -> Int? { range.last { self[$0].mark == mark } }

    /// The start of the words that run up to `end` with no mark of any kind between them.
    func startOfWordRun(endingAt end: Int, notBefore earliest: Int) -> Int {
        var start = end
        while start > earliest, self[start - 1].isWord { start -= 1 }
        return start
    }

    /// The start of the segment that ends at `end`. A segment is a stretch between marks that are stronger than a comma.
    func startOfSegment(endingAt end: Int) -> Int {
        var start = end
        var depth = 0
        while start > 0, !self[start - 1].isBoundary || depth > 0 {
            if self[start - 1].mark == ")" { depth += 1 } else if self[start - 1].mark == "(" { depth -= 1 }
            start -= 1
        }
        return start
    }

    /// The noun phrase that starts at `start`, without its determiners and without what modifies it from behind: of
    /// "any copper kettle on the stove" it is "copper kettle".
    func nounPhrase(from start: Int, to limit: Int) -> Range<Int> {
        var first = skip([.determiner, .adverb], from: start, to: limit)
        // In "this MUST", the determiner is the whole phrase.
        if first > start, first == limit || self[first].has(.phraseBreak) && !isKeywordBeforeNoun(first) {
            return first - 1 ..<? first
        }
        if self[first].has(.pronoun) && first < limit { return first ..<? first + 1 }
        // "the REQUIRED lid"
        if self[first].has(.keyword) && first + 1 < limit { first += 1 }
        var end = first
        while end < limit, !self[end].has([.phraseBreak, .determiner, .pronoun]) {
            if end > first, self[end].has(.adverb) || opensTrailingModifier(at: end, limit: limit) { break }
            end += 1
        }
        return first ..<? end
    }

    /// The "OPTIONAL" of "the OPTIONAL lid".
    func isKeywordBeforeNoun(_ index: Int) -> Bool {
        self[index].has(.keyword) && self[index + 1].isContent && Keyword(self[index].word)?.isAdjective == true
    }

    /// Whether the word at `index` starts to describe the noun before it ("servers offering tea", "tokens sent in
    /// reply", "clients able to wait"), and is not part of a compound ("token signing key").
    private func opensTrailingModifier(at index: Int, limit: Int) -> Bool {
        let (previous, token, next) = (self[index - 1], self[index], self[index + 1])
        // "A steam capable kettle" is one phrase.
        if token.has(.trailingAdjective) { return !next.isContent }
        let isVerbForm = token.has([.participle, .gerund]) && !token.has(.thing)
        let followsNoun = !previous.has([.possessive, .participle])
        guard isVerbForm, followsNoun, index + 1 < limit else { return false }
        if next.has([.preposition, .determiner, .adverb, .gerund]) { return true }
        if token.has(.gerund) { return describesNounBefore(gerund: index) }
        // "server generated token" is one phrase.
        return previous.namesParty && !next.has(.thing)
    }

    private func describesNounBefore(gerund index: Int) -> Bool {
        let (previous, next) = (self[index - 1], self[index + 1])
        // A singular with no article is no object: "an application hosting server".
        let isPartysNoun = next.roles == .other || !next.roles.isEmpty && WordUse.of(next.word).isActingNoun
        if isPartysNoun, previous.roles.isEmpty, !(previous.namesParty && previous.has(.inflected)),
            !next.has([.endsInS, .possessive]), !self[index + 2].isContent
        {
            return false
        }
        if previous.has([.party, .thing, .inflected]) { return true }
        // "A service using tea" is any that does, where "the service binding secret" is one name.
        guard
            previous.has(.generic) || RoleNouns.umbrellas.contains(previous.word)
                || WordUse.of(previous.word).isActingNoun
        else { return false }
        let article = (0..<index).suffix(Reach.name).last { !self[$0].isContent }.map { self[$0].word }
        return article == "a" || article == "an" || article == "any" || next.has(.pronoun)
            || self[index].word == "using"
    }

    /// The start of the run of nouns, adjectives and determiners that ends at `end`.
    func startOfPhrase(endingAt end: Int, notBefore earliest: Int) -> Int {
        if self[end - 1].has(.pronoun) { return end - 1 }
        var start = end
        while start > earliest, !self[start - 1].has([.phraseBreak, .determiner, .pronoun]) { start -= 1 }
        while start > earliest, self[start - 1].has(.determiner) { start -= 1 }
        return start
    }

    /// A phrase, with the parties' names that are joined to it: "the client and the server".
    func coordinatedPhrase(from start: Int, to limit: Int) -> NounPhrase {
        var whole = describe(nounPhrase(from: start, to: limit))
        while self[whole.range.upperBound].has(.coordinator) || self[whole.range.upperBound].mark == "," {
            let nextStart = skip(.coordinator, from: whole.range.upperBound + 1, to: limit)
            let next = describe(nounPhrase(from: nextStart, to: limit))
            // In "origin and cache servers" the second phrase has the noun of both.
            let sharesNoun = whole.range.count == 1 && next.range.count > 1
            // In "by the client, but the server is free", a new clause starts.
            guard next.namesParty, whole.namesParty || sharesNoun, self[nextStart - 1].word != "but" else { break }
            // "The proxy, not the server,"
            guard self[nextStart].word != "not" else { break }
            whole = NounPhrase(
                range: whole.range.lowerBound ..<? next.range.upperBound, namesParty: true,
                roles: whole.roles.union(next.roles))
        }
        return whole
    }
}
