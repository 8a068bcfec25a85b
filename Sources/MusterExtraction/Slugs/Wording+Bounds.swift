import MusterModel

/// Where a condition, a reason, a statement or a phrase opens and ends.
extension Wording {
    /// "If", "when", "unless" and their like.
    func opensCondition(_ index: Int) -> Bool {
        guard self[index].has(.subordinator) else { return false }
        switch self[index].word {
        // "As if" compares, and "even if" says that the case makes no difference.
        case "if", "when":
            let previous = self[index - 1].word
            // "Not just when" says so too.
            if self[index - 2].word == "not", previous == "just" || previous == "only" { return false }
            guard !Self.wideners.contains(previous) else { return false }
            return !Self.askingVerbs.contains(previous)
        case "whenever", "while", "unless", "until": return true
        // "At least as long as" compares too.
        case "as":
            return
                (self[index - 1].word == "long"
                || self[index - 1].word == "soon" && self[index + 1].has([.determiner, .pronoun]))
                && self[index - 2].has(.subordinator)
                && self[index - 3].word != "least" && !self[index - 3].has(.copula)
        default: return false
        }
    }

    /// The second word of "even if", "even when" and "even though", which alone would make a condition of it.
    func isConcession(_ index: Int) -> Bool { self[index].has(.subordinator) && self[index - 1].word == "even" }

    /// After these, "if" means "whether".
    private static let askingVerbs: WordSet = """
        determine determines determining check checks checking see decide decides deciding know ask asks indicate indicates \
        verify verifies verifying detect detects detecting establish establishing test testing discover learn tell
        """
    private static let wideners: WordSet = "as even especially particularly"

    /// "Where the lid is open" and "because of a leak", but not "where possible" or a remark after a comma.
    func opensCase(_ index: Int) -> Bool {
        guard self[index].has(.subordinator), self[index - 1].isWord, self[index + 2].isWord,
            !self[index - 1].has(.preposition)
        else { return false }
        return self[index].word == "where" || self[index].word == "because" && self[index + 1].word == "of"
    }

    func namesCase(_ index: Int) -> Bool { Self.caseNouns.contains(self[index].word) }

    private static let caseNouns: WordSet = "case cases situation situations circumstances scenario scenarios"

    /// The "in" of "in cases where", and else the opener itself.
    func startOfCondition(openedAt opener: Int) -> Int {
        if self[opener].word == "as" { return opener - 2 }
        guard self[opener].word == "where", namesCase(opener - 1) else { return opener }
        let preposition = self[opener - 2].has(.determiner) ? opener - 3 : opener - 2
        return self[preposition].has(.preposition) ? preposition : opener
    }

    /// Past a remark: "if, for any reason, the lid is open".
    func startOfWords(after opener: Int) -> Int {
        guard self[opener + 1].mark == ",", self[opener].isWord else { return opener + 1 }
        return ((opener + 2 ..<? count).first { self[$0].mark == "," } ?? opener) + 1
    }

    /// Past a short remark between a verb and its object: "support, at a minimum, green tea".
    func skipRemark(at comma: Int) -> Int {
        guard self[comma].mark == ",", self[comma + 1].has(.preposition),
            let end = (comma + 2..<comma + 8).first(where: { !self[$0].isWord }), self[end].mark == ",",
            self[end + 1].has(.determiner)
        else { return comma }
        return end + 1
    }

    /// At the next mark, or where the main clause shows itself.
    func endOfCondition(openedAt opener: Int, before limit: Int) -> Int {
        let start = startOfWords(after: opener)
        return (start ..<? limit).first { self[$0].mark != 0 || opensMainClause($0) } ?? max(start, limit)
    }

    /// The "then" after a condition, but not that of "if it boils and then cools".
    private func opensMainClause(_ index: Int) -> Bool { self[index].word == "then" && self[index - 1].word != "and" }

    /// The opener of the condition among the words after a verb. In "... MUST wait, and it leaves if it is late", that is
    /// the other clause's.
    /// - Parameters:
    ///   - orCase: For want of an "if", a "where" or a "because of" will do.
    ///   - orReason: So will the "because" of "MUST NOT reject an order because it is late", which bans a reason.
    func condition(in rest: Range<Int>, orCase: Bool, orReason: Bool) -> Int? {
        var followsComma = false
        var firstCase: Int?
        var seeksCase = orCase
        for index in rest where !self[index].isContent {
            let token = self[index]
            // In "MUST ring, so that a guest can help if it leaks", the "if" is the purpose's.
            if opensResult(index) { break }
            // In "MUST NOT pour, except that a guest may when it is cold", the "when" is the exception's.
            if token.word == "except", self[index + 1].word == "that", self[index + 2].has(.determiner) { break }
            if token.isBoundary || followsComma && token.has([.copula, .auxiliary, .pronoun]) { break }
            // In "MUST wait, since it cannot know if it is late", the "if" is the reason's.
            if opensReason(index) {
                let isBanned = orReason && token.word == "because" && bansReason(index)
                return firstCase ?? (isBanned ? index : nil)
            }
            if opensCondition(index) {
                return isOfOtherChoice(index)
                    ? firstCase : exception(toOccasion: index, before: rest.upperBound) ?? index
            }
            if seeksCase, firstCase == nil, !followsComma, opensCase(index) { firstCase = index }
            if token.mark == ",", self[index + 1].has(.coordinator) { followsComma = true }
            // A case after ", to save the tea" is that purpose's.
            if token.mark == ",", self[index + 1].word == "to" { seeksCase = false }
        }
        return firstCase
    }

