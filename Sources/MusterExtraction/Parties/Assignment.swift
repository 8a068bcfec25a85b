import MusterModel

/// Who must comply with one requirement, and why.
struct Attribution {
    var bearers: Bearers
    var basis: PartyBasis
    var isCertain: Bool
    /// Of a guess: the chance that the votes leave for a party that it lacks.
    var risk: Float?
    /// Of a guess: `Dissent` speaks against it.
    var meetsDissent: Bool = false
}

/// Gives each requirement its parties: those that its words name, or else a guess from what surrounds it.
struct Assignment {
    private let document: Document
    private let evidence: [Evidence]
    private let cast: Cast
    private var guesser: Guesser
    private let confidence: Confidence
    private let sideRecord: [(party: String, cues: Census.SideCues)]

    /// Complete once the requirements have their parties.
    private(set) var parties: [Party]

    /// - Parameter keepsRecords: All that is weighed is kept for `ballots`.
    init(
        _ document: Document, structure: BlockStructure, tagger: Tagger, evidence: [Evidence],
        keepsRecords: Bool = false
    ) {
        self.document = document
        self.evidence = evidence
        let census = Census(document, evidence: evidence, tagger: tagger, keepsRecord: keepsRecords)
        sideRecord = census.record
        let cast = Cast(census)
        self.cast = cast
        parties = cast.parties
        guesser = Guesser(
            document, evidence: evidence,
            named: evidence.indices.map { evidence[$0].party.flatMap { Self.meaning(of: $0, in: cast) } },
            cast: cast, topics: Topics(document, structure: structure, tagger: tagger, cast: cast), tagger: tagger)
        confidence = Confidence(census, named: guesser.named, evidence: evidence)
        guesser.keepsRecords = keepsRecords
    }

    /// What all the names of a subject mean together. Nil where they are no party's and have no role.
    private static func meaning(of party: NamedParty, in cast: Cast) -> Cast.Meaning? {
        var whole: Cast.Meaning?
        var hasStranger = false
        for name in party.names {
            var meaning = cast.meaning(of: name)
            guard !meaning.bearers.isEmpty else {
                hasStranger = true
                continue
            }
            if let earlier = whole {
                meaning.bearers = meaning.bearers.union(earlier.bearers)
                (meaning.scope, meaning.isDoubtful) = (.particular, meaning.isDoubtful || earlier.isDoubtful)
            }
            whole = meaning
        }
        // The brewers of "clients and brewers" are too rare to be listed, and may be another party by a second name.
        if hasStranger { whole?.isDoubtful = true }
        return whole
    }

    /// One for each requirement, and one for each party's side.
    mutating func ballots() -> (duties: [Ballot], sides: [Ballot.Side]) {
        let spellings = Ballot.spellings(in: document)
        var previous: Attribution?
        let duties = evidence.indices.map { index in
            guesser.record = nil
            previous = answer(for: index, previous: previous)
            let doubts = previous.flatMap {
                $0.isCertain ? confidence.doubts(about: $0, on: clause(at: index)) : nil
            }
            return Ballot(
                guesser.record, doubts: doubts, isGuess: previous?.risk != nil, slate: guesser.slate, cast: cast,
                spellings: spellings)
        }
        let sides = sideRecord.map { party, cues in
            Ballot.Side(
                party: party, own: Ballot.spell(cues.own, spellings), opposite: Ballot.spell(cues.opposite, spellings))
        }
        return (duties, sides)
    }

    mutating func apply(to requirements: inout [Requirement]) {
        var ids = HashedTable<[String]>()
        var previous: Attribution?
        for index in evidence.indices {
            previous = answer(for: index, previous: previous)
            guard let answer = previous else { continue }
            let parties = answer.bearers.parties
            let key = UInt64(parties.rawValue)
            if !ids.contains(key) { ids[key, default: []] = cast.ids(of: parties) }
            requirements[index].parties = ids[key] ?? []
            requirements[index].roles = answer.bearers.roles
            requirements[index].isCertain = answer.isCertain && confidence.isSafe(answer, on: clause(at: index))
            requirements[index].basis = answer.basis
            if requirements[index].actor == nil, guesser.named[index] != nil {
                requirements[index].actor = evidence[index].party?.name.map(document.text.collapsedString)
            }
        }
        for side in [Role.client, .server] { addUnnamedParty(side, to: &requirements) }
    }

    /// A document can give its client duties and never make it their subject: "The request MUST have a date."
    private mutating func addUnnamedParty(_ side: Role, to requirements: inout [Requirement]) {
        let role = Roles(side)
        guard !parties.isEmpty, !parties.contains(where: { $0.roles.contains(role) || $0.isCalled(side.rawValue) }),
            requirements.count(where: { $0.roles == role }) >= max(3, requirements.count / 20)
        else { return }
        parties.append(Party(id: side.rawValue, names: [side.rawValue], roles: role))
        for index in requirements.indices where requirements[index].roles.contains(role) {
            requirements[index].parties.append(side.rawValue)
        }
    }

    private func clause(at index: Int) -> Confidence.ClauseTraits {
        Confidence.ClauseTraits(
            hasGeneralNoun: guesser.named[index]?.scope != .particular,
            hasRestrictedSubject: evidence[index].hasRestrictedSubject, hasVerb: evidence[index].verb != nil)
    }

    private mutating func answer(for index: Int, previous: Attribution?) -> Attribution? {
        guard let party = evidence[index].party, let meaning = guesser.named[index] else {
            var guess = guesser.guess(index, previous: previous)
            // The subject acts, so it may be a party that is too rare to be listed.
            if let party = evidence[index].party, party.standing > .possible { guess?.isCertain = false }
            if evidence[index].hasUnresolvedPronoun { guess?.isCertain = false }
            return guess
        }
        // A noun that has many duties is a party wherever it is the subject, unless that is of "be".
        let isLeading = !meaning.bearers.parties.isDisjoint(with: cast.leading)
        let isShownByOthers =
            isLeading && party.basis != .pronoun && evidence[index].verb != nil
            && !party.names.contains(where: \.isOwnerOfSubject)
        // A name in a code span can be a field's as well.
        let mayBeField = party.names.contains { document.isInCodeSpan($0.noun.lowerBound) }
        let isCertain =
            !meaning.isDoubtful && !mayBeField && !party.mayBindAnother && !evidence[index].isOnArrival
            && (party.standing == .sure || isShownByOthers)
        let named = Attribution(bearers: meaning.bearers, basis: party.basis, isCertain: isCertain)
        guard meaning.bearers.parties.count > 1 else { return named }
        switch meaning.scope {
        case .anyKind where !party.names.contains(where: \.isUniversal):
            return guesser.choose(among: named, for: index, isOne: party.names.allSatisfy(\.isDefinite))
        case .everyone: return guesser.narrow(named, for: index)
        default: return named
        }
    }
}
