import MusterModel

/// Who must comply, as the text names them.
struct Party {
    /// In the document's text.
    var name: Range<Int>?
    /// The noun that a slug calls the party by.
    var head: Range<Int>
    /// Empty for a party that the vocabulary does not know.
    var roles: Roles

    init(_ phrase: Range<Int>, in phrases: Phrases, roles: Roles) {
        let last = phrases[phrase.upperBound - 1]
        name = Int(phrases[phrase.lowerBound].start) ..<? Int(last.end)
        let isCompound =
            phrase.count > 1
            && (last.closesPhrase || phrases[phrase.upperBound - 2].has(.service) && last.word == "endpoint"
                || last.has(.generic) && !phrases[phrase.upperBound - 2].roles.isEmpty)
        head = isCompound ? Int(phrases[phrase.upperBound - 2].start) ..<? Int(last.end) : last.range
        self.roles = roles
    }
}

/// Finds the party that a clause names: its subject, a pronoun's antecedent, a passive's agent, or its lead-in's.
struct PartyFinder {
    let text: [UInt8]
    let phrases: Phrases
    let clause: Clause

    /// - Parameter previous: The party of the clause before this one in the sentence.
    func find(previous: Party?, setting: Setting, place: SentencePlace, surroundings: inout Surroundings) -> Party? {
        if clause.isPassive || clause.form == .predicative || clause.form == .label || clause.form == .attributive {
            return agent()
        }
        guard let head = clause.subject.last.map({ phrases[$0] }) else {
            guard clause.form == .verbal, clause.verb.map({ phrases[$0].has(.copula) }) != true, setting.name == nil
            else { return nil }
            return surroundings.subject(ofLeadIns: setting.leadIns)
        }
        if !clause.subjectRoles.isEmpty { return Party(clause.subject, in: phrases, roles: clause.subjectRoles) }
        let isStative = clause.verb.map { phrases[$0].has(.stative) && phrases[$0 + 1].word != "able" } ?? false
        if head.word == "it" || head.word == "they" {
            if clause.link == .sharedSubject { return previous }
            if let party = antecedent(isStative: isStative) ?? previous ?? (isStative ? nil : namedInCondition()) {
                return party
            }
            guard !isStative || phrases.startOfSegment(endingAt: clause.start) == 0 && clause.start <= 2 else {
                return nil
            }
            let party = surroundings.party(before: place) ?? surroundings.subject(ofLeadIns: setting.leadIns)
            // "This specification defines:" introduces parameters, not the specification's own duties.
            return party?.roles == .other && (isStative || setting.name != nil) ? nil : party
        }
        // Whatever can send or reject is a party, even under a name that no vocabulary has.
        guard !isStative, head.isContent, !head.has([.thing, .gerund, .participle]), clause.link != .relative,
            !phrases[clause.subject.lowerBound].has(.gerund)
        else { return nil }
        return Party(clause.subject, in: phrases, roles: [])
    }

    /// "... MUST be checked by the server", "... is REQUIRED for clients"
    private func agent() -> Party? {
        let start = (clause.verb ?? clause.keyword.upperBound - 1) + 1
        var end = start
        while end < min(clause.end, start + 40),
            !phrases[end].has([.relative, .subordinator, .copula, .punctuation]) || phrases[end].word == "as"
        { end += 1 }
        for index in start ..<? end {
            let word = phrases[index].word
            let isAgent =
                word == "by"
                && (index <= start + 1
                    || !phrases[index - 1].has(.participle) && phrases[index - 1].word != "or"
                        && !(start ..<? index).contains { phrases[$0].word == "against" })
            guard isAgent || index == start && (word == "for" && !clause.isPassive || word == "at") else { continue }
            let agent = phrases.coordinatedPhrase(from: index + 1, to: clause.end)
            if agent.namesParty { return Party(agent.range, in: phrases, roles: agent.roles) }
        }
        return nil
    }

    /// "If the Verifier asks, it ...": a capital marks a party that the document defined, though no vocabulary has it.
    private func namedInCondition() -> Party? {
        let noun = phrases.skip(.determiner, from: 1, to: clause.start)
        guard phrases[0].has(.subordinator), noun < clause.start, !phrases[noun].has([.thing, .functionWord]),
            text[phrases[noun].range.lowerBound].isUppercaseLetter, !phrases[noun + 1].has([.thing, .copula])
        else { return nil }
        return Party(noun ..<? noun + 1, in: phrases, roles: [])
    }

    /// A party that was a subject earlier in the sentence: the first of the pronoun's segment, else the latest before.
    private func antecedent(isStative: Bool) -> Party? {
        let pronoun = clause.subject.lowerBound
        let segment = phrases.startOfSegment(endingAt: pronoun)
        var subject: Range<Int>?
        var object: Range<Int>?
        phrases.forEachParty(in: 0..<pronoun) { phrase, roles, lead in
            guard roles != .other || !isStative else { return }
            let isSubject =
                lead.has([.subordinator, .relative, .coordinator, .punctuation, .adverb]) && lead.word != "as"
            if !isSubject {
                object = object ?? phrase
            } else if subject == nil || subject?.lowerBound ?? 0 < segment && phrase.lowerBound >= segment {
                subject = phrase
            }
        }
        return (subject ?? (isStative ? nil : object)).map { Party($0, in: phrases, roles: phrases.roles(of: $0)) }
    }
}
