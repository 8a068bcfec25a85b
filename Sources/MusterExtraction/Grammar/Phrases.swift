import MusterModel

/// A sentence's tokens, with the rules that find noun phrases among them. Ranges are of tokens.
struct Phrases {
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

    /// The noun phrase that starts at `start`, without its determiners and without what modifies it from behind.
    func nounPhrase(from start: Int, to limit: Int) -> Range<Int> {
        var first = skip([.determiner, .adverb], from: start, to: limit)
        // In "this MUST", the determiner is the whole phrase.
        if first > start, first == limit || self[first].has(.phraseBreak) { return first - 1 ..<? first }
        if self[first].has(.pronoun) && first < limit { return first ..<? first + 1 }
        if self[first].has(.keyword) && first + 1 < limit { first += 1 }
        var end = first
        while end < limit, !self[end].has([.phraseBreak, .determiner, .pronoun]) {
            if end > first, self[end].has(.adverb) || endsPhrase(before: end, limit: limit) { break }
            end += 1
        }
        return first ..<? end
    }

    /// Whether the word at `index` starts a modifier of the noun before it: "servers supporting", "tokens sent in".
    private func endsPhrase(before index: Int, limit: Int) -> Bool {
        let (previous, token) = (self[index - 1], self[index])
        if token.word == "capable" || token.word == "able" || token.word == "unable" || token.word == "willing" {
            return true
        }
        guard token.has([.participle, .gerund]), !previous.has([.possessive, .participle]) else { return false }
        if token.has(.thing) || index + 1 == limit { return false }
        return !previous.roles.isEmpty && !self[index + 1].has(.thing) || token.has(.gerund) && !previous.roles.isEmpty
            || self[index + 1].has([.preposition, .determiner, .adverb, .gerund])
            || previous.has(.thing) && token.has(.gerund)
    }

    /// The start of the run of nouns, adjectives and determiners that ends at `end`.
    func startOfPhrase(endingAt end: Int, floor: Int) -> Int {
        if self[end - 1].has(.pronoun) { return end - 1 }
        var start = end
        while start > floor, !self[start - 1].has([.phraseBreak, .determiner, .pronoun]) { start -= 1 }
        while start > floor, self[start - 1].has(.determiner) { start -= 1 }
        return start
    }

    /// The roles that a noun phrase names by its head.
    func roles(of phrase: Range<Int>) -> Roles {
        guard let index = phrase.last else { return [] }
        let head = self[index]
        let modifier = phrase.count > 1 ? self[index - 1] : .edge
        if head.has(.possessive) { return [] }
        if head.closesPhrase { return head.roles }
        if head.has(.generic), !modifier.roles.isEmpty { return modifier.roles }
        if head.word == "endpoint" || head.word == "endpoints" {
            if modifier.has(.service) { return .server }
            if modifier.roles == .client { return .client }
        }
        // A "client certificate extension" or a "key definition" is data; "this extension" and "future extensions" are
        // documents.
        if head.roles == .other && (modifier.has(.thing) || !modifier.roles.isEmpty) { return [] }
        return head.roles
    }

    /// A phrase and those coordinated with it, as in "the client and the server", with all the roles that they name.
    func coordinatedPhrase(from start: Int, to limit: Int) -> (range: Range<Int>, roles: Roles) {
        var phrase = nounPhrase(from: start, to: limit)
        var named = roles(of: phrase)
        while self[phrase.upperBound].has(.coordinator) || self[phrase.upperBound].mark == "," {
            let next = nounPhrase(from: skip(.coordinator, from: phrase.upperBound + 1, to: limit), to: limit)
            let more = roles(of: next)
            // In "authorization and resource servers" the second phrase has the head of both.
            guard !more.isEmpty, !named.isEmpty || phrase.count == 1 && next.count > 1 else { break }
            phrase = phrase.lowerBound ..<? next.upperBound
            named.formUnion(more)
        }
        return (phrase, named)
    }

    /// The phrases in `range` that name a role, each with the token that stands before it.
    func forEachParty(in range: Range<Int>, _ body: (_ phrase: Range<Int>, _ roles: Roles, _ lead: Token) -> Void) {
        for index in range where !self[index].roles.isEmpty && !self[index].has(.possessive) {
            let next = self[index + 1]
            guard !next.has(.thing) || index + 1 == range.upperBound, next.roles.isEmpty else { continue }
            let start = startOfPhrase(endingAt: index + 1, floor: max(range.lowerBound, index - 6))
            let phrase = skip(.determiner, from: start, to: index) ..<? index + 1
            let named = roles(of: phrase)
            if !named.isEmpty, !phrase.contains(where: { self[$0].has(.hostile) }) {
                body(phrase, named, self[start - 1])
            }
        }
    }
}
