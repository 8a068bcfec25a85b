import MusterModel

/// Finds the subject of a keyword. What stands just before the keyword decides which rule applies.
extension Phrases {
    /// The tokens among which a subject is looked for.
    private struct Search {
        /// The start of the segment, or the end of an earlier keyword in it.
        var start: Int
        /// The keyword, or the adverbs and the copula before it.
        var end: Int
        /// The clause of that earlier keyword.
        var earlier: Clause?
    }

    func findSubject(of clause: inout Clause, endingAt end: Int, after previous: Clause?) {
        var search = Search(start: startOfSegment(endingAt: end), end: end)
        if let previous, previous.isStatement, previous.keyword.lowerBound >= search.start {
            (search.start, search.earlier) = (previous.keyword.upperBound, previous)
        }
        let last = self[end - 1]
        let opensRelativeClause =
            last.has(.relative) && end - 1 > search.start && !self[end - 2].has([.coordinator, .subordinator])
        if last.isBoundary {
            // "The kettle MUST boil; MAY whistle."
            if let previous, last.mark != "." { clause = clause.sharingSubject(with: previous) }
        } else if let previous, let mark = markBeforeConjunction(endingAt: end, after: previous) {
            clause = clause.sharingSubject(with: previous)
            if hasRival(to: previous, before: mark) { clause.isSubjectInDoubt = true }
        } else if last.has(.coordinator) || last.mark == "," || last.word == "so" {
            takeSubjectOfMainClause(search, for: &clause)
        } else if opensRelativeClause {
            takeNounBeforeRelativePronoun(search, for: &clause)
        } else {
            takeSubjectNextToKeyword(search, for: &clause)
        }
    }

    /// "The server heats the water and MUST stop", or "The server, once it is hot, MUST stop". After an earlier keyword
    /// the subject is that one's, unless a new party came in between.
    private func takeSubjectOfMainClause(_ search: Search, for clause: inout Clause) {
        let words = search.start ..<? search.end - 1
        if self[search.end - 1].has(.coordinator), let pronoun = pronounOfOpenRelativeClause(in: words) {
            takeNounBeforeRelativePronoun(Search(start: search.start, end: pronoun + 1), for: &clause)
        } else if let start = startOfMainClause(in: words, mustNameParty: search.earlier != nil) {
            take(subjectAt: start, to: search.end - 1, for: &clause)
        } else if let earlier = search.earlier {
            clause = clause.sharingSubject(with: earlier)
        }
    }

    /// The "which" of "... to the client, which stores it and MUST", if no comma has closed its clause and no other
    /// subject has come since, as in "which the server stores" and "which means that".
    private func pronounOfOpenRelativeClause(in words: Range<Int>) -> Int? {
        guard let comma = lastIndex(ofMark: ",", in: words), comma > words.lowerBound else { return nil }
        let (pronoun, next) = (self[comma + 1], self[comma + 2])
        guard pronoun.word == "which" || pronoun.word == "who", !next.has([.determiner, .pronoun, .party]),
            next.word != "means", !(comma + 2 ..<? words.upperBound).contains(where: { self[$0].has(.relative) })
        else { return nil }
        return comma + 1
    }

    /// "The client sends it to the server, which MUST answer."
    private func takeNounBeforeRelativePronoun(_ search: Search, for clause: inout Clause) {
        let pronoun = search.end - 1
        let nounEnd = self[pronoun - 1].mark == "," ? pronoun - 1 : pronoun
        take(subjectAt: startOfPhrase(endingAt: nounEnd, notBefore: search.start), to: nounEnd, for: &clause)
        (clause.link, clause.start) = (.relative, pronoun)
    }

