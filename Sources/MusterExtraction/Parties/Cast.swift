import MusterModel

/// A document's parties, and what each name in it means.
struct Cast {
    struct Meaning {
        enum Scope {
            /// One party.
            case particular
            /// "The server", where there are two kinds of server.
            case anyKind
            /// "An implementation", "an endpoint".
            case everyone
            /// A name that is too rare to be a party's, or "this specification".
            case nobody
        }

        var bearers: Bearers
        var scope: Scope
        /// The name has so few duties that it may well be another for one of the main parties.
        var isDoubtful: Bool = false

        var isShared: Bool { scope == .everyone || bearers.parties.count > 1 }
    }

    /// Those with the most duties first.
    private(set) var parties: [Party] = []
    /// For each party, those that are kinds of it.
    private(set) var kinds: [Bearers] = []
    /// The parties that have a fair share of the duties.
    private(set) var leading: PartySet = []
    /// Among leading parties with no role, the one that sends requests and the one that answers.
    private(set) var requester: PartySet = []
    private(set) var responder: PartySet = []
    /// All the main parties together: those whom a rule for the protocol as a whole binds.
    private(set) var main = Bearers()
    /// The main parties whose names put them at one end of every message.
    private(set) var senders: PartySet = []
    private(set) var receivers: PartySet = []
    /// The main parties are kinds of one thing, as an ingress router and an egress router are.
    private(set) var areKindred: Bool = false
    /// The main parties that the document leaves no doubt of.
    private(set) var established: PartySet = []
    /// A server asks more than it answers, so a "request" need not be the client's.
    private(set) var serversSendRequests: Bool = false
    /// Every party is a client or a server. Among others, "a node" is mostly some of them, and the text seldom says which.
    let hasOnlySides: Bool
    private var meanings = HashedTable<Meaning>()
    private var nounsOfOneParty = HashedTable<Void>()
    private let aliases: Aliases
    /// Whom "an implementation" means, and whom "an endpoint" does, which leaves out a proxy that is named in passing.
    private var everyone = Bearers(roles: .eitherPeer)
    private(set) var peers = Bearers(roles: .eitherPeer)

    init(_ census: Census) {
        aliases = census.aliases
        let members = census.parties
        hasOnlySides = members.count < 2 || members.allSatisfy { $0.hasPlainRole || $0.roles == .other }
        for (place, member) in members.enumerated() {
            var party = member.party
            while parties.contains(where: { $0.id == party.id }) { party.id += "-\(place + 1)" }
            parties.append(party)
            guard member.roles != .other else { continue }
            let isLeading = census.isLeading(member)
            if isLeading { leading.insert(PartySet(at: place)) }
            everyone.parties.insert(PartySet(at: place))
            if isLeading || member.roles != .intermediary || members[0].roles == .intermediary {
                peers.parties.insert(PartySet(at: place))
            }
            if isLeading, member.roles == .intermediary { peers.roles.insert(.intermediary) }
        }
        everyone.roles = peers.roles
        for (place, member) in members.enumerated() {
            var meaning = Meaning(
                bearers: bearers(at: place), scope: .particular,
                isDoubtful: member.isLesserKind || census.isDoubtful(member) || census.isPoorlyKnown(member)
                    || member.coversOthers && !hasOnlySides)
            kinds.append(bearers(of: member.kinds))
            meaning.bearers = meaning.bearers.union(kinds[place])
            for key in member.keys {
                var meaning = meaning
                if members.count > 1, member.looseKeys.contains(key) { meaning.isDoubtful = true }
                meanings[key.hash, default: meaning] = meaning
                nounsOfOneParty[key.noun.hash, default: ()] = ()
            }
        }
        for name in census.generalNames {
            let meaning = Meaning(bearers: bearers(of: name.kinds), scope: .anyKind)
            for key in name.keys { meanings[key.hash, default: meaning] = meaning }
        }
        for key in census.protocolNames {
            let meaning = Meaning(bearers: everyone, scope: .everyone, isDoubtful: !hasOnlySides)
            meanings[key.hash, default: meaning] = meaning
        }
        for abbreviation in aliases.abbreviations { nounsOfOneParty[abbreviation.hash, default: ()] = () }
        addBareNouns(of: members)
        findMainParties(in: census)
    }

