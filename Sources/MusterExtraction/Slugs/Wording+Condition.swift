import MusterModel

/// Tells a condition that is the point of a rule from one that only says when the rule comes into play.
extension Wording {
    /// Whether a rule would read as the general one without this condition. "If the lid is open" singles out a case,
    /// while "when it sends an order" and "when it receives an order" are mere occasions.
    func singlesOutCase(_ opener: Int, before limit: Int) -> Bool {
        if self[opener].word == "if" { return true }
        let condition = startOfWords(after: opener) ..<? endOfCondition(openedAt: opener, before: limit)
        if let received = thingReceived(in: condition) { return !isOccasion(condition, of: received) }
        guard self[opener].word == "when" || self[opener].word == "while" else { return true }
        // What a party does is an occasion, and what a thing has or does is a case.
        let first = condition.lowerBound
        let isOfParty = condition.prefix(4).contains { self[$0].has([.party, .pronoun]) }
        if !isOfParty, !self[phrases.skip(.adverb, from: first, to: limit)].has(.gerund) { return true }
        // "When using milk", "when running on batteries" and "when used with milk" are states.
        let takesPlace = self[first].has([.gerund, .participle]) && self[first + 1].has(.preposition)
        if takesPlace || self[first].word == "using" || self[first].word == "supporting" { return true }
        let hasContrast = self[condition.upperBound].mark == "," && self[condition.upperBound + 1].word == "but"
        // Nobody spends that many words on a mere occasion.
        return hasContrast || condition.count(where: isTelling) >= 8
            || condition.contains {
                isNegation($0) || tellsOfState($0) || self[$0].word == "without" || self[$0].word == "first"
            }
    }

    /// An opening "while" most often means "although". It tells a time where a party is in some state: "While the server
    /// is busy, it MUST NOT pour", "While in quiet mode, ...".
    func concedes(_ opener: Int, before limit: Int) -> Bool {
        guard self[opener].word == "while" else { return false }
        let words = opener + 1 ..<? endOfCondition(openedAt: opener, before: limit)
        if self[opener + 1].word == "in" { return words.contains(where: isFiniteVerb) }
        let subject = phrases.nounPhrase(from: opener + 1, to: words.upperBound)
        return
            !(phrases.namesParty(subject) && self[subject.upperBound].word == "is"
            && !self[subject.upperBound + 2].has(.keyword) && self[subject.upperBound + 2].word != "to"
            && !words.contains(where: { self[$0].has(.keyword) }))
    }

    /// "Is hot", "has milk", "detects a leak" and "wishes to pour", but not "is pouring" or "sends an order".
    private func tellsOfState(_ index: Int) -> Bool {
        let (token, next) = (self[index], self[index + 1])
        if token.has(.copula) { return !next.has(.gerund) }
        if token.word == "has" { return !next.has([.participle, .adverb, .preposition]) }
        return token.has(.finiteVerb) && token.word != "sends" && token.word != "creates" && token.word != "generates"
    }

    /// Whether the rest of a condition asks for more: "... other than the mug", "... and is cold".
    func narrowsCondition(_ rest: Range<Int>) -> Bool {
        rest.contains {
            self[$0].word == "and" && (isFiniteVerb($0 + 1) || self[$0 + 1].word == "either")
                || self[$0].word == "other" && self[$0 + 1].word == "than"
        }
    }

    /// "If the server detects that the lid is open" is about the lid.
    func startOfFinding(in condition: Range<Int>) -> Int {
        for index in condition.prefix(7) where self[index].word == "that" {
            let isDenied = (condition.lowerBound..<index).contains { isNegation($0) || self[$0].word == "unable" }
            if Self.findings.contains(self[index - 1].word), !isDenied { return index + 1 }
        }
        return condition.lowerBound
    }

    private static let findings: WordSet = "determines detects discovers finds learns notices knows"

    /// Something is received, and nothing more is said of it.
    func isOccasion(_ condition: Range<Int>) -> Bool {
        thingReceived(in: condition).map { isOccasion(condition, of: $0) } ?? false
    }

    private func isOccasion(_ condition: Range<Int>, of thing: Range<Int>) -> Bool {
        !isDescribed(thing)
            && !condition.contains { isNegation($0) || $0 >= thing.lowerBound && self[$0].has(.coordinator) }
    }

