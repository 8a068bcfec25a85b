import MusterModel

/// Finds the party that "it" or "they" stands for.
extension PartyFinder {
    private enum Antecedent {
        case party(NamedParty)
        case thing, none
    }

    func partyOfPronoun(
        previous: NamedParty?, setting: Setting, place: SentencePlace, surroundings: inout Surroundings
    ) -> NamedParty? {
        let pronoun = clause.subject.lowerBound
        let segment = phrases.startOfSegment(endingAt: pronoun)
        let opening = [segment, 0].lazy.compactMap { phrases.subjectOfOpeningCondition(from: $0, to: pronoun) }.first
        switch antecedentInSentence(opening: opening, previous: previous) {
        case .party(let party):
            return (previous == nil ? partyOfSameNumber(insteadOf: party) : nil)
                ?? party.referredTo(by: .pronoun, atMost: isToldToAnother(party) ? .likely : .sure)
        case .thing: return nil
        case .none: break
        }
        let earlier = surroundings.party(before: place) ?? surroundings.subject(ofLeadIns: setting.leadIns)
        // After "This document defines a field:", "it" is the field.
        guard let earlier, earlier.roles != .other || isPartysVerb && setting.name == nil && opening == nil,
            !describesThing
        else { return nil }
        let isSure = (isPartysVerb || clause.start == 0) && !(opening.map(isActingStranger) ?? false)
        return earlier.referredTo(by: .pronoun, atMost: isSure ? .sure : .likely)
    }

    /// A pronoun stands for the subject of the opening clause, and not for the nearest noun: in "If a relay sees a
    /// server, it MUST wait" it is the relay. Where that subject is a thing and the verb is a party's, it is the first
    /// party that the sentence has.
    /// - Parameter opening: The subject of the condition that the sentence opens with.
    private func antecedentInSentence(opening: Range<Int>?, previous: NamedParty?) -> Antecedent {
        let pronoun = clause.subject.lowerBound
        if let opening, let rival = rival(ofOpening: opening, previous: previous) { return .party(rival) }
        let subject = opening ?? phrases.mainSubject(before: pronoun)
        if let subject, phrases[subject.lowerBound].has(.pronoun) { return previous.map(Antecedent.party) ?? .none }
        let isHostile = subject?.contains { phrases[$0].has(.hostile) } == true
        let named = isHostile ? nil : subject.flatMap { reader.party($0) ?? owner(of: $0) }
        if let named, named.standing == .sure, named.roles != .other || isPartysVerb {
            // In "If the brewer and taster agree, they", one of the two may have been taken for a thing.
            let isPartial = phrases[pronoun].word == "they" && phrases[subject?.upperBound ?? 0].has(.coordinator)
            var party = named.referredTo(by: .pronoun, atMost: named.roles == .other || isPartial ? .likely : .sure)
            // In "If the client asks for a token, it MUST contain", the pronoun is the token.
            if let opening, describesThing || passesToAnother(from: named, opening: opening) {
                party.mayBindAnother = true
            }
            return .party(party)
        }
        if let previous, previous.standing == .sure {
            return .party(previous.referredTo(by: .pronoun, atMost: describesThing ? .likely : .sure))
        }
        if describesThing { return subject == nil ? .none : .thing }
        if let named, opening != nil, !isDescribed(subject) {
            return .party(named.referredTo(by: .pronoun, atMost: verbSubject == .either ? .possible : .likely))
        }
        if let first = firstParty(before: pronoun) { return .party(first) }
        return subject == nil || verbSubject != .either ? .none : .thing
    }

    /// "If the client is a proxy, it" binds proxies too, and in "If the client sends a cup to the server, it MUST reject" the
    /// verb is a receiver's.
    private func passesToAnother(from party: NamedParty, opening: Range<Int>) -> Bool {
        let pronoun = clause.subject.lowerBound
        let verb = opening.upperBound
        var link: Int?
        if phrases[verb].word == "is" || phrases[verb].word == "are" {
            link = phrases[verb + 1].word == "not" ? nil : verb
        } else if WordUse.of(reader.text.singular(phrases[verb].range)).side == .sender,
            clause.verb.map({ WordUse.of(phrases[$0].word).side }) == .receiver
        {
            link = (verb ..<? pronoun).prefix(Reach.antecedent).prefix {
                phrases[$0].isWord && !phrases[$0].has(.coordinator)
            }
            .last { phrases[$0].word == "to" }
        }
        guard let link, case let object = phrases.nounPhrase(from: link + 1, to: pronoun), phrases.namesParty(object)
        else { return false }
        let roles = phrases.describe(object).roles
        return roles != .other && roles != .eitherPeer && reader.name(object).key.noun != party.names.first?.key.noun
    }

    /// The samovar of "If the samovar supports lids, it MUST" is no known party, but does what one does.
    private func isActingStranger(_ subject: Range<Int>) -> Bool {
        let verb = phrases[subject.upperBound]
        return !phrases[subject.lowerBound].has(.pronoun) && verb.isContent && verb.has(.endsInS)
            && WordUse.of(reader.text.singular(verb.range)).subject == .party
    }

