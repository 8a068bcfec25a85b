import MusterModel

/// A verb that the tagger does not know, or a missing comma, lets an earlier phrase pass for the subject, though a party stands
/// right before the keyword: "The bell shows that tea is ready and the client MUST".
extension Phrases {
    /// - Parameter end: The keyword, or the adverbs before it.
    func preferPartyBeforeKeyword(in clause: inout Clause, endingAt end: Int) {
        guard clause.subject.upperBound < end, clause.link == .ownSubject, !clause.isPassive,
            self[end - 1].namesParty, !self[end - 1].has(.possessive), let verb = clause.verb,
            !clause.subject.isEmpty
        else { return }
        let found = describe(clause.subject)
        let doer = doer(of: verb)
        guard !found.namesParty || found.roles == .other, doer != .thing else { return }
        var start = startOfPhrase(endingAt: end, notBefore: clause.subject.upperBound)
        while self[start - 1].joinsEquals, self[start - 2].namesParty, start - 1 > clause.subject.upperBound {
            start = startOfPhrase(endingAt: start - 1, notBefore: clause.subject.upperBound)
        }
        let party = coordinatedPhrase(from: start, to: end)
        guard party.namesParty, party.roles != .other, party.range.upperBound == end,
            !self[start].has([.gerund, .participle]),
            canOpenClause(at: start, after: clause.subject, isPartysVerb: doer == .party)
        else { return }
        // "Tea pots and servers MUST" has two subjects, where "The tea boils and the server MUST" has one.
        let isSecondOfTwo =
            start == clause.subject.upperBound + 1 && !self[clause.start - 1].joinsEquals
            && (self[start - 1].word == "or" || self[start - 1].word == "and" && !self[start].has(.determiner))
        if !isSecondOfTwo { clause.start = start }
        clause.subject = (isSecondOfTwo ? clause.subject : party.range).lowerBound..<end
        (clause.subjectRoles, clause.subjectModifier, clause.isSubjectInDoubt) = (party.roles, end..<end, true)
    }

    /// Whether the phrase at `start` is no object within the words that describe `subject`, as the server is in "orders
    /// that reach the server" and "the pipe between the pot and the server".
    private func canOpenClause(at start: Int, after subject: Range<Int>, isPartysVerb: Bool) -> Bool {
        let (before, between) = (self[start - 1], subject.upperBound ..<? start)
        if before.word == "then" { return true }
        if before.word == "that" { return self[start].has(.determiner) }
        if between.contains(where: { self[$0].word == "between" || self[$0].word == "among" }) { return false }
        let isDescribed = between.contains { self[$0].has([.relative, .gerund, .participle]) || self[$0].word == "to" }
        if before.has(.coordinator) {
            let isPlain = !isDescribed && !between.contains { self[$0].has(.preposition) }
            let isSecondClause = isPartysVerb || mayEndInVerb(subject, isDescribed: isDescribed)
            return !self[start - 2].namesParty && (isPlain || isSecondClause && self[start].has(.determiner))
        }
        guard before.isContent || before.has(.adverb), !before.has([.gerund, .participle, .finiteVerb]) else {
            return false
        }
        // Only after an opening remark is there reason to think that a relative clause has ended.
        if between.contains(where: { self[$0].has(.relative) }), !isIntroductory(at: startOfSegment(endingAt: start)) {
            return false
        }
        // A verb that follows "that" or "to" has the party for its object.
        let link = self[start - 2].has(.adverb) ? start - 3 : start - 2
        let isOwnObject = self[link].has([.relative, .auxiliary]) || self[link].word == "to" || self[link].joinsEquals
        return !isOwnObject && (isPartysVerb || !isDescribed)
    }

    /// "The tea stands under ..." and "The bell shows that the ..." may, where "The pot owners of ..." does not.
    private func mayEndInVerb(_ subject: Range<Int>, isDescribed: Bool) -> Bool {
        let end = subject.upperBound
        guard subject.count > 1, self[end - 1].has(.inflected), self[end].word != "of" else { return false }
        return !isDescribed || self[end].word == "that" && self[end + 1].has(.determiner)
    }
}