    /// The words for the order in "it receives an order" and "an order is received", with all that follows them. In "the
    /// received order is late" there are none.
    func thingReceived(in condition: Range<Int>) -> Range<Int>? {
        for index in condition {
            let word = self[index].word
            if word == "receives" || word == "receiving" && index == condition.lowerBound {
                return index + 1..<condition.upperBound
            }
            guard word == "received" else { continue }
            if self[index - 1].has(.auxiliary) { return index + 1..<condition.upperBound }
            return self[index - 1].has(.copula) ? condition : nil
        }
        return nil
    }

    /// Whether words for a message pick out some of its kind: "such an order", "a stale Refill order", "an order that
    /// names milk".
    func isDescribed(_ thing: Range<Int>) -> Bool {
        let noun = phrases.skip(.determiner, from: thing.lowerBound, to: thing.upperBound)
        if (thing.lowerBound..<noun).contains(where: { self[$0].has(.demonstrative) }) { return true }
        // Names have capitals, so a plain word before another is an adjective.
        let hasAdjective =
            noun + 1 < thing.upperBound && self[noun].isContent && self[noun + 1].isContent
            && !self[noun].has([.thing, .party])
            && text[Int(self[noun].start)].isLowercaseLetter && !self[noun + 1].has(.participle)
            && self[noun].word != "valid"
        // "From strange guests", "from another server", but not "from the server".
        let hasSource = thing.dropFirst().contains {
            self[$0].word == "from"
                && (self[$0 + 1].word == "another" || self[$0 + 1].isContent && self[$0 + 2].isContent)
        }
        return hasAdjective || hasSource || thing.dropFirst().contains(where: opensDescription)
    }

    /// What tells some things from the rest of their kind: "that", "whose", "with", "holding".
    func opensDescription(_ index: Int) -> Bool {
        let token = self[index]
        if token.has(.relative) || token.word == "where" {
            return self[index - 1].isContent || token.word == "which" && self[index - 1].has(.preposition)
        }
        if token.has(.gerund) {
            return self[index - 1].isContent && text[Int(token.start)].isLowercaseLetter && !self[index + 1].has(.thing)
        }
        return token.word == "with" || token.word == "without"
    }

    /// What happens in "upon a leak", and what arrives in "on receipt of an order"; empty after any other word.
    func event(after preposition: Int, before limit: Int) -> Range<Int> {
        guard self[preposition].word == "upon" || self[preposition].word == "on" else { return 0..<0 }
        let end = endOfCondition(openedAt: preposition, before: min(limit, preposition + Reach.event))
        let noun = self[preposition + 1].word == "the" ? preposition + 2 : preposition + 1
        switch self[noun].word {
        case "receiving": return noun + 1 ..<? end
        case "receipt", "reception": return noun + 2 ..<? end
        default:
            // "On error, ...", but not the places of "On Linux, ..." and "on others, ...".
            let isOneWord =
                end == preposition + 2 && self[end].mark == "," && !self[noun].has(.endsInS)
                && text[Int(self[noun].start)].isLowercaseLetter
            return self[preposition].word == "upon" || self[noun].has(.gerund) || isOneWord ? noun ..<? end : 0..<0
        }
    }

    /// After "; otherwise", "; however" and "in other cases", an earlier condition no longer holds. It does after "If it
    /// leaks, however,".
    func opensOtherCase(_ index: Int) -> Bool {
        let previous = self[index - 1]
        switch self[index].word {
        case "otherwise", "else", "whereas": return previous.mark != 0 || previous.has(.coordinator)
        // "If it leaks, the lid MUST close, while the tap MAY run"
        case "while": return previous.mark != 0 && (0..<index).contains { self[$0].has(.keyword) }
        case "however":
            return previous.isBoundary || previous.has(.coordinator) || previous.mark == "," && self[index + 1].isWord
        case "other": return namesCase(index + 1)
        default: return false
        }
    }

    /// "That implements this specification" is true of every reader.
    func speaksOfThisDocument(_ modifier: Range<Int>) -> Bool {
        !modifier.contains(where: isNegation)
            && modifier.contains { self[$0].word == "this" && Self.documentNouns.contains(self[$0 + 1].word) }
    }

    private static let documentNouns: WordSet = "specification document memo standard profile"
}