    private mutating func findMainParties(in census: Census) {
        let members = census.parties
        for (place, member) in members.enumerated() where member.roles != .other {
            let party = PartySet(at: place)
            let isLeading = leading.contains(party)
            guard
                isLeading || member.duties >= members[0].duties / 3 || member.hasPlainRole && !census.isDoubtful(member)
            else { continue }
            if member.roles.isEmpty, isLeading, census.isDoubtful(member) { continue }
            main = main.union(bearers(of: member.kinds.union(party)))
            if member.end == .sender { senders.insert(party) }
            if member.end == .receiver { receivers.insert(party) }
            guard isLeading else { continue }
            if !member.isImplied, !member.isLesserKind, !census.isDoubtful(member), !census.isPoorlyKnown(member) {
                established.insert(party)
            }
            // One such sentence can be a slip of the grammar.
            if member.roles.isEmpty, member.requesting >= 2, requester.isEmpty { requester = party }
            if member.roles.isEmpty, member.requesting <= -2, responder.isEmpty { responder = party }
            if member.roles == .server, member.requesting >= 2 { serversSendRequests = true }
        }
        let leaders = members.filter(census.isLeading)
        areKindred =
            leaders.count > 1
            && leaders.allSatisfy {
                !$0.hasPlainRole
                    && ($0.keys[0].noun == leaders[0].keys[0].noun || $0.position != nil || $0.genus != nil)
            }
    }

    /// "The server" can be any party whose name ends in "server".
    private mutating func addBareNouns(of members: [Candidate]) {
        for (place, member) in members.enumerated() {
            for key in member.keys where key.qualifier != nil && !member.hasUmbrellaNoun {
                let known = meanings[key.noun.hash]
                guard known == nil || known?.scope == .anyKind else { continue }
                let kinds = bearers(at: place).union(known?.bearers ?? Bearers())
                let meaning = Meaning(bearers: kinds, scope: .anyKind)
                meanings[key.noun.hash, default: meaning] = meaning
            }
        }
    }

    func meaning(of name: PartyName) -> Meaning {
        let key = aliases.resolve(name.key)
        if var meaning = name.keyByAction.flatMap({ meanings[$0.hash] }), meanings[key.hash]?.scope != .particular {
            // The sender of one message can be the receiver of the protocol's main one.
            meaning.isDoubtful = true
            return meaning
        }
        if let meaning = meanings[name.key.hash] ?? meanings[key.hash] { return meaning }
        if var meaning = meanings[key.noun.hash] {
            // Beside a tea server and a cake server, a "toast server" may be a third.
            if meaning.scope == .anyKind, !hasOnlySides { meaning.isDoubtful = true }
            return meaning
        }
        if Candidate.meansAnyImplementation(key.noun) {
            return Meaning(bearers: everyone, scope: .everyone, isDoubtful: !hasOnlySides)
        }
        if name.roles == .eitherPeer || Candidate.isUmbrella(key.noun) {
            return Meaning(bearers: peers, scope: .everyone, isDoubtful: !hasOnlySides)
        }
        return Meaning(bearers: Bearers(roles: name.roles), scope: .nobody)
    }

    func isNounOfOneParty(_ noun: Word) -> Bool { nounsOfOneParty.contains(noun.hash) }

    func bearers(at place: Int) -> Bearers { Bearers(parties: PartySet(at: place), roles: parties[place].roles) }

    func bearers(of set: PartySet) -> Bearers {
        parties.indices.reduce(Bearers()) { set.contains(PartySet(at: $1)) ? $0.union(bearers(at: $1)) : $0 }
    }

    /// The parties that have some of `roles`, and no others.
    func having(_ roles: Roles) -> PartySet {
        parties.indices.reduce(into: []) { set, place in
            let own = parties[place].roles
            if !own.isEmpty, roles.isSuperset(of: own == .intermediary ? own : own.subtracting(.intermediary)) {
                set.insert(PartySet(at: place))
            }
        }
    }

    func ids(of set: PartySet) -> [String] {
        parties.indices.filter { set.contains(PartySet(at: $0)) }.map { parties[$0].id }
    }
}
