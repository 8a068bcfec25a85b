import MusterModel

/// Some of a document's parties, by their places in its list.
struct PartySet: OptionSet, Hashable {
    let rawValue: UInt32

    /// No document has come near it; of more, those with the most duties are kept.
    static let capacity: Int = UInt32.bitWidth

    init(rawValue: UInt32) { self.rawValue = rawValue }
    init(at place: Int) { rawValue = 1 << UInt32(place) }

    var count: Int { rawValue.nonzeroBitCount }
    /// The one with the most duties.
    var first: Int? { isEmpty ? nil : rawValue.trailingZeroBitCount }
}

/// Those who must comply. There can be a role with no party: "IANA", or the client of a document that never names one.
struct Bearers: Hashable {
    var parties: PartySet = []
    var roles: Roles = []

    var isEmpty: Bool { parties.isEmpty && roles.isEmpty }
    var isOneSide: Bool { roles == .client || roles == .server }
    /// A client and a server, and not one party that can be either.
    var isOnBothSides: Bool { roles == .eitherPeer && parties.count != 1 }

    func union(_ other: Bearers) -> Bearers {
        Bearers(parties: parties.union(other.parties), roles: roles.union(other.roles))
    }

    func includes(_ other: Bearers) -> Bool {
        parties.isSuperset(of: other.parties) && roles.isSuperset(of: other.roles)
    }
}

/// Weights for the possible answers to who must comply.
struct Tally {
    private(set) var entries: [(bearers: Bearers, weight: Float)] = []
    private(set) var total: Float = 0

    /// From 0 towards 1 as sightings add up: one says little.
    var confidence: Float { total / (total + 1.5) }

    /// - Returns: The place of the answer among the entries, if it was counted.
    @discardableResult
    mutating func add(_ bearers: Bearers, _ weight: Float) -> Int? {
        guard !bearers.isEmpty, weight > 0 else { return nil }
        total += weight
        if let index = entries.firstIndex(where: { $0.bearers == bearers }) {
            entries[index].weight += weight
            return index
        }
        guard entries.count < PartySet.capacity else { return nil }
        if entries.isEmpty { entries.reserveCapacity(4) }
        entries.append((bearers, weight))
        return entries.count - 1
    }

    func weight(of bearers: Bearers) -> Float { entries.first { $0.bearers == bearers }?.weight ?? 0 }

    /// The weightiest answer that passes the test, and of equals the first.
    func leader(where passes: (Bearers) -> Bool = { _ in true }) -> Bearers? {
        var best: (bearers: Bearers, weight: Float)?
        for entry in entries where entry.weight > best?.weight ?? 0 && passes(entry.bearers) { best = entry }
        return best?.bearers
    }

    /// The weight of the answers that `bearers` would leave on their checklists.
    func weight(within bearers: Bearers) -> Float {
        entries.reduce(0) { $0 + (bearers.includes($1.bearers) ? $1.weight : 0) }
    }
}
