import MusterModel

/// Cuts out the part of a sentence that one keyword governs. In doubt it keeps words, because a diff takes an edit
/// outside the clause for harmless.
struct ClauseText {
    let text: [UInt8]
    let sentence: Range<Int>
    let phrases: Phrases
    let clauses: [Clause]

    /// Nil where the clause is the whole sentence.
    func text(of index: Int) -> String? {
        guard clauses.count > 1, clauses.allSatisfy(\.isStatement) else { return nil }
        // The clause that has the subject, which the later ones may share.
        var owner = index
        while owner > 0, clauses[owner].link == .sharedSubject { owner -= 1 }
        var parts: [Range<Int>] = []
        if owner == 0 || needsPreviousClause(owner) {
            parts.append(sentence.lowerBound ..<? offset(of: clauses[owner].keyword.lowerBound))
        } else {
            // In "If it boils, the server MUST stop and the client MUST wait", the opening condition governs both.
            let sharesOpening = phrases.startOfSegment(endingAt: clauses[owner].start) <= clauses[0].keyword.lowerBound
            if sharesOpening || phrases[opening(of: owner)].has(.pronoun) {
                parts.append(sentence.lowerBound ..<? offset(of: clauses[0].start))
            }
            parts.append(offset(of: opening(of: owner)) ..<? offset(of: clauses[owner].keyword.lowerBound))
        }
        let start = owner == index ? clauses[index].keyword.lowerBound : opening(of: index)
        parts.append(offset(of: start) ..<? endOffset(of: index))
        if let condition = sharedCondition(after: index) { parts.append(condition) }

        var bytes: [UInt8] = []
        for part in parts {
            if let last = bytes.last, !last.isBlank, last != "(" { bytes.append(.space) }
            bytes.append(text, part)
        }
        return bytes.collapsedString(bytes.indices)
    }

    private func offset(of token: Int) -> Int {
        token < phrases.count ? Int(phrases[token].start) : sentence.upperBound
    }

    /// The first token of a later clause, with a condition that stands before its subject, but not the conjunction.
    private func opening(of index: Int) -> Int {
        let earliest = clauses[index - 1].keyword.upperBound
        var start = max(earliest, clauses[index].start)
        let segment = phrases.startOfSegment(endingAt: start)
        if segment > earliest { return phrases.skip(.coordinator, from: segment, to: start) }
        // "... and if it boils the server MUST", "... and, on boiling, the server MUST"
        let conjunction = (earliest ..<? start).last {
            phrases[$0].has(.coordinator) && (phrases[$0 + 1].has(.subordinator) || phrases[$0 + 1].mark == ",")
        }
        if let conjunction { return conjunction + 1 }
        while start > earliest, phrases[start - 1].has(.adverb) { start -= 1 }
        return start
    }

    /// "..., which MUST", "..., in which case" and "; otherwise" mean nothing without what precedes them. Nor does a
    /// clause that is part of the one before: "MUST assume that the peer MAY".
    private func needsPreviousClause(_ index: Int) -> Bool {
        let start = opening(of: index)
        let before = phrases[start - 1]
        let pointsBack = (start ..<? clauses[index].keyword.lowerBound).contains {
            phrases[$0].has([.connective, .demonstrative])
        }
        let followsCommaAndConjunction = before.has(.subordinator) && phrases[start - 2].mark == ","
        let isSetOff = before.has(.coordinator) || before.isBoundary || followsCommaAndConjunction
        return clauses[index].link == .relative || pointsBack || !isSetOff
    }

    /// A clause ends before the conjunction that brings in the next one, where the two can stand apart.
    private func endOffset(of index: Int) -> Int {
        guard index + 1 < clauses.count else { return sentence.upperBound }
        let start = opening(of: index + 1)
        var end = start
        while end > clauses[index].keyword.upperBound,
            phrases[end - 1].has([.coordinator, .punctuation]) || phrases[end - 1].word == "although"
                || phrases[end - 1].word == "though"
        { end -= 1 }
        // "MUST assume that the peer MAY wait"
        let containsNext = end >= start || clauses[index + 1].link == .relative
        // "MUST sign and MAY seal the letter"
        let sharesObject = end - clauses[index].keyword.upperBound <= 1
        let offersAlternative = (end ..<? start).contains { phrases[$0].word == "or" }
        let isSeparate = !containsNext && !sharesObject && !offersAlternative
        return isSeparate ? offset(of: end) : sentence.upperBound
    }

    /// A condition after the last clause can govern them all: "MUST sign and MUST send it, unless it is empty".
    private func sharedCondition(after index: Int) -> Range<Int>? {
        guard let last = clauses.last, endOffset(of: index) < sentence.upperBound,
            phrases.startOfSegment(endingAt: last.keyword.lowerBound) <= clauses[index].keyword.lowerBound
        else { return nil }
        let condition = (last.keyword.upperBound ..<? phrases.count).first { token in
            let word = phrases[token].word
            return word == "unless" || word == "except" || word == "if" || word == "when" || word == "until"
        }
        return condition.map { offset(of: $0) ..<? sentence.upperBound }
    }
}
