import MusterModel

/// Finds the subject of a keyword. A "piece" is a stretch between commas, and a "segment" one between stronger marks.
extension Phrases {
    func findSubject(of clause: inout Clause, endingAt end: Int, after previous: Clause?) {
        let last = self[end - 1]
        let segment = startOfSegment(endingAt: end)
        let sibling = previous.flatMap {
            $0.keyword.lowerBound >= segment && $0.form != .label && $0.form != .attributive ? $0 : nil
        }
        let floor = sibling?.keyword.upperBound ?? segment

        if last.isBoundary {
            if let previous, last.mark != "." { clause = sharing(clause, with: previous) }
        } else if last.has(.coordinator) || last.mark == "," || last.word == "so" {
            if let start = startOfMainClause(in: floor ..<? end - 1, mustNameParty: sibling != nil) {
                take(subjectAt: start, to: end - 1, for: &clause)
            } else if let sibling {
                clause = sharing(clause, with: sibling)
            }
        } else if last.has(.relative) && end - 1 > floor && !self[end - 2].has([.coordinator, .subordinator]) {
            let nounEnd = self[end - 2].mark == "," ? end - 2 : end - 1
            take(subjectAt: startOfPhrase(endingAt: nounEnd, floor: floor), to: nounEnd, for: &clause)
            (clause.link, clause.start) = (.relative, end - 1)
        } else {
            let piece = startOfPiece(endingAt: end, floor: floor)
            take(
                subjectAt: startOfSubject(in: piece ..<? end, followsKeyword: piece == floor && sibling != nil),
                to: end,
                for: &clause)
            extendOverCommas(&clause, piece: piece, floor: floor, end: end, hasSibling: sibling != nil)
        }
    }

    private func take(subjectAt start: Int, to end: Int, for clause: inout Clause) {
        (clause.subject, clause.subjectRoles) = coordinatedPhrase(from: start, to: end)
        // "Each of the servers"
        if clause.subject.count == 1, self[clause.subject.upperBound].word == "of",
            self[clause.subject.lowerBound].has(.determiner) || self[clause.subject.lowerBound].word == "one"
        {
            (clause.subject, clause.subjectRoles) = coordinatedPhrase(from: clause.subject.upperBound + 1, to: end)
        }
        clause.subjectModifier = min(clause.subject.upperBound, end) ..<? end
        clause.start = start
    }

    func startOfSegment(endingAt end: Int) -> Int {
        var start = end
        var depth = 0
        while start > 0, !self[start - 1].isBoundary || depth > 0 {
            depth += self[start - 1].mark == ")" ? 1 : self[start - 1].mark == "(" ? -1 : 0
            start -= 1
        }
        return start
    }

    func startOfPiece(endingAt end: Int, floor: Int) -> Int {
        var start = end
        while start > floor, self[start - 1].mark == 0 { start -= 1 }
        return start
    }

    /// Whether a piece that starts here is a condition, a purpose or the like, and not a main clause.
    private func isIntroductory(at index: Int) -> Bool {
        let token = self[index]
        return token.has([.subordinator, .preposition, .relative, .keyword, .citation])
            || token.word == "such" && self[index + 1].word == "as"
            || token.has(.participle) && self[index + 1].has(.preposition)
    }

    /// Where the subject starts among the pieces of `range`: at the last that opens with a party or a pronoun, or else
    /// at the first that is not introductory.
    private func startOfMainClause(in range: Range<Int>, mustNameParty: Bool) -> Int? {
        var first: Int?
        var party: Int?
        for index in range where index == range.lowerBound && !mustNameParty || self[index - 1].mark == "," {
            var start = skip([.coordinator, .adverb], from: index, to: range.upperBound)
            if mustNameParty && start == index { continue }
            if self[start].word == "note" && self[start + 1].word == "that" { start += 2 }
            guard start < range.upperBound, self[start].mark == 0, !isIntroductory(at: start) else { continue }
            let phrase = nounPhrase(from: start, to: range.upperBound)
            let hasPredicate = phrase.upperBound < range.upperBound && self[phrase.upperBound].mark == 0
            let opensWithParty =
                (start ..<? min(phrase.upperBound, start + 4)).contains { !self[$0].roles.isEmpty }
                && (hasPredicate || first == nil)
            if opensWithParty || self[start].has(.pronoun) { party = start }
            first = first ?? start
        }
        return party ?? (mustNameParty ? nil : first)
    }

