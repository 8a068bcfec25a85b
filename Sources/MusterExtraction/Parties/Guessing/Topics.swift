import MusterModel

/// What the titles and the prose around a requirement are about, keywords or none.
struct Topics {
    /// What a section's title says, or the nearest title above it that says anything.
    struct Title {
        var party: Bearers?
        /// How far the section is that party's: "Relay Behavior", "Relays", "Relay Identifiers".
        var sign: Sign = .namedInTitle
        var nouns: [MessageNoun] = []
        /// It is the name of a request or a response, and no more: "Tea Request", but not "Request Timers".
        var isMessage: Bool = false
        /// "Receiving a Notice", "Sending a Notice"
        var side: WordUse.Side?
        /// "Notice (Relay -> Client)"
        var direction: (sender: Bearers, receiver: Bearers)?
        /// The section speaks to IANA, or to those who extend the protocol.
        var addressesRegistrars: Bool = false
        var namesIANA: Bool = false
        /// It is on metadata, in a document where the client has some as well as the server.
        var isOfBothSides: Bool = false
        /// Its words, and those of the titles above it.
        var cues: [Cue] = []
    }

    private let document: Document
    private let structure: BlockStructure
    private let tagger: Tagger
    private let cast: Cast
    private var titles: [Title?]
    // Requirements come in order, so the latest answer is the one that is asked for again.
    private var latestIntroduction: (block: Int, introduction: Introduction) = (-1, Introduction())
    private var latestMessage: (section: Int?, end: Int, noun: MessageNoun?) = (nil, 0, nil)
    private lazy var clientHasMetadata: Bool = document.sections.contains { section in
        guard section.title.hasCaseless("metadata") else { return false }
        let title = Array(section.title.utf8)
        return title.has("Client Metadata", in: title.indices)
    }
    private var phrases = Phrases()
    private var sentences: [Range<Int>] = []

    /// As much of a paragraph as is weighed, in bytes.
    private static let reach: Int = 1500
    private static let mostCues: Int = 12

    init(_ document: Document, structure: BlockStructure, tagger: Tagger, cast: Cast) {
        self.document = document
        self.structure = structure
        self.tagger = tagger
        self.cast = cast
        titles = Array(repeating: nil, count: document.sections.count)
    }

    private func reader(_ text: [UInt8]) -> PartyReader {
        PartyReader(text: text, phrases: phrases, vocabulary: tagger.vocabulary)
    }

    mutating func title(of section: Int?) -> Title {
        guard let section else { return Title() }
        if let known = titles[section] { return known }
        let parent = document.sections[section].parent
        // In Markdown the document's title is a heading above all others, and says nothing of one section.
        let isDocuments = parent == nil && document.sections[section].title == document.title
        let title = isDocuments ? Title() : read(document.sections[section].title, within: title(of: parent))
        titles[section] = title
        return title
    }

