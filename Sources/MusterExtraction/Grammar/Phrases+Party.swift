import MusterModel

/// Tells which noun phrases name a party.
extension Phrases {
    func describe(_ phrase: Range<Int>) -> NounPhrase {
        let roles = roles(of: phrase)
        return NounPhrase(range: phrase, namesParty: !roles.isEmpty, roles: roles)
    }

    func namesParty(_ phrase: Range<Int>) -> Bool { describe(phrase).namesParty }

    /// The roles that a noun phrase names by its last noun.
    func roles(of phrase: Range<Int>) -> Roles {
        guard let index = phrase.last else { return [] }
        let head = self[index]
        let modifier = phrase.count > 1 ? self[index - 1] : .edge
        if head.has(.possessive) { return [] }
        if head.closesPhrase { return head.roles }
        // A "client implementation" is a client.
        if head.has(.generic), modifier.namesParty { return modifier.roles }
        // An endpoint is either peer, but the "token endpoint" is a place on the server.
        if head.word == "endpoint" || head.word == "endpoints" {
            if modifier.has(.service) { return .server }
            if modifier.roles == .client { return .client }
        }
        // A "certificate extension" is data, while "this extension" and "future extensions" are documents.
        let isData = head.roles == .other && (modifier.has(.thing) || modifier.namesParty)
        return isData ? [] : head.roles
    }

    /// The phrases in `range` that name a party, each with the token that stands before it. "The client secret" names
    /// none, and nor does "a malicious client", of which nothing can be required.
    func forEachParty(in range: Range<Int>, _ body: (_ phrase: Range<Int>, _ roles: Roles, _ before: Token) -> Void) {
        for index in range where self[index].namesParty && !self[index].has(.possessive) {
            let next = self[index + 1]
            let modifiesNext = next.has(.thing) && index + 1 < range.upperBound || next.namesParty
            guard !modifiesNext else { continue }
            let start = startOfPhrase(endingAt: index + 1, notBefore: max(range.lowerBound, index - Reach.name))
            let phrase = describe(skip(.determiner, from: start, to: index) ..<? index + 1)
            let isHostile = phrase.range.contains { self[$0].has(.hostile) }
            if phrase.namesParty, !isHostile { body(phrase.range, phrase.roles, self[start - 1]) }
        }
    }
}
