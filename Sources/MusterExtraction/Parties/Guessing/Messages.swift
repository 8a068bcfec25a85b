import MusterModel

/// A noun that may be the name of a message or of a part of one.
struct MessageNoun {
    /// In the singular.
    let word: Word
    /// It is "request" or "response", or is spelt as a name: "PCRpt", "NEW_TOKEN", `open_channel`.
    let namesMessage: Bool

    var isRequest: Bool { namesMessage && (word == "request" || word == "query" || word == "command") }
    var isResponse: Bool { namesMessage && (word == "response" || word == "reply") }
    var isRequestOrResponse: Bool { isRequest || isResponse }

    static var request: MessageNoun { MessageNoun(word: "request", namesMessage: true) }
    static var response: MessageNoun { MessageNoun(word: "response", namesMessage: true) }

    /// The first few in a range of tokens.
    static func all(in range: Range<Int>, _ reader: PartyReader) -> [MessageNoun] {
        var nouns: [MessageNoun] = []
        for index in range where nouns.count < most {
            let token = reader.phrases[index]
            guard token.isContent, !token.namesParty, !token.has([.participle, .finiteVerb]) else { continue }
            if nouns.isEmpty { nouns.reserveCapacity(most) }
            let noun = MessageNoun(word: reader.text.singular(token.range), namesMessage: true)
            if noun.isRequestOrResponse {
                // A "response header" is part of a response, but a "response mode" is asked for.
                let next = reader.phrases[index + 1]
                let isHead = !next.isContent || next.has([.participle, .gerund, .finiteVerb, .code])
                if isHead || parts.contains(reader.text.singular(next.range)) { nouns.append(noun) }
            } else if let kind = kind(endingName: token, in: reader.text) {
                nouns.append(kind)
            } else if !parts.contains(noun.word) {
                let isCapitalized = reader.text[orZero: token.range.lowerBound + (index == 0 ? 1 : 0)].isUppercaseLetter
                nouns.append(MessageNoun(word: noun.word, namesMessage: token.has(.code) || isCapitalized))
            }
        }
        return nouns
    }

    /// A "Tea-Request" is a request, and a "TeaResponse" a response.
    private static func kind(endingName token: Token, in text: [UInt8]) -> MessageNoun? {
        guard token.range.count > 8, text[token.range.lowerBound].isUppercaseLetter else { return nil }
        if text.has(suffix: "Request", in: token.range) { return .request }
        let answers = text.has(suffix: "Response", in: token.range) || text.has(suffix: "Reply", in: token.range)
        return answers ? .response : nil
    }

    /// Words for any message or any part of one, which tell nothing of its sender.
    private static let parts: WordSet = """
        message packet frame pdu object header body payload parameter field value attribute element option format \
        syntax validation
        """

    /// Enough for "the SRP object in the PCRpt message".
    private static let most: Int = 5
}

/// Who sends and who receives each message, and who does each verb, wherever the document says so.
struct Messages {
    /// The parties that were seen with one noun.
    struct Handlers {
        var senders = Tally()
        var receivers = Tally()
        /// With a verb that tells neither.
        var users = Tally()
    }

    private var handlers = HashedTable<Handlers>()
    private var doers = HashedTable<Tally>()

    subscript(noun: MessageNoun) -> Handlers? { handlers[noun.word.hash] }
    func doers(of verb: Word) -> Tally? { doers[verb.hash] }

    /// Learns from a duty whose party is named: "The relay MUST send a Notice".
    /// It is inlined, since a call would copy all the evidence.
    @inline(__always) mutating func learn(from evidence: borrowing Evidence, bearers: Bearers) {
        if let verb = evidence.verb { doers[verb.hash, default: Tally()].add(bearers, 1) }
        // Whoever requests a cup receives it.
        let side = evidence.verb == "request" ? .receiver : evidence.side
        for noun in evidence.nouns { add(bearers, as: side, of: noun) }
        for noun in evidence.carrier { add(bearers, as: .sender, of: noun) }
    }

    private mutating func add(_ bearers: Bearers, as side: WordUse.Side?, of noun: MessageNoun) {
        switch side {
        case .sender: handlers[noun.word.hash, default: Handlers()].senders.add(bearers, 1)
        case .receiver: handlers[noun.word.hash, default: Handlers()].receivers.add(bearers, 1)
        case nil: handlers[noun.word.hash, default: Handlers()].users.add(bearers, 1)
        }
    }

    /// Learns from the prose, keywords or none: "the relay sends a Notice", "if a relay receives a Notice", "a Notice is
    /// sent by the relay".
    mutating func learn(fromProseOf document: Document, cast: Cast, tagger: Tagger) {
        let text = document.text
        var phrases = Phrases()
        var position = 0
        // One search finds " r" and " s", whose letters differ in the last bit alone.
        while let blank = text.firstIndex(in: position..<text.count, matching: { $0 .== 0x20 .& ($1 | 1) .== 0x73 }) {
            position = blank + 2
            guard text[orZero: position] == "e", let side = Self.side(ofVerbAt: blank + 1, in: text) else { continue }
            let isPassive = text[position + 2] == "t" && side == .sender
            let neighbour = isPassive ? nil : text.skipBack(in: (0..<blank).suffix(40)) { $0.isLetterOrDigit }..<blank
            // Most subjects are "it" or "an endpoint", which teach nothing, and are not worth the tagging.
            guard neighbour.map({ cast.isNounOfOneParty(text.singular($0)) }) ?? true else { continue }
            let start = text.skipBack(in: (0..<blank).suffix(Self.reach)) { $0 != "\n" }
            let end = text.skip(in: (blank..<text.count).prefix(Self.reach)) { $0 != "\n" }
            tagger.tag(document, start..<end, into: &phrases.tokens)
            guard let verb = phrases.tokens.firstIndex(where: { $0.start == blank + 1 }) else { continue }
            learn(
                side, verb: verb, isPassive: isPassive,
                PartyReader(text: text, phrases: phrases, vocabulary: tagger.vocabulary), cast)
        }
    }

    /// In bytes, on either side of the verb.
    private static let reach: Int = 64

    private static func side(ofVerbAt start: Int, in text: [UInt8]) -> WordUse.Side? {
        let rest = start..<text.count
        if text[start] == "r" {
            return text.has(prefix: "receives ", in: rest)
                ? .receiver : text.has(prefix: "returns ", in: rest) ? .sender : nil
        }
        let sends =
            text.has(prefix: "sends ", in: rest) || text.has(prefix: "sent by ", in: rest)
            || text.has(prefix: "sent from ", in: rest)
        return sends ? .sender : nil
    }

    private mutating func learn(_ side: WordUse.Side, verb: Int, isPassive: Bool, _ reader: PartyReader, _ cast: Cast) {
        let phrases = reader.phrases
        var end = verb
        while phrases[end - 1].has([.copula, .auxiliary, .adverb, .keyword, .relative]) { end -= 1 }
        let before = phrases.nounPhrase(from: phrases.startOfPhrase(endingAt: end, notBefore: 0), to: end)
        let after = phrases.nounPhrase(from: verb + (isPassive ? 2 : 1), to: phrases.count)
        let (party, message) = isPassive ? (after, before) : (before, after)
        guard phrases.namesParty(party) else { return }
        let meaning = cast.meaning(of: reader.name(party))
        guard meaning.scope == .particular else { return }
        for noun in MessageNoun.all(in: message, reader) { add(meaning.bearers, as: side, of: noun) }
    }
}
