import MusterModel

/// What keeps a guess from being certain, however far ahead it is in the votes.
struct Dissent {
    let evidence: [Evidence]
    let named: [Cast.Meaning?]
    let blocks: [Block]

    /// How many duties are looked at, before and after.
    private static let reach: Int = 10

    func speaks(against guess: Attribution, at index: Int) -> Bool {
        let item = evidence[index]
        let isOnBothSides = guess.bearers.roles == .eitherPeer && guess.bearers.parties.count != 1
        guard !isOnBothSides else { return false }
        // "Pouring and tasting" can be the work of two.
        if item.hasTwoActions { return true }
        // "lid: REQUIRED. It lists the teas that MUST be in the pot."
        if item.isOnParameter, item.isRelative || tellsNoEnd(item) || isOnAnotherThing(item) { return true }
        guard guess.basis != .leadIn else { return false }
        // In "The tea URL MAY return a cup", the thing stands for whoever serves it.
        if item.isAction, !item.nouns.isEmpty { return true }
        guard guess.basis == .message else { return false }
        return isInOtherMessage(item) || tellsNoEnd(item) || isReversed(guess.bearers, at: index)
    }

    /// "lid: The rim of a matching Cup MUST be round" binds whoever has the Cup.
    private func isOnAnotherThing(_ item: Evidence) -> Bool {
        item.nouns.first?.namesMessage == false && item.nouns.contains { $0.namesMessage && !$0.isRequestOrResponse }
    }

    /// "The response MUST be put in the request body."
    private func isInOtherMessage(_ item: Evidence) -> Bool {
        item.nouns.contains(where: \.isResponse) && item.carrier.contains(where: \.isRequest)
    }

    /// "The check MAY be skipped" can bind either end of a message.
    private func tellsNoEnd(_ item: Evidence) -> Bool { item.side == nil && item.verb != nil }

    /// The section's named duties put the party at the other end: there the server sends a request of its own.
    private func isReversed(_ bearers: Bearers, at index: Int) -> Bool {
        let section = blocks[evidence[index].block].section
        let side = evidence[index].side ?? .sender
        var balance = 0
        for other in max(0, index - Self.reach)..<min(evidence.count, index + Self.reach + 1) {
            guard let meaning = named[other], meaning.scope == .particular, let theirs = evidence[other].side,
                blocks[evidence[other].block].section == section
            else { continue }
            balance += (meaning.bearers == bearers) == (theirs == side) ? 1 : -1
        }
        return balance < 0
    }
}
