import MusterModel

/// Tells whether a clause needs the sentence before it to make sense.
struct BackReference {
    private let clause: Clause
    private let phrases: Phrases

    init(_ clause: Clause, phrases: Phrases) {
        self.clause = clause
        self.phrases = phrases
    }

    var pointsBack: Bool {
        opensWithConnective || hasCutCondition || lacksSubject || hasPronounWithoutAntecedent || hasDemonstrative
    }

    /// "It MUST be zero."
    var opensWithPronounAsSubject: Bool { clause.subject == 0..<1 && subjectIsPronoun }

    /// "Instead, the server MUST wait."
    private var opensWithConnective: Bool {
        (0..<min(3, clause.keyword.lowerBound)).contains { phrases[$0].has(.connective) }
    }

    /// "If present, the lid MUST fit."
    private var hasCutCondition: Bool { phrases[0].word == "if" && phrases[2].mark == "," }

    /// "MUST be zero."
    private var lacksSubject: Bool { clause.subject.isEmpty && clause.form != .extraposed && clause.form != .label }

    /// The "it" of "It is RECOMMENDED that" stands for nothing.
    private var subjectIsPronoun: Bool {
        clause.form != .extraposed && clause.subject.first.map { phrases[$0].has(.pronoun) } == true
    }

    /// "It MUST fit", but not "When a server boils, it MUST stop".
    private var hasPronounWithoutAntecedent: Bool {
        guard subjectIsPronoun else { return false }
        var hasAntecedent = false
        phrases.forEachParty(in: 0..<clause.subject.lowerBound) { _, _, _ in hasAntecedent = true }
        return !hasAntecedent
    }

    /// "This value MUST be zero", but not "This document", "such as" or "such that".
    private var hasDemonstrative: Bool {
        let end = min(phrases.count, max(clause.keyword.lowerBound, (clause.verb ?? 0) + 2))
        return (0..<end).contains { index in
            if phrases[index].word == "that" { return phrases[index + 1].word == "case" }
            return phrases[index].has(.demonstrative) && phrases[index - 1].word != "as"
                && !Self.pointingNowhere.contains(phrases[index + 1].word)
        }
    }

    private static let pointingNowhere: WordSet =
        "document specification profile section memo standard protocol as that"
}
