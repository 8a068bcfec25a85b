import MusterModel

/// Gives a role to a party whose name tells none.
extension Census {
    /// Whoever faces the server is its client, and whoever faces the client is its server. Where the document has
    /// neither, they are the two parties of which one asks and the other answers.
    mutating func giveRoles() {
        let main = parties.indices.filter { isLeading(parties[$0]) && parties[$0].roles != .other }
        let open = main.filter { place in
            let party = parties[place]
            // A "host" is the client's own, and a proxy stands between the two. A router or a gateway can be either.
            let noun = party.keys[0].noun
            let isVague = party.roles == .eitherPeer && party.keys[0].qualifier == nil && noun != "peer"
            if isVague || party.roles == .intermediary && noun != "router" && noun != "gateway" { return false }
            return !party.hasPlainRole && !party.coversOthers && party.end == nil && party.position == nil
                && !party.isUsers
        }
        for place in open {
            // What the series shows of its name counts as much as two duties.
            let party = parties[place]
            let name = party.qualifier + (party.qualifier.isEmpty ? "" : "-").utf8 + party.noun
            let use = WordUse.of(Word(name)).requestingAsName
            parties[place].requesting += 2 * Float(use == 0 ? WordUse.of(party.keys[0].noun).requestingAsName : use)
        }
        guard let asker = open.max(by: { parties[$0].requesting < parties[$1].requesting }),
            let answerer = open.min(by: { parties[$0].requesting < parties[$1].requesting })
        else { return }
        // A router mostly stands between the two, so more has to show that it is one of them.
        func shows(_ requesting: Float, _ place: Int) -> Bool {
            guard parties[place].roles != .intermediary else {
                return requesting >= 2 && parties.count(where: \.hasPlainRole) == 1
            }
            return main.count == 2 ? requesting >= -1 : requesting > 0
        }
        let hasClient = main.contains { parties[$0].roles == .client }
        let hasServer = main.contains { parties[$0].roles == .server }
        if hasServer, !hasClient, shows(parties[asker].requesting, asker) { give(.client, to: asker) }
        if hasClient, !hasServer, shows(-parties[answerer].requesting, answerer) { give(.server, to: answerer) }
        guard !hasClient, !hasServer, main.count == 2, parties[asker].requesting >= 0,
            parties[answerer].requesting <= -2,
            parties[asker].requesting - parties[answerer].requesting >= 4
        else { return }
        give(.client, to: asker)
        give(.server, to: answerer)
    }

    private mutating func give(_ role: Roles, to place: Int) {
        parties[place].roles = parties[place].roles.intersection(.intermediary).union(role)
    }
}