    /// "If the lid is open" is said of a thing, and "if an urn is able to" of a party. A longer name may have run on.
    private func isDescribed(_ subject: Range<Int>?) -> Bool {
        let verb = subject?.upperBound ?? 0
        return phrases[verb].has(.copula) && (phrases.doer(of: verb) != .party || subject?.count != 1)
    }

    /// The answer where another party is a subject between the opening condition and the pronoun.
    private func rival(ofOpening opening: Range<Int>, previous: NamedParty?) -> NamedParty? {
        let pronoun = clause.subject.lowerBound
        let first = reader.party(opening)
        func isRival(_ party: NamedParty) -> Bool {
            let (own, other) = (party.names.first?.key, first?.names.first?.key)
            return party.standing == .sure && party.roles != .other && own != other && own != other?.bare
        }
        let words = opening.upperBound ..<? pronoun
        // In "If the client asks and if the server has tea, it MUST pour", the nearer condition is the likelier one.
        if let conjunction = words.last(where: {
            (phrases[$0].word == "if" || phrases[$0].word == "when")
                && phrases[$0 - 1].has([.coordinator, .punctuation])
        }), let subject = phrases.subjectOfOpeningCondition(from: conjunction, to: pronoun),
            let later = reader.party(subject), isRival(later)
        {
            return later.referredTo(by: .pronoun, atMost: .likely)
        }
        // So is the duty before it in "If the client asks, the server MUST pour, and it SHOULD stir".
        if let previous, words.contains(where: { phrases[$0].has(.keyword) && phrases[$0 - 1].namesParty }) {
            guard isRival(previous), first?.standing == .sure else { return nil }
            return previous.referredTo(by: .pronoun, atMost: .likely)
        }
        for joint in words.suffix(Reach.antecedent).reversed() {
            guard let second = party(ofClauseAfter: joint), isRival(second) else { continue }
            // "If the order is late and the client is cold, it MUST leave", "If the server stops, the client waits, and it"
            guard var both = first, both.standing == .sure, phrases[joint].mark != "," else {
                return describesThing ? nil : second.referredTo(by: .pronoun, atMost: .likely)
            }
            // "If a server has tea, or a client has cake, it MUST share" binds either.
            if phrases[joint].word == "or" || phrases[joint].word == "and/or" { both.join(second) }
            return both.referredTo(by: .pronoun, atMost: .likely)
        }
        return nil
    }

    /// The client of "... or the client has cake", but not of "... or the client certificate".
    private func party(ofClauseAfter joint: Int) -> NamedParty? {
        let pronoun = clause.subject.lowerBound
        let start = phrases.skip(.connective, from: joint + 1, to: pronoun)
        guard phrases[joint].has(.coordinator) || phrases[joint].mark == "," || phrases[joint].word == "while",
            phrases[start].has(.determiner) || phrases[start].isPluralParty
        else { return nil }
        let subject = phrases.subjectOfPlainClause(at: start, to: pronoun)
        let verb = phrases.skip(.adverb, from: subject.upperBound, to: pronoun)
        let agrees = phrases[verb].has(.endsInS) != phrases[subject.upperBound - 1].has(.endsInS)
        let hasObject =
            phrases[verb].isContent && !phrases[verb].has([.gerund, .thing]) && phrases[verb + 1].isWord
            && (agrees || phrases[verb].has(.participle) && phrases[verb + 1].has(.determiner))
        return phrases[verb].has([.copula, .auxiliary, .finiteVerb]) || hasObject ? reader.party(subject) : nil
    }

    /// The clients of "When the server bars clients, they MUST wait", where `party` is the server.
    private func partyOfSameNumber(insteadOf party: NamedParty) -> NamedParty? {
        let pronoun = clause.subject.lowerBound
        let isPlural = phrases[pronoun].word == "they"
        func hasNumber(_ noun: Range<Int>) -> Bool {
            (reader.text.singular(noun) != Word(reader.text, noun)) == isPlural
        }
        guard party.names.count == 1, let name = party.name, !hasNumber(name) else { return nil }
        var other: Range<Int>?
        phrases.forEachParty(in: (0..<pronoun).suffix(Reach.antecedent)) { phrase, roles, _ in
            let noun = phrase.upperBound - 1
            guard roles != .other, hasNumber(phrases[noun].range), phrases[noun].start > name.upperBound,
                phrases[noun - 1].word != "their"
            else { return }
            other = other ?? noun..<noun + 1
        }
        return other.flatMap(reader.party)?.referredTo(by: .pronoun, atMost: .likely)
    }

    /// In "The client tells the server that it MUST wait", either can be meant.
    private func isToldToAnother(_ party: NamedParty) -> Bool {
        let link = clause.subject.lowerBound - 1
        guard phrases[link].word == "that" else { return false }
        return (0..<link).suffix(2).contains { index in
            phrases[index].namesParty && !party.names.contains { $0.noun.contains(Int(phrases[index].start)) }
        }
    }

    /// The server of "If the order is not known to the server, the latter MUST reject it".
    var latterParty: NamedParty? {
        guard isPartysVerb else { return nil }
        var last: Range<Int>?
        phrases.forEachParty(in: (0..<clause.subject.lowerBound).suffix(Reach.antecedent)) { phrase, roles, _ in
            if roles != .other { last = phrase }
        }
        return last.flatMap(reader.party)?.referredTo(by: .pronoun, atMost: .likely)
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
