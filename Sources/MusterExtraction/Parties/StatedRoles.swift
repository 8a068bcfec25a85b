import MusterModel

/// Reads where a document calls a party a client or a server in passing: "the larder acts as a server", "the guest (the
/// client)", "the server (larder)".
struct StatedRoles {
    private let document: Document
    private let tagger: Tagger
    private let aliases: Aliases

    /// Parties are brought in early, so only this many bytes at the start are searched.
    private static let opening: Int = 24_000
    /// In bytes: room for a name, or for "acts as the" and two qualifiers.
    private static let reach: Int = 40

    init(_ document: Document, tagger: Tagger, aliases: Aliases) {
        self.document = document
        self.tagger = tagger
        self.aliases = aliases
    }

    /// A party that is called both, as a relay is, gets neither.
    func apply(to candidates: inout [Candidate]) {
        guard candidates.prefix(2).contains(where: \.lacksSide) else { return }
        let text = document.text
        var stated = [Roles](repeating: [], count: candidates.count)
        var rest = text.indices.prefix(Self.opening)
        // The "li" of "client" and the "rv" of "server".
        while let hit = text.firstIndex(
            in: rest, matching: { ($0 .== 0x6C .& $1 .== 0x69) .| ($0 .== 0x72 .& $1 .== 0x76) })
        {
            rest = hit + 2 ..<? rest.upperBound
            let start = max(0, hit - (text[hit] == "l" ? 1 : 2))
            let word = start..<text.skip(in: hit..<text.count) { $0.isLetter }
            let noun = text.singular(word)
            guard noun == "client" || noun == "server", let key = party(calledBy: word),
                let place = candidates.firstIndex(where: { $0.keys.contains(key) || $0.keys.contains(key.bare) })
            else { continue }
            stated[place].insert(noun == "client" ? .client : .server)
        }
        for place in candidates.indices where candidates[place].lacksSide {
            guard stated[place] == .client || stated[place] == .server else { continue }
            candidates[place].roles = stated[place]
        }
    }

    private func party(calledBy word: Range<Int>) -> PartyName.Key? {
        let text = document.text
        let (before, after) = (
            (0..<word.lowerBound).suffix(Self.reach), (word.upperBound..<text.count).prefix(Self.reach)
        )
        if text.has(prefix: " (", in: after), let close = text.find(")", in: after) {
            return lastName(in: after.lowerBound + 2..<close, isWhole: true)
        }
        let start = text.skipBack(in: before) { $0.isLetterOrDigit || $0.isOne(of: " -") }
        if text[orZero: word.upperBound] == ")", text[orZero: start - 1] == "(",
            text.wordCount(in: start..<word.upperBound) <= 3
        {
            return lastName(in: (0..<start - 1).suffix(Self.reach), isWhole: false)
        }
        let words = max(0, start - 1)..<word.lowerBound
        guard let verb = text.find(text: " acts as ", in: words) ?? text.find(text: " act as ", in: words),
            text.wordCount(in: verb..<word.upperBound) <= 6
        else { return nil }
        return lastName(in: (0..<verb).suffix(Self.reach), isWhole: false)
    }

    /// - Parameter isWhole: The range must hold nothing but the name.
    private func lastName(in range: Range<Int>, isWhole: Bool) -> PartyName.Key? {
        var phrases = Phrases()
        tagger.tag(document, range, into: &phrases.tokens)
        var end = phrases.count
        while phrases[end - 1].has([.keyword, .adverb, .auxiliary]) { end -= 1 }
        let start = phrases.startOfPhrase(endingAt: end, notBefore: 0)
        let phrase = phrases.skip(.determiner, from: start, to: end) ..<? end
        guard phrases.namesParty(phrase), start == 0 || !isWhole else { return nil }
        return aliases.resolve(PartyName(phrase, in: phrases, text: document.text, vocabulary: tagger.vocabulary).key)
    }
}
