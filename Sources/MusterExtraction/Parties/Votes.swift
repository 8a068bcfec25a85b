import MusterModel

/// The votes of the signs on one requirement.
struct Votes {
    private(set) var tally = Tally()
    /// A request or a response has been weighed.
    var hasMessage: Bool = false
    /// The weightiest sign for each entry of the tally.
    private var strongest: [(sign: Sign, weight: Float)] = []
    private let main: Bearers

    /// - Parameter main: All the main parties together.
    init(main: Bearers) {
        self.main = main
        strongest.reserveCapacity(4)
    }

    /// A party with few duties of its own gets a third of a sign's weight, unless the sign names it outright: it is
    /// spoken of more often than it is bound.
    mutating func add(_ bearers: Bearers, _ sign: Sign, times strength: Float = 1) {
        let isMinor = !bearers.parties.isEmpty && bearers.parties.isDisjoint(with: main.parties)
        let share = strength * (isMinor && sign != .leadIn && sign != .ownSection ? 0.3 : 1)
        let isAll = main.parties.count > 1 && bearers.parties.isSuperset(of: main.parties)
        let weight = sign.weight * share
        guard let place = tally.add(isAll ? main : bearers, weight) else { return }
        if place == strongest.count { strongest.append((sign, 0)) }
        // What holds of the whole document explains little, so any other sign is given as the reason first.
        let telling = if case .commonest = sign.basis { weight / 100 } else { weight }
        if telling > strongest[place].weight { strongest[place] = (sign, telling) }
    }

    /// Shares the sign's weight out as `shares` are shared.
    mutating func add(_ shares: Tally, _ sign: Sign, times strength: Float = 1) {
        for entry in shares.entries { add(entry.bearers, sign, times: strength * entry.weight / shares.total) }
    }

    /// Where the parties do different things, a duty is seldom that of all, unless a sign says so outright. So if one
    /// party comes near them in the votes, it is the better guess.
    var partyBehindAll: Attribution? {
        guard main.parties.count > 1, tally.leader() == main,
            let all = tally.entries.firstIndex(where: { $0.bearers == main }),
            !strongest[all].sign.isDirect, strongest[all].sign != .bothEnds,
            let party = tally.leader(where: { $0.parties.count == 1 }),
            let place = tally.entries.firstIndex(where: { $0.bearers == party }),
            4 * tally.entries[place].weight >= tally.entries[all].weight
        else { return nil }
        return Attribution(bearers: party, basis: strongest[place].sign.basis, isCertain: false)
    }

    /// The answer with the most weight. It is certain where it is well ahead of every answer that would put the duty on
    /// another checklist: by enough to keep 99% of the model-labelled duties on their party's checklist.
    /// - Parameter weightOfUnknownParty: The party that is bound may be one that was not found, and so has no votes.
    /// - Parameter hasTwoSides: What speaks against one party speaks for the other. Among more, the party that is bound
    ///   may be one that nothing nearby names, unless a lead-in says who it is.
    func answer(weightOfUnknownParty: Float, hasTwoSides: Bool) -> Attribution? {
        guard var winner = tally.leader() else { return nil }
        let support = tally.weight(of: winner)
        // A vote for a role alone goes to a party in that role.
        let roles = winner.roles
        if winner.parties.isEmpty { winner = tally.leader { $0.roles == roles && !$0.parties.isEmpty } ?? winner }
        guard let place = tally.entries.firstIndex(where: { $0.bearers == winner }) else { return nil }
        let rival = tally.leader { !winner.includes($0) }
        let lead = support - max(rival.map(tally.weight(of:)) ?? 0, weightOfUnknownParty)
        let sign = strongest[place].sign
        // The text around a rule for a message is as often about its other end.
        let opposesMessage = tally.entries.indices.contains {
            tally.entries[$0].bearers == rival && strongest[$0].sign.isDirect
        }
        let neededLead: Float =
            opposesMessage
            ? 4 : !hasTwoSides && sign != .leadIn ? (sign.isDirect ? 2.5 : 4) : sign.isDirect ? 1.25 : sign.certainLead
        return Attribution(bearers: winner, basis: sign.basis, isCertain: lead >= neededLead)
    }
}