    /// "If it is hot, a server that has a lid MUST stop": the subject is among the words since the last comma, unless
    /// that comma is the subject's own.
    private func takeSubjectNextToKeyword(_ search: Search, for clause: inout Clause) {
        let run = startOfWordRun(endingAt: search.end, notBefore: search.start) ..<? search.end
        if run.lowerBound > search.start, search.earlier == nil, hasUnclosedException(search.start ..<? search.end) {
            return take(subjectAt: search.start, to: search.end, for: &clause)
        }
        let followsKeyword = run.lowerBound == search.start && search.earlier != nil
        take(subjectAt: startOfSubject(in: run, followsKeyword: followsKeyword), to: search.end, for: &clause)

        guard run.lowerBound > search.start, self[run.lowerBound - 1].mark == "," else { return }
        let start =
            describe(coordinated: clause.subject).namesParty
            ? startOfListOfParties(endingWith: run, search) : startOfSubjectWithList(endingWith: run, search, clause)
        if let start { take(subjectAt: start, to: search.end, for: &clause) }
    }

    /// "All cups, except for mugs and bowls MUST" lacks the comma that would keep the mugs from being the subject.
    private func hasUnclosedException(_ words: Range<Int>) -> Bool {
        guard let comma = words.first(where: { !self[$0].isWord }), self[comma].mark == ",",
            !isIntroductory(at: words.lowerBound), !self[words.lowerBound].has(.adverb)
        else { return false }
        let (first, second) = (self[comma + 1].word, self[comma + 2].word)
        let opensException =
            first == "except" || first == "excluding" || first == "other" && second == "than"
            || first == "with" && self[comma + 3].word == "exception"
        // "Pots work as before, except that clients MUST" has a clause on each side.
        guard opensException, !self[comma + 2].has([.relative, .subordinator]) else { return false }
        let subject = nounPhrase(from: words.lowerBound, to: comma)
        let isAllOfKind = self[words.lowerBound].word == "all" || self[words.lowerBound].word == "any"
        return (isAllOfKind || subject.upperBound == comma && self[comma - 1].has(.endsInS))
            && !words.contains {
                self[$0].has([.copula, .auxiliary, .finiteVerb])
                    || $0 > comma + 1 && self[$0 - 1].mark == "," && self[$0].has([.determiner, .pronoun, .party])
            }
    }

    private func describe(coordinated subject: Range<Int>) -> NounPhrase {
        coordinatedPhrase(from: subject.lowerBound, to: subject.upperBound)
    }

    /// "Clients, proxies, and servers MUST wait", with or without the last comma.
    private func startOfListOfParties(endingWith run: Range<Int>, _ search: Search) -> Int? {
        guard search.earlier == nil else { return nil }
        let last = coordinatedPhrase(
            from: skip(.coordinator, from: run.lowerBound, to: run.upperBound), to: run.upperBound)
        let endsList = (run.lowerBound ..<? last.range.upperBound).contains { self[$0].has(.coordinator) }
        guard endsList else { return nil }
        var start = run.lowerBound
        while start > search.start, self[start - 1].mark == "," {
            let words = startOfWordRun(endingAt: start - 1, notBefore: search.start) ..<? start - 1
            let member = words.last { self[$0].word == "then" }.map { $0 + 1 } ?? words.lowerBound
            let phrase = nounPhrase(from: member, to: start - 1)
            guard phrase.upperBound == start - 1, namesParty(phrase) else { break }
            start = member
        }
        return start < run.lowerBound ? start : nil
    }

    /// "A server that offers tea, coffee, or cocoa MUST say so", and "Lids, spouts, and handles MUST be cool."
    private func startOfSubjectWithList(endingWith run: Range<Int>, _ search: Search, _ clause: Clause) -> Int? {
        let first = self[run.lowerBound]
        let mayEndList = first.has(.coordinator) && first.word != "but" || !first.has([.determiner, .pronoun])
        guard mayEndList, !self[clause.start].has(.pronoun),
            let start = startOfMainClause(
                in: search.start ..<? run.lowerBound - 1, mustNameParty: search.earlier != nil)
        else { return nil }
        let phrase = nounPhrase(from: start, to: run.lowerBound)
        let next = self[phrase.upperBound]
        // "A server in a kitchen that offers ..."
        let hasLaterRelative =
            next.has(.preposition) && namesParty(phrase)
            && self[nounPhrase(from: phrase.upperBound + 1, to: run.lowerBound).upperBound].has(.relative)
        let isListItself = next.mark == "," && search.earlier == nil && first.has(.coordinator)
        // "The sizes of the lid, the spout, and the handle", "the sizes of the lid, spout and handle"
        let isLastOfList =
            first.has(.coordinator)
            ? (start ..<? run.lowerBound - 1).contains { self[$0].mark == "," }
            : self[run.lowerBound + 1].joinsEquals && self[run.lowerBound - 3].has([.determiner, .punctuation])
        let endsInList =
            next.has(.preposition) && search.earlier == nil && isLastOfList
            && !(start ..<? run.lowerBound).contains { self[$0].has([.copula, .auxiliary, .finiteVerb]) }
        return next.has([.relative, .gerund]) || hasLaterRelative || isListItself || endsInList ? start : nil
    }

