import MusterModel

/// A few plain words seldom tell a rule from others: `server-use-same-value`. A name does, so a slug without one goes on.
extension SlugBuilder {
    /// The entropy of "16 octets of entropy" and "a measure of entropy", and the value of "a cup size of 0".
    /// - Returns: The token after the last that the slug has now.
    mutating func addOwner(of object: KeptObject, _ source: SlugSource) -> Int {
        let (wording, rest) = (source.wording, object.unread)
        guard rest.count > 1, wording[rest.lowerBound].word == "of", !wording[rest.lowerBound + 1].has(.citation)
        else { return object.next }
        let isAmount = wording.isNumber(rest.lowerBound - 2) && wording[rest.lowerBound - 1].has(.endsInS)
        let value = wording[rest.lowerBound + 1]
        let isValue =
            value.word == "zero" || wording.isNumber(rest.lowerBound + 1) && !wording[rest.lowerBound + 2].isContent
        guard isAmount || isValue || slug.wordCount <= Self.mostThinWords && wording.endsInPlainNoun(object.kept) else {
            return object.next
        }
        let owner = wording.phrases.nounPhrase(from: rest.lowerBound + 1, to: rest.upperBound)
        guard owner.last.map(wording.isTelling) == true,
            !owner.allSatisfy({ slug.has(wording.text, wording.spelling($0)) })
        else { return object.next }
        return slug.addWhole(rest.lowerBound..<owner.upperBound, of: wording, room: 36)
            ? owner.upperBound : addMore(rest, of: wording)
    }

    /// "Use the same size for the cup as for the mug" says nothing without its "as".
    /// - Returns: The token after the last that the slug has now.
    mutating func addOtherSide(of object: KeptObject, _ source: SlugSource) -> Int {
        let wording = source.wording
        guard let same = object.kept.first(where: { wording[$0].word == "same" }),
            let link = (same ..<? object.words.upperBound).prefix(14).first(where: {
                wording[$0].word == "as" || wording[$0].mark != 0
            }),
            link >= object.next, wording[link].word == "as", !wording.isCitation(link + 1)
        else { return object.next }
        let end = addMore(link..<object.words.upperBound, of: wording)
        return end > link ? end : object.next
    }

    /// Adds the rest of the statement, where the slug is short and has stopped before it.
    mutating func addPointIfThin(after object: KeptObject, _ source: SlugSource) {
        let (wording, rest) = (source.wording, object.unread)
        guard isThin, !object.kept.contains(where: wording.isProperName) else { return }
        let (start, link) = (rest.lowerBound, wording[rest.lowerBound])
        let opensResult = wording.opensResult(start)
        // "MUST do the following: warm the pot, ..."
        let opensList =
            link.mark == ":" && wording[start - 1].word == "following" && !rest.contains { wording[$0].word == "or" }
        let end = wording.endOfPhrase(from: start + (opensResult || opensList ? 1 : 0), before: rest.upperBound)
        let words = start + (opensList ? 1 : 0) ..<? end
        // What follows "and discard" is a duty of its own, with its own condition.
        if rest.upperBound < source.end, words.contains(where: wording.opensFurtherDuty) { return }
        let isCircumstance = Self.circumstances.contains(link.word)
        guard object.isMissing || wording.stopsWithinPhrase(at: start) || wording.endsInPlainNoun(object.kept),
            !isCircumstance || slug.wordCount <= 4
        else { return }
        if let first = words.first(where: wording.isTelling), !slug.has(wording.text, wording.spelling(first)),
            !wording.pointsElsewhere(first),
            words.contains(where: { wording.isTelling($0) && !Self.emptyWords.contains(wording[$0].word) })
        {
            if link.has(.relative) { slug.add("that") }
            if !slug.addWhole(words, of: wording, room: 48) { _ = addMore(words, of: wording, atLeast: 3) }
        } else {
            addCitedDocument(after: object.verb, source)
        }
    }

    /// Few words, and short ones.
    var isThin: Bool { slug.count <= 48 && slug.wordCount <= Self.mostThinWords }

    /// The "TEA" of "MUST follow the rules that are given in [TEA]". A section's number would not last.
    private mutating func addCitedDocument(after verb: Int, _ source: SlugSource) {
        let (wording, text) = (source.wording, source.wording.text)
        let words = (verb + 1 ..<? source.end).prefix { wording[$0].mark == 0 || wording[$0 + 1].word == "as" }
        for index in words.prefix(14) {
            let (previous, token) = (wording[index - 1], wording[index])
            // "A method other than that in [TEA]"
            if wording.isNegation(index) || wording.lengthOfException(at: index) > 0 { return }
            let isObject = index == verb + 1 && token.word != "per"
            let isSource = token.word == "to" ? previous.word == "according" : Self.linksToSource.contains(token.word)
            guard isObject && token.has(.preposition) || isSource else { continue }
            guard let name = text.citedDocument(at: Int(wording[index].end) + 1) else { continue }
            guard !slug.has(text, name) else { return }
            if isObject { slug.add(index, of: wording) } else { slug.add("per") }
            return slug.add(text, name)
        }
    }

    private static var mostThinWords: Int { 6 }
    private static let emptyWords: WordSet = "following one possible"
    private static let linksToSource: WordSet = "in of by per with"
    private static let circumstances: WordSet = "in for by at during within"
}

extension [UInt8] {
    /// "[TEA]" or "RFC 9999". The number of "[12]" changes with the list of references.
    fileprivate func citedDocument(at start: Int) -> Range<Int>? {
        let rest = (start ..<? count).prefix(32)
        if self[orZero: start] == "[", self[orZero: start + 1].isLetter {
            return find("]", in: rest).map { start..<$0 }
        }
        guard has(prefix: "RFC", in: rest) else { return nil }
        let end = skip(in: rest.dropFirst(3)) { $0.isDigit || $0 == " " }
        return end > start + 4 ? start..<end : nil
    }
}

extension Wording {
    /// Whether an object ends in one common noun, as "the same value" does. "The refresh token" says which thing it means, a
    /// party is known by its noun, and "any cup" and "three cups" have their point in the small word.
    fileprivate func endsInPlainNoun(_ kept: Range<Int>) -> Bool {
        guard let last = kept.last, !self[last].namesParty, !kept.contains(where: isProperName) else { return false }
        let before = self[last - 1]
        guard last > kept.lowerBound else { return true }
        if before.word == "any" || Self.counts.contains(before.word) { return false }
        return !before.isContent || Self.vagueAdjectives.contains(before.word)
            || Self.emptyNouns.contains(self[last].word)
    }

    /// The words go on with no small one between them: "configure the secret" before "and shared keys".
    fileprivate func stopsWithinPhrase(at next: Int) -> Bool {
        let other = self[next].joinsEquals || self[next].mark == "," ? next + 1 : next
        return self[other].isContent && !self[other].has(.participle) && !isPlainVerb(other)
            && (other == next || !self[next - 1].has([.thing, .endsInS]))
    }

    private static let counts: WordSet = "two three four five six seven eight nine ten"
    private static let vagueAdjectives: WordSet =
        "same different single appropriate adequate identical equivalent similar certain specific additional"
}
