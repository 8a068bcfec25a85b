import MusterModel

/// The structure around one keyword. Ranges are of tokens.
struct Clause {
    enum Form {
        /// "The server MUST send", and "the server is REQUIRED to send".
        case verbal
        /// "It is RECOMMENDED that the server send", and "... for the server to send".
        case extraposed
        /// "Padding is OPTIONAL".
        case predicative
        /// "The RECOMMENDED size".
        case attributive
        /// "REQUIRED." or "(string, OPTIONAL)", said of a term.
        case label
    }

    enum Link {
        case ownSubject
        /// "... and MUST ...", with the subject of the clause before.
        case sharedSubject
        /// "..., which MUST ..."
        case relative
    }

    var keyword: Range<Int>
    var form: Form = .verbal
    var link: Link = .ownSubject
    /// Where the clause's own words start: at its subject, or at the keyword where the subject is shared.
    var start: Int
    /// Where the next keyword's clause starts, or the sentence ends.
    var end: Int = 0
    /// The noun phrase at the heart of the subject; empty where there is none.
    var subject: Range<Int> = 0..<0
    var subjectRoles: Roles = []
    /// What follows the subject up to the keyword or the verb: "that receives a frame".
    var subjectModifier: Range<Int> = 0..<0
    var verb: Int?
    var isPassive: Bool = false
}

extension Phrases {
    /// - Parameter previous: The clause of the keyword before this one in the sentence.
    func clause(at keyword: Range<Int>, isAdjective: Bool, after previous: Clause?) -> Clause {
        var clause = Clause(keyword: keyword, start: keyword.lowerBound)
        var end = skipAdverbs(backFrom: keyword.lowerBound)
        var predicate = keyword.upperBound
        if isAdjective {
            guard self[end - 1].has(.copula) else { return describing(clause, end: end, after: previous) }
            while self[end - 1].has([.copula, .auxiliary]) { end = skipAdverbs(backFrom: end - 1) }
            if self[end - 1].word == "it", let extraposed = extraposed(clause, pronoun: end - 1) { return extraposed }
            if self[predicate].word == "to" { predicate += 1 } else { clause.form = .predicative }
        }
        findSubject(of: &clause, endingAt: end, after: previous)
        if clause.form == .verbal { findVerb(of: &clause, from: predicate) }
        return clause
    }

    private func skipAdverbs(backFrom end: Int) -> Int {
        var end = end
        while end > 0 {
            if self[end - 1].has(.adverb) && !self[end - 1].has(.determiner) || self[end - 1].word == "both" {
                end -= 1
            } else if self[end - 1].mark == ",", self[end - 2].has(.adverb), self[end - 3].mark == "," {
                end -= 3
            } else if self[end - 1].mark == ")",
                let open = (0 ..<? end).suffix(60).last(where: { self[$0].mark == "(" })
            {
                end = open
            } else {
                break
            }
        }
        return end
    }

    /// An adjective with no copula: a label, or part of a noun phrase.
    private func describing(_ clause: Clause, end: Int, after previous: Clause?) -> Clause {
        var clause = clause
        let (before, after) = (self[end - 1], self[clause.keyword.upperBound])
        if before.has(.coordinator), let previous, previous.form == .predicative {
            return sharing(clause, with: previous)
        }
        let opensPhrase = before.has(.determiner) || before.mark == 0 && after.isContent
        clause.form = opensPhrase && after.mark == 0 ? .attributive : .label
        if clause.form == .attributive {
            clause.subject = nounPhrase(from: clause.keyword.upperBound, to: count)
            clause.start = startOfPiece(endingAt: end, floor: previous?.keyword.upperBound ?? 0)
            if clause.start == previous?.keyword.upperBound { clause.link = .relative }
        }
        return clause
    }

    private func extraposed(_ clause: Clause, pronoun: Int) -> Clause? {
        var clause = clause
        let after = clause.keyword.upperBound
        let reach = after ..<? min(count, after + 10)
        guard
            let opener = reach.first(where: { self[$0].word == "that" }).flatMap({ self[after].word == "to" ? nil : $0 }
            ).flatMap({ that in (after ..<? that).contains { self[$0].word == "to" } ? nil : that })
                ?? reach.first(where: { self[$0].word == "for" || self[$0].word == "to" })
        else { return nil }
        (clause.form, clause.start) = (.extraposed, pronoun)
        guard self[opener].word != "to" else {
            findVerb(of: &clause, from: opener + 1)
            return clause
        }
        var (subject, roles) = coordinatedPhrase(from: opener + 1, to: count)
        // Nothing parts a subject from a plain verb, so the phrase may have run on into "clients attempt".
        if let noun = subject.first(where: { !self[$0].roles.isEmpty && self[$0 + 1].roles.isEmpty }), roles.isEmpty,
            !self[subject.upperBound].has(.copula)
        {
            subject = subject.lowerBound ..<? noun + 1
            roles = self.roles(of: subject)
        }
        (clause.subject, clause.subjectRoles) = (subject, roles)
        let rest = subject.upperBound ..<? min(count, subject.upperBound + 12)
        let verb =
            roles.isEmpty
            ? rest.first { self[$0].has(.copula) }
            : self[opener].word == "for" ? rest.first { self[$0].word == "to" }.map { $0 + 1 } : nil
        findVerb(of: &clause, from: verb ?? subject.upperBound)
        return clause
    }

    private func findVerb(of clause: inout Clause, from start: Int) {
        var verb = skip([.adverb, .coordinator], from: start, to: count)
        // "MUST, on receipt, send"
        if self[verb].mark == ",",
            let close = (verb + 1 ..<? min(count, verb + 16)).first(where: { self[$0].mark == "," })
        {
            verb = skip(.adverb, from: close + 1, to: count)
        }
        guard self[verb].mark == 0 else { return }
        clause.verb = verb
        let complement = skip(.adverb, from: verb + 1, to: count)
        if self[verb].has(.copula), self[complement].has(.participle),
            !self[complement].has(.readiness) || clause.subjectRoles.isEmpty
        {
            (clause.verb, clause.isPassive) = (complement, true)
        }
    }

    func sharing(_ clause: Clause, with previous: Clause) -> Clause {
        var clause = clause
        (clause.link, clause.subject, clause.subjectRoles) = (.sharedSubject, previous.subject, previous.subjectRoles)
        clause.subjectModifier = previous.subjectModifier
        return clause
    }
}
