import MusterModel

/// One name for a party, where it stands in a text: "the sending node".
struct PartyName {
    /// What two names of one party have in common.
    struct Key: Hashable {
        /// In the singular: "node".
        var noun: Word
        /// The stem of the word before it, where that could tell two parties apart: "send".
        var qualifier: Word?

        var hash: UInt64 { qualifier.map { $0.followed(by: noun).hash } ?? noun.hash }
        var bare: Key { Key(noun: noun) }
    }

    var key: Key
    /// The whole name, without adjectives such as "compliant".
    var spelling: Range<Int>
    var noun: Range<Int>
    var qualifier: Range<Int>?
    /// What the noun says; empty for one that only this document makes a party.
    var roles: Roles
    /// "The router" is one that the reader knows, where "a router" and "routers" are any.
    var isDefinite: Bool
    /// The phrase is a part or a product of the party: "the router daemon", "the router advertisement".
    var isOwnerOfSubject: Bool
    /// It is in capitals and stands as a protocol's name does: "TPP MUST", "a TPP implementation".
    var isLikeProtocol: Bool
    /// "All routers", "each router"
    var isUniversal: Bool
    /// Its noun stands later, as that of "home" does in "home and foreign agents".
    var sharesNoun: Bool = false
    /// The key of "a node sending a ping", were it called the "sending node".
    private(set) var keyByAction: Key?

    /// - Parameter phrase: One noun phrase, which need not be known to name a party.
    init(_ phrase: Range<Int>, in phrases: Phrases, text: [UInt8], vocabulary: Vocabulary) {
        var last = phrases.partyNoun(of: phrase) ?? Self.partyBeforeUnknownNoun(phrase, in: phrases)
        roles = phrases[last].roles
        // A "PE router" is a PE.
        if last > phrase.lowerBound, phrases[last - 1].namesParty, phrases[last - 1].roles.isEmpty,
            text[orZero: Int(phrases[last - 1].start) + 1].isUppercaseLetter,
            RoleNouns.boxes.contains(text.singular(phrases[last].range))
        {
            (last, roles) = (last - 1, [])
        }
        let first = phrases[last].closesPhrase ? max(phrase.lowerBound, last - 1) : last
        noun = Int(phrases[first].start) ..<? Int(phrases[last].end)
        let singular = text.singular(phrases[last].range)
        key = Key(noun: first < last ? phrases[first].word.followed(by: singular) : singular)

        var start = first
        while start > max(phrase.lowerBound, first - 3), Self.canQualify(phrases[start - 1]),
            !Self.isVersionOrCited(phrases[start - 1], in: text)
        { start -= 1 }
        let head = phrases[phrase.upperBound - 1]
        let addsNothing = head.has(.generic) || head.roles == .eitherPeer
        let end = addsNothing || !head.namesParty ? last : phrase.upperBound - 1
        isOwnerOfSubject = end < phrase.upperBound - 1 && !addsNothing
        spelling = Int(phrases[start].start) ..<? Int(phrases[end].end)
        let article = phrases[phrase.lowerBound - 1]
        isDefinite = article.word == "the"
        isUniversal = Self.universals.contains(article.word)
        isLikeProtocol =
            text[noun.upperBound - 1].isUppercaseLetter && roles.isEmpty
            && (last < phrase.upperBound - 1 && head.has(.generic) || !article.has(.determiner) && start == first)
        if start < first {
            // The "child zone operator" is the child's.
            let telling = roles == .other ? start : (start..<first).first { Self.tellsEnd(phrases[$0].word) }
            let word = phrases[telling ?? first - 1].range
            (qualifier, key.qualifier) = (word, Self.stem(ofQualifier: word, in: text))
        }
        let next = phrases[phrase.upperBound]
        if start == first, next.word == "sending" || next.word == "receiving" {
            keyByAction = Key(noun: key.noun, qualifier: Self.stem(ofQualifier: next.range, in: text))
        }
        if phrases.isServiceEndpoint(at: last, in: phrase) {
            (key, roles, qualifier) = (vocabulary.usualName(of: "token-service") ?? key, .server, nil)
        } else if let usual = vocabulary.usualName(of: key.noun) {
            (key, qualifier) = (usual, nil)
        }
    }

    private static let universals: WordSet = "all each every both any"

    /// A "TPP 1.2 client" and a "TPP [RFC1] client" are just clients, while a "level 1 router" is a kind.
    private static func isVersionOrCited(_ word: Token, in text: [UInt8]) -> Bool {
        text[orZero: Int(word.end) + 1] == "["
            || text[word.range].contains(where: { $0 == "." })
                && text[word.range].allSatisfy { $0.isDigit || $0 == "." }
    }

    /// The "ingress tea router" is the ingress router.
    private static func tellsEnd(_ word: Word) -> Bool {
        word == "sending" || word == "receiving" || RoleNouns.positions.contains(word)
    }

