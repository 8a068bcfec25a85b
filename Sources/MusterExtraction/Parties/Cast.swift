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
    }

    /// Those with the most duties first.
    private(set) var parties: [Party] = []
    /// The parties that have a fair share of the duties.
    private(set) var leading: PartySet = []
    /// Among leading parties with no role, the one that sends requests and the one that answers.
    private(set) var requester: PartySet = []
    private(set) var responder: PartySet = []
    private var meanings = HashedTable<Meaning>()
    private var nounsOfOneParty = HashedTable<Void>()
    private let aliases: Aliases
    /// Whom "an implementation" means, and whom "an endpoint" does, which leaves out a proxy that is named in passing.
    private var everyone = Bearers(roles: .eitherPeer)
    private(set) var peers = Bearers(roles: .eitherPeer)

    init(_ census: Census) {
        aliases = census.aliases
        let members = census.parties
        var ids: Set<String> = []
        for (place, member) in members.enumerated() {
            var party = member.party
            while !ids.insert(party.id).inserted { party.id += "-\(place + 1)" }
            parties.append(party)
            guard member.roles != .other else { continue }
            let isLeading = census.isLeading(member)
            if isLeading { leading.insert(PartySet(at: place)) }
            everyone.parties.insert(PartySet(at: place))
            if isLeading || member.roles != .intermediary { peers.parties.insert(PartySet(at: place)) }
            if isLeading, member.roles == .intermediary { peers.roles.insert(.intermediary) }
        }
        everyone.roles = peers.roles
        for (place, member) in members.enumerated() {
            var meaning = Meaning(
                bearers: bearers(at: place), scope: .particular, isDoubtful: census.isDoubtful(member))
            // Where "endpoints" are a party and a server is named too, the server is one of them.
            if member.coversOthers { meaning.bearers.parties.formUnion(having(.eitherPeer)) }
            if place == 0 { meaning.bearers.parties.formUnion(census.partsOfChiefParty) }
            for key in member.keys {
                meanings[key.hash, default: meaning] = meaning
                nounsOfOneParty[key.noun.hash, default: ()] = ()
            }
        }
        for abbreviation in aliases.abbreviations { nounsOfOneParty[abbreviation.hash, default: ()] = () }
        addBareNouns(of: members)
        let unplaced = members.indices.filter { members[$0].roles.isEmpty && census.isLeading(members[$0]) }
        // One such sentence can be a slip of the grammar.
        if let place = unplaced.first(where: { members[$0].requesting >= 2 }) { requester = PartySet(at: place) }
        if let place = unplaced.first(where: { members[$0].requesting <= -2 }) { responder = PartySet(at: place) }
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
        if let meaning = meanings[name.key.hash] ?? meanings[key.hash] ?? meanings[key.noun.hash] { return meaning }
        if Candidate.meansAnyImplementation(key.noun) { return Meaning(bearers: everyone, scope: .everyone) }
        if name.roles == .eitherPeer || Candidate.isUmbrella(key.noun) {
            return Meaning(bearers: peers, scope: .everyone)
        }
        return Meaning(bearers: Bearers(roles: name.roles), scope: .nobody)
    }

    func isNounOfOneParty(_ noun: Word) -> Bool { nounsOfOneParty.contains(noun.hash) }

    func bearers(at place: Int) -> Bearers { Bearers(parties: PartySet(at: place), roles: parties[place].roles) }

    /// The parties that have some of `roles`, and no others.
    func having(_ roles: Roles) -> PartySet {
        parties.indices.reduce(into: []) { set, place in
            if !parties[place].roles.isEmpty, roles.isSuperset(of: parties[place].roles) {
                set.insert(PartySet(at: place))
            }
        }
    }

    func ids(of set: PartySet) -> [String] {
        parties.indices.filter { set.contains(PartySet(at: $0)) }.map { parties[$0].id }
    }
}
