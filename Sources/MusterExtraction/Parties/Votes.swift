import MusterModel

/// The votes of the signs on one requirement.
struct Votes {
    private(set) var tally = Tally()
    private var cast: [(sign: Sign, bearers: Bearers, weight: Float)] = []

    private let leading: PartySet

    init(leading: PartySet) {
        self.leading = leading
        cast.reserveCapacity(32)
    }

    /// A party with few duties of its own gets a third of a weak sign's weight: it is named more often than it is bound.
    mutating func add(_ bearers: Bearers, _ sign: Sign, times strength: Float = 1) {
        guard !bearers.isEmpty else { return }
        let isMinor = !bearers.parties.isEmpty && bearers.parties.isDisjoint(with: leading)
        let weight = sign.weight * strength * (isMinor && sign.weight < 3 ? 0.3 : 1)
        tally.add(bearers, weight)
        cast.append((sign, bearers, weight))
    }

    /// Shares the sign's weight out as `shares` are shared.
    mutating func add(_ shares: Tally, _ sign: Sign, times strength: Float = 1) {
        for entry in shares.entries { add(entry.bearers, sign, times: strength * entry.weight / shares.total) }
    }

    /// The bounds on certainty are those at which about one guess in twenty was wrong on the model-labelled duties.
    /// - Parameters:
    ///   - hasTwoSides: What speaks against one party speaks for the other. Among more, the party that is bound may be
    ///     one that nothing nearby names.
    ///   - isOnMessage: The clause is about sending or receiving, where the text nearby is as likely about the other end.
    func answer(hasTwoSides: Bool, isOnMessage: Bool) -> Attribution? {
        guard var winner = tally.leader() else { return nil }
        // A vote for a role alone goes to a party in that role.
        let roles = winner.roles
        if winner.parties.isEmpty { winner = tally.leader { $0.roles == roles && !$0.parties.isEmpty } ?? winner }
        guard
            let strongest = cast.lazy.filter({ [winner] in winner.includes($0.bearers) }).max(by: {
                $0.weight < $1.weight
            })
        else {
            return nil
        }
        let support = tally.weight(within: winner)
        let against = cast.reduce(0) { $0 + ($1.sign == .commonest || winner.includes($1.bearers) ? 0 : $1.weight) }
        let agreement = support / (support + against)

        let hasStrongSign = strongest.weight >= 6 && agreement >= 0.6 || strongest.weight >= 4 && agreement >= 0.7
        let hasManySigns = hasTwoSides && support >= 3.5 && agreement >= 0.75
        let isUnopposed = agreement >= 0.9 && (isOnMessage ? support >= 4 : hasTwoSides && support >= 2)
        let bindsAll = winner.parties.count > 1 && winner.parties.isSuperset(of: leading) && agreement >= 0.9
        // Where a party has few duties, its section holds many of the main parties' too.
        let isMinor = !winner.parties.isEmpty && winner.parties.isDisjoint(with: leading)
        let isCertain = hasStrongSign || bindsAll || !isMinor && (hasManySigns || isUnopposed)
        return Attribution(bearers: winner, basis: strongest.sign.basis, isCertain: isCertain)
    }
}
