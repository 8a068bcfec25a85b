import MusterModel

/// Reads the names of parties from one tagged sentence.
struct PartyReader {
    let text: [UInt8]
    let phrases: Phrases
    let vocabulary: Vocabulary

    func name(_ phrase: Range<Int>) -> PartyName { PartyName(phrase, in: phrases, text: text, vocabulary: vocabulary) }

    /// The party of "server's".
    func name(ofOwner owner: Int) -> PartyName {
        var name = name(owner..<owner + 1)
        name.key.noun = text.singular(phrases[owner].range.dropLast(2))
        return name
    }

    /// The party that a phrase names, or could name: nil for a pronoun, an activity, or a noun that is known as a thing.
    func party(_ phrase: Range<Int>) -> NamedParty? {
        guard let last = phrase.last,
            phrases.namesParty(phrase) || couldAct(phrases[last]) && !phrases[phrase.lowerBound].has(.gerund)
        else { return nil }
        var party = NamedParty(phrase, in: phrases, text: text, vocabulary: vocabulary)
        party.mayBindAnother = party.mayBindAnother || mayHaveFellow(phrase)
        return party.names.isEmpty ? nil : party
    }

    private func couldAct(_ noun: Token) -> Bool {
        guard noun.isContent, !noun.has([.thing, .gerund, .participle, .possessive]), noun.roles.isEmpty else {
            return false
        }
        let isWord =
            noun.range.count > 1 && text[noun.range].allSatisfy { $0.isLetterOrDigit || $0 == "-" }
            && text[noun.range].contains(where: \.isLetter)
        return isWord && !WordUse.of(text.singular(noun.range)).isPassiveNoun
    }

    /// Whether a noun that the vocabulary lacks is one that acts elsewhere in the series.
    func isActingNoun(_ phrase: Range<Int>) -> Bool {
        phrase.last.map { WordUse.of(text.singular(phrases[$0].range)).isActingNoun } ?? false
    }

    /// The party that stands alone between a condition and a lead-in's colon: "If the pot fails, the client:".
    private var addressee: Range<Int>? {
        let colon = phrases.count - 1
        guard phrases[colon].mark == ":", phrases[colon - 1].namesParty else { return nil }
        let start = phrases.startOfPhrase(endingAt: colon, notBefore: 0)
        guard phrases[start - 1].mark == ",", phrases[start].has(.determiner) else { return nil }
        let condition = phrases.startOfWordRun(endingAt: start - 1, notBefore: 0)
        guard phrases[phrases.skip(.coordinator, from: condition, to: start)].has(.subordinator) else { return nil }
        return phrases.skip(.determiner, from: start, to: colon) ..<? colon
    }

    /// The party of a label that is only its name, or that and a word for its duties: "Server support".
    func partyOfLabel() -> NamedParty? {
        let end = phrases.count - (Self.wordsForDuties.contains(phrases[phrases.count - 1].word) ? 1 : 0)
        let named = phrases.coordinatedPhrase(from: phrases[0].word == "for" ? 1 : 0, to: end)
        guard named.namesParty, named.roles != .other, named.range.upperBound == end else { return nil }
        return party(named.range)
    }

    private static let wordsForDuties: WordSet =
        "support behavior behaviour action actions requirement requirements conformance side"

    /// The party that a whole sentence is about, for a pronoun or a list after it: "The relay counts them.", "A payer:",
    /// "If a writer has two, it:".
    func subjectOfSentence() -> NamedParty? {
        guard var subject = addressee ?? phrases.mainSubject(before: phrases.count) else { return nil }
        if phrases[subject.lowerBound].has(.pronoun) {
            guard let earlier = phrases.subjectOfOpeningCondition(from: 0, to: subject.lowerBound) else { return nil }
            subject = earlier
        }
        guard var party = party(subject) else { return nil }
        let isWholeSentence =
            phrases[subject.upperBound].isBoundary && subject.upperBound + 1 >= phrases.count && subject.lowerBound == 1
        if party.standing < .sure {
            party.standing = isWholeSentence ? .sure : isActingNoun(subject) ? .likely : .possible
        }
        return party
    }
}