    /// Where the subject starts within one piece, which can hold other clauses before it with no comma between.
    private func startOfSubject(in piece: Range<Int>, followsKeyword: Bool) -> Int {
        let end = piece.upperBound
        let nearest = startOfPhrase(endingAt: end, floor: piece.lowerBound)
        let lead = self[nearest - 1]
        let opening = skip([.coordinator, .connective], from: piece.lowerBound, to: end - 1)
        if self[end - 1].has(.pronoun) {
            // A pronoun after a lone verb, or in a subject's own modifier, is an object.
            let isObject =
                self[end - 2].has([.preposition, .finiteVerb, .gerund])
                || end - opening == 2 && self[opening].isContent && self[opening - 1].has(.coordinator)
            if !isObject || isIntroductory(at: opening) || followsKeyword { return nearest }
        }
        let leadsClause =
            lead.word == "that" || lead.word == "which"
            || lead.has(.subordinator) && lead.word != "as" && !lead.has(.preposition)
        if leadsClause && nearest > piece.lowerBound
            && (self[nearest].has(.determiner) || !roles(of: nounPhrase(from: nearest, to: end)).isEmpty
                || !lead.has(.relative))
        {
            return nearest
        }

        // Past a finite verb outside any relative clause, a new clause opens at the next connecting word.
        var start = opening
        var hasVerb = followsKeyword || isIntroductory(at: opening)
        var isInRelative = false
        var awaitsSubject = hasVerb
        for index in opening ..<? end - 1 {
            let token = self[index]
            let isConnecting =
                token.has(.coordinator) || token.word == "then" || token.word == "so" || token.word == "whether"
                || token.word == "because"
            let isComplement =
                token.word == "that"
                && (self[index - 1].word == "note"
                    || hasVerb && (awaitsSubject || self[index - 1].has([.finiteVerb, .gerund, .copula]))
                        && !self[index + 1].has([.phraseBreak]))
            if isComplement
                || isConnecting && hasVerb && !isInRelative
                    && (awaitsSubject || self[index + 1].has(.determiner) || !self[index + 1].roles.isEmpty)
            {
                start = skip([.coordinator, .connective], from: index + 1, to: end - 1)
                if self[start].word == "as" && self[start + 1].word == "such" { start += 2 }
                (hasVerb, isInRelative) = (false, false)
                awaitsSubject = isIntroductory(at: start)
                if awaitsSubject { hasVerb = true }
            } else if token.has(.relative) {
                isInRelative = !awaitsSubject
            } else if token.has([.copula, .auxiliary, .finiteVerb, .keyword]) && !isInRelative
                && self[index - 1].word != "to"
            {
                if index > start && !awaitsSubject { awaitsSubject = true }
                hasVerb = true
            }
        }
        guard awaitsSubject else { return start }
        // No connecting word came, so the subject is the phrase next to the keyword, with any that it hangs on by "of".
        var subject = nearest
        while self[subject - 1].word == "of", subject - 1 > start {
            subject = startOfPhrase(endingAt: subject - 1, floor: start)
        }
        if let party = (start + 1 ..<? nearest).last(where: {
            !self[$0].roles.isEmpty && self[$0 + 1].has(.relative)
        }), roles(of: nounPhrase(from: subject, to: end)).isEmpty {
            return startOfPhrase(endingAt: party + 1, floor: start)
        }
        return subject
    }

    /// Commas can fall inside a subject: "Clients, servers, and proxies", "A server that receives A, B, or C".
    private func extendOverCommas(_ clause: inout Clause, piece: Int, floor: Int, end: Int, hasSibling: Bool) {
        guard self[piece - 1].mark == ",", piece > floor else { return }
        if !clause.subjectRoles.isEmpty {
            guard self[piece].has(.coordinator), !hasSibling else { return }
            var start = piece
            while start > floor, self[start - 1].mark == "," {
                let earlier = startOfPiece(endingAt: start - 1, floor: floor)
                let phrase = nounPhrase(from: earlier, to: start - 1)
                guard phrase.upperBound == start - 1, !roles(of: phrase).isEmpty else { break }
                start = earlier
            }
            if start < piece { take(subjectAt: start, to: end, for: &clause) }
        } else if self[piece].has(.coordinator) && self[piece].word != "but"
            || !self[piece].has([.determiner, .pronoun]), !self[clause.start].has(.pronoun),
            let start = startOfMainClause(in: floor ..<? piece - 1, mustNameParty: hasSibling)
        {
            let phrase = nounPhrase(from: start, to: piece)
            let next = self[phrase.upperBound]
            let hasRelative =
                next.has(.preposition) && !roles(of: phrase).isEmpty
                && self[nounPhrase(from: phrase.upperBound + 1, to: piece).upperBound].has(.relative)
            if hasRelative || next.has([.relative, .gerund])
                || next.mark == "," && !hasSibling && self[piece].has(.coordinator)
            {
                take(subjectAt: start, to: end, for: &clause)
            }
        }
    }

    /// The subject of a sentence that has no keyword, for a later pronoun to refer to.
    func mainSubject() -> (range: Range<Int>, roles: Roles)? {
        guard let start = startOfMainClause(in: 0 ..<? count, mustNameParty: false) else { return nil }
        var subject: (range: Range<Int>, roles: Roles)?
        forEachParty(in: start ..<? nounPhrase(from: start, to: count).upperBound) { phrase, roles, _ in
            subject = subject ?? (phrase, roles)
        }
        return subject ?? (nounPhrase(from: start, to: count), [])
    }
}
