import MusterModel

/// What one clause says, directly or by its wording, about who must comply.
struct Evidence {
    /// A party that the sentence has in another place than the subject's.
    struct Hint {
        enum Kind {
            /// "tokens issued by the server", "a request that a client sends"
            case sender
            /// "tokens sent to the server", "a request that a server receives"
            case receiver
            /// "between the client and the server"
            case sharer
            /// "Servers MUST be placed behind a firewall"
            case passiveSubject
            /// "If the server is hot, the lid MUST be opened"
            case bystander
            /// "If the server receives a lid, that MUST be treated as an error"
            case recipient
            /// "At the server, the lid MUST be opened", "The server's lid MUST be round"
            case host
            /// "lid: REQUIRED. The server names the pot with it."
            case describer
        }

        var kind: Kind
        var name: PartyName
    }

    let block: Int
    let sentence: Range<Int>
    let party: NamedParty?
    /// The clause is about a parameter of a message.
    let isOnParameter: Bool
    /// The party of the nearest lead-in that has one, where the clause has none.
    var leadInParty: NamedParty?
    let subjectHead: Word
    /// The subject is "it" or "they", and the verb a party's.
    private(set) var hasUnresolvedPronoun: Bool = false
    /// "Request and response headers"
    private(set) var isOfBothMessages: Bool = false
    /// "set to zero when sent and ignored on receipt"
    private(set) var isOfBothEnds: Bool = false
    /// The verb is one that only a party does, in the active voice.
    private(set) var isAction: Bool = false
    /// The series seldom has its verb, which is in the active voice. Things have few verbs, so it is likely a party's.
    private(set) var hasRareVerb: Bool = false
    /// The verb is one that mostly a thing does.
    private(set) var isDescription: Bool = false
    /// The keyword stands in a relative clause.
    private(set) var isRelative: Bool = false
    /// "A relay that has a lid"
    private(set) var hasRestrictedSubject: Bool = false
    /// "Pouring and tasting is OPTIONAL"
    private(set) var hasTwoActions: Bool = false
    /// Above 0 where its party acts as a client does, and below where it acts as a server.
    private(set) var requesting: Float = 0
    /// Above 0 where its verb is mostly a client's, and below where it is a server's.
    private(set) var leaning: Float = 0
    /// The verb is for working something out, which both ends have to do alike.
    private(set) var isCalculation: Bool = false
    /// "The size MUST be obtained from the request"
    private(set) var tellsSource: Bool = false
    /// Its verb is "be", and no passive.
    private(set) var statesValue: Bool = false
    /// The stem of the verb.
    private(set) var verb: Word?
    /// The verb as it stands, where that is in the active voice.
    private(set) var ownVerb: Word?
    /// At which end of a message the clause's action lies, where its words tell.
    private(set) var side: WordUse.Side?
    /// What the verb acts on, or what the clause describes.
    private(set) var nouns: [MessageNoun] = []
    /// The message of "MUST appear in a response".
    private(set) var carrier: [MessageNoun] = []
    private(set) var hints: [Hint] = []
    /// None where the clause names a party beyond doubt.
    private(set) var cues: [Cue] = []

