import MusterModel

/// Guesses who must comply where a clause names nobody. Each sign casts a weighted vote.
struct Guesser {
    /// What each requirement's own words name.
    let named: [Cast.Meaning?]
    private let text: [UInt8]
    let blocks: [Block]
    let evidence: [Evidence]
    let cast: Cast
    var topics: Topics
    var prose: ProseActors
    private(set) var messages = Messages()
    private var overall = Tally()
    /// The part of that which names one party.
    private var ofOneParty = Tally()
    /// Most duties are said of "an endpoint" or "a sender", so both peers run one protocol.
    let isSymmetric: Bool
    /// So much is said of peers, and not just of "an implementation", that a general noun means what it says.
    private let arePeersAlike: Bool
    /// Those who send requests and those who answer them: the clients and the servers, where there are any.
    let clients: PartySet
    let servers: PartySet
    /// The share of the named duties that bind several parties, and the share of all duties that name nobody.
    private let shareOfShared: Float
    private let shareOfUnnamed: Float
    let slate: Slate
    /// For fitting the weights, the votes on the latest guess can be kept.
    var keepsRecords: Bool = false
    var record: Votes?
    /// The parties whose names put them at each end of a message, and those that the named duties put there.
    private let ends: (senders: Bearers, receivers: Bearers)
    private var bySide = (senders: Tally(), receivers: Tally())

    init(_ document: Document, evidence: [Evidence], named: [Cast.Meaning?], cast: Cast, topics: Topics, tagger: Tagger)
    {
        (text, blocks) = (document.text, document.blocks)
        self.evidence = evidence
        self.named = named
        self.cast = cast
        self.topics = topics
        prose = ProseActors(document, tagger: tagger, cast: cast)
        (clients, servers) = (cast.having(.client).union(cast.requester), cast.having(.server).union(cast.responder))
        var (shared, particular, ofImplementations) = (0, 0, 0)
        let hasGuesses = named.contains { $0 == nil }
        for (index, meaning) in named.enumerated() {
            guard let meaning, meaning.bearers.roles != .other else { continue }
            if meaning.isShared {
                shared += 1
                if evidence[index].isOfAnyImplementation { ofImplementations += 1 }
            } else {
                particular += 1
                ofOneParty.add(meaning.bearers, 1)
            }
            overall.add(meaning.bearers, 1)
            if evidence[index].side == .sender { bySide.senders.add(meaning.bearers, 1) }
            if evidence[index].side == .receiver { bySide.receivers.add(meaning.bearers, 1) }
            if hasGuesses { messages.learn(from: evidence[index], bearers: meaning.bearers) }
        }
        isSymmetric = shared > particular
        arePeersAlike = shared - ofImplementations > particular || isSymmetric && !cast.main.roles.contains(.server)
        shareOfShared = Float(shared) / Float(max(1, shared + particular))
        shareOfUnnamed = 1 - Float(shared + particular) / Float(max(1, evidence.count))
        slate = Slate(cast, clients: clients, servers: servers, isSymmetric: isSymmetric)
        ends = (cast.bearers(of: cast.senders), cast.bearers(of: cast.receivers))
        // Where both peers run one protocol, the prose says next to nothing of either alone.
        if hasGuesses, !isSymmetric, cast.parties.count > 1 {
            messages.learn(fromProseOf: document, cast: cast, tagger: tagger)
        }
    }

    private var hasSides: Bool { !clients.isEmpty && !servers.isEmpty }

    /// "The server", where there are two kinds, is the kind that the text around it is about. "Servers" are
    /// all kinds, unless that text has only one.
    mutating func choose(among kinds: Attribution, for index: Int, isOne: Bool) -> Attribution {
        var votes = Votes(slate)
        addSurroundings(of: evidence[index], at: index, to: &votes)
        let isKind = { (bearers: Bearers) in bearers.parties.count == 1 && kinds.bearers.includes(bearers) }
        guard let kind = votes.tally.leader(where: isKind) ?? overall.leader(where: isKind) else { return kinds }
        let isAlone =
            votes.tally.leader { isKind($0) && $0 != kind } == nil
            && votes.tally.weight(within: kind) >= FittedWeights.weights(of: .neighbour).one / 3
        guard isOne || isAlone else { return kinds }
        return Attribution(bearers: kind, basis: kinds.basis, isCertain: kinds.isCertain && isOne && isAlone)
    }

