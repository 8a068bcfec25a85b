import MusterModel

/// Guesses who must comply where a clause names nobody. Each sign casts a weighted vote.
struct Guesser {
    /// What each requirement's own words name.
    let named: [Cast.Meaning?]
    private let text: [UInt8]
    private let blocks: [Block]
    private let evidence: [Evidence]
    let cast: Cast
    private var topics: Topics
    private var prose: ProseActors
    private(set) var messages = Messages()
    private var overall = Tally()
    /// Most duties are said of "an endpoint" or "a sender", so both peers run one protocol.
    private let isSymmetric: Bool
    /// Those who send requests and those who answer them: the clients and the servers, where there are any.
    let clients: PartySet
    let servers: PartySet
    /// The share of the named duties that bind several parties, and the share of all duties that name nobody.
    private let shareOfShared: Float
    private let shareOfUnnamed: Float
    /// There are two main parties, or only clients and servers.
    private let hasTwoSides: Bool
    /// Whom a rule for the protocol as a whole binds.
    private let all: Bearers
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
        var (shared, particular) = (0, 0)
        let hasGuesses = named.contains { $0 == nil }
        for (item, meaning) in zip(evidence, named) {
            guard let meaning, meaning.bearers.roles != .other else { continue }
            if meaning.scope == .everyone || meaning.bearers.parties.count > 1 { shared += 1 } else { particular += 1 }
            overall.add(meaning.bearers, 1)
            if item.side == .sender { bySide.senders.add(meaning.bearers, 1) }
            if item.side == .receiver { bySide.receivers.add(meaning.bearers, 1) }
            if hasGuesses { messages.learn(from: item, bearers: meaning.bearers) }
        }
        isSymmetric = shared > particular
        shareOfShared = Float(shared) / Float(max(1, shared + particular))
        shareOfUnnamed = 1 - Float(shared + particular) / Float(max(1, evidence.count))
        let hasOnlySides = !clients.isEmpty && !servers.isEmpty && clients.union(servers).isSuperset(of: cast.leading)
        let isPair = cast.parties.count == 2 && cast.leading.count == 2
        hasTwoSides = isPair || hasOnlySides && cast.leading.count >= 2 && cast.leading.count <= 3
        all = isSymmetric ? cast.main.union(cast.peers) : cast.main
        ends = (cast.bearers(of: cast.senders), cast.bearers(of: cast.receivers))
        // Where both peers run one protocol, the prose says next to nothing of either alone.
        if hasGuesses, !isSymmetric, cast.parties.count > 1 {
            messages.learn(fromProseOf: document, cast: cast, tagger: tagger)
        }
    }

    /// "The server", where there are two kinds, is the kind that the text around it is about. "Servers" are
    /// all kinds, unless that text has only one.
    mutating func choose(among kinds: Attribution, for index: Int, isOne: Bool) -> Attribution {
        var votes = Votes(main: cast.main)
        addSurroundings(of: index, to: &votes)
        let isKind = { (bearers: Bearers) in bearers.parties.count == 1 && kinds.bearers.includes(bearers) }
        guard let kind = votes.tally.leader(where: isKind) ?? overall.leader(where: isKind) else { return kinds }
        let isAlone =
            votes.tally.leader { isKind($0) && $0 != kind } == nil
            && votes.tally.weight(within: kind) >= Sign.neighbour.weight / 3
        guard isOne || isAlone else { return kinds }
        return Attribution(bearers: kind, basis: kinds.basis, isCertain: kinds.isCertain && isOne && isAlone)
    }

    /// In a section that is one party's own, "an implementation" is likely to be that party.
    mutating func narrow(_ everyone: Attribution, for index: Int) -> Attribution {
        let title = topics.title(of: blocks[evidence[index].block].section)
        guard !isSymmetric, title.sign != .namedInTitle, let party = title.party, !party.parties.isEmpty else {
            return everyone
        }
        return Attribution(bearers: party, basis: .section, isCertain: false)
    }

    mutating func guess(_ index: Int, previous: Attribution?) -> Attribution? {
        let item = evidence[index]
        let title = topics.title(of: blocks[item.block].section)
        let isOnTheWire =
            item.carrier.contains(where: \.isRequestOrResponse)
            || item.nouns.contains(where: \.isRequestOrResponse) && !speaksOfRegistration(item)
        if title.addressesRegistrars && !isOnTheWire || item.verb == "defin" && title.sign != .ownSection {
            return Attribution(
                bearers: Bearers(roles: .other), basis: title.addressesRegistrars ? .section : .wording,
                isCertain: title.namesIANA && speaksOfRegistration(item))
        }
        var votes = Votes(main: cast.main)
        addSurroundings(of: index, to: &votes)
        addHints(of: item, to: &votes)
        // Duties that name nobody come in runs, as the fields of one message do.
        if let previous, named[index - 1] == nil, previous.bearers.roles != .other,
            blocks[evidence[index - 1].block].section == blocks[item.block].section
        {
            let isOtherEnd = (evidence[index - 1].side == .receiver) != (item.side == .receiver)
            votes.add(
                isOtherEnd ? counterpart(of: previous.bearers, votes) : previous.bearers, .previousGuess,
                times: previous.isCertain ? 1 : 0.5)
        }
        let introduction = topics.introduction(of: item.block)
        addLeadIn(of: item, introduction, to: &votes)
        addMessages(of: item, introduction, title, to: &votes)
        if !isSymmetric, !clients.isEmpty, !servers.isEmpty,
            let latest = topics.latestMessage(before: item.sentence.lowerBound, in: item.block)
        {
            _ = add([latest], item.side ?? .sender, as: .latestMessage, times: item.side == nil ? 0.5 : 1, to: &votes)
        }
        if title.isOfBothSides, title.sign != .ownSection { votes.add(all, .sharers) }
        addHabits(of: item, title, to: &votes)
        var answer = votes.answer(
            weightOfUnknownParty: 2.1 * shareOfUnnamed * shareOfUnnamed - 1.4, hasTwoSides: hasTwoSides)
        if !isSymmetric, let party = votes.partyBehindAll { answer = party }
        let dissent = Dissent(evidence: evidence, named: named, blocks: blocks)
        if let guess = answer, guess.isCertain, !canBeCertain(of: guess) || dissent.speaks(against: guess, at: index) {
            answer?.isCertain = false
        }
        // What the lead-in says of a message's direction outranks what the message's name suggests.
        if let receiver = introduction.receiver, let guess = answer, guess.basis == .message,
            guess.bearers.parties.isDisjoint(with: receiver.parties) == (item.side == .receiver)
        {
            answer?.isCertain = false
            if item.isOnParameter {
                let bound = item.side == .receiver ? receiver : counterpart(of: receiver, votes)
                answer = Attribution(bearers: bound, basis: .leadIn, isCertain: false)
            }
        }
        return answer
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
        if !clients.isEmpty, !servers.isEmpty {
            if item.leaning != 0 {
                votes.add(favourite(item.leaning > 0 ? .client : .server, votes), .verbOfRole, times: abs(item.leaning))
            }
            if item.statesValue { votes.add(favourite(.server, votes), .statedValue) }
        }
        // Where only the prose shows the parties, no duty tells which is the commonest.
        if overall.total > 0 { votes.add(overall, .commonest) } else { votes.add(cast.main, .commonest) }
        guard all.parties.count != 1 else { return }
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

    /// The parties of the duties nearby, the nearer the weightier; those that act in the prose before it; and that of the title.
    private mutating func addSurroundings(of index: Int, to votes: inout Votes) {
        let item = evidence[index]
        let section = blocks[item.block].section
        var neighbours = Tally()
        for other in max(0, index - 6)..<min(evidence.count, index + 7) where other != index {
            guard let meaning = named[other], blocks[evidence[other].block].section == section else { continue }
            let side = evidence[other].side
            let nearness = 1 / Float(abs(other - index)).squareRoot()
            // Whoever is told to check a message need not be the one who fills it in.
            let isOtherEnd = item.side != nil && side == item.side?.opposite
            neighbours.add(meaning.bearers, (isOtherEnd ? 0.4 : 1) * nearness)
            if item.side != nil, side == item.side {
                votes.add(meaning.bearers, .neighbourAtSameEnd, times: nearness)
            }
        }
        votes.add(neighbours, .neighbour, times: neighbours.confidence)
        // The prose is not worth the tagging where both peers run one protocol, or where the clause tells its message.
        if !isSymmetric, cast.parties.count > 1, !item.namesOwnMessage {
            let actors = prose.actors(before: item.sentence.lowerBound, in: item.block)
            if let latest = actors.latest { votes.add(latest, .latestActor) }
            if let first = actors.first {
                votes.add(item.side == .receiver ? counterpart(of: first, votes) : first, .firstActor)
            }
        }
        let title = topics.title(of: section)
        // A section on the server lists what it is sent as often as what it sends.
        if let party = title.party, !item.isOnParameter || title.sign == .ownSection { votes.add(party, title.sign) }
    }

    private func addHints(of item: Evidence, to votes: inout Votes) {
        var sharers = Bearers()
        var hasBystander = false
        for hint in item.hints {
            let bearers = cast.meaning(of: hint.name).bearers
            switch hint.kind {
            case .sharer: sharers = sharers.union(bearers)
            case .host: votes.add(bearers, .host)
            case .describer: votes.add(bearers, .describer)
            case .passiveSubject: votes.add(bearers, .passiveSubject)
            case .sender: votes.add(item.side == .receiver ? counterpart(of: bearers, votes) : bearers, .statedEnd)
            case .receiver: if item.side == .receiver { votes.add(bearers, .statedEnd) }
            case .bystander:
                if !hasBystander { votes.add(bearers, .bystander) }
                hasBystander = true
            }
        }
        if item.isOfBothMessages { sharers = favourite(.client, votes).union(favourite(.server, votes)) }
        if sharers.parties.count > 1 { votes.add(sharers, .sharers) }
    }

    private func addLeadIn(of item: Evidence, _ introduction: Topics.Introduction, to votes: inout Votes) {
        if let party = item.leadInParty.flatMap(cast.bearers(ofKnown:)), !item.isOnParameter {
            votes.add(party, .leadIn)
        } else if let party = introduction.party {
            // The parameters that one party sends are for the other to check.
            let isOthers = item.isOnParameter && item.side == .receiver
            votes.add(isOthers ? counterpart(of: party, votes) : party, .introduction)
        }
    }

}
