import MusterModel

/// Finds the party that a clause names: its subject, a pronoun's antecedent, a passive's agent, or its lead-in's.
struct PartyFinder {
    let reader: PartyReader
    let clause: Clause
    var phrases: Phrases { reader.phrases }

    init(_ reader: PartyReader, clause: Clause) {
        self.reader = reader
        self.clause = clause
    }

    /// - Parameter previous: The party of the clause before this one in the sentence.
    func find(
        previous: NamedParty?, setting: Setting, place: SentencePlace, surroundings: inout Surroundings
    ) -> NamedParty? {
        if let cell = setting.cell, let party = party(ofTable: cell, surroundings: &surroundings) { return party }
        guard !clause.isPassive, clause.form == .verbal || clause.form == .extraposed else { return agent() }
        guard let head = clause.subject.last.map({ phrases[$0] }) else {
            // "A writer: MUST set the flag", but not "lid: MUST be round".
            guard clause.form == .verbal, !describesThing, setting.name == nil else { return nil }
            return surroundings.subject(ofLeadIns: setting.leadIns)?.referredTo(by: .leadIn)
        }
        if head.word == "latter", clause.subject.count == 1 { return latterParty }
        guard head.word == "it" || head.word == "they" else { return subject() }
        if clause.link == .sharedSubject, var previous {
            previous.mayBindAnother = previous.mayBindAnother || clause.isSubjectInDoubt
            return previous
        }
        return partyOfPronoun(previous: previous, setting: setting, place: place, surroundings: &surroundings)
    }

    /// The party of a cell that opens with its keyword: its column's, or else its row's.
    private func party(ofTable cell: CellPlace, surroundings: inout Surroundings) -> NamedParty? {
        let acts = clause.form == .verbal && clause.keyword.lowerBound == 0 && !clause.isPassive && !describesThing
        guard cell.isLevel || acts else { return nil }
        let ofColumn = cell.heading.flatMap { surroundings.party(calling: $0) }
        var party = ofColumn ?? (cell.isLevel ? nil : cell.topic.flatMap { surroundings.party(calling: $0) })
        // A cell can span two columns, and a row can name who sends what the other party must check.
        party?.mayBindAnother = true
        // A heading leads in to its cells.
        return party?.referredTo(by: .leadIn, atMost: .likely)
    }

    var verbSubject: WordUse.Subject? { clause.verb.flatMap(phrases.doer) }
    var isPartysVerb: Bool { verbSubject == .party }
    var describesThing: Bool { verbSubject == .thing }

    /// Whatever can reject or send is a party, even under a name that no vocabulary has.
    private func subject() -> NamedParty? {
        if let implemented { return implemented }
        guard var party = reader.party(clause.subject) ?? specification ?? owner(of: clause.subject) else { return nil }
        party.mayBindAnother =
            party.mayBindAnother || clause.isSubjectInDoubt || reader.subjectMayHaveFellow(in: clause)
        if !clause.subjectModifier.isEmpty, let part = partPlayed, part.names.count == 1,
            party.names.allSatisfy({ $0.qualifier == nil && Candidate.isUmbrella($0.key.noun) })
        {
            (party.names, party.roles, party.mayBindAnother) = (part.names, part.roles, true)
        }
        if party.standing == .sure {
            // In "sends a cup to the server which MUST contain tea", it is the cup that does.
            if clause.link == .relative, phrases[clause.subject.lowerBound - 2].word == "to" {
                if describesThing { return nil }
                if verbSubject == .either { party.mayBindAnother = true }
            }
            if !isPartysVerb, reader.mayOpenCompound(clause.subject) { party.mayBindAnother = true }
            // In "The issuer MUST be a URL", the noun stands for a value.
            let isCopula = clause.verb.map { phrases[$0].has(.copula) } ?? false
            if party.roles.isEmpty, describesThing, isCopula { party.standing = .likely }
            // What one party is to be allowed, or not, is for another to see to.
            if let verb = clause.verb, phrases[verb + 1].word == "allowed" || phrases[verb + 1].word == "permitted" {
                party.standing = .likely
            }
            guard party.roles == .other, !isPartysVerb else { return party }
            // "The Lid extension MUST contain" is said of a message, and "Extensions MUST include" may be.
            let before = phrases[clause.subject.lowerBound - 1]
            let isOneInParticular = before.word == "the" || before.word == "this"
            let isMessage = isOneInParticular && isPaper(clause.subject) || isDocumentOfFormat(clause.subject)
            return isMessage ? nil : party.referredTo(by: .subject, atMost: .likely)
        }
        guard !describesThing, clause.link != .relative else { return nil }
        if verbSubject == .either, !reader.isActingNoun(clause.subject) { party.standing = .possible }
        return party
    }

