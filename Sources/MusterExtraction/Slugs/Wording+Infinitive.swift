import MusterModel

/// In "MUST be able to pour tea" the first verb only leads up to the one that says what to do.
extension Wording {
    /// A verb in its plain form: one that the series has after a keyword, or any word with an object after it.
    func isPlainVerb(_ index: Int) -> Bool {
        let token = self[index]
        guard token.isContent, !token.has([.finiteVerb, .gerund, .code]), text[Int(token.start)].isLowercaseLetter
        else { return false }
        if token.has(.participle), token.word != "set", token.word != "reset" { return false }
        return WordUse.of(token.word).subject != nil || self[index + 1].has([.determiner, .pronoun])
    }

    /// The "be" or the "store" of "It is RECOMMENDED that the wallet store keys".
    func isVerbOfWish(_ index: Int) -> Bool {
        let (previous, token) = (self[index - 1], self[index])
        guard previous.isContent || previous.has([.adverb, .auxiliary]) && !previous.has(.determiner) else {
            return false
        }
        let isNounToo = token.has(.thing) || WordUse.of(token.word).isPassiveNoun
        return token.word == "be"
            || isPlainVerb(index) && WordUse.of(token.word).subject != nil
                && (!isNounToo || self[index + 1].has(.determiner))
    }

    /// The "padding" of "use random padding", but not the "coming" of "an order coming from a guest".
    func isGerundNoun(_ index: Int) -> Bool {
        let (previous, next) = (self[index - 1], self[index + 1])
        guard self[index].has(.gerund),
            previous.isContent && !previous.has([.endsInS, .party]) || previous.word == "other"
        else { return false }
        if !next.isWord || infinitive(openedAt: index + 1) != nil { return true }
        let followsNoun = previous.has(.thing) || WordUse.of(previous.word).isPassiveNoun
        return !followsNoun && next.has([.preposition, .coordinator]) && next.word != "of"
    }

    /// The verb after a "to", or the "pouring" of "capable of pouring".
    func infinitive(openedAt link: Int) -> Int? {
        guard self[link].word == "to" || self[link].word == "of" && self[link - 1].word == "capable" else { return nil }
        let verb = phrases.skip(.adverb, from: link + 1, to: count)
        return (self[link].word == "to" ? isPlainVerb(verb) : self[verb].has(.gerund)) ? verb : nil
    }

    /// The "pour" of "choose to pour", "be possible for a guest to pour", "allow a guest to pour" and "offer a way to
    /// pour", but not of "tilt the pot to pour", where it is only a purpose.
    /// - Returns: It, and the "to" before it.
    func innerVerb(after verb: Int, before limit: Int) -> (link: Int, verb: Int)? {
        let complement = phrases.skip(.adverb, from: verb + 1, to: limit)
        let words = (complement ..<? limit).prefix(Self.longestAgent)
        // Most objects have neither word.
        guard words.contains(where: { self[$0].word == "to" || self[$0].word == "capable" }) else { return nil }
        let hasAdjective = self[verb].has(.copula) && self[complement].isContent
        // In "allow the registration of cups to save time", no registration saves anything.
        let hasAgent = !(complement..<complement + 2).contains {
            text.has(suffix: "tion", in: self[$0].range) && self[$0 + 1].word == "of"
        }
        var awaitsVerb =
            Force(ofVerb: self[verb].word) == .causes && hasAgent || hasAdjective && self[complement + 1].word == "for"
        for index in words {
            let token = self[index]
            if token.isContent {
                let isSetting = token.word == "option" && self[index - 1].word == "configuration"
                let isTry = self[verb].word == "make" && (token.word == "effort" || token.word == "attempt")
                if Self.enablers.contains(token.word) || isSetting || isTry { awaitsVerb = true }
            } else if let inner = infinitive(openedAt: index) {
                let isNext = index == complement || hasAdjective && index == complement + 1
                return inner < limit && (awaitsVerb || isNext) ? (index, inner) : nil
            } else if endsStatement(index) || token.has([.relative, .keyword]) {
                break
            }
        }
        return nil
    }

    /// In tokens: room for whoever is allowed or able to act.
    private static var longestAgent: Int { 14 }
    private static let enablers: WordSet =
        "able ability capability possibility means way ways mechanism mechanisms responsibility"
}
