import MusterModel

/// What is left of a text without the words that are surely harmless to add or drop. The lists are short on purpose:
/// whatever they lack is reported as a change.
struct Essence {
    let wording: Wording
    private(set) var words: [Wording.Word] = []

    /// - Parameter actors: The words that name who must comply, whose number says nothing: "A server", "Servers".
    init(_ wording: Wording, actors: Set<UInt64> = []) {
        self.wording = wording
        let all = wording.words
        var index = 0
        while index < all.count {
            var word = all[index]
            if let length = Self.harmlessPhrase(in: all, at: index, isOpening: words.isEmpty, text: wording.text) {
                index += length
                continue
            }
            index += 1
            if word.kind == .plain, !word.isQuoted {
                let singular = Wording.hash(wording.text, word.range.dropLast())
                if wording.text.has(suffix: "s", in: word.range),
                    actors.contains(word.hash) || actors.contains(singular)
                {
                    word.hash = singular
                } else {
                    word.hash = Self.synonyms[word.hash] ?? word.hash
                }
            }
            words.append(word)
        }
    }

    var hashes: [UInt64] { words.map(\.hash) }

    /// The letters of a run of words in one spelling, so that "non-zero" meets "nonzero" and "colour" meets "color".
    /// Nil where a number, a name or a symbol is among them.
    func spelling(of run: Range<Int>) -> [UInt8]? {
        guard !run.isEmpty, words[run].allSatisfy({ $0.kind == .plain && !$0.isQuoted }) else { return nil }
        return words[run].flatMap { Self.americanized(wording.text[$0.range].map(\.lowercasedLetter)) }
    }

    private static func americanized(_ word: [UInt8]) -> [UInt8] {
        guard word.count >= 6 else { return word }
        var word = word
        for (british, american) in spellings {
            guard let start = word.find(text: british, in: 2..<word.count) else { continue }
            word.replaceSubrange(start..<start + british.utf8CodeUnitCount, with: american.utf8)
        }
        return word
    }

    private static let spellings: [(StaticString, String)] = [
        ("isation", "ization"), ("ise", "ize"), ("ising", "izing"), ("yse", "yze"), ("our", "or"),
        ("dgement", "dgment"),
        ("lled", "led"), ("lling", "ling"), ("ence", "ense"), ("ogue", "og"), ("tre", "ter"),
    ]

    /// The number of words in the harmless phrase that starts at `index`.
    private static func harmlessPhrase(in words: [Wording.Word], at index: Int, isOpening: Bool, text: [UInt8]) -> Int?
    {
        let word = words[index]
        if word.kind == .citation { return 1 }
        guard word.kind == .plain, !word.isQuoted else { return nil }
        // A capital A in mid-sentence is a name.
        if articles.contains(word.hash), isOpening || word.range.count > 1 || text[word.range.lowerBound] == "a" {
            return 1
        }
        for phrase in phrases[word.hash] ?? [] where words[index...].lazy.map(\.hash).starts(with: phrase.words) {
            let end = index + phrase.words.count
            switch phrase.place {
            case .anywhere: return phrase.words.count - phrase.kept
            case .opening where isOpening: return phrase.words.count
            case .beforeCitation where end < words.count && words[end].kind == .citation: return phrase.words.count
            default: continue
            }
        }
        return nil
    }

    private struct Phrase {
        enum Place {
            case anywhere, opening, beforeCitation
        }

        var words: [UInt64]
        var place: Place
        /// How many of its last words stay.
        var kept: Int = 0
    }

    private static let articles: Set<UInt64> = Wording.hashes("a an the")

    private static let phrases: [UInt64: [Phrase]] = {
        func list(_ text: String, _ place: Phrase.Place, kept: Int = 0) -> [Phrase] {
            text.split(separator: ",").map {
                Phrase(words: $0.utf8.split(separator: .space).map(Wording.hash), place: place, kept: kept)
            }
        }
        let all =
            list("however, therefore, thus, hence, also", .anywhere) + list("in order to, so as to", .anywhere, kept: 1)
            + list(
                "additionally, in addition, furthermore, moreover, similarly, likewise, note that, in particular, specifically, consequently, accordingly, for this reason, due to this reason, as a result, finally, for example, for instance",
                .opening)
            + list(
                "see also, see, as described in, as described by, as defined in, as defined by, as specified in, as stated in, as discussed in, as detailed in, as per, per",
                .beforeCitation)
        return Dictionary(grouping: all) { $0.words[0] }
    }()

    private static let synonyms: [UInt64: UInt64] = Dictionary(
        uniqueKeysWithValues: [
            ("which", "that"), ("whom", "that"), ("upon", "on"), ("whilst", "while"), ("amongst", "among"),
            ("towards", "toward"),
        ].map {
            (Wording.hash($0.0.utf8), Wording.hash($0.1.utf8))
        })
}
