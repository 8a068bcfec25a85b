import MusterModel

/// Finds the nouns that act in one document, from the plainest of its sentences: "The wallet MUST reject". It runs on
/// bytes before any sentence is parsed, so that the grammar knows them in all the others.
struct Actors {
    private struct Uses {
        var spelling: Range<Int>
        /// How often its verb is a party's, can be either's, or is a thing's or a passive.
        var acting: Int = 0
        var either: Int = 0
        var passive: Int = 0
    }

    let text: [UInt8]
    let vocabulary: Vocabulary
    /// What the document's abbreviations are short for.
    let capitals: HashedTable<Vocabulary.Entry>

    /// Where each stands in the text, once.
    func find(before keywords: [KeywordUse]) -> [Range<Int>] {
        count(before: keywords, subject: unknownSubject).filter(acts).map(\.spelling)
    }

    /// The parties that a document writes as code: "A `Publisher` MUST signal". A function acts as well, so the noun has
    /// to be a party's in English.
    func findInCode(of document: Document, before keywords: [KeywordUse]) -> [Range<Int>] {
        let nouns = count(before: keywords) { keyword in
            let noun = word(before: keyword)
            guard noun.count >= 3, document.isInCodeSpan(noun.lowerBound), !document.isInCodeSpan(noun.lowerBound - 1),
                !document.isInCodeSpan(keyword)
            else { return nil }
            let singular = text.singular(noun)
            let roles = vocabulary[singular]?.roles ?? []
            guard roles != .other else { return nil }
            let isDoer =
                ["er", "or", "ee"].contains { text.has(suffix: $0, in: noun) } && !WordUse.of(singular).isPassiveNoun
                && vocabulary.traits(of: Word(text, word(before: noun.lowerBound))).contains(.determiner)
            return !roles.isEmpty || isDoer || WordUse.of(singular).isPartyNoun ? noun : nil
        }
        return nouns.filter { $0.acting > 0 && $0.acting + $0.either > $0.passive }.map(\.spelling)
    }

    private func count(before keywords: [KeywordUse], subject: (_ keyword: Int) -> Range<Int>?) -> [Uses] {
        var places = HashedTable<Int>()
        var nouns: [Uses] = []
        for keyword in keywords where !keyword.keyword.isAdjective {
            guard let noun = subject(keyword.range.lowerBound) else { continue }
            let key = text.singular(noun).hash
            let place = places[key] ?? nouns.count
            if place == nouns.count {
                places[key, default: place] = place
                nouns.append(Uses(spelling: noun))
            }
            let verb = verb(after: keyword.range.upperBound)
            // Things have few verbs, and the series knows them, so a rare verb is a party's.
            switch WordUse.of(verb).subject ?? (verb == Word() ? .either : .party) {
            case .party: nouns[place].acting += 1
            case .thing: nouns[place].passive += 1
            case .either: nouns[place].either += 1
            }
        }
        return nouns
    }

    /// The less the series expects a noun to act, the more the document has to show it.
    private func acts(_ uses: Uses) -> Bool {
        let use = WordUse.of(text.singular(uses.spelling))
        if use.isActingNoun { return uses.acting + uses.either > 0 && 2 * (uses.acting + uses.either) > uses.passive }
        if use.isPassiveNoun || capitals[text.singular(uses.spelling).hash]?.traits == .thing {
            return uses.acting >= 3 && uses.acting > uses.either + uses.passive
        }
        return uses.acting > 0 && 2 * uses.acting > uses.either / 2 + uses.passive
    }

    /// The word before a keyword, if the vocabulary lacks it and it ends a short phrase that opens a clause.
    private func unknownSubject(before keyword: Int) -> Range<Int>? {
        let noun = word(before: keyword)
        // In a table's "MUST MAY", the first is no abbreviation.
        guard noun.count >= 2, text[noun].contains(where: \.isLetter), Keyword(Word(text, noun)) == nil,
            !text[orZero: noun.lowerBound - 1].isOne(of: "_.")
        else { return nil }
        let entry = vocabulary[Word(text, noun)]
        let isFree = entry.map { $0.roles.isEmpty && $0.traits.isDisjoint(with: Self.neverActing) } ?? true
        guard
            isFree
                || text[noun.lowerBound + 1].isUppercaseLetter && entry?.roles == []
                    && entry?.traits.contains(.thing) == false,
            !["ed", "ing", "ly"].contains(where: { text.has(suffix: $0, in: noun) })
        else { return nil }
        var start = noun.lowerBound
        var hasDeterminer = false
        for _ in 0..<Reach.name {
            let earlier = word(before: start)
            if earlier.isEmpty { return noun }
            let traits = vocabulary.traits(of: Word(text, earlier))
            if !traits.isDisjoint(with: [.coordinator, .connective]) { return hasDeterminer ? noun : nil }
            if hasDeterminer || !traits.isDisjoint(with: .phraseBreak) { return nil }
            (start, hasDeterminer) = (earlier.lowerBound, traits.contains(.determiner))
        }
        return nil
    }

    private static let neverActing: Traits = Traits.functionWord.union([.thing, .participle, .finiteVerb])

    /// Empty where a mark comes first.
    private func word(before offset: Int) -> Range<Int> {
        var end = text.skipBack(in: 0..<offset) { $0 == " " }
        if !text[orZero: end - 1].isLetter {
            end = text.skipBack(in: 0..<text.skipBackOverLinkOpening(at: end)) { $0 == " " }
            end = text.skipBackOverLinkClosing(at: end)
        }
        return text.skipBack(in: (0..<end).suffix(40)) { $0.isLetterOrDigit || $0 == "-" }..<end
    }

    private func verb(after keyword: Int) -> Word {
        var position = keyword
        for _ in 0..<3 {
            let start = text.skip(in: position..<text.count) { $0 == " " }
            position = text.skip(in: start..<text.count) { $0.isLetter }
            let word = Word(text, start..<position)
            // "MUST be able to" is said of a party, as "MUST support" is.
            if text.has(prefix: "be able ", in: start..<text.count) { return "support" }
            if !vocabulary.traits(of: word).contains(.adverb) { return word }
        }
        return Word()
    }
}
