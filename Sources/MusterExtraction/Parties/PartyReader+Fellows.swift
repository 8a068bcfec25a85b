import MusterModel

/// Tells where a second party may be bound beside the one that the grammar found. Such a duty stands on every checklist.
extension PartyReader {
    /// "The client (or proxy)", "servers, as well as clients,", "the client & server", "the tea/cake server"
    func mayHaveFellow(_ phrase: Range<Int>) -> Bool {
        let name = Int(phrases[phrase.lowerBound].start) ..<? Int(phrases[phrase.upperBound - 1].end)
        if phrase.count > 1, !phrase.contains(where: { phrases[$0].has(.coordinator) }),
            name.contains(where: joinsNames)
        {
            return true
        }
        let rest = text.skip(in: name.upperBound..<text.count) { $0.isOne(of: "=]") }..<text.count
        let opensRemark = text[orZero: rest.lowerBound] == "," || text[orZero: rest.lowerBound + 1] == "("
        return opensRemark && Self.remarks.contains { text.has(prefix: $0, in: rest.dropFirst(2)) }
            && (text[rest.lowerBound] != "," || !phrases[phrase.upperBound + 1].has(.coordinator))
    }

    private static let remarks: [StaticString] = [
        "or ", "and ", "and/or ", "like ", "as well as ", "including ", "along with ", "together with ",
    ]

    /// The slash of "HTTP/2" and "TCP/IP" is part of one name.
    private func joinsNames(_ offset: Int) -> Bool {
        let previous = text[orZero: offset - 1]
        return text[offset] == "&" || text[offset] == "/" && (previous == " " || previous.isLowercaseLetter)
    }

    /// With no article, "Server signing key" is one name more often than a server that signs.
    func mayOpenCompound(_ subject: Range<Int>) -> Bool {
        let (noun, next) = (phrases[subject.upperBound - 1], subject.upperBound)
        return phrases[next].has(.gerund) && phrases[next + 1].isContent && !noun.has(.endsInS)
            && !phrases[subject.lowerBound - 1].has(.determiner)
    }

    func subjectMayHaveFellow(in clause: Clause) -> Bool { subjectGoesOn(in: clause) || hasPartyBefore(clause) }

    /// "The client and the LHR", "clients as well as servers", "the client side of a proxy", "the client in the gateway",
    /// "a client that pours or a proxy that stirs"
    private func subjectGoesOn(in clause: Clause) -> Bool {
        let (end, modifier) = (clause.subject.upperBound, clause.subjectModifier)
        if phrases[end].has(.coordinator) { return modifier.count > 1 || clause.form == .extraposed }
        if phrases[end].word == "as" && phrases[end + 1].word == "well"
            || phrases[end - 1].word == "side" && phrases[end].word == "of"
            || phrases[end].opensPlace && phrases.namesParty(phrases.nounPhrase(from: end + 1, to: modifier.upperBound))
        {
            return true
        }
        return modifier.prefix(Reach.subjectModifier).contains { joint in
            guard phrases[joint].joinsEquals,
                !phrases[joint - 1].namesParty || joint == end + 1
            else { return false }
            let other = phrases.nounPhrase(from: joint + 1, to: modifier.upperBound)
            let hasArticle = other.lowerBound > joint + 1
            return phrases.namesParty(other) && (hasArticle || other.count == 1)
                && (phrases[other.upperBound].has([.relative, .gerund]) || other.upperBound == modifier.upperBound)
        }
    }

    /// "The client or, if there is one, the proxy", "a server, or a proxy that acts for it,"
    private func hasPartyBefore(_ clause: Clause) -> Bool {
        var joint = clause.start - 1
        // "Servers that pour, and clients that stir,"
        if phrases[joint].joinsEquals, phrases[joint - 1].mark == ",", phrases[clause.subject.upperBound].has(.relative)
        {
            let first = phrases.nounPhrase(from: phrases.startOfWordRun(endingAt: joint - 1, notBefore: 0), to: joint)
            if phrases.namesParty(first), phrases[first.upperBound].has(.relative) { return true }
        }
        if phrases[joint].mark == "," {
            // "Implementations of the client, proxy, or server"
            let isInList = clause.subject.contains { phrases[$0].has(.coordinator) } && phrases[joint - 1].namesParty
            if isInList, !phrases.isIntroductory(at: phrases.startOfWordRun(endingAt: joint, notBefore: 0)) {
                return true
            }
            joint = phrases.startOfWordRun(endingAt: joint, notBefore: 0) - 2
            guard phrases[joint + 1].mark == "," else { return false }
        }
        let noun = phrases[joint - 1].mark == "," ? joint - 2 : joint - 1
        guard phrases[joint].has(.coordinator), phrases[noun].namesParty else { return false }
        let start = phrases.startOfPhrase(endingAt: noun + 1, notBefore: 0)
        return !phrases[start - 1].isWord && !(start + 1 ..<? noun).contains { phrases[$0].has(.determiner) }
    }
}