    private mutating func read(_ words: String, within parent: Title) -> Title {
        var text = Array(words.utf8)
        text.removeLast(max(0, text.count - 200))
        tagger.tag(text, text.indices, into: &phrases.tokens)
        let reader = reader(text)
        var title = parent
        title.isOfBothSides = false
        title.cues = title.cues.suffix(Self.mostCues)
        for token in phrases.tokens.prefix(Self.mostCues) where token.isContent {
            title.cues.append(Cue(place: .title, word: token.word, strength: 0.7))
        }
        var named: [(bearers: Bearers, sign: Sign)] = []
        for (index, token) in phrases.tokens.enumerated() {
            let isParty = token.namesParty && !phrases[index + 1].namesParty
            let meaning =
                isParty
                ? cast.meaning(of: reader.name(phrases.startOfPhrase(endingAt: index + 1, notBefore: 0)..<index + 1))
                : nil
            if let meaning, meaning.scope != .everyone, !meaning.bearers.isEmpty, meaning.bearers.roles != .other {
                let next = phrases[index + 1]
                let isObject =
                    index > 0
                    && (phrases[0].has(.gerund)
                        || (0..<index).contains { Self.beforeObjects.contains(phrases[$0].word) })
                let isAgent = (0..<index).contains { phrases[$0].word == "by" || phrases[$0].word == "at" }
                // The section on an endpoint says as much of its callers.
                let isTopic = !next.isWord && !isObject && token.word != "endpoint"
                let isOwn = Self.conduct.contains(next.word) || !next.isWord && isAgent
                named.append((meaning.bearers, isOwn ? .ownSection : isTopic ? .topicOfSection : .namedInTitle))
            } else if Self.registrars.contains(token.word) || index == 0 && token.word == "defining" {
                title.addressesRegistrars = true
                title.namesIANA = title.namesIANA || token.word == "iana"
            }
            if Self.receiving.contains(token.word) { title.side = .receiver }
            if Self.sending.contains(token.word) { title.side = .sender }
        }
        if let first = named.first, first.sign != .namedInTitle || parent.sign == .namedInTitle {
            let isOne = named.allSatisfy { $0.bearers == first.bearers }
            (title.party, title.sign) = isOne ? (first.bearers, first.sign) : (nil, .namedInTitle)
        }
        var nouns = title.sign == .ownSection && !named.isEmpty ? [] : MessageNoun.all(in: 0..<phrases.count, reader)
        // A server publishes its metadata as it sends a response.
        if named.isEmpty, nouns.contains(where: { $0.word == "metadata" || $0.word == "discovery" }) {
            if clientHasMetadata { title.isOfBothSides = true } else { nouns.append(.response) }
        }
        let lastWord = phrases[phrases.count - 1].word
        title.isMessage = phrases.count <= 3 && title.side == nil && (lastWord == "request" || lastWord == "response")
        let isMessages = nouns.contains(where: \.isRequestOrResponse) || lastWord == "message"
        if isMessages || !parent.nouns.contains(where: \.isRequestOrResponse) { title.nouns = nouns }
        title.direction = direction(in: text) ?? parent.direction
        return title
    }

    /// The parties on either side of an arrow. That mostly stands in brackets, which the tagging of a whole title skips.
    private mutating func direction(in title: [UInt8]) -> (sender: Bearers, receiver: Bearers)? {
        for arrow in [" -> ", " → ", " to "] as [StaticString] {
            guard let start = title.find(text: arrow, in: title.indices) else { continue }
            let end = start + arrow.utf8CodeUnitCount
            guard let sender = party(title.skipBack(in: 0..<start) { $0.isLetter }..<start, in: title),
                let receiver = party(end..<title.skip(in: end..<title.count) { $0.isLetter }, in: title),
                sender != receiver
            else { continue }
            return (sender, receiver)
        }
        return nil
    }

    private mutating func party(_ word: Range<Int>, in title: [UInt8]) -> Bearers? {
        tagger.tag(title, word, into: &phrases.tokens)
        guard phrases[0].namesParty else { return nil }
        let meaning = cast.meaning(of: reader(title).name(0..<1))
        return meaning.scope == .particular ? meaning.bearers : nil
    }

    /// What follows a party's name in the title of its own section.
    private static let conduct: WordSet = """
        behavior behaviour behaviors requirements responsibilities considerations operation operations procedures \
        procedure processing rules actions role side conformance implementation specification handling metadata
        """
    private static let beforeObjects: WordSet = "to of from with between against"
    private static let registrars: WordSet = "iana registry registries extensibility"
    private static let receiving: WordSet =
        "receiving receipt reception processing validating validation verifying verification"
    private static let sending: WordSet = "sending generating creating constructing transmission"

    /// The sentence that introduces a list or a run of parameters.
    struct Introduction {
        var party: Bearers?
        /// "... returned to the client:"
        var receiver: Bearers?
        /// It says whose parameters they are: "the following request parameters".
        var isExplicit: Bool = false
        /// It speaks of parameters, and of no message or party that they belong to.
        var listsParameters: Bool = false
        var nouns: [MessageNoun] = []
    }