    /// "The implementation" and "a sender" are often the one party that the text around them is about.
    mutating func narrow(_ everyone: Attribution, for index: Int) -> Attribution {
        guard !arePeersAlike, !evidence[index].cues.isEmpty,
            let outcome = votes(on: evidence[index], at: index, previous: nil).outcome(preferringOneParty: 0.7),
            outcome.kind != .all, outcome.kind != .other, !outcome.bearers.parties.isEmpty
        else { return everyone }
        return Attribution(bearers: outcome.bearers, basis: outcome.sign?.basis ?? .wording, isCertain: false)
    }

    mutating func guess(_ index: Int, previous: Attribution?) -> Attribution? {
        let item = evidence[index]
        let title = topics.title(of: blocks[item.block].section)
        if title.addressesRegistrars, title.namesIANA, speaksOfRegistration(item), !isOnTheWire(item) {
            return Attribution(bearers: Bearers(roles: .other), basis: .section, isCertain: true)
        }
        let votes = votes(on: item, at: index, previous: previous)
        // A reader looks for a duty under a party, so among a document's own parties one is preferred to all.
        guard let outcome = votes.outcome(preferringOneParty: isSymmetric || hasSides || cast.areKindred ? 1 : 4) else {
            return nil
        }
        // A parameter's description names its party as surely as a subject does.
        let risk = outcome.sign == .describer ? nil : outcome.risk
        var guess = Attribution(
            bearers: outcome.bearers, basis: outcome.sign?.basis ?? .wording, isCertain: false, risk: risk)
        let dissent = Dissent(evidence: evidence, named: named, blocks: blocks)
        // "The client MUST NOT be trusted" is for another to see to.
        guess.isCertain =
            outcome.sign != .passiveSubject && canBeCertain(of: guess)
            && !dissent.contradicts(guess, on: item, at: index, cast: cast)
        guess.meetsDissent = guess.isCertain && dissent.speaks(against: guess, on: item, at: index)
        // What the lead-in says of a message's direction outranks what the message's name suggests.
        if let receiver = topics.introduction(of: item.block).receiver, guess.basis == .message,
            guess.bearers.parties.isDisjoint(with: receiver.parties) == (item.side == .receiver)
        {
            guess.isCertain = false
            if item.isOnParameter {
                let bound = item.side == .receiver ? receiver : counterpart(of: receiver, votes)
                guess = Attribution(bearers: bound, basis: .leadIn, isCertain: false)
            }
        }
        return guess
    }

    private mutating func votes(on item: Evidence, at index: Int, previous: Attribution?) -> Votes {
        let title = topics.title(of: blocks[item.block].section)
        var votes = Votes(slate, keepsRecord: keepsRecords)
        if title.addressesRegistrars && !isOnTheWire(item) || item.verb == "defin" && title.sign != .ownSection {
            votes.add(Bearers(roles: .other), .registrars)
        }
        addSurroundings(of: item, at: index, to: &votes)
        addHints(of: item, to: &votes)
        // Duties that name nobody come in runs, as the fields of one message do.
        if let previous, named[index - 1] == nil, !item.namesOwnMessage,
            blocks[evidence[index - 1].block].section == blocks[item.block].section
        {
            let isOtherEnd = (evidence[index - 1].side == .receiver) != (item.side == .receiver)
            votes.add(
                isOtherEnd ? counterpart(of: previous.bearers, votes) : previous.bearers, .previousGuess,
                times: 1 - (previous.risk ?? 0))
        }
        let introduction = topics.introduction(of: item.block)
        addLeadIn(of: item, introduction, to: &votes)
        addMessages(of: item, introduction, title, to: &votes)
        if !isSymmetric, hasSides, let latest = topics.latestMessage(before: item.sentence.lowerBound, in: item.block) {
            _ = add([latest], item.side ?? .sender, as: .latestMessage, times: item.side == nil ? 0.5 : 1, to: &votes)
        }
        if let (sender, receiver) = title.direction {
            votes.add(item.side == .receiver ? receiver : sender, .directionInTitle, times: item.side == nil ? 0.5 : 1)
        }
        if title.isOfBothSides, title.sign != .ownSection { votes.add(slate.all, .sharers) }
        addHabits(of: item, title, to: &votes)
        if named[index] != nil { addMeanings(ofGeneralNoun: item, to: &votes) }
        addCues(of: item, isNamed: named[index] != nil, title, to: &votes)
        if keepsRecords { record = votes }
        return votes
    }

