import MusterModel

/// What is left of a text without the words that are surely harmless to add or drop, with equivalent phrases in one
/// form. Whatever `HarmlessPhrases` lacks is reported as a change.
struct Essence {
    let wording: Wording
    private(set) var tokens: [Wording.Token] = []

    /// - Parameters:
    ///   - actor: Who must comply. It stands in for "it", and its number says nothing: "A server", "Servers".
    ///   - skipped: The tokens of the asides that are left out.
    init(_ wording: Wording, actor: String? = nil, without skipped: [Range<Int>] = []) {
        self.wording = wording
        let all = wording.tokens
        let actorWords = actor.map { Wording($0) }.map { actor in actor.tokens.map(actor.singular) } ?? []
        tokens.reserveCapacity(all.count)
        var index = 0
        while index < all.count {
            var token = all[index]
            defer { index += 1 }
            if token.kind == .citation || skipped.contains(where: { $0.contains(index) }) { continue }
            if let phrase = HarmlessPhrases.match(in: wording, at: index, isOpening: tokens.isEmpty) {
                append(standIns: phrase.replacement, for: token)
                index += phrase.length - 1
            } else if token.word == "it", actor != nil, all[index...].prefix(3).contains(where: { $0.kind == .keyword })
            {
                append(standIns: actorWords, for: token)
            } else {
                if token.isEnglish, !actorWords.isEmpty {
                    let singular = wording.singular(token)
                    if singular != token.word, actorWords.contains(singular) { token.spelling = singular }
                }
                tokens.append(token)
            }
        }
    }

    /// They count as symbols, since the text does not spell them.
    private mutating func append(standIns: [Word], for token: Wording.Token) {
        for word in standIns { tokens.append(Wording.Token(word, .symbol, token.range)) }
    }

    var spellings: [UInt64] { tokens.map(\.spelling.hash) }

    /// The letters of a run of words in one spelling, so that "non-zero" meets "nonzero" and "colour" meets "color".
    /// Nil where a number, a name or a symbol is among them.
    func letters(of run: Range<Int>) -> [UInt8]? {
        guard !run.isEmpty, tokens[run].allSatisfy({ $0.isEnglish && $0.spelling == $0.word }) else { return nil }
        return tokens[run].flatMap { Self.americanized(wording.text[$0.range].map(\.lowercasedLetter)) }
    }

    /// The last few words of the whole text, fillers included, that stand before one of these tokens.
    func words(_ count: Int, before index: Int) -> [Word] {
        wording.tokens(before: tokens[index].range.lowerBound).suffix(count).map(\.word)
    }

    /// Whether `other` is this text with its opening condition or purpose moved to the end.
    func isRotation(of other: Essence) -> Bool {
        guard tokens.count == other.tokens.count, let first = tokens.first, Self.movable.contains(first.word),
            let comma = wording.text.find(text: ", ", in: first.range.lowerBound..<wording.text.count)
        else { return false }
        // At the end of a text with two duties, it might govern only the second.
        guard tokens.count(where: { $0.kind == .keyword }) == 1 else { return false }
        let (split, own) = (tokens.partitionPoint { $0.range.lowerBound > comma }, spellings)
        return other.spellings == Array(own[split...]) + own[..<split]
    }

    private static func americanized(_ word: [UInt8]) -> [UInt8] {
        // In shorter words these letters are no ending: "four", "rise".
        guard word.count >= 6 else { return word }
        var word = word
        for (british, american) in endings {
            guard let start = word.find(text: british, in: 2..<word.count) else { continue }
            word.replaceSubrange(start..<start + british.utf8CodeUnitCount, with: american.utf8)
        }
        return word
    }

    private static let endings: [(StaticString, String)] = [
        ("isation", "ization"), ("ise", "ize"), ("ising", "izing"), ("yse", "yze"), ("our", "or"),
        ("dgement", "dgment"), ("celled", "celed"), ("belled", "beled"), ("nalled", "naled"), ("nelled", "neled"),
        ("delled", "deled"), ("nalling", "naling"), ("nelling", "neling"), ("belling", "beling"), ("ence", "ense"),
        ("ogue", "og"), ("tre", "ter"),
    ]
    private static let movable: WordSet = "to if when for unless after before once on"
}
