import MusterModel

/// Counts the names that a document gives duties to, and decides which are parties and which are the same party.
struct Census {
    /// Those with the most duties first.
    var parties: [Candidate] = []
    /// Names that are no party's own, each with the parties that it stands for.
    var generalNames: [Candidate] = []
    /// Names of the protocol itself, which stand for any implementation.
    private(set) var protocolNames: [PartyName.Key] = []
    let aliases: Aliases
    let isShort: Bool
    /// Under two in five of a long document's duties name anybody.
    let namesFew: Bool
    /// For fitting the weights, what was weighed for each party's side can be kept.
    private(set) var record: [(party: String, cues: SideCues)] = []
    /// The duties that name anybody.
    private var total: Float = 0

    init(_ document: Document, evidence: [Evidence], tagger: Tagger, keepsRecord: Bool = false) {
        var kinds = Self.counted(evidence, in: document, tagger: tagger)
        let nouns = kinds.reduce(into: HashedTable<Void>()) { $0[$1.keys[0].noun.hash, default: ()] = () }
        aliases = Aliases(tagger: tagger, isUsed: { nouns.contains($0.hash) })
        let total = kinds.reduce(0) { $0 + $1.duties }
        self.total = total
        // A long text can name few, and a thing that acts once in it is still a slip.
        isShort = evidence.count < Self.shortest || total < Float(Self.shortest) && 2 * total > Float(evidence.count)
        namesFew = !isShort && 5 * evidence.count { $0.party?.standing == .sure } < 2 * evidence.count
        kinds = spellOutAbbreviations(in: kinds)
        var candidates = Self.grouped(kinds, by: \.noun.hash).flatMap(tellApart)
        candidates.sort { $0.duties > $1.duties }
        // Whatever is further down has no chance, and each is compared with each.
        candidates = Array(candidates.prefix(2 * PartySet.capacity))
        Self.mergeSameEnds(&candidates)
        Self.mergeSameQualifiers(&candidates)
        Self.mergeRelatedNames(&candidates)
        Self.mergeNumberedNames(&candidates)
        Self.mergeInitials(&candidates)
        Self.mergeServersOfSameName(&candidates)
        Self.mergeLongerNames(&candidates)
        Self.findShortNamedKinds(&candidates)
        // Clients, servers and endpoints need no definition, and most documents have no others to speak of.
        let fewest = max(1, total / 50)
        if candidates.contains(where: { $0.duties >= fewest && $0.mayNeedDefinition }) {
            Statements(document, tagger: tagger, aliases: aliases).apply(to: &candidates)
        }
        mergeLoneSender(&candidates)
        protocolNames = Self.takeProtocolNames(from: &candidates, title: document.title)
        Self.applyUsersNames(tagger.vocabulary.usersNames, to: &candidates)
        Self.mergeRequester(&candidates)
        candidates.sort { $0.duties > $1.duties }
        parties = Array(choose(among: candidates).prefix(PartySet.capacity - 1))
        addProducer(evidence: evidence, candidates: candidates)
        giveRoles(abbreviations: tagger.abbreviations)
        let conduct = Conduct(document, evidence: evidence, tagger: tagger, aliases: aliases)
        if keepsRecord {
            record = Array(zip(parties.map(\.party.id), sideCues(ofPartiesAt: Array(parties.indices), conduct)))
        }
        giveRolesByConduct(conduct)
        doubtClients(conduct)
        doubtServers(conduct)
        mergeRoleNouns()
        mergeNamesakes()
        relateKinds()
    }

    /// A document with fewer duties is too short for any to be a slip.
    static let shortest: Int = 12

    /// A party with a tenth of the duties is one of those that the document is about.
    func isLeading(_ candidate: Candidate) -> Bool { candidate.duties >= total / 10 }

    private func choose(among candidates: [Candidate]) -> [Candidate] {
        let particular = candidates.filter { !$0.isGeneral && recurs($0) }
        let hasSides = hasClientAndServer(particular)
        let hasDirections = directionsAreParties(among: candidates)
        var named = candidates.filter { candidate in
            guard candidate.isGeneral else { return recurs(candidate) }
            guard !candidate.isUmbrella else { return false }
            if candidate.isDirection { return hasDirections && (candidate.duties >= 2 || isLeading(candidate)) }
            // A "branch node" needs no definition, unless the document is about clients and servers.
            let isKind =
                candidate.isDefined
                || candidate.keys[0].qualifier != nil && !candidate.isPassingPart && candidate.duties >= 2 && !hasSides
            return isKind && recurs(candidate) || isLeading(candidate)
        }
        let umbrella = candidates.first {
            $0.isUmbrella && !Candidate.meansAnyImplementation($0.keys[0].noun) && isLeading($0)
        }
        // A client and a server that are named in passing are not whom "an endpoint" stands for.
        let areSidesRare = !isShort && !particular.contains { $0.hasPlainRole && $0.duties >= 3 }
        if let umbrella, servesClients(umbrella, among: named) {
            named.append(umbrella)
        } else if var umbrella, !hasSides || areSidesRare {
            // "The peer" that talks to an authenticator is one party. "A node" is one only for want of others.
            let hasKinds = named.contains { $0.keys[0].noun == umbrella.keys[0].noun }
            let facesServer = umbrella.keys[0].noun == "peer" && named.contains { $0.roles == .server && isLeading($0) }
            let isOneParty =
                !hasKinds && umbrella.duties >= 3 && (umbrella.definiteDuties >= umbrella.duties / 2 || facesServer)
            umbrella.coversOthers = !isOneParty
            if named.count(where: isLeading) < 2 || umbrella.ownDuties > named.map(\.ownDuties).max() ?? 0 {
                named.append(umbrella)
            }
        }
        if !named.contains(where: isLeading) { named += candidates.filter(\.isUmbrella).prefix(1) }
        return named.sorted { $0.duties > $1.duties }
    }