    /// The server of "a device acting as a server" and "a node that acts as a server".
    private var partPlayed: NamedParty? {
        let words = clause.subjectModifier.dropFirst(phrases[clause.subjectModifier.lowerBound].has(.relative) ? 1 : 0)
        guard words.count > 2, Self.playing.contains(phrases[words.lowerBound].word),
            phrases[words.lowerBound + 1].word == "as"
        else { return nil }
        let part = phrases.coordinatedPhrase(from: words.lowerBound + 2, to: words.upperBound)
        return part.namesParty && part.roles != .other && part.range.upperBound == words.upperBound
            ? reader.party(part.range) : nil
    }

    private static let playing: WordSet = "act acts acting"

    /// A "lid specification" is data where it contains something, and a document where it does what a party does.
    private var specification: NamedParty? {
        let last = clause.subject.upperBound - 1
        guard isPartysVerb, reader.text.singular(phrases[last].range) == "specification" else { return nil }
        return reader.party(last..<last + 1)?.referredTo(by: .subject, atMost: .likely)
    }

    /// The party of "the server process" and "node B", whose last word is no party's.
    func owner(of subject: Range<Int>) -> NamedParty? {
        let (owner, last) = (subject.dropLast(), phrases[subject.upperBound - 1])
        let isLetter = last.range.count == 1 && reader.text[last.range.lowerBound].isLetter
        guard isLetter ? !describesThing : isPartysVerb && Self.workingParts.contains(reader.text.singular(last.range)),
            clause.link != .relative, phrases.namesParty(owner), phrases.describe(owner).roles != .other
        else { return nil }
        return reader.party(owner)?.referredTo(by: .subject, atMost: .likely)
    }

    private static let workingParts: WordSet = "object process function component logic behavior behaviour"

    /// The party of "implementations of the relay", "authors of clients" and "the tea layer at the server".
    private var implemented: NamedParty? {
        let end = clause.subject.upperBound
        guard phrases[end].word == "of" || phrases[end].opensPlace, !describesThing else { return nil }
        let noun = reader.text.singular(phrases[end - 1].range)
        let isMaker = Candidate.meansAnyImplementation(noun) || noun == "author"
        let start = phrases.skip(.determiner, from: end + 1, to: clause.keyword.lowerBound)
        let named = phrases.coordinatedPhrase(from: start, to: clause.keyword.lowerBound)
        guard isMaker, named.namesParty, named.roles != .other, named.roles != .eitherPeer,
            var party = reader.party(named.range), !party.names.contains(where: \.isLikeProtocol)
        else { return nil }
        // "An implementation of the route cache" is of a mechanism.
        let isSide = named.roles == .client || named.roles == .server
        if phrases[end].word == "of", !isSide, party.names.contains(where: { $0.qualifier != nil }) { return nil }
        // The "client software in a proxy" is a client too.
        party.mayBindAnother =
            party.mayBindAnother || clause.subject.dropLast().contains { phrases[$0].namesParty }
            || phrases[named.range.upperBound].has([.coordinator, .punctuation])
        return party
    }

