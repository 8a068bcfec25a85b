import MusterModel

/// Adverbs and remarks can part a subject from its keyword: "The kettle, however, also MUST whistle".
extension Phrases {
    func skipRemarks(backFrom end: Int) -> Int {
        var end = end
        while end > 0, let start = startOfRemark(endingAt: end) { end = start }
        return end
    }

    /// The remark of "... and -- in winter -- MUST" is that clause's own, though its subject is not. That of "the client -- or
    /// the proxy -- MUST" may add a subject.
    func takeRemark(at start: Int, into clause: inout Clause) {
        guard self[start].mark == "-" else { return }
        if clause.link == .sharedSubject { clause.start = start }
        if self[start + 1].has([.coordinator, .preposition])
            || (start ..<? clause.keyword.lowerBound).contains(where: { self[$0].namesParty })
        {
            clause.isSubjectInDoubt = true
        }
    }

    /// The bracket of "MUST boil (and MAY whistle)", and the semicolon of "...; i.e., MUST whistle", if it ends the
    /// segment of `previous`. What follows "; otherwise," needs all before it.
    func markBeforeConjunction(endingAt end: Int, after previous: Clause) -> Int? {
        var mark = end - 1
        while self[mark].has([.coordinator, .adverb]) && !self[mark].has([.determiner, .connective])
            || self[mark].mark == ","
        { mark -= 1 }
        guard self[mark].isBoundary, self[mark].mark != ".", !self[end].has(.connective) else { return nil }
        return (previous.keyword.upperBound ..<? mark).contains { self[$0].isBoundary } ? nil : mark
    }

    /// Another can go on in "The server takes what the client MAY send (and MUST log it)", and in
    /// "MUST send it to the pot, which boils (and MUST whistle)".
    func hasRival(to previous: Clause, before mark: Int) -> Bool {
        let mayOpenClause = (previous.keyword.upperBound ..<? mark).contains {
            self[$0].has([.relative, .subordinator])
                || self[$0].has([.coordinator, .punctuation]) && self[$0 + 1].has([.determiner, .pronoun])
        }
        return mayOpenClause
            || (0..<mark).suffix(Reach.antecedent).contains { index in
                self[index].namesParty && self[index].roles != .other
                    && !previous.subject.contains { self[$0].word == self[index].word }
            }
    }

    private func startOfRemark(endingAt end: Int) -> Int? {
        let (last, before) = (self[end - 1], self[end - 2])
        if last.has(.adverb) && !last.has(.determiner) || last.word == "both" { return end - 1 }
        // "The kettle itself MUST", "a kettle that boils more than once MUST"
        if last.word == "itself" || last.word == "themselves" || last.word == "once", before.isWord { return end - 1 }
        switch last.mark {
        case UInt8(ascii: ","): return before.has(.adverb) && self[end - 3].mark == "," ? end - 3 : nil
        case UInt8(ascii: ")"): return lastIndex(ofMark: "(", in: (0..<end).suffix(Reach.parenthesis))
        case UInt8(ascii: "-"): return openingDash(closedAt: end - 1)
        default: return startOfIdiom(endingAt: end)
        }
    }

    private func openingDash(closedAt close: Int) -> Int? {
        // A single hyphen between blanks is more often an empty cell of a table.
        guard
            let open = (0..<close).suffix(Reach.parenthesis).last(where: {
                self[$0].isBoundary || self[$0].has(.keyword)
            }),
            self[open].mark == "-", self[open].range.count > 1, self[open - 1].isWord
        else { return nil }
        // In "... and, if it is cold -- very cold -- MUST", the dash also ends the condition.
        let run = startOfWordRun(endingAt: open, notBefore: 0)
        return isIntroductory(at: run) ? nil : open
    }

    /// "... and in addition MUST", "... and as a result MUST". These set no condition, as "and in winter MUST" does.
    private func startOfIdiom(endingAt end: Int) -> Int? {
        let start = self[end - 2].word == "a" || self[end - 2].word == "an" ? end - 3 : end - 2
        guard self[start - 1].has(.coordinator), !self[start - 2].has(.preposition) else { return nil }
        switch (self[start].word, self[end - 1].word) {
        case ("in", "addition"), ("in", "particular"), ("in", "turn"), ("in", "fact"), ("in", "general"),
            ("as", "result"), ("as", "option"), ("at", "minimum"):
            return start
        default: return nil
        }
    }
}
