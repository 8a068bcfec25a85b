import MusterModel

/// Names that are taken for one party's, and how the document uses them.
struct Candidate {
    struct Spelling {
        /// In lower case and singular.
        var text: [UInt8]
        var count: Float
    }

    /// The first is the one with the most duties.
    var keys: [PartyName.Key]
    var roles: Roles
    /// A duty of which the name is not surely the subject counts for less than one.
    var duties: Float = 0
    /// The part of `duties` that stands for its being a subject in the prose.
    var mentions: Float = 0
    /// The duties whose verb is a thing's: "contain", "appear".
    var descriptions: Int = 0
    /// Those of `keys` that were taken for its own for want of another party: the "server" that is the registrar.
    var looseKeys: [PartyName.Key] = []
    /// The duties that it has as "the ...".
    var definiteDuties: Float = 0
    /// The duties in which its name stands as a protocol's does.
    var protocolDuties: Float = 0
    /// The duties in which it does what only a party can.
    var actions: Int = 0
    /// The duties whose verb the series seldom has.
    var rareActions: Int = 0
    /// The duties in which it acts as a client does, less those in which it acts as a server.
    var requesting: Float = 0
    /// The duties that are about sending, and about receiving.
    var sending: Float = 0
    var receiving: Float = 0
    /// The word that says where it stands, as the "ingress" of "ingress router" does.
    var position: Word?
    /// The end of a message that its name puts it at: "encoder", "receiving node".
    var end: WordUse.Side?
    /// The name that its own ends in, with no blank between: the "PE" of "S-PE".
    var genus: Word?
    /// The party that its definition calls it: the "brewer" of "Leader: The brewer that starts".
    var statedGenus: Word?
    var spellings: [Spelling] = []
    /// The noun of the first key, and the word before it in the commonest name that has one; in lower case.
    var noun: [UInt8] = []
    var qualifier: [UInt8] = []
    /// One of its nouns is a party's in this document only.
    var hasOwnNoun: Bool = false
    /// The qualifier is in capitals, as a protocol's name is.
    var isQualifiedByProtocol: Bool = false
    /// The document has a term or an abbreviation for it, or the user has named it.
    var isDefined: Bool = false
    /// One of its names is in capitals, or has an abbreviation.
    var isAbbreviated: Bool = false
    /// The user has named it.
    var isUsers: Bool = false
    /// It is called "node" or "endpoint", and the client or the server is one too.
    var coversOthers: Bool = false
    /// The parties that are kinds of it, whose duties its own are too.
    var kinds: PartySet = []
    /// It is a kind of a party that has more duties, so one implementation is likely to be both.
    var isLesserKind: Bool = false
    /// No duty names it: it stands for whoever writes what the other party reads.
    var isImplied: Bool = false
    /// Neither its name nor the document tells its role, which is taken from what it does.
    var hasInferredRole: Bool = false
    /// Only the fitted weights of its duties' words give it its side.
    var hasRoleByConduct: Bool = false
    /// It is taken for a client or a server, and could well be the other instead, or both.
    var mayBeOtherSide: Bool = false
    /// The id that the user gave it.
    var givenName: String?

    mutating func absorb(_ other: Candidate) {
        keys += other.keys.filter { !keys.contains($0) }
        // "Sender" says nothing of a role that another name tells.
        let isOpen = roles.isEmpty || roles == .eitherPeer
        if roles == .other || isOpen && !other.roles.isEmpty && other.roles != .other { roles = other.roles }
        hasOwnNoun = hasOwnNoun || other.hasOwnNoun
        duties += other.duties
        definiteDuties += other.definiteDuties
        protocolDuties += other.protocolDuties
        requesting += other.requesting
        isAbbreviated = isAbbreviated || other.isAbbreviated
        mentions += other.mentions
        actions += other.actions
        rareActions += other.rareActions
        descriptions += other.descriptions
        looseKeys += other.looseKeys
        sending += other.sending
        receiving += other.receiving
        isDefined = isDefined || other.isDefined
        givenName = givenName ?? other.givenName
        if qualifier.isEmpty, other.duties >= 2 { qualifier = other.qualifier }
        for spelling in other.spellings { add(spelling) }
    }