    init(_ reader: PartyReader, clause: Clause, party: NamedParty?, place: SentencePlace, isOnParameter: Bool) {
        let phrases = reader.phrases
        (block, sentence) = (place.block, place.range)
        self.party = party
        self.isOnParameter = isOnParameter
        subjectHead = clause.subject.last.map { phrases[$0].word } ?? Word()
        verb = Self.action(of: clause, in: phrases).map { Stemmer.stem(reader.text, phrases[$0].range) }
        let use = clause.verb.map { WordUse.of(phrases[$0].word) } ?? WordUse()
        side = use.side
        isAction = clause.verb != nil && !clause.isPassive && use.subject == .party
        hasRareVerb = clause.verb != nil && !clause.isPassive && use.subject == nil
        isDescription = use.subject == .thing && clause.verb.map { phrases[$0].has(.copula) } == false
        isRelative = clause.link == .relative
        hasRestrictedSubject = clause.subjectModifier.first.map { phrases[$0].has([.relative, .gerund]) } ?? false
        if !clause.isPassive { ownVerb = clause.verb.map { phrases[$0].word } }
        // "An endpoint" is either by its very name, where "the receiver" and "the endpoint" can be one in particular.
        let isAnyEndpoint =
            subjectHead == "endpoints" || subjectHead == "endpoint" && party?.names.first?.isDefinite != true
        let isOpen = party?.roles == .eitherPeer && !isAnyEndpoint
        if party?.standing != .sure || isOpen { cues = Cue.all(in: phrases, around: clause) }
        if let party, party.standing == .sure {
            readObject(of: clause, reader)
            requesting = use.requesting == 0 ? requestingByMessage : Float(use.requesting)
            return
        }
        let subject = clause.subject.lowerBound ..<? max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        nouns = MessageNoun.all(in: subject, reader)
        // "The cups returned MUST be full"
        if subject.contains(where: {
            phrases[$0].word == "returned" && phrases[$0 + 1].word != "by" && phrases[$0 + 1].word != "to"
        }) {
            nouns.insert(.response, at: 0)
        }
        hasUnresolvedPronoun =
            (subjectHead == "it" || subjectHead == "they") && !clause.isPassive && use.subject == .party
        leaning = use.leaning
        statesValue = clause.verb.map { phrases[$0].word == "be" } ?? false
        tellsSource = clause.isPassive && clause.verb.map { phrases[$0 + 1].word == "from" } == true
        isCalculation = clause.verb.map { Self.calculations.contains(phrases[$0].word) } ?? false
        readCarrier(of: clause, reader)
        side = sideOfUnnamedParty(use, clause: clause, phrases: phrases)
        readHints(of: clause, reader)
        isOfBothEnds =
            side == .sender
            && (clause.keyword.upperBound ..<? clause.end).contains {
                phrases[$0].has(.coordinator) && WordUse.of(phrases[$0 + 1].word).side == .receiver
            }
        hasTwoActions =
            clause.form == .predicative
            && (0..<clause.keyword.lowerBound).contains {
                phrases[$0].has(.gerund) && phrases[$0 + 1].word == "and" && phrases[$0 + 2].has(.gerund)
            }
        isOfBothMessages = subject.contains {
            phrases[$0].word == "request" && phrases[$0 + 1].has(.coordinator) && phrases[$0 + 2].word == "response"
        }
    }

    /// Its party is "an implementation" or "the software", and no peer.
    var isOfAnyImplementation: Bool {
        party?.names.allSatisfy { Candidate.meansAnyImplementation($0.key.noun) } == true
    }

    /// "Clients MAY receive a notice" tells what another may send.
    var isOnArrival: Bool { ownVerb == "receive" }

    /// It is about a request or a response, or puts something in one.
    var namesOwnMessage: Bool {
        carrier.contains(where: \.isRequestOrResponse) || !isOnParameter && nouns.contains(where: \.isRequestOrResponse)
    }

    /// 1 where its party sends a request or receives a response, and -1 for the reverse.
    private var requestingByMessage: Float {
        guard let side,
            let message = carrier.last(where: \.isRequestOrResponse) ?? nouns.last(where: \.isRequestOrResponse)
        else { return 0 }
        return message.isRequest == (side == .sender) ? 1 : -1
    }

    /// In "the use of lids is RECOMMENDED" and "signing is OPTIONAL", the subject holds the verb.
    private static func action(of clause: Clause, in phrases: Phrases) -> Int? {
        if let verb = clause.verb { return phrases[verb].has(.copula) ? nil : verb }
        guard clause.form == .predicative, let first = clause.subject.first else { return nil }
        return phrases[first].has(.gerund) || phrases[first + 1].word == "of" ? first : nil
    }

    /// What a named party handles. What it answers "with" is what it sends, whatever the verb.
    private mutating func readObject(of clause: Clause, _ reader: PartyReader) {
        let phrases = reader.phrases
        guard let verb = clause.verb, !clause.isPassive else {
            return nouns = MessageNoun.all(in: clause.subject, reader)
        }
        var start = verb + 1
        if phrases[start].word == "with" { (start, side) = (start + 1, .sender) }
        let object = phrases.nounPhrase(from: start, to: clause.end)
        nouns = MessageNoun.all(in: object, reader)
        if side == .sender { readCarrier(of: clause, reader) }
    }

    private mutating func readCarrier(of clause: Clause, _ reader: PartyReader) {
        let phrases = reader.phrases
        // "The response has the following REQUIRED parameters"
        if clause.form == .attributive, let subject = phrases.mainSubject(before: clause.keyword.lowerBound) {
            carrier = MessageNoun.all(in: subject, reader).filter(\.isRequestOrResponse)
        }
        // "In a request, the size MUST be zero", "For responses, ...", "When sending a request, ..."
        let isPlace = phrases[0].word == "in" || phrases[0].word == "for" && side == .sender
        let opening = isPlace ? 1 : phrases[0].word == "when" && phrases[1].word == "sending" ? 2 : 0
        if opening > 0, opening < clause.start {
            carrier = MessageNoun.all(in: phrases.nounPhrase(from: opening, to: clause.start), reader)
                .filter(\.isRequestOrResponse)
        }
        guard let verb = clause.verb else { return }
        let predicate = (verb + 1 ..<? clause.end).prefix {
            !phrases[$0].has([.punctuation, .subordinator, .relative])
        }
        guard
            let preposition = predicate.last(where: {
                phrases[$0].word == "in" && !phrases[$0 - 1].has(.participle)
                    || phrases[$0].word == "in" && $0 == verb + 1
            })
        else { return }
        let messages = MessageNoun.all(in: phrases.nounPhrase(from: preposition + 1, to: clause.end), reader)
        if messages.contains(where: \.namesMessage) { carrier = messages.filter(\.namesMessage) }
    }