    mutating func introduction(of block: Int) -> Introduction {
        guard var leadIn = structure.leadIn(of: block) ?? paragraph(beforeParameters: block) else {
            return Introduction()
        }
        while let outer = structure.leadIn(of: leadIn), structure.term(of: leadIn) != nil { leadIn = outer }
        if leadIn == latestIntroduction.block { return latestIntroduction.introduction }
        document.sentences(in: document.blocks[leadIn].range.suffix(Self.reach), into: &sentences)
        tagger.tag(document, sentences.last ?? 0..<0, into: &phrases.tokens)
        let reader = reader(document.text)
        var introduction = Introduction(party: reader.subjectOfSentence().flatMap(cast.bearers(ofKnown:)))
        let messages = (0..<phrases.count).filter {
            MessageNoun.all(in: $0..<$0 + 1, reader).contains(where: \.isRequestOrResponse)
        }
        if let last = messages.last {
            introduction.nouns = MessageNoun.all(in: last..<last + 1, reader)
            introduction.isExplicit = document.text.singular(phrases[last + 1].range) == "parameter"
        } else if introduction.party == nil, phrases.tokens.contains(where: { $0.word == "parameters" }) {
            introduction.listsParameters = true
        }
        introduction.receiver = receiver(reader)
        latestIntroduction = (leadIn, introduction)
        return introduction
    }

    /// The party after "to", where something is sent. In "these apply to the client" nothing is.
    private func receiver(_ reader: PartyReader) -> Bearers? {
        guard let verb = phrases.tokens.firstIndex(where: { Self.deliveries.contains($0.word) }) else { return nil }
        var receiver: Bearers?
        phrases.forEachParty(in: verb + 1..<phrases.count) { phrase, _, before in
            guard before.word == "to", receiver == nil else { return }
            let meaning = cast.meaning(of: reader.name(phrase))
            if meaning.scope == .particular { receiver = meaning.bearers }
        }
        return receiver
    }

    private static let deliveries: WordSet = "send sends sent return returns returned passed delivered posted"

    /// The paragraph before a run of parameters that no markup makes a list.
    private func paragraph(beforeParameters block: Int) -> Int? {
        guard opensWithLabel(block) else { return nil }
        return (0..<block).suffix(40).last { !opensWithLabel($0) }.flatMap {
            document.blocks[$0].section == document.blocks[block].section ? $0 : nil
        }
    }

    private func opensWithLabel(_ block: Int) -> Bool {
        Keyword(opening: document.blocks[block].range, of: document.text)?.isAdjective == true
    }

    /// The request or the response that a section spoke of last before a place in it. Places are asked for in order.
    mutating func latestMessage(before end: Int, in block: Int) -> MessageNoun? {
        let section = document.blocks[block].section
        if section != latestMessage.section {
            var first = block
            while first > 0, document.blocks[first - 1].section == section { first -= 1 }
            latestMessage = (section, document.blocks[first].range.lowerBound, nil)
        }
        let text = document.text
        var position = latestMessage.end
        // The rarest pairs of letters in "request", "command" and "response": "eq", "mm" and "sp".
        while let hit = text.firstIndex(
            in: position ..<? end,
            matching: { ($0 .== 0x65 .& $1 .== 0x71) .| ($0 .== 0x6D .& $1 .== 0x6D) .| ($0 .== 0x73 .& $1 .== 0x70) })
        {
            let start = text.skipBack(in: (0..<hit).suffix(3)) { $0.isLetter }
            position = text.skip(in: hit..<text.count) { $0.isLetter }
            let noun = MessageNoun(word: text.singular(start..<position), namesMessage: true)
            if noun.isRequestOrResponse { latestMessage.noun = noun }
        }
        latestMessage.end = max(position, end)
        return latestMessage.noun
    }
}

extension Cast {
    /// Nil for names that are no party's.
    func bearers(ofKnown party: NamedParty) -> Bearers? {
        let known = party.names.map(meaning).filter { $0.scope != .nobody }
        return known.isEmpty ? nil : known.reduce(Bearers()) { $0.union($1.bearers) }
    }
}