    /// An "endpoint" that keeps answering, and has only clients to talk to, is a party of its own and not either peer.
    private func servesClients(_ umbrella: Candidate, among others: [Candidate]) -> Bool {
        umbrella.keys[0].noun == "endpoint" && umbrella.requesting <= -max(2, umbrella.duties / 8)
            && others.contains { $0.roles == .client && isLeading($0) }
            && others.allSatisfy { $0.roles == .client || $0.roles != .intermediary && 2 * $0.duties < umbrella.duties }
    }

    func hasClientAndServer(_ candidates: [Candidate]) -> Bool {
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

    /// Between a client and a server, or a host and a router, a "sender" is either of them. It is a party where senders
    /// and receivers have the most duties, or where it has no receiver and stands opposite one other party.
    private func directionsAreParties(among candidates: [Candidate]) -> Bool {
        let directions = candidates.filter(\.isDirection)
        let duties = directions.reduce(0) { $0 + $1.duties }
        let others = candidates.filter { !$0.isDirection && !$0.isUmbrella && $0.roles != .other }
        // A "receiver" that has most duties, and no sender, is whom the requests go to.
        if directions.count == 1, directions[0].end == .receiver, duties >= total / 2 { return true }
        if hasClientAndServer(others) || others.count(where: isLeading) >= 2 {
            return duties > 2 * others.reduce(0) { $0 + $1.duties }
        }
        return duties >= max(total / 5, directions.count > 1 ? others.first?.duties ?? 0 : 0)
    }

    /// In a short text one duty makes a party. In a long one, a noun with one or two is mostly a slip of the grammar.
    private func recurs(_ candidate: Candidate) -> Bool {
        let use = WordUse.of(candidate.keys[0].noun)
        // A specification or IANA has duties, but is no implementation.
        if candidate.roles == .other { return candidate.duties >= 3 && use.isActingNoun }
        if candidate.ownDuties < 0.5, !isShort, !isLeading(candidate) { return false }
        if isShort || candidate.hasPlainRole { return true }
        let isPartyNoun = !candidate.roles.isEmpty || use.isPartyNoun || candidate.position != nil
        if candidate.hasThingsName, !isPartyNoun {
            // "The operation MUST return a list" is said of whoever runs it.
            let fewest = candidate.hasAbstractName ? total / 2 : total / 10
            let onlyActs = !candidate.hasAbstractName && candidate.actions >= 4 && candidate.descriptions == 0
            if candidate.duties < fewest, !onlyActs { return false }
        }
        // "The separator MUST retain its encoding": a thing, too, can have a party's verb now and then.
        // The nouns that the series has both ways, as "interface" and "network", need the most.
        let fewestActions = use.isActingNoun ? (candidate.isDefined ? 1 : 3) : 2
        // A rare verb is mostly a party's, but shows none by itself.
        let actions = candidate.actions > 0 ? candidate.actions + candidate.rareActions : 0
        guard isPartyNoun || candidate.isUsers || actions >= fewestActions else { return false }
        let isKnown = candidate.isDefined || !candidate.roles.isEmpty || total < 12 && isPartyNoun
        return candidate.duties >= (isKnown ? max(0.7, total / 150) : max(1.4, total / 45))
    }

    /// A format's rules seldom say who writes it. Where the only party just reads, they are a producer's.
    private mutating func addProducer(evidence: [Evidence], candidates: [Candidate]) {
        guard let reader = parties.first, parties.count(where: isLeading) == 1, !reader.isUmbrella,
            reader.position == nil
        else { return }
        let reads = reader.end == .receiver || reader.receiving >= 3 && reader.receiving >= 3 * reader.sending
        // Whoever signs or issues a thing writes it, even where only the prose says so.
        let issuer = candidates.first { RoleNouns.issuers.contains($0.keys[0].noun) && $0.keys[0] != reader.keys[0] }
        let isOpen = reader.roles.isEmpty || reader.roles == .eitherPeer
        guard reads && isOpen || issuer != nil && reader.roles != .server && reader.receiving >= reader.sending else {
            return
        }
        let rules = Float(evidence.count { $0.party == nil && $0.side == .sender })
        guard rules >= max(3, reader.duties) else { return }
        let named = issuer ?? candidates.first { $0.end == .sender }
        var producer = named ?? Candidate(keys: [.init(noun: "producer")], roles: [], noun: Array("producer".utf8))
        parties.removeAll { $0.keys[0] == producer.keys[0] }
        (producer.duties, producer.end, producer.roles) = (reader.duties, .sender, isOpen ? reader.roles : [])
        (producer.isImplied, parties[0].end) = (true, .receiver)
        parties.insert(producer, at: 1)
    }
}