    /// A noun that can be a specification or a part of a message, and is nobody: "extension", but not "expert".
    private func isPaper(_ phrase: Range<Int>) -> Bool {
        WordUse.of(phrases[phrase.upperBound - 1].word).isPassiveNoun
    }

    /// "An XML document" and "Menu documents" are data, where "future documents" are specifications.
    private func isDocumentOfFormat(_ phrase: Range<Int>) -> Bool {
        guard reader.text.singular(phrases[phrase.upperBound - 1].range) == "document" else { return false }
        return phrase.count > 1 ? !Self.ofSpecifications.contains(phrases[phrase.upperBound - 2].word) : false
    }

    private static let ofSpecifications: WordSet = "future new later subsequent track specification extension ietf"

    /// "... MUST be checked by the server", "... is REQUIRED for clients"
    private func agent() -> NamedParty? {
        let start = (clause.verb ?? clause.keyword.upperBound - 1) + 1
        let predicate = (start ..<? clause.end).prefix(Reach.agent).prefix { index in
            !phrases[index].has([.relative, .subordinator, .copula, .punctuation]) || phrases[index].word == "as"
        }
        for index in predicate where introducesAgent(at: index, predicateStart: start) {
            var agent = phrases.coordinatedPhrase(from: index + 1, to: clause.end)
            // A plural ends its name: "by servers compliant with this text".
            if !agent.namesParty, let noun = agent.range.first(where: { phrases[$0].has(.endsInS) }),
                phrases[noun].isPluralParty, !phrases[noun + 1].has(.thing)
            {
                agent = phrases.describe(agent.range.lowerBound..<noun + 1)
            }
            let isUnknownAgent = phrases[index].word == "by" && reader.isActingNoun(agent.range)
            // "MUST be protected by the Lid extension" tells the means.
            let isMeans = agent.roles == .other && phrases[index + 1].word != "future" && isPaper(agent.range)
            if agent.namesParty && !isMeans || isUnknownAgent {
                // What "MUST be enabled by the operator" has to be off until then, which is the software's duty.
                var party = reader.party(agent.range)
                if let other = secondAgent(after: agent.range.upperBound) { party?.join(other) }
                return party?.referredTo(by: .agent, atMost: agent.roles == .other ? .likely : .sure)
            }
        }
        return nil
    }

    /// "MUST be set by the client and ignored by the server", "MUST be ignored by clients and by servers"
    private func secondAgent(after first: Int) -> NamedParty? {
        let rest = (first ..<? clause.end).prefix(Reach.agent)
        let ends: Traits = [.coordinator, .relative, .subordinator, .participle]
        let joint = rest.first { phrases[$0].has(ends) || phrases[$0].isBoundary }
        guard let joint, phrases[joint].has(.coordinator) else { return nil }
        // "And is echoed by" states a fact.
        let verb = phrases.skip(.adverb, from: joint + (phrases[joint + 1].word == "be" ? 2 : 1), to: clause.end)
        guard phrases[verb].has(.participle) || phrases[verb].word == "by",
            let link = (verb ..<? clause.end).prefix(5).first(where: { phrases[$0].word == "by" })
        else { return nil }
        let agent = phrases.coordinatedPhrase(from: link + 1, to: clause.end)
        return agent.namesParty && agent.roles != .other ? reader.party(agent.range) : nil
    }

    /// In "MUST be checked against those sent by the client", the "by" is another verb's.
    private func introducesAgent(at index: Int, predicateStart start: Int) -> Bool {
        switch phrases[index].word {
        case "by":
            let hasOwnVerb =
                (start ..<? index).contains { phrases[$0].word == "against" }
                || phrases[index - 1].has(.participle) || phrases[index - 1].word == "or"
            return index <= start + 1 || !hasOwnVerb
        case "for": return index == start && !clause.isPassive
        case "at": return index == start
        default: return false
        }
    }
}
