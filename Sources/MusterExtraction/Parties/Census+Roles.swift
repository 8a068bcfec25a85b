import MusterModel

/// Gives a role to a party whose name tells none.
extension Census {
    /// Whoever faces the server is its client, and whoever faces the client is its server. Where the document has
    /// neither, they are the two parties of which one asks and the other answers.
    mutating func giveRoles(abbreviations: [Abbreviation]) {
        giveRolesOfParts()
        giveRoleOfAskingServer()
        giveRoleOfClientsNamesake(abbreviations: abbreviations)
        let main = parties.indices.filter { isLeading(parties[$0]) && parties[$0].roles != .other }
        let open = main.filter { place in
            let party = parties[place]
            // A "host" is the client's own, and a proxy stands between the two. A router or a gateway can be either.
            let noun = party.keys[0].noun
            let isVague =
                party.roles == .eitherPeer && party.keys[0].qualifier == nil && noun != "peer"
                && !party.hasOwnNoun
            if isVague || party.roles == .intermediary && noun != "router" && noun != "gateway" { return false }
            return !party.hasPlainRole && !party.coversOthers && party.end == nil && party.position == nil
                && !party.isUsers
        }
        // What the series shows of its name counts as much as two duties.
        for place in open { parties[place].requesting += 2 * Float(parties[place].requestingByName) }
        guard let asker = open.max(by: { parties[$0].requesting < parties[$1].requesting }),
            let answerer = open.min(by: { parties[$0].requesting < parties[$1].requesting })
        else { return }
        // A router mostly stands between the two, so more has to show that it is one of them.
        func shows(_ requesting: Float, _ place: Int) -> Bool {
            guard parties[place].roles != .intermediary else {
                let isOnlyCounterpart = main.count == 2 && place == 0 && parties[place].keys[0].noun == "gateway"
                return requesting >= 2 && parties.count(where: \.hasPlainRole) == 1
                    || isOnlyCounterpart && requesting >= 0
            }
            // Where it alone faces the other role, a few of its many duties can look like the other's.
            let facesOneRole = open.count == 1 && main.allSatisfy { $0 == place || parties[$0].hasPlainRole }
            return main.count == 2 || facesOneRole ? requesting >= -max(1, parties[place].duties / 5) : requesting > 0
        }
        // Where one party has nearly all the duties, its counterpart has few. A "host" or an "agent" plays both parts.
        let isPlainlyOneSide =
            main == [0] && abs(parties[0].requesting) >= 2 && !RoleNouns.players.contains(parties[0].keys[0].noun)
        let others = isPlainlyOneSide ? parties.indices.filter { parties[$0].ownDuties >= 3 } : main
        let hasClient = others.contains { parties[$0].roles == .client }
        let hasServer = others.contains { parties[$0].roles == .server }
        // Among more than two, one inferred role is too little to infer another from.
        if main.count > 2, main.contains(where: { parties[$0].hasInferredRole }) { return }
        if hasServer, !hasClient, shows(parties[asker].requesting, asker) { give(.client, to: asker) }
        // "The program" beside a client is that client.
        let isSoftware = RoleNouns.vague.contains(parties[answerer].keys[0].noun)
        if hasClient, !hasServer, !isSoftware, shows(-parties[answerer].requesting, answerer) {
            give(.server, to: answerer)
        }
        guard !hasClient, !hasServer, main.count == 2, parties[asker].requesting >= 0,
            parties[answerer].requesting <= -2,
            parties[asker].requesting - parties[answerer].requesting >= 4
        else { return }
        give(.client, to: asker)
        give(.server, to: answerer)
    }

    /// A "Tea Access Server (TAS)" serves its guests, but in a document on what it asks of another server it is the client.
    private mutating func giveRoleOfAskingServer() {
        let servers = parties.indices.filter { parties[$0].roles == .server && isLeading(parties[$0]) }
        guard servers.count == 2, let asker = servers.max(by: { parties[$0].requesting < parties[$1].requesting }),
            parties[asker].isDefined, !parties[asker].isUsers, parties[asker].requesting > 0,
            servers.contains(where: { parties[$0].requesting < 0 }),
            !parties.contains(where: { $0.roles == .client && $0.duties > parties[asker].duties })
        else { return }
        give(.client, to: asker)
    }

    /// A notifier serves and a subscriber asks, whatever requests the notifier sends. Beside a client and a server that
    /// have more duties, such a part can be played by either.
    private mutating func giveRolesOfParts() {
        for place in parties.indices where parties[place].lacksSide && !parties[place].isUsers {
            let noun = parties[place].keys[0].noun
            let role: Roles =
                RoleNouns.askers.contains(noun) ? .client : RoleNouns.answerers.contains(noun) ? .server : []
            guard !role.isEmpty, !hasClientAndServer(parties[..<place].filter { !$0.hasInferredRole }) else { continue }
            give(role, to: place)
        }
    }

    /// The "larder" is the server of a "larder client", and the "tea making element" that of a "tea making client".
    private mutating func giveRoleOfClientsNamesake(abbreviations: [Abbreviation]) {
        guard let chief = parties.first, chief.roles.isEmpty, !chief.isUsers else { return }
        let hasOwnClient = parties.contains { $0.keys[0].noun == "client" && $0.qualifier == chief.noun }
        let hasTwin = chief.spellings.contains { spelling in
            guard chief.isDefined, let blank = spelling.text.lastIndex(of: .space) else { return false }
            let twin = spelling.text[...blank] + "client".utf8
            return abbreviations.contains { $0.expansion.lazy.map(\.lowercasedLetter).elementsEqual(twin) }
        }
        let hasServer = parties.contains { $0.roles == .server && isLeading($0) && $0.qualifier != chief.noun }
        if hasOwnClient || hasTwin, !hasServer { give(.server, to: 0) }
    }

    mutating func give(_ role: Roles, to place: Int) {
        parties[place].roles = parties[place].roles.intersection(.intermediary).union(role)
        parties[place].hasInferredRole = true
    }
}

extension Candidate {
    /// 1 where the series has its name as a client's, and -1 as a server's.
    fileprivate var requestingByName: Int8 {
        let use = WordUse.of(Word(qualifier + (qualifier.isEmpty ? "" : "-").utf8 + noun)).requestingAsName
        return use == 0 ? WordUse.of(keys[0].noun).requestingAsName : use
    }
}
