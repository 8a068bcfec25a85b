import MusterModel

/// Tells the form of the clause around a keyword, and finds its verb.
extension Phrases {
    /// - Parameter previous: The clause of the keyword before this one in the sentence.
    func clause(at keyword: Range<Int>, isAdjective: Bool, after previous: Clause?) -> Clause {
        var clause = Clause(keyword: keyword, start: keyword.lowerBound)
        var subjectEnd = skipRemarks(backFrom: keyword.lowerBound)
        var predicate = keyword.upperBound
        if isAdjective {
            let isContracted = self[subjectEnd - 1].word == "it's"
            guard self[subjectEnd - 1].has(.copula) || isContracted else {
                return adjectiveWithoutCopula(clause, precededUpTo: subjectEnd, after: previous)
            }
            while self[subjectEnd - 1].has([.copula, .auxiliary]) {
                subjectEnd = skipRemarks(backFrom: subjectEnd - 1)
            }
            if self[subjectEnd - 1].word == "it" || isContracted, let opener = openerOfPostponedClause(after: keyword) {
                (clause.form, clause.start) = (.extraposed, subjectEnd - 1)
                readPostponedClause(openedAt: opener, into: &clause)
                return clause
            }
            if self[predicate].word == "to" { predicate += 1 } else { clause.form = .predicative }
        }
        if !isAdjective, isInverted(keyword) {
            clause.form = .extraposed
            readPostponedClause(openedAt: keyword.upperBound - 1, into: &clause)
            return clause
        }
        findSubject(of: &clause, endingAt: subjectEnd, after: previous)
        takeRemark(at: subjectEnd, into: &clause)
        guard clause.form == .verbal else { return clause }
        findVerb(of: &clause, from: predicate)
        preferPartyBeforeKeyword(in: &clause, endingAt: subjectEnd)
        partFromPreposition(subjectOf: &clause)
        return clause
    }

    /// A negation that opens a clause puts the subject after the keyword: "nor SHOULD a kettle whistle", "in no case
    /// SHALL it boil dry".
    func isInverted(_ keyword: Range<Int>) -> Bool {
        let next = self[keyword.upperBound]
        guard next.has([.determiner, .pronoun]) && !next.has(.adverb) || next.isPluralParty else {
            return false
        }
        let last = keyword.lowerBound - (self[keyword.lowerBound - 1].mark == "," ? 2 : 1)
        if self[last].word == "nor" || self[last].word == "never" { return true }
        // "Kettles with no lid MUST each whistle" is in the usual order.
        return self[last - 1].word == "no" && self[last - 2].has(.preposition) && !self[last - 3].isContent
    }

    /// With no "is" before it, an adjective continues an earlier one ("is OPTIONAL but RECOMMENDED"), describes the
    /// noun after it ("the RECOMMENDED size"), or is a label ("lid: OPTIONAL.").
    private func adjectiveWithoutCopula(_ clause: Clause, precededUpTo end: Int, after previous: Clause?) -> Clause {
        var clause = clause
        let (before, after) = (self[end - 1], self[clause.keyword.upperBound])
        if before.has(.coordinator), let previous, previous.form == .predicative {
            return clause.sharingSubject(with: previous)
        }
        let standsInPhrase = before.has(.determiner) || before.isWord && after.isContent
        guard standsInPhrase, after.isWord else {
            clause.form = .label
            return clause
        }
        clause.form = .attributive
        clause.subject = nounPhrase(from: clause.keyword.upperBound, to: count)
        clause.start = startOfWordRun(endingAt: end, notBefore: previous?.keyword.upperBound ?? 0)
        // No mark parts it from the keyword before, so it is part of that one's clause.
        if clause.start == previous?.keyword.upperBound { clause.link = .relative }
        return clause
    }

    /// The "that", "for" or "to" with which the real clause opens after "It is RECOMMENDED".
    ///
    /// "That" outranks "for" ("for safety that kettles whistle"), but not an earlier "to" ("to use a lid that fits").
    private func openerOfPostponedClause(after keyword: Range<Int>) -> Int? {
        let nearby = (keyword.upperBound ..<? count).prefix(Reach.postponedClause)
        let thatOrTo = nearby.first { self[$0].word == "that" || self[$0].word == "to" }
        if let thatOrTo, self[thatOrTo].word == "that" { return thatOrTo }
        return nearby.first { self[$0].word == "for" || self[$0].word == "to" }
    }

