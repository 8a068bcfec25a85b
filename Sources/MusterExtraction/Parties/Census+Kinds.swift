import MusterModel

/// Finds which parties are kinds of another: the duties of "a router" are the ingress router's too.
extension Census {
    mutating func relateKinds() {
        // Where a "user agent server" is a party, a "user agent" is not just a client.
        if let agent = parties.firstIndex(where: \.isUserAgent),
            parties.contains(where: { $0.isSideOfUserAgent && $0.roles == .server })
        {
            parties[agent].roles = .eitherPeer
        }
        // "A PE" is no third party beside S-PEs and T-PEs that have more duties.
        for place in parties.indices.reversed() {
            let kinds = parties.indices.filter { $0 != place && isKind(parties[$0], of: parties[place]) }
            // A rarer "reflector" is short for the one "session-reflector".
            if kinds.count == 1, kinds[0] < place, parties[kinds[0]].position == nil, !parties[place].isUsers {
                let short = parties.remove(at: place)
                parties[kinds[0]].absorb(short)
                parties[kinds[0]].looseKeys += short.keys
                continue
            }
            guard kinds.count >= 2, kinds.reduce(0, { $0 + parties[$1].ownDuties }) >= parties[place].ownDuties,
                !parties[place].isUsers
            else { continue }
            generalNames.append(parties.remove(at: place))
        }
        for index in generalNames.indices { generalNames[index].kinds = kinds(of: generalNames[index]) }
        for place in parties.indices {
            var kinds = kinds(of: parties[place])
            if place == 0 { kinds.formUnion(partsOfChiefParty) }
            kinds.remove(PartySet(at: place))
            parties[place].kinds = kinds
            for kind in parties.indices where kind > place && kinds.contains(PartySet(at: kind)) {
                parties[kind].isLesserKind = true
                // The ingress router is also just "the router".
                guard isKind(parties[kind], of: parties[place]), let name = parties[place].spellings.first else {
                    continue
                }
                parties[kind].add(.init(text: name.text, count: 0))
            }
        }
    }

    /// Where the document also writes "primary brewer", its "primary" is a kind of brewer. That holds only for a rank: a
    /// "wallet provider" does not make the wallet a provider.
    static func findShortNamedKinds(_ candidates: inout [Candidate]) {
        for place in candidates.indices {
            let short = candidates[place]
            guard Self.ranks.contains(short.keys[0].noun), short.keys[0].qualifier == nil else { continue }
            let qualifier = PartyName.stem(ofQualifier: short.noun.indices, in: short.noun)
            guard
                let general = candidates.firstIndex(where: {
                    $0.keys[0].qualifier == nil && $0.keys.contains { $0.qualifier == qualifier }
                }), general != place
            else { continue }
            candidates[place].genus = candidates[general].keys[0].noun
        }
    }

    private static let ranks: WordSet = "primary secondary backup standby"

    private func kinds(of general: Candidate) -> PartySet {
        parties.indices.reduce(into: []) { kinds, place in
            let isCovered = general.coversOthers && parties[place].roles != .other
            if isCovered || isKind(parties[place], of: general) { kinds.insert(PartySet(at: place)) }
        }
    }

    /// The general name is the other's without its qualifier, or stands at its end, as in "S-PE" and "rfLMA".
    private func isKind(_ kind: Candidate, of general: Candidate) -> Bool {
        guard general.position == nil, general.roles != .other, kind.roles != .other else { return false }
        if general.isUserAgent, kind.isSideOfUserAgent { return true }
        func isGenerals(_ noun: Word) -> Bool {
            let key = PartyName.Key(noun: noun)
            // "The peer" of an exchange is one party, whatever other peers there are.
            let isAny = !general.hasUmbrellaNoun || general.coversOthers
            return isAny && (general.keys.contains(key) || general.keys[0] == aliases.resolve(key))
        }
        return kind.genus.map(isGenerals) == true || kind.keys.contains { $0.qualifier != nil && isGenerals($0.noun) }
    }

    /// The parties that are only parts which the chief one plays: a "host" is now "initiator" and now "responder".
    private var partsOfChiefParty: PartySet {
        guard let chief = parties.first?.keys[0], chief.qualifier == nil,
            RoleNouns.players.contains(chief.noun) || Candidate.isUmbrella(chief.noun)
        else { return [] }
        let others = parties.indices.dropFirst().filter { parties[$0].roles != .other }
        let parts = others.filter { RoleNouns.partsInExchange.contains(parties[$0].keys[0].noun) }
        guard others.allSatisfy({ parts.contains($0) || parties[$0].isGeneral }) else { return [] }
        return parts.reduce(into: []) { $0.insert(PartySet(at: $1)) }
    }
}

extension Candidate {
    fileprivate var isUserAgent: Bool {
        !isUsers && !isSideOfUserAgent && spellings.contains { $0.text.elementsEqual("user agent".utf8) }
    }

    fileprivate var isSideOfUserAgent: Bool {
        hasPlainRole && spellings.contains { $0.text.starts(with: "user agent ".utf8) }
    }
}
