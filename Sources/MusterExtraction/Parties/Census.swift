import MusterModel

/// Counts the names that a document gives duties to, and decides which are parties and which are the same party.
struct Census {
    /// Those with the most duties first.
    private(set) var parties: [Candidate] = []
    let aliases: Aliases
    /// The duties that name anybody.
    private var total: Float = 0

    init(_ document: Document, evidence: [Evidence], tagger: Tagger) {
        var kinds = Self.counted(evidence, in: document.text)
        let nouns = Set(kinds.map { $0.keys[0].noun })
        aliases = Aliases(tagger: tagger, isUsed: nouns.contains)
        total = kinds.reduce(0) { $0 + $1.duties }
        kinds = spellOutAbbreviations(in: kinds)
        var candidates = Self.grouped(kinds, by: \.noun).flatMap(tellApart)
        candidates.sort { $0.duties > $1.duties }
        // Whatever is further down has no chance, and each is compared with each.
        candidates = Array(candidates.prefix(2 * PartySet.capacity))
        Self.mergeRelatedNames(&candidates)
        Self.mergeLongerNames(&candidates)
        // Clients, servers and endpoints need no definition, and most documents have no others to speak of.
        let fewest = max(1, total / 50)
        if candidates.contains(where: { $0.duties >= fewest && $0.mayNeedDefinition }) {
            Statements(document, tagger: tagger, aliases: aliases).apply(to: &candidates)
        }
        mergeLoneSender(&candidates)
        Self.applyUsersNames(tagger.vocabulary.usersNames, to: &candidates)
        candidates.sort { $0.duties > $1.duties }
        parties = Array(choose(among: candidates).prefix(PartySet.capacity))
        giveRoleToCounterpart()
    }

    /// A party with a tenth of the duties is one of those that the document is about.
    func isLeading(_ candidate: Candidate) -> Bool { candidate.duties >= total / 10 }

    /// In a document of wallets and verifiers, a rare "client" is likely to be one of the two.
    func isDoubtful(_ candidate: Candidate) -> Bool {
        let isVague = candidate.roles.isEmpty || Roles.eitherPeer.isSuperset(of: candidate.roles)
        let isToldApart = candidate.keys.allSatisfy { $0.qualifier != nil }
        guard isVague, !isToldApart, !isLeading(candidate), !candidate.isDefined, candidate.duties <= max(3, total / 25)
        else { return false }
        return candidate.roles.isEmpty
            || parties.contains { isLeading($0) && $0.roles != .client && $0.roles != .server }
    }

    private func choose(among candidates: [Candidate]) -> [Candidate] {
        let particular = candidates.filter { !$0.isGeneral && recurs($0) }
        let hasDirections = directionsAreParties(among: candidates)
        var named = candidates.filter { candidate in
            guard candidate.isGeneral else { return recurs(candidate) }
            guard !candidate.isUmbrella else { return false }
            if candidate.isDirection { return hasDirections && (candidate.duties >= 2 || isLeading(candidate)) }
            return candidate.isDefined && recurs(candidate) || isLeading(candidate)
        }
        let umbrella = candidates.first {
            $0.isUmbrella && !Candidate.meansAnyImplementation($0.keys[0].noun) && isLeading($0)
        }
        if var umbrella, !hasClientAndServer(particular) {
            // "The peer" that talks to an authenticator is one party. "A node" is one only for want of others.
            let hasKinds = named.contains { $0.keys[0].noun == umbrella.keys[0].noun }
            let isOneParty = !hasKinds && umbrella.duties >= 3 && umbrella.definiteDuties >= umbrella.duties / 2
            umbrella.coversOthers = !isOneParty
            if named.count(where: isLeading) < 2 { named.append(umbrella) }
        }
        if !named.contains(where: isLeading) { named += candidates.filter(\.isUmbrella).prefix(1) }
        return named.sorted { $0.duties > $1.duties }
    }

    private func hasClientAndServer(_ candidates: [Candidate]) -> Bool {
        [Roles.client, .server].allSatisfy { role in candidates.contains { $0.roles == role && $0.duties >= total / 50 }
        }
    }

    /// Where no receiver and no server has duties, a "sender" that has more than the client is its usual name.
    private func mergeLoneSender(_ candidates: inout [Candidate]) {
        guard candidates.count(where: \.isDirection) == 1, !hasClientAndServer(candidates),
            let sender = candidates.firstIndex(where: { $0.keys[0].noun == "sender" && $0.isGeneral }),
            let client = candidates.firstIndex(where: { $0.keys[0].noun == "client" }),
            isLeading(candidates[client]), candidates[sender].duties >= candidates[client].duties
        else { return }
        let other = candidates[sender]
        candidates[client].absorb(other)
        candidates.remove(at: sender)
    }

    /// The parties that are only parts which the chief one plays: a "host" is now "initiator" and now "responder".
    var partsOfChiefParty: PartySet {
        guard let chief = parties.first?.keys[0], chief.qualifier == nil,
            RoleNouns.players.contains(chief.noun) || Candidate.isUmbrella(chief.noun)
        else { return [] }
        let others = parties.indices.dropFirst().filter { parties[$0].roles != .other }
        let parts = others.filter { RoleNouns.partsInExchange.contains(parties[$0].keys[0].noun) }
        guard others.allSatisfy({ parts.contains($0) || parties[$0].isGeneral }) else { return [] }
        return parts.reduce(into: []) { $0.insert(PartySet(at: $1)) }
    }

    /// Between a client and a server, or a host and a router, a "sender" is either of them. It is a party where senders
    /// and receivers have the most duties, or where it has no receiver and stands opposite one other party.
    private func directionsAreParties(among candidates: [Candidate]) -> Bool {
        let directions = candidates.filter(\.isDirection)
        let duties = directions.reduce(0) { $0 + $1.duties }
        let others = candidates.filter { !$0.isDirection && !$0.isUmbrella && $0.roles != .other }
        if hasClientAndServer(others) || others.count(where: isLeading) >= 2 {
            return duties > 2 * others.reduce(0) { $0 + $1.duties }
        }
        return duties >= max(total / 5, directions.count > 1 ? others.first?.duties ?? 0 : 0)
    }

    /// In a short text one duty makes a party. In a long one, a noun with one or two is mostly a slip of the grammar.
    private func recurs(_ candidate: Candidate) -> Bool {
        if candidate.roles == .other {
            // A specification or IANA has duties, but is no implementation.
            return candidate.duties >= 3 && WordUse.of(candidate.keys[0].noun).isActingNoun
        }
        let isPlainRole = candidate.roles == .client || candidate.roles == .server
        if total < 12 || isPlainRole { return true }
        let isKnown = candidate.isDefined || !candidate.roles.isEmpty
        return candidate.duties >= (isKnown ? max(0.7, total / 150) : max(1.4, total / 45))
    }

    /// Whoever sends requests to the server is its client, and whoever answers the client is its server.
    private mutating func giveRoleToCounterpart() {
        let sides = parties.filter(isLeading).reduce(into: Roles()) { $0.formUnion($1.roles) }.intersection(.eitherPeer)
        guard sides == .client || sides == .server,
            let place = parties.firstIndex(where: { isLeading($0) && $0.roles.isEmpty })
        else { return }
        if sides == .client, parties[place].requesting < 0 { parties[place].roles = .server }
        if sides == .server, parties[place].requesting > 0 { parties[place].roles = .client }
    }
}