    /// The "if" of "pour tea or, if there is none, milk", and the "while" of "boil tea, while milk may be cold".
    private func isOfOtherChoice(_ opener: Int) -> Bool {
        guard self[opener - 1].mark == "," else { return self[opener - 1].has(.coordinator) }
        return self[opener - 2].has(.coordinator) || self[opener].word == "while"
    }

    /// The "unless" of "MUST NOT stir while pouring unless asked".
    private func exception(toOccasion opener: Int, before limit: Int) -> Int? {
        guard self[opener].word == "while" || self[opener].word == "when",
            let unless = (opener..<limit).prefix(while: { !self[$0].isBoundary }).first(where: {
                self[$0].word == "unless"
            })
        else { return nil }
        return singlesOutCase(opener, before: unless) ? nil : unless
    }

    /// In "MUST taste the tea and discard it if it is cold", the tasting has no condition.
    func opensFurtherDuty(_ index: Int) -> Bool {
        self[index].word == "and"
            && (Force.opensRefusal(index + 1, in: self) || self[index - 1].mark == "," && isPlainVerb(index + 1))
    }

    func opensResult(_ index: Int) -> Bool { self[index].word == "so" && self[index + 1].word == "that" }

    /// "Since", "although", and a "because" with a clause of its own.
    func opensReason(_ index: Int) -> Bool {
        let word = self[index].word
        // "..., as the pot is hot"
        let isAs =
            word == "as" && (self[index - 1].mark == "," || self[index + 2].word == "would")
            && self[index + 1].has([.determiner, .pronoun, .gerund])
        return isAs || word == "since" || word == "although" || word == "because" && self[index + 1].word != "of"
    }

    /// Whether a "because" in a ban is of the thing at hand, and not the author's argument: "... because it has a crack",
    /// "... merely because the cup is small".
    func bansReason(_ because: Int) -> Bool {
        let (previous, next) = (self[because - 1], self[because + 1])
        return previous.has(.adverb)
            || previous.isWord && next.has(.pronoun) && !self[because + 2].has([.auxiliary, .keyword])
    }

    /// A preposition that can confine a rule to one kind of message or one state.
    func opensScope(_ index: Int) -> Bool {
        switch self[index].word {
        case "in", "for", "during", "outside", "within", "without": true
        default: false
        }
    }

    /// Where the words on what to do are over: at a mark, a condition, a reason or a purpose.
    func endsStatement(_ index: Int) -> Bool {
        let token = self[index]
        if token.mark != 0 { return true }
        if token.has(.subordinator), !isParticipleNotConjunction(index) {
            return !token.has(.preposition) || token.word == "until"
                || token.word == "as" && self[index + 1].word == "it"
        }
        return token.word == "order" && self[index + 1].word == "to"
    }

    /// Where the words that a rule can turn on are over: at a mark outside a list, or at a reason, a purpose or an example.
    func endOfPhrase(from start: Int, before limit: Int) -> Int {
        for index in start ..<? limit where !self[index].isContent {
            let (token, next) = (self[index], self[index + 1])
            if token.mark == "," {
                if isInShortList(index, before: limit) { continue }
                return index
            }
            let opensPurpose = token.word == "in" && next.word == "order" || token.word == "so"
            let opensExample = token.word == "such" && next.word == "as" || token.word == "e.g" || token.word == "i.e"
            let opensReference = token.word == "as" && (next.has(.participle) || next.word == "per")
            let opensConcession = index > start && token.word == "whether" && next.word == "or"
            if token.mark != 0 || opensMainClause(index) || opensReason(index) || opensPurpose || opensExample
                || opensReference || opensConcession
            {
                return index
            }
        }
        return max(start, limit)
    }

    /// A comma of "1, 2, or 3".
    private func isInShortList(_ comma: Int, before limit: Int) -> Bool {
        if self[comma + 1].has(.coordinator) { return self[comma - 2].mark == "," && comma + 2 < limit }
        var index = comma
        while self[index].mark == ",", self[index + 1].isContent, index + 2 < limit { index += 2 }
        guard index > comma else { return false }
        return self[index].has(.coordinator) || self[index].mark == "," && self[index + 1].has(.coordinator)
    }

    /// The words after a subject that describe it. In "cups on a tray are hot and MUST ...", they end before "are".
    func description(in modifier: Range<Int>) -> Range<Int> {
        let words = modifier.lowerBound..<endOfPhrase(from: modifier.lowerBound, before: modifier.upperBound)
        let beforeRelative = words.prefix { !self[$0].has(.relative) && self[$0].word != "where" }
        let verb = beforeRelative.first {
            self[$0].has([.copula, .auxiliary, .finiteVerb]) && self[$0].word != "being"
        }
        return words.lowerBound..<(verb ?? words.first(where: opensCondition) ?? words.upperBound)
    }
}