    /// Reads "that kettles whistle", "for kettles to whistle", or "to whistle", which has no subject.
    private func readPostponedClause(openedAt opener: Int, into clause: inout Clause) {
        guard self[opener].word != "to" else { return findVerb(of: &clause, from: opener + 1) }
        let start = startOfWish(after: opener)
        var subject = coordinatedPhrase(from: start, to: count)
        // Nothing parts a subject from a plain verb, so the phrase may have run on into "clients retry".
        if !subject.namesParty, !self[subject.range.upperBound].has(.copula),
            let party = subject.range.first(where: { self[$0].namesParty && !self[$0 + 1].namesParty })
        {
            subject = describe(subject.range.lowerBound..<party + 1)
        }
        // In "that servers cache it" and "that servers keep two caches", the predicate ends in what looks like a party.
        if let noun = subject.range.dropLast().first(where: { self[$0].isPluralParty && self[$0 + 1].isContent }) {
            subject = describe(subject.range.lowerBound..<noun + 1)
        }
        if subject.namesParty, case let whole = withLastParty(subject.range, before: count), whole != subject.range {
            subject = NounPhrase(range: whole, namesParty: true, roles: subject.roles.union(describe(whole).roles))
        }
        (clause.subject, clause.subjectRoles) = (subject.range, subject.roles)
        clause.isSubjectInDoubt = start > opener + 1

        let rest = (subject.range.upperBound ..<? count).prefix(Reach.subjectModifier)
        var verb: Int?
        if !subject.namesParty {
            verb = rest.first { self[$0].has(.copula) }
        } else if self[opener].word == "for", let to = rest.first(where: { self[$0].word == "to" }) {
            verb = to + 1
        } else if let own = verbAfterDescription(in: rest) {
            (verb, clause.subjectModifier) = (own, rest.lowerBound..<skipRemarks(backFrom: own))
        }
        findVerb(of: &clause, from: verb ?? subject.range.upperBound)
    }

    /// Past a condition or a remark: "that, if it is hot, the kettle whistle".
    private func startOfWish(after opener: Int) -> Int {
        let first = opener + (self[opener + 1].mark == "," ? 2 : 1)
        guard self[opener].word == "that", self[first].has([.subordinator, .preposition]), self[first].word != "at",
            let comma = (first ..<? count).prefix(Reach.subjectModifier).first(where: {
                !self[$0].isWord || self[$0].has(.keyword)
            }),
            self[comma].mark == ",",
            !(first..<comma).contains(where: { self[$0].word == "be" && self[$0 - 1].isContent })
        else { return opener + 1 }
        let start = skip(.connective, from: comma + 1, to: count)
        // The comma of "for old, cracked kettles" and "kettles, pots and urns" is the remark's own.
        let endsRemark =
            self[start].has(.determiner)
            || self[start].isPluralParty && self[start + 1].isContent && self[opener + 1].mark == ","
        return endsRemark ? start : opener + 1
    }

    /// The "whistle" of "that kettles which hold hot water whistle", where `rest` starts at "which".
    private func verbAfterDescription(in rest: Range<Int>) -> Int? {
        guard self[rest.lowerBound].has([.relative, .gerund]) else { return nil }
        // A verb after "until" or "from letting" is another clause's.
        let words = rest.dropFirst(self[rest.lowerBound].has(.relative) ? 3 : 2).prefix { index in
            self[index].isWord && !self[index].has(.subordinator)
                && !(self[index].has(.gerund) && self[index - 1].has(.preposition))
        }
        return words.first { index in
            let (previous, token) = (self[index - 1], self[index])
            guard previous.isContent || previous.word == "also" || previous.word == "not" && self[index - 2].isContent
            else {
                return false
            }
            if token.word == "be" { return true }
            guard token.isContent, !token.has([.endsInS, .gerund, .participle, .thing, .party]) else { return false }
            return WordUse.of(token.word).subject == .party && !self[index + 1].has([.preposition, .punctuation])
                || self[index + 1].has([.determiner, .pronoun])
        }
    }

    /// The verb is the first word after adverbs and after a remark in commas: "MUST, on boiling, also whistle". In a
    /// passive it is the participle.
    private func findVerb(of clause: inout Clause, from start: Int) {
        var verb = skip([.adverb, .coordinator], from: start, to: count)
        // "MAY or may not whistle"
        if self[verb].word == "may", self[verb + 1].word == "not" { verb = skip(.adverb, from: verb + 1, to: count) }
        // "MUST if possible whistle"
        if self[verb].word == "if", self[verb + 1].word == "possible", self[verb + 2].isWord { verb += 2 }
        if self[verb].mark == ",",
            let close = (verb + 1 ..<? count).prefix(Reach.remark).first(where: { self[$0].mark == "," })
        {
            verb = skip(.adverb, from: close + 1, to: count)
        }
        guard self[verb].isWord else { return }
        clause.verb = verb
        let complement = skip(.adverb, from: verb + 1, to: count)
        // "MAY remain connected" is no passive.
        guard self[verb].has(.copula), self[verb].word != "remain", self[complement].has(.participle) else { return }
        // In "A client MUST be prepared to wait" nobody prepares the client.
        let describesParty = self[complement].has(.readiness) && namesParty(clause.subject)
        if !describesParty { (clause.verb, clause.isPassive) = (complement, true) }
    }
}