    mutating func add(_ spelling: Spelling) {
        if let index = spellings.firstIndex(where: { $0.text == spelling.text }) {
            spellings[index].count += spelling.count
        } else if spellings.count < Self.mostNames {
            spellings.append(spelling)
        }
    }

    private static let mostNames: Int = 24

    var party: Party {
        // In a long document, a name that stands once is mostly a noun with some adjective.
        let usual = spellings.filter { $0.count != 1 || duties < 10 || !$0.text.contains(.space) }
        let name = givenName ?? String(decoding: chiefName, as: UTF8.self)
        let others = usual.sorted { $0.count > $1.count }.map { String(decoding: $0.text, as: UTF8.self) }
        let id = name.asciiWords.joined(separator: "-")
        return Party(id: id.isEmpty ? "party" : id, names: [name] + others.filter { $0 != name }, roles: roles)
    }

    private var chiefName: [UInt8] {
        guard let commonest = spellings.max(by: { $0.count < $1.count }) else { return noun }
        // Two letters, as "as", make a poor id.
        if commonest.text.count <= 2, let long = spellings.first(where: { $0.text.contains(.space) }) {
            return long.text
        }
        // A party that is simply the client is called so, whatever else it is called.
        let plain = spellings.first {
            Role(rawValue: String(decoding: $0.text, as: UTF8.self)).map(Roles.init) == roles
        }
        if let plain, plain.count >= commonest.count / 2 { return plain.text }
        return commonest.text
    }

    /// Its nouns are "endpoint", "sender" or the like, which in most documents are no party's own.
    var isGeneral: Bool {
        guard position == nil else { return false }
        return hasUmbrellaNoun ? roles.isEmpty || roles == .eitherPeer : roles == .eitherPeer && !hasOwnNoun
    }
    /// A "registry" is a list in most documents, and a server in some.
    var mayNeedDefinition: Bool { hasOwnNoun || roles == .other && WordUse.of(keys[0].noun).isActingNoun }
    /// Its qualifier says what it does at one time: "revoking agent", "receiver LSR".
    var isPassingPart: Bool {
        position == nil && !isDefined && (end != nil || qualifier.has(suffix: "ing", in: qualifier.indices))
    }
    /// Its verbs alone speak for it: the series does not have its noun as a party's, nor is that made as "leader" is.
    var hasThingsName: Bool {
        (roles.isEmpty || hasInferredRole) && hasOwnNoun && !isUsers && !isAbbreviated && position == nil
            && !keys.contains { WordUse.of($0.noun).isActingNoun } && !endsIn(["er", "or", "ant", "ent", "ee"])
    }
    /// "Operation", "encoding", "policy", but not the "function" or the "station" that many protocols have.
    var hasAbstractName: Bool {
        hasThingsName && endsIn(["ion", "ing", "cy", "ity", "ship", "ure"]) && keys[0].noun != "function"
    }
    private func endsIn(_ endings: [StaticString]) -> Bool {
        endings.contains { noun.has(suffix: $0, in: noun.indices) }
    }
    var ownDuties: Float { duties - mentions }
    /// It is a party of its own, and nothing tells yet whether it is a client or a server.
    var lacksSide: Bool { roles.isEmpty || roles == .eitherPeer && !isGeneral && !coversOthers }
    var isCalledByRole: Bool { keys[0].noun == "client" || keys[0].noun == "server" }
    var hasPlainRole: Bool { roles == .client || roles == .server }
    var isDirection: Bool { position == nil && keys.contains { Self.end(of: $0.noun) != nil } }
    var hasUmbrellaNoun: Bool { keys.allSatisfy { Self.isUmbrella($0.noun) } }
    /// "Node", but not "mobile node".
    var isUmbrella: Bool { hasUmbrellaNoun && keys.contains { $0.qualifier == nil } }

    static func end(of noun: Word) -> WordUse.Side? {
        RoleNouns.senders.contains(noun) ? .sender : RoleNouns.receivers.contains(noun) ? .receiver : nil
    }

    static func isUmbrella(_ noun: Word) -> Bool { meansAnyImplementation(noun) || RoleNouns.umbrellas.contains(noun) }
    static func meansAnyImplementation(_ noun: Word) -> Bool { RoleNouns.anyImplementation.contains(noun) }
}
