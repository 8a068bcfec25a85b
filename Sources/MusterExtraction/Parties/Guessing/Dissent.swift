import MusterModel

/// What puts a guess in doubt, however far ahead it is in the votes.
struct Dissent {
    let evidence: [Evidence]
    let named: [Cast.Meaning?]
    let blocks: [Block]

    /// How many duties are looked at, before and after.
    private static let reach: Int = 10

    func speaks(against guess: Attribution, on item: Evidence, at index: Int) -> Bool {
        guard !guess.bearers.isOnBothSides else { return false }
        // "Pouring and tasting" can be the work of two.
        if item.hasTwoActions { return true }
        // "lid: REQUIRED. It lists the teas that MUST be in the pot."
        if item.isOnParameter, item.isRelative || tellsNoEnd(item) || isOnAnotherThing(item) { return true }
        guard guess.basis != .leadIn else { return false }
        // In "The tea URL MAY return a cup", the thing stands for whoever serves it.
        if item.isAction, !item.nouns.isEmpty { return true }
        guard guess.basis == .message else { return false }
        let isOnWholeMessage = item.subjectHead == "request" || item.subjectHead == "response"
        if isInOtherMessage(item) || tellsNoEnd(item) && !isOnWholeMessage { return true }
        // In a section that names nobody, both ends may have to take a value from a message, as they do for a checksum.
        return item.tellsSource && agreement(with: guess.bearers, at: index) == nil
    }

    /// The text itself points at another party, which no weight may overrule: the sentence names that one as the sender
    /// of its subject, or the section's duties have the message go the other way. What "this method" does is for its
    /// provider to see to, though the text around it speaks to its caller.
    func contradicts(_ guess: Attribution, on item: Evidence, at index: Int, cast: Cast) -> Bool {
        let namesAnother = item.hints.contains { hint in
            hint.kind == .sender && item.side != .receiver
                && !guess.bearers.includes(cast.meaning(of: hint.name).bearers)
        }
        return namesAnother || item.ownVerb != nil && !item.isDescription && Self.routines.contains(item.subjectHead)
            || guess.basis == .message && !guess.bearers.isOnBothSides
                && agreement(with: guess.bearers, at: index) ?? 0 < 0
    }

    private static let routines: WordSet = "method function procedure routine callback"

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

    /// How many more of the section's named duties put the party at this end than at the other. It is below zero where
    /// the server sends a request of its own, and nil where none names a party.
    private func agreement(with bearers: Bearers, at index: Int) -> Int? {
        let section = blocks[evidence[index].block].section
        let side = evidence[index].side ?? .sender
        var balance: Int?
        for other in max(0, index - Self.reach)..<min(evidence.count, index + Self.reach + 1) {
            guard let meaning = named[other], meaning.scope == .particular,
                blocks[evidence[other].block].section == section
            else { continue }
            let vote = evidence[other].side.map { (meaning.bearers == bearers) == ($0 == side) ? 1 : -1 }
            balance = (balance ?? 0) + (vote ?? 0)
        }
        return balance
    }
}