    /// This name's noun, with another word before it.
    func sharingNoun(with word: Range<Int>, in text: [UInt8]) -> PartyName {
        var name = self
        (name.qualifier, name.key.qualifier, name.sharesNoun) = (word, Self.stem(ofQualifier: word, in: text), true)
        return name
    }

    /// The "UAS core" is the UAS.
    private static func partyBeforeUnknownNoun(_ phrase: Range<Int>, in phrases: Phrases) -> Int {
        let last = phrase.upperBound - 1
        return phrase.count > 1 && phrases[last - 1].namesParty && !phrases[last - 1].has(.possessive) ? last - 1 : last
    }

    static func canQualify(_ token: Token) -> Bool {
        token.isContent && !token.has([.possessive, .finiteVerb, .code, .trailingAdjective])
            && !indifferent.contains(token.word)
    }

    /// Adjectives that pick out some implementations of a party, and make no party of their own.
    private static let indifferent: WordSet = """
        compliant conforming conformant supporting well-behaved new old existing legacy same original particular given \
        single local specific individual one two multiple many most corresponding remote peer neighboring adjacent \
        earlier later
        """

    /// "DHCPv6" and "DHCP" qualify alike, and so do "HTTPS" and "HTTP".
    static func stem(ofQualifier word: Range<Int>, in text: [UInt8]) -> Word {
        if word.count > 3, text[word.upperBound - 1] == "S" { return Word(text, word.dropLast()) }
        let version = text.skipBack(in: word) { $0.isDigit }
        let hasVersion = version < word.upperBound && version > word.lowerBound + 1 && text[version - 1] == "v"
        return Stemmer.stem(text, hasVersion ? word.lowerBound..<version - 1 : word)
    }
}

/// Who must comply, as the text names them.
struct NamedParty {
    /// How well the words show that they name who must comply.
    enum Standing: Comparable {
        /// "The purse MUST include": only the rest of the document can tell whether this is a party or a thing.
        case possible
        /// A party that may not be the one that is bound, or a noun that nothing else shows to act.
        case likely
        case sure
    }

    /// In the document's text.
    var name: Range<Int>?
    /// The noun that a slug calls the party by.
    var head: Range<Int>
    /// Empty for a party that the vocabulary does not know.
    var roles: Roles
    /// Several in "the client or the proxy".
    var names: [PartyName] = []
    var basis: PartyBasis = .subject
    var standing: Standing
    /// Another party may be bound as well, or instead: an unknown name is joined to it ("the client and the LHR"), or only
    /// a table or a comma ties it to the duty.
    var mayBindAnother: Bool = false

    init(_ phrase: Range<Int>, in phrases: Phrases, text: [UInt8], vocabulary: Vocabulary) {
        var start = phrase.lowerBound
        var loneWord: Range<Int>?
        for end in phrase.lowerBound...phrase.upperBound
        where end == phrase.upperBound || phrases[end].has([.coordinator, .punctuation]) {
            let member = phrases.skip(.determiner, from: start, to: end) ..<? end
            // "Tea providers and servers"
            var endsInActor: Bool { member.count > 1 && WordUse.of(text.singular(phrases[end - 1].range)).isActingNoun }
            if end == phrase.upperBound ? !member.isEmpty : phrases.namesParty(member) || endsInActor {
                names.append(PartyName(member, in: phrases, text: text, vocabulary: vocabulary))
            } else if member.count == 1 {
                // "Applications and tea servers" are no application servers.
                mayBindAnother = mayBindAnother || phrases[member.lowerBound].has(.endsInS)
                loneWord = phrases[member.lowerBound].range
            }
            start = end + 1
        }
        // "Home and foreign agents" are two parties, and so are "ingress and egress routers".
        if let loneWord, let last = names.last, last.qualifier != nil, !mayBindAnother {
            names.insert(last.sharingNoun(with: loneWord, in: text), at: 0)
        } else if loneWord != nil {
            mayBindAnother = true
        }
        let last = phrase.upperBound - 1
        name = Int(phrases[phrase.lowerBound].start) ..<? Int(phrases[last].end)
        let isCompound =
            phrases[last].closesPhrase || phrases.isServiceEndpoint(at: last, in: phrase)
            || phrases[last].has(.generic) && phrases.partyNoun(of: phrase) == last - 1
        head =
            isCompound && phrase.count > 1
            ? Int(phrases[last - 1].start) ..<? Int(phrases[last].end) : phrases[last].range
        roles = names.reduce([]) { $0.union($1.roles) }
        standing = phrases.namesParty(phrase) ? .sure : .likely
    }

    mutating func join(_ other: NamedParty) {
        names += other.names
        head = other.head
        roles.formUnion(other.roles)
        mayBindAnother = mayBindAnother || other.mayBindAnother
    }

    /// The same party, as another clause refers to it.
    func referredTo(by basis: PartyBasis, atMost standing: Standing = .sure) -> NamedParty {
        var party = self
        (party.basis, party.standing) = (basis, min(standing, self.standing))
        return party
    }
}
