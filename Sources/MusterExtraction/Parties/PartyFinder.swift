import MusterModel

/// Finds the party that a clause names: its subject, a pronoun's antecedent, a passive's agent, or its lead-in's.
struct PartyFinder {
    private let reader: PartyReader
    private let clause: Clause
    private var phrases: Phrases { reader.phrases }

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
        guard head.word == "it" || head.word == "they" else { return subject() }
        if clause.link == .sharedSubject, let previous { return previous }
        switch antecedentInSentence(previous: previous) {
        case .party(let party): return party
        case .thing: return nil
        case .none: break
        }
        let earlier = surroundings.party(before: place) ?? surroundings.subject(ofLeadIns: setting.leadIns)
        // After "This document defines a field:", "it" is the field.
        guard let earlier, earlier.roles != .other || isPartysVerb && setting.name == nil, !describesThing else {
            return nil
        }
        return earlier.referredTo(by: .pronoun, atMost: isPartysVerb || clause.start == 0 ? .sure : .likely)
    }

    /// The party of a cell that opens with its keyword: its column's, or else its row's.
    private func party(ofTable cell: CellPlace, surroundings: inout Surroundings) -> NamedParty? {
        let acts = clause.form == .verbal && clause.keyword.lowerBound == 0 && !clause.isPassive && !describesThing
        guard cell.isLevel || acts else { return nil }
        let ofColumn = cell.heading.flatMap { surroundings.party(calling: $0) }
        var party = ofColumn ?? (cell.isLevel ? nil : cell.topic.flatMap { surroundings.party(calling: $0) })
        // A cell can span two columns, and a row can name who sends what the other party must check.
        party?.hasUnknownFellow = true
        // A heading leads in to its cells.
        return party?.referredTo(by: .leadIn, atMost: .likely)
    }

    private var verbSubject: WordUse.Subject? {
        guard let verb = clause.verb else { return nil }
        let next = phrases[phrases.skip(.adverb, from: verb + 1, to: phrases.count)]
        // "MUST be able to", "MUST be prepared to"
        if phrases[verb].has(.copula), next.has([.trailingAdjective, .readiness]) { return .party }
        return WordUse.of(phrases[verb].word).subject
    }

    private var isPartysVerb: Bool { verbSubject == .party }
    private var describesThing: Bool { verbSubject == .thing }

    /// Whatever can reject or send is a party, even under a name that no vocabulary has.
    private func subject() -> NamedParty? {
        if let implemented { return implemented }
        guard var party = reader.party(clause.subject) ?? specification else { return nil }
        party.hasUnknownFellow =
            party.hasUnknownFellow || clause.subjectFollowsRemark || reader.subjectMayHaveFellow(in: clause)
        if party.standing == .sure {
            // In "sends a cup to the server which MUST contain tea", it is the cup that does.
            if clause.link == .relative, describesThing, phrases[clause.subject.lowerBound - 2].word == "to" {
                return nil
            }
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

    /// A "lid specification" is data where it contains something, and a document where it does what a party does.
    private var specification: NamedParty? {
        let last = clause.subject.upperBound - 1
        guard isPartysVerb, reader.text.singular(phrases[last].range) == "specification" else { return nil }
        return reader.party(last..<last + 1)?.referredTo(by: .subject, atMost: .likely)
    }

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
        party.hasUnknownFellow =
            party.hasUnknownFellow || clause.subject.dropLast().contains { phrases[$0].namesParty }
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

    private enum Antecedent {
        case party(NamedParty)
        case thing, none
    }

    /// A pronoun stands for the subject of the opening clause, and not for the nearest noun: in "If a relay sees a
    /// server, it MUST wait" it is the relay. Where that subject is a thing and the verb is a party's, it is the first
    /// party that the sentence has.
    private func antecedentInSentence(previous: NamedParty?) -> Antecedent {
        let pronoun = clause.subject.lowerBound
        let segment = phrases.startOfSegment(endingAt: pronoun)
        let opening = [segment, 0].lazy.compactMap { phrases.subjectOfOpeningCondition(from: $0, to: pronoun) }.first
        if let opening, let later = partyOfLaterCondition(after: opening, pronoun: pronoun) { return .party(later) }
        let subject = opening ?? phrases.mainSubject(before: pronoun)
        if let subject, phrases[subject.lowerBound].has(.pronoun) { return previous.map(Antecedent.party) ?? .none }
        let isHostile = subject?.contains { phrases[$0].has(.hostile) } == true
        let named = isHostile ? nil : subject.flatMap(reader.party)
        if let named, named.standing == .sure, named.roles != .other || isPartysVerb {
            // In "If the brewer and taster agree, they", one of the two may have been taken for a thing.
            let isPartial = phrases[pronoun].word == "they" && phrases[subject?.upperBound ?? 0].has(.coordinator)
            return .party(named.referredTo(by: .pronoun, atMost: named.roles == .other || isPartial ? .likely : .sure))
        }
        if let previous, previous.standing == .sure {
            return .party(previous.referredTo(by: .pronoun, atMost: describesThing ? .likely : .sure))
        }
        if describesThing { return subject == nil ? .none : .thing }
        if let named, opening != nil, phrases[(subject?.upperBound ?? 0)].has(.copula) == false {
            return .party(named.referredTo(by: .pronoun, atMost: verbSubject == .either ? .possible : .likely))
        }
        if let first = firstParty(before: pronoun) { return .party(first) }
        return subject == nil || verbSubject != .either ? .none : .thing
    }

    /// In "If the client asks and if the server has tea, it MUST pour", the nearer condition is the likelier one.
    private func partyOfLaterCondition(after first: Range<Int>, pronoun: Int) -> NamedParty? {
        let conjunction = (first.upperBound ..<? pronoun).last {
            phrases[$0].word == "if" && phrases[$0 - 1].has([.coordinator, .punctuation])
        }
        guard let conjunction, let subject = phrases.subjectOfOpeningCondition(from: conjunction, to: pronoun),
            let party = reader.party(subject), party.standing == .sure, party.roles != .other,
            party.names.first?.key != reader.party(first)?.names.first?.key
        else { return nil }
        return party.referredTo(by: .pronoun, atMost: .likely)
    }

    /// One that is a subject, or else any.
    private func firstParty(before pronoun: Int) -> NamedParty? {
        var (subject, object): (Range<Int>?, Range<Int>?)
        phrases.forEachParty(in: 0..<pronoun) { phrase, roles, before in
            guard roles != .other else { return }
            let isSubject =
                before.has([.subordinator, .relative, .coordinator, .punctuation, .adverb]) && before.word != "as"
            if isSubject { subject = subject ?? phrase } else { object = object ?? phrase }
        }
        if let subject {
            return reader.party(subject)?.referredTo(by: .pronoun, atMost: isPartysVerb ? .sure : .likely)
        }
        guard verbSubject != .either else { return nil }
        return object.flatMap(reader.party)?.referredTo(by: .pronoun, atMost: .likely)
    }
}