    private func take(subjectAt start: Int, to end: Int, for clause: inout Clause) {
        var subject = coordinatedPhrase(from: start, to: end)
        // "Each of the servers"
        let first = self[subject.range.lowerBound]
        let isQuantifier = subject.range.count == 1 && (first.has(.determiner) || first.word == "one")
        if isQuantifier, self[subject.range.upperBound].word == "of" {
            subject = coordinatedPhrase(from: subject.range.upperBound + 1, to: end)
        }
        // "Libraries and servers MUST"
        let joint = subject.range.upperBound
        if !subject.namesParty, subject.range.count == 1, self[joint].joinsEquals {
            let other = coordinatedPhrase(from: joint + 1, to: end)
            if other.namesParty, other.range.upperBound == end, other.range.count == 1 {
                subject = NounPhrase(range: subject.range.lowerBound..<end, namesParty: true, roles: other.roles)
            }
        }
        (clause.subject, clause.subjectRoles) = (subject.range, subject.roles)
        clause.subjectModifier = min(subject.range.upperBound, end) ..<? end
        clause.start = start
    }

    /// Whether the words from here on are a condition, a purpose or the like, and not a main clause: "if it boils",
    /// "to save power", "such as tea", "described in Section 2".
    func isIntroductory(at index: Int) -> Bool {
        let (token, next) = (self[index], self[index + 1])
        if token.has([.subordinator, .preposition, .relative, .keyword, .citation]) { return true }
        // "Given a cup", "given that it boils"
        if token.word == "given", next.has([.determiner, .relative]) { return true }
        return token.word == "such" && next.word == "as" || token.has(.participle) && next.has(.preposition)
    }

    /// Where the main clause starts among the stretches that commas part: at the last that opens with a party or a
    /// pronoun ("The lid is open, so far, and the server waits"), or else at the first that is not introductory.
    /// - Parameter mustNameParty: The words follow a keyword, so only ", and the server" starts a new clause.
    func startOfMainClause(in range: Range<Int>, mustNameParty: Bool) -> Int? {
        var firstCandidate: Int?
        var lastParty: Int?
        for index in range where self[index - 1].mark == "," || index == range.lowerBound && !mustNameParty {
            var start = skip([.coordinator, .adverb], from: index, to: range.upperBound)
            if mustNameParty && start == index { continue }
            // "The proxy, not the server, MUST"
            if firstCandidate != nil, self[start - 1].word == "not" { continue }
            if self[start].word == "note" && self[start + 1].word == "that" { start += 2 }
            guard start < range.upperBound, self[start].isWord, !isIntroductory(at: start) else { continue }
            let phrase = nounPhrase(from: start, to: range.upperBound)
            // An unknown verb passes for a noun, so the party need not be the phrase's last word.
            let opensWithParty = (start ..<? phrase.upperBound).prefix(4).contains { self[$0].namesParty }
            // A party with nothing after it is an entry of a list or an apposition.
            let goesOn = phrase.upperBound < range.upperBound && self[phrase.upperBound].isWord
            if self[start].has(.pronoun) || opensWithParty && (goesOn || firstCandidate == nil) { lastParty = start }
            firstCandidate = firstCandidate ?? start
        }
        return lastParty ?? (mustNameParty ? nil : firstCandidate)
    }
}
