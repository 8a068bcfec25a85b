import MusterModel

/// Joins names that have different nouns and mean one party.
extension Census {
    /// The "ingress router" is the "ingress node", and a "transmitter" is the "sending side". Where there is an ingress
    /// and an egress, the sender is the first and the receiver the second.
    static func mergeSameEnds(_ candidates: inout [Candidate]) {
        let hasPath = ["ingress", "egress"].allSatisfy { word in candidates.contains { $0.position == word } }
        func place(of candidate: Candidate) -> Word? {
            if let position = candidate.position { return position }
            guard let end = candidate.end, !candidate.hasPlainRole else { return nil }
            if hasPath { return end == .sender ? "ingress" : "egress" }
            // A "tea encoder" and a "cake encoder" are two.
            let isPlain = candidate.hasUmbrellaNoun || candidate.keys.contains { $0.qualifier == nil }
            return isPlain && candidate.isGeneral ? (end == .sender ? "sender" : "receiver") : nil
        }
        let places = candidates.map(place)
        for index in candidates.indices.reversed() where places[index] != nil {
            guard let first = places.firstIndex(of: places[index]), first < index else { continue }
            let other = candidates.remove(at: index)
            candidates[first].absorb(other)
            candidates[first].position = candidates[first].position ?? other.position
        }
    }

    /// The "receiving application" is the "receiving agent": the qualifier is the same, and one noun says nothing.
    static func mergeSameQualifiers(_ candidates: inout [Candidate]) {
        func isVague(_ candidate: Candidate) -> Bool {
            let noun = candidate.keys[0].noun
            return !candidate.hasPlainRole && (RoleNouns.vague.contains(noun) || Candidate.isUmbrella(noun))
        }
        for index in candidates.indices.reversed() {
            let lesser = candidates[index]
            guard !lesser.qualifier.isEmpty, !lesser.isQualifiedByProtocol, lesser.keys[0].qualifier != nil,
                let greater = candidates[..<index].firstIndex(where: {
                    $0.keys[0].qualifier != nil && $0.qualifier == lesser.qualifier && (isVague($0) || isVague(lesser))
                })
            else { continue }
            candidates[greater].absorb(lesser)
            candidates.remove(at: index)
        }
    }

    /// Where one of the main parties is the client, a rare "client" is that one.
    mutating func mergeRoleNouns() {
        for (role, noun) in [(Roles.client, "client"), (.server, "server")] as [(Roles, Word)] {
            let main = parties.indices.filter { parties[$0].roles == role && isLeading(parties[$0]) }
            guard main.count == 1, parties[main[0]].keys[0].noun != noun || parties[main[0]].isDefined,
                let rare = parties.firstIndex(where: { $0.keys[0] == .init(noun: noun) && $0.roles == role }),
                rare > main[0]
            else { continue }
            // The role's word stays the role's, so it is not added to the party's names.
            parties[main[0]].keys += parties[rare].keys
            parties[main[0]].looseKeys += parties[rare].keys
            parties[main[0]].duties += parties[rare].duties
            parties.remove(at: rare)
        }
    }

    /// The "tea server" and the "tea-server" would get one id, and no user could tell them apart.
    mutating func mergeNamesakes() {
        var ids = parties.map(\.party.id)
        for place in parties.indices.reversed() {
            guard let first = ids[..<place].firstIndex(of: ids[place]), !parties[place].isUsers else { continue }
            let twin = parties.remove(at: place)
            parties[first].absorb(twin)
            ids.remove(at: place)
        }
    }

    /// A name whose qualifier is made from another's noun is the same party's: "sending node" and "sender", "parental
    /// agent" and "parent". "Log client" and "log" are not, as the first has a role of its own.
    static func mergeRelatedNames(_ candidates: inout [Candidate]) {
        var index = 0
        while index < candidates.count {
            let qualified = candidates[index]
            // A "larder operator" answers for the larder, while a "larder profile" is another specification.
            let isKeeper = qualified.roles == .other && WordUse.of(qualified.keys[0].noun).isActingNoun
            let canBeAlias = qualified.roles.isEmpty || qualified.roles == .eitherPeer || isKeeper
            let other = candidates.indices.first { other in
                // A "responder router" is the responder.
                let playsPart =
                    qualified.roles == .intermediary
                    && RoleNouns.partsInExchange.contains(candidates[other].keys[0].noun)
                return other != index && (canBeAlias || playsPart) && !qualified.isUmbrella
                    && (qualified.keys[0].qualifier != nil || !candidates[other].isCalledByRole)
                    && !candidates[other].hasUmbrellaNoun
                    && isMade(qualified.qualifier, from: candidates[other].noun)
            }
            guard let other else {
                index += 1
                continue
            }
            // The part tells the side, whatever box plays it.
            if !canBeAlias { candidates[index].roles = candidates[other].roles }
            candidates[min(index, other)].absorb(candidates[max(index, other)])
            candidates.remove(at: max(index, other))
            index = min(index, other) + 1
        }
    }