    /// In the description of a service, "an implementation" and "the endpoint" are the server.
    private func addMeanings(ofGeneralNoun item: Evidence, to votes: inout Votes) {
        if let chief = ofOneParty.leader() {
            let share = ofOneParty.weight(within: chief) / ofOneParty.total
            votes.add(chief, .chiefParty, times: 2 * share - 1)
        }
        if item.subjectHead == "endpoint", !servers.isEmpty { votes.add(favourite(.server, votes), .placeOnServer) }
    }

    private func addCues(of item: Evidence, isNamed: Bool, _ title: Topics.Title, to votes: inout Votes) {
        votes.add(item.cues)
        votes.add(title.cues)
        @inline(__always) func add(_ circumstance: Circumstance, if holds: Bool) {
            if holds { votes.add(circumstance.cue()) }
        }
        add(.always, if: true)
        add(item.side == .sender ? .sending : .receiving, if: item.side != nil)
        add(.parameter, if: item.isOnParameter)
        add(.action, if: item.isAction)
        add(.description, if: item.isDescription)
        add(.value, if: item.statesValue)
        add(.relative, if: item.isRelative)
        add(.isolated, if: !votes.hasNeighbour)
        add(.sides, if: hasSides)
        if isNamed, let names = item.party?.names {
            add(.anyone, if: true)
            add(.definite, if: names.allSatisfy(\.isDefinite))
            add(.universal, if: names.contains(where: \.isUniversal))
        }
        votes.add(Circumstance.unnamed.cue(shareOfUnnamed))
        votes.add(Circumstance.shared.cue(shareOfShared))
    }

    private func isOnTheWire(_ item: Evidence) -> Bool {
        item.carrier.contains(where: \.isRequestOrResponse)
            || item.nouns.contains(where: \.isRequestOrResponse) && !speaksOfRegistration(item)
    }

    /// Signs that nothing opposes prove nothing: where one party is known, or all are chosen, they agree whoever is bound.
    private func canBeCertain(of guess: Attribution) -> Bool {
        let bearers = guess.bearers
        // A document's only client has a server, even one that it never names, so a request or a response tells them apart.
        if bearers.parties.isEmpty || bearers == cast.main && bearers.isOneSide && guess.basis == .message {
            return true
        }
        if bearers.parties.isSuperset(of: cast.main.parties) {
            let isStated = guess.basis == .subject && bearers.parties.count == cast.parties.count
            return (isSymmetric || isStated) && cast.hasOnlySides && bearers.roles == .eitherPeer
        }
        return cast.established.isSuperset(of: bearers.parties)
    }

    /// What the document as a whole suggests for a clause like this one.
    private func addHabits(of item: Evidence, _ title: Topics.Title, to votes: inout Votes) {
        if let doers = item.verb.flatMap(messages.doers) { votes.add(doers, .sameVerb, times: doers.confidence) }
        if let side = item.side { votes.add(side == .sender ? bySide.senders : bySide.receivers, .sameSide) }
        votes.add(item.side == .receiver ? ends.receivers : ends.senders, .endOfMessage)
        if hasSides {
            if item.leaning != 0 {
                votes.add(favourite(item.leaning > 0 ? .client : .server, votes), .verbOfRole, times: abs(item.leaning))
            }
            if item.statesValue { votes.add(favourite(.server, votes), .statedValue) }
        }
        // Where only the prose shows the parties, no duty tells which is the commonest.
        if overall.total > 0 { votes.add(overall, .commonest) } else { votes.add(cast.main, .commonest) }
        for answer in slate.answers where answer != slate.all && !answer.parties.isDisjoint(with: cast.leading) {
            votes.add(answer, .leading)
        }
        let all = slate.all
        guard slate.kind(of: all) == .all else { return }
        votes.add(all, .symmetry, times: shareOfShared)
        if item.isCalculation { votes.add(all, .calculation) }
        if !votes.hasMessage, title.sign != .ownSection { votes.add(all, .noMessage) }
        if item.isOfBothEnds { votes.add(all, .bothEnds) }
        if cast.areKindred { votes.add(all, .kindred) }
    }

    /// A rule for the wire can stand among those for IANA.
    private func speaksOfRegistration(_ item: Evidence) -> Bool {
        ["egist", "ssign", "llocat", "IANA", "xpert"].contains { text.has($0, in: item.sentence) }
    }
}