    /// What a message holds is up to its sender, and what it brings about is up to its receiver.
    private func sideOfUnnamedParty(_ use: WordUse, clause: Clause, phrases: Phrases) -> WordUse.Side? {
        if let side = use.side { return side }
        guard let verb = clause.verb.map({ phrases[$0] }) else {
            return clause.form == .label || !carrier.isEmpty ? .sender : nil
        }
        if Self.causatives.contains(verb.word) { return .receiver }
        if !clause.isPassive, use.subject == .thing || use.subject == .either { return .sender }
        // "A request MUST yield the chart", but "Requests sent at night MUST make no noise".
        if !clause.isPassive, subjectHead == "request" || subjectHead == "requests" {
            return phrases[clause.subject.upperBound].word == "sent" ? .sender : .receiver
        }
        let isOnReceipt = (0..<clause.keyword.lowerBound).contains { Self.receipts.contains(phrases[$0].word) }
        return isOnReceipt ? .receiver : nil
    }

    private static let calculations: WordSet = "computed calculated derived hashed compared converted encoded escaped"
    private static let causatives: WordSet = "cause result trigger lead fail succeed"
    private static let receipts: WordSet = "receipt reception received receives receiving"

    private mutating func readHints(of clause: Clause, _ reader: PartyReader) {
        let phrases = reader.phrases
        var isSharing = false
        if clause.form == .label, let name = Self.describer(after: clause.keyword.upperBound, reader) {
            hints.append(Hint(kind: .describer, name: name))
        }
        phrases.forEachParty(in: 0..<phrases.count) { phrase, roles, before in
            guard roles != .other else { return }
            isSharing =
                before.word == "between" || before.word == "among"
                || isSharing && before.has([.coordinator, .punctuation])
            let kind: Hint.Kind? =
                if isSharing {
                    .sharer
                } else if clause.subject.contains(phrase.upperBound - 1) {
                    clause.subject.upperBound == phrase.upperBound && (clause.isPassive || !isRelative)
                        ? .passiveSubject : nil
                } else if before.opensPlace
                    || before.word == "by" && phrase.lowerBound > clause.keyword.lowerBound
                {
                    .host
                } else if clause.subjectModifier.contains(phrase.lowerBound) {
                    Self.kind(ofModifier: phrase, after: before, in: phrases)
                } else if before.has([.subordinator, .punctuation, .coordinator]), before.word != "as" {
                    phrases[phrase.upperBound].word == "receives" ? .recipient : .bystander
                } else {
                    nil
                }
            if let kind, hints.count < Self.mostHints { hints.append(Hint(kind: kind, name: reader.name(phrase))) }
        }
        if let owner = clause.subject.first(where: { phrases[$0].namesParty && phrases[$0].has(.possessive) }) {
            hints.append(Hint(kind: .host, name: reader.name(ofOwner: owner)))
        }
    }

    /// The party that opens a parameter's description, unless it only reads or uses the parameter.
    private static func describer(after keyword: Int, _ reader: PartyReader) -> PartyName? {
        let phrases = reader.phrases
        guard phrases[keyword].mark == "." else { return nil }
        let subject = phrases.subjectOfPlainClause(at: keyword + 1, to: phrases.count)
        guard
            let noun = subject.prefix(Reach.name).first(where: { phrases[$0].namesParty && !phrases[$0 + 1].namesParty }
            )
        else { return nil }
        let verb = phrases[noun + 1]
        guard verb.has(.endsInS), verb.isContent, phrases[noun + 2].has([.determiner, .code]), verb.word != "uses",
            WordUse.of(reader.text.singular(verb.range)).side != .receiver
        else { return nil }
        return reader.name(subject.lowerBound..<noun + 1)
    }

    private static let mostHints: Int = 6

    /// The part that a party in the subject's modifier plays.
    private static func kind(ofModifier phrase: Range<Int>, after before: Token, in phrases: Phrases) -> Hint.Kind? {
        if before.word == "from" { return .sender }
        if before.word == "to" { return .receiver }
        guard before.word == "by" || before.has(.relative) || before.isContent else { return nil }
        let around = phrase.lowerBound - 3 ..<? phrase.upperBound + 2
        let receives = around.contains { phrases[$0].word == "received" || phrases[$0].word == "receives" }
        return receives ? .receiver : .sender
    }
}
