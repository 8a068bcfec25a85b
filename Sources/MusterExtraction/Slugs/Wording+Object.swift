import MusterModel

/// Tells an object that is cut in the middle of its thought from one that is only short.
extension Wording {
    /// Whether the words that were kept of an object stop short of what they lead up to.
    func isLeftOpen(_ kept: Range<Int>) -> Bool {
        let (last, next) = (self[kept.upperBound - 1], self[kept.upperBound])
        // "One or more", "a large number of", "the same as"
        if Self.lightWords.contains(last.word) {
            return next.isContent || next.word == "of" || next.word == "than" || next.word == "for"
                || infinitive(openedAt: kept.upperBound) != nil
                || next.word == "as" && !self[kept.upperBound + 1].has(.participle)
        }
        // "Be equal" and "be different" need their other side.
        if Self.comparisons.contains(last.word), next.word == "to" || next.word == "from" || next.word == "than" {
            return true
        }
        if last.word == "any", next.isContent || next.word == "other" { return true }
        // "A configuration option that lets the pot cool"
        if self[kept.upperBound - 2].word == "configuration", next.has(.relative) { return true }
        // "Use a size of 0", "mark it as Cold"
        if next.word == "of", isQuoted(kept.upperBound + 1) || isNumber(kept.upperBound + 1) { return kept.count <= 3 }
        if next.word == "as" { return isBareValue(kept.upperBound + 1) && kept.count(where: isTelling) <= 2 }
        // "Accept values that are large", "set any flags that are spare"
        let hasAny = kept.suffix(4).contains { self[$0].word == "any" || self[$0].word == "first" }
        if hasAny, next.has(.participle) || self[kept.upperBound + 1].word == "which" {
            return !pointsElsewhere(kept.upperBound)
        }
        let picksOutSome = next.has(.relative) || opensDescription(kept.upperBound) && next.has(.gerund)
        guard picksOutSome, last.isContent else { return false }
        // Of "name the cup that it wants", the rest is no news.
        return kept.count(where: isTelling) == 1 && self[kept.lowerBound].word != "the" || hasAny
            || Self.emptyNouns.contains(last.word)
    }

    /// "Whether", "how", and the last word of "as if", "even though", "check if" and "to ensure that".
    func opensInnerStatement(_ index: Int) -> Bool {
        let previous = self[index - 1].word
        switch self[index].word {
        case "whether": return true
        case "how": return self[index + 1].word != "to"
        case "if", "though": return previous == "as" || previous == "even" || Self.verbsOfFinding.contains(previous)
        case "that": return self[index - 2].word == "to" && Self.verbsOfFinding.contains(previous)
        default: return false
        }
    }

    /// The "as" of "as an error" and "as invalid", but not that of "as described" or "as well".
    func opensValue(_ index: Int) -> Bool {
        guard self[index].word == "as", self[index - 1].word != "such", self[index - 2].word != "as" else {
            return false
        }
        return self[index + 1].has(.determiner) || self[index + 1].word == "being" || isBareValue(index + 1)
    }

    /// The "invalid" of "as invalid", but not the "soon" of "as soon as".
    private func isBareValue(_ index: Int) -> Bool {
        self[index].isContent && !isCitation(index) && !Self.idiomsAfterAs.contains(self[index].word)
            && self[index + 1].word != "as"
    }

    /// The last word of "have the lid closed" and "leave the cup empty".
    func tellsStateOfObject(_ index: Int) -> Bool {
        guard self[index - 1].isContent, !self[index + 1].isContent, !pointsElsewhere(index) else { return false }
        return self[index].has(.participle) || self[index].word == "empty"
    }

    /// "The size of the cup MUST equal the size" needs its "of the mug".
    func repeatsSubject(_ kept: Range<Int>, of clause: Clause) -> Bool {
        guard let head = clause.subject.last, self[head].isContent, !self[head].namesParty,
            self[kept.upperBound].has(.preposition)
        else {
            return false
        }
        let last = self[kept.upperBound - 1].word
        return clause.subject.suffix(2).contains { self[$0].word == last }
    }

    /// The first verb that is not a relative clause's: "the cup that leaks is mended".
    func verb(ofStatement words: Range<Int>) -> Int? {
        var isInRelative = false
        for index in words.dropFirst() {
            let token = self[index]
            if token.has(.relative) || token.has(.pronoun) && self[index - 1].isContent {
                isInRelative = true
            } else if self[index - 1].has([.auxiliary, .copula]) {
                continue
            } else if isFiniteVerb(index) && !token.has(.keyword) || isVerbWithS(index) {
                if !isInRelative { return index }
                isInRelative = false
            }
        }
        // The verb of "that arrives at the pot" shows by nothing, so its clause seemed to take the "is" after it.
        guard let copula = words.first(where: { self[$0].has(.copula) }), self[copula - 1].isContent,
            let relative = (words.lowerBound + 1 ..<? copula).first(where: { self[$0].has(.relative) }),
            self[relative + 1].isContent, self[relative + 1].has([.endsInS, .participle])
        else { return nil }
        return copula
    }

    /// "Conforms", but not "requests", which is a noun as often.
    private func isVerbWithS(_ index: Int) -> Bool {
        guard self[index].has(.endsInS), self[index].isContent, !self[index - 1].has([.determiner, .preposition])
        else { return false }
        let use = WordUse.of(text.singular(self[index].range))
        return use.subject != nil && !use.isPassiveNoun && !use.isActingNoun
    }

    /// They only count or compare, so the word that tells is still to come.
    static let lightWords: WordSet =
        "more one number same other support ability existence absence possibility use type amount steps"
    private static let comparisons: WordSet =
        "equal identical equivalent different distinct greater larger less smaller"
    private static let verbsOfFinding: WordSet = "ensure verify confirm check determine see detect indicate"
    private static let idiomsAfterAs: WordSet = "well part follows normal usual appropriate necessary"
    static let emptyNouns: WordSet = "value values one ones mechanism method"
}