    /// A "requester" is the client, unless a "responder" or a "receiver" has duties too. Then either side may play the
    /// part.
    static func mergeRequester(_ candidates: inout [Candidate]) {
        guard let requester = candidates.firstIndex(where: { $0.keys[0].noun == "requester" }),
            let client = candidates.firstIndex(where: { $0.keys.contains(.init(noun: "client")) }), client != requester,
            !candidates[requester].isUsers, candidates[client].roles == .client
        else { return }
        let hasOwnCounterpart = candidates.contains { other in
            let noun = other.keys[0].noun
            return (noun == "responder" || noun == "receiver")
                && other.duties >= max(2, candidates[requester].duties / 2)
        }
        guard !hasOwnCounterpart || candidates[requester].duties < 2 else { return }
        let lesser = candidates.remove(at: max(requester, client))
        candidates[min(requester, client)].absorb(lesser)
    }

    /// "PE1" and "PE2" are two of the PEs in a picture.
    static func mergeNumberedNames(_ candidates: inout [Candidate]) {
        for index in candidates.indices.reversed() where index < candidates.count {
            let noun = candidates[index].noun
            guard noun.count > 2, noun[noun.count - 1].isDigit, noun[noun.count - 2].isLetter,
                let other = candidates.firstIndex(where: { $0.spellings.contains { $0.text[...] == noun.dropLast() } }),
                other != index
            else { continue }
            var numbered = candidates[index]
            for place in numbered.spellings.indices { numbered.spellings[place].count = 0 }
            candidates[other].absorb(numbered)
            candidates.remove(at: index)
        }
    }

    /// A "TP" that the document never spells out is its "tea pourer".
    static func mergeInitials(_ candidates: inout [Candidate]) {
        for index in candidates.indices.reversed() where index < candidates.count {
            let letters = candidates[index].noun
            guard (2...3).contains(letters.count), candidates[index].keys[0].qualifier == nil else { continue }
            let other = candidates.firstIndex { candidate in
                guard let name = candidate.spellings.first?.text, name.first == letters.first else { return false }
                return name.indices.lazy.filter { $0 == 0 || name[$0 - 1] == .space }.map { name[$0] }.elementsEqual(
                    letters)
            }
            guard let other else { continue }
            let lesser = candidates.remove(at: max(index, other))
            candidates[min(index, other)].absorb(lesser)
        }
    }

    /// Beside a "larder" or a "cache" that has more duties, the "larder server" or the "cache server" is that party.
    static func mergeServersOfSameName(_ candidates: inout [Candidate]) {
        for index in candidates.indices.reversed() where candidates[index].keys[0].noun == "server" {
            let server = candidates[index]
            guard
                let chief = candidates[..<index].firstIndex(where: {
                    $0.noun == server.qualifier && $0.protocolDuties == 0 && !$0.hasPlainRole && !$0.isGeneral
                })
            else { continue }
            candidates[chief].absorb(server)
            candidates[chief].looseKeys += server.keys
            candidates[chief].roles = candidates[chief].roles.intersection(.intermediary).union(.server)
            candidates.remove(at: index)
        }
    }

    /// The "mail host" is the party whose name starts so, the "mail host web server". Where there are two, as a "user
    /// agent client" and a "user agent server", it covers both.
    static func mergeLongerNames(_ candidates: inout [Candidate]) {
        for index in candidates.indices.reversed() {
            guard let name = candidates[index].spellings.first?.text, name.contains(.space) else { continue }
            let opening = name + [.space]
            let longer = candidates.indices.filter { other in
                other != index && candidates[other].spellings.contains { $0.text.starts(with: opening) }
            }
            if longer.count > 1 {
                (candidates[index].coversOthers, candidates[index].roles) = (true, .eitherPeer)
                candidates[index].hasOwnNoun = true
            } else if let other = longer.first, other < index {
                let shorter = candidates.remove(at: index)
                candidates[other].absorb(shorter)
            }
        }
    }

    private static func isMade(_ qualifier: [UInt8], from noun: [UInt8]) -> Bool {
        guard noun.count >= 4 else { return false }
        let noun = noun.elementsEqual("recipient".utf8) ? Array("receiver".utf8) : noun
        let isAgentNoun = noun.has(suffix: "er", in: noun.indices) || noun.has(suffix: "or", in: noun.indices)
        // A "server-side library" is the server, while a "client-to-server link" and a "server-made lid" are things.
        let isCompound = qualifier[orZero: noun.count] == "-" && !qualifier.has(suffix: "-side", in: qualifier.indices)
        return qualifier.starts(with: noun) && !isCompound || isAgentNoun && qualifier == noun.dropLast(2) + "ing".utf8
    }

    static func applyUsersNames(_ names: [Vocabulary.UsersName], to candidates: inout [Candidate]) {
        for name in names {
            let own = candidates.firstIndex { $0.keys.contains(PartyName.Key(noun: name.noun)) }
            if let own { (candidates[own].isDefined, candidates[own].isUsers) = (true, true) }
            guard let party = name.party else { continue }
            let target = candidates.firstIndex { $0.party.isCalled(party) }
            if let target { candidates[target].add(.init(text: name.spelling, count: 0)) }
            guard let own else { continue }
            candidates[target ?? own].givenName = target.map { candidates[$0].party.names[0] } ?? party.lowercased()
            guard let target, target != own else { continue }
            let roles = candidates[target].roles
            candidates[target].absorb(candidates[own])
            candidates[target].roles = roles
            candidates.remove(at: own)
        }
    }
}
