import CStandard
import MusterModel

/// Gives a side to a party that its name and the plain rules leave without one, by the fitted weights of its conduct.
extension Census {
    /// What is weighed for one party.
    struct SideCues {
        var own: [Cue]
        /// Those of the other party that has most duties. What makes that a server makes this one a client.
        var opposite: [Cue]
    }

    /// How much the other party's conduct counts beside a party's own. Accuracy/sides.py has the same figure.
    private static let weightOfOpposite: Float = 0.4

    mutating func giveRolesByConduct(_ conduct: Conduct) {
        let open = parties.indices.filter(canGainSide)
        guard !open.isEmpty else { return }
        let likeliest = sideCues(ofPartiesAt: open, conduct).map(Self.likeliestSide)
        // A wrong side is worse than none, and most so where it takes a party's duties off the server's checklist.
        for (place, (side, chance)) in zip(open, likeliest) where chance > (side == .client ? 0.6 : 0.5) {
            if side == .client, parties[place].requesting < 0 { continue }
            giveByConduct(side, to: place)
        }
        // Less has to show the side of the one party that faces a client or a server.
        let main = parties.indices.filter { isLeading(parties[$0]) }
        for (place, (side, chance)) in zip(open, likeliest)
        where chance > 0.2 && main.contains(place) && canGainSide(place) {
            let others = main.filter { $0 != place }.map { parties[$0].roles.intersection(.eitherPeer) }
            let isFacing = !others.isEmpty && others.allSatisfy { $0 == Roles.eitherPeer.subtracting(side) }
            if isFacing, parties[place].roles != .intermediary { giveByConduct(side, to: place) }
        }
    }

    private mutating func giveByConduct(_ side: Roles, to place: Int) {
        give(side, to: place)
        parties[place].hasRoleByConduct = true
    }

    /// A "client" that mostly returns and rejects may be the client of some other protocol, and the server of this one.
    mutating func doubtClients(_ conduct: Conduct) {
        let hasServer = parties.contains { $0.roles == .server && isLeading($0) }
        for (place, party) in parties.enumerated() where party.roles == .client {
            if party.hasRoleByConduct, !isClientsPlaceOpen {
                parties[place].mayBeOtherSide = true
                continue
            }
            let isCredible = hasServer && !party.hasInferredRole
            // Most clients face a server and plainly ask, and are not worth the reading.
            if isShort || party.isUsers || isCredible && party.requesting > 0 { continue }
            // A few duties are too little to speak against a name.
            if party.ownDuties < (party.hasInferredRole ? 3 : 5) { continue }
            let leanings = Leanings(ofSides: conduct.cues(of: party))
            // A role that was only inferred has to be borne out.
            let margin: Float = party.hasInferredRole ? -0.5 : isCredible ? 1 : 0
            parties[place].mayBeOtherSide = leanings[.server] - leanings[.client] > margin
        }
    }

    /// A server whose side was only inferred has to bear it out. So has each of two main servers, as one may be the
    /// other's client.
    mutating func doubtServers(_ conduct: Conduct) {
        guard !isShort else { return }
        let hasTwo = parties.count { $0.roles == .server && isLeading($0) } > 1
        for (place, party) in parties.enumerated() where party.roles == .server && !party.isUsers {
            guard party.ownDuties >= 3, party.hasInferredRole || hasTwo && isLeading(party) else { continue }
            parties[place].mayBeOtherSide = !isBorneOut(server: party, conduct)
        }
    }

    private func isBorneOut(server: Candidate, _ conduct: Conduct) -> Bool {
        let noun = server.keys[0].noun
        if server.hasInferredRole {
            // "An implementation" can be a word for both sides, however much it answers.
            if Candidate.meansAnyImplementation(noun) || RoleNouns.vague.contains(noun) { return false }
            // A client's duties speak of its server: of this party, or of "the server".
            let cues = parties.first { $0.roles == .client }.map(conduct.cues) ?? []
            let words = cues.lazy.filter { $0.place == .duty }.map(\.word)
            let isNamed = server.keys.contains { words.contains($0.noun) }
            if isNamed != words.contains("server") { return isNamed }
        }
        let leanings = Leanings(ofSides: conduct.cues(of: server))
        // The name of a "responder" speaks for its side.
        return leanings[.client] - leanings[.server] <= (RoleNouns.answerers.contains(noun) ? 2 : 0)
    }

    /// The document's main servers are so by name, and it has no client to speak of. Else a party that reads like a
    /// client may have its side the wrong way round, or be a word for both sides.
    private var isClientsPlaceOpen: Bool {
        parties.contains { $0.roles == .server && !$0.hasInferredRole }
            && !parties.contains { $0.roles == .server && $0.hasInferredRole && isLeading($0) }
            && !parties.contains { $0.roles == .client && !$0.hasRoleByConduct && $0.ownDuties >= 3 }
    }

    private static func likeliestSide(_ cues: SideCues) -> (side: Roles, chance: Float) {
        let (own, opposite) = (Leanings(ofSides: cues.own), Leanings(ofSides: cues.opposite))
        let client = expf(min(60, own[.client] + weightOfOpposite * opposite[.server]))
        let server = expf(min(60, own[.server] + weightOfOpposite * opposite[.client]))
        return (client > server ? .client : .server, max(client, server) / (1 + client + server))
    }

    func sideCues(ofPartiesAt places: [Int], _ conduct: Conduct) -> [SideCues] {
        let chief = parties.prefix(2).map(conduct.cues)
        return places.map { place in
            let own = place < chief.count ? chief[place] : conduct.cues(of: parties[place])
            return SideCues(
                own: own + situation(ofPartyAt: place), opposite: chief.count < 2 ? [] : chief[place == 0 ? 1 : 0])
        }
    }

    private func canGainSide(_ place: Int) -> Bool {
        let party = parties[place]
        guard !isShort, party.ownDuties >= 3, party.position == nil, !party.isUsers, !party.coversOthers,
            !party.hasPlainRole, !party.hasInferredRole
        else { return false }
        // A "registry" can be the server that a document is about, but a "specification" never asks or answers.
        if party.roles == .other { return isLeading(party) && party.requesting <= -3 }
        return party.actions > party.descriptions || isLeading(party) && !party.hasThingsName
    }

    /// A party that has its side already teaches what a side's duties say, and nothing of the situation of one without.
    private func situation(ofPartyAt place: Int) -> [Cue] {
        let party = parties[place]
        guard canGainSide(place) else { return [party.hasPlainRole ? Situation.sided.cue() : Situation.unfit.cue()] }
        let total = parties.reduce(0) { $0 + $1.duties }
        func share(of role: Roles) -> Float {
            (parties.reduce(0) { $0 + ($1.roles == role ? $1.duties : 0) } / total).squareRoot()
        }
        let kind: Situation =
            switch party.roles {
            case []: .roleless
            case .intermediary: .intermediary
            case .other: .body
            default: .peer
            }
        return [
            Situation.open.cue(), kind.cue(), Situation.share.cue(party.duties / total),
            Situation.asking.cue(party.requesting / (party.duties + 2) * 3),
            Situation.clients.cue(share(of: .client)), Situation.servers.cue(share(of: .server)),
            Cue(place: .name, word: party.keys[0].noun),
        ]
    }
}
