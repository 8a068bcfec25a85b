import MusterModel

/// What is left of a text without the words that are surely harmless to add or drop, with equivalent phrases in one
/// form. Whatever `HarmlessPhrases` lacks is reported as a change.
struct Essence {
    let wording: Wording
    private(set) var words: [Wording.Word] = []

    /// - Parameters:
    ///   - actor: Who must comply. It stands in for "it", and its number says nothing: "A server", "Servers".
    ///   - dropsRationale: Leaves out what only says why.
    init(_ wording: Wording, actor: String? = nil, dropsRationale: Bool = false) {
        self.wording = wording
        let all = wording.words
        let actorWords = Wording(actor ?? "")
        let skipped = (dropsRationale ? Rationale.ranges(in: wording) : []) + Rationale.pointers(in: wording)
        words.reserveCapacity(all.count)
        var index = 0
        while index < all.count {
            var word = all[index]
            if word.kind == .citation || skipped.contains(where: { $0.contains(index) }) {
                index += 1
            } else if let (length, replacement) = HarmlessPhrases.match(
                in: wording, at: index, isOpening: words.isEmpty)
            {
                words += replacement.map { Wording.Word(hash: $0, kind: .symbol, range: word.range) }
                index += length
            } else if word.hash == Self.it, actor != nil,
                all[(index + 1)...].prefix(2).contains(where: { $0.kind == .keyword })
            {
                words += actorWords.words.map {
                    Wording.Word(hash: actorWords.singular($0), kind: .symbol, range: word.range)
                }
                index += 1
            } else {
                let singular = wording.singular(word)
                if actorWords.words.contains(where: { actorWords.singular($0) == singular }) { word.hash = singular }
                words.append(word)
                index += 1
            }
        }
    }

    var hashes: [UInt64] { words.map(\.hash) }

    /// The letters of a run of words in one spelling, so that "non-zero" meets "nonzero" and "colour" meets "color".
    /// Nil where a number, a name or a symbol is among them.
    func spelling(of run: Range<Int>) -> [UInt8]? {
        guard !run.isEmpty, words[run].allSatisfy({ $0.kind == .plain && !$0.isQuoted }) else { return nil }
        return words[run].flatMap { Self.americanized(wording.text[$0.range].map(\.lowercasedLetter)) }
    }

    /// Whether "a" or "an" opens the phrase that a word is in. "A frame" and "frames" then say the same.
    func isIndefinite(at index: Int) -> Bool {
        let start = words[index].range.lowerBound
        return wording.words.prefix { $0.range.lowerBound < start }.suffix(4).contains {
            Self.indefinite.contains($0.hash)
        }
    }

    /// Whether `other` is this text with its opening condition or purpose moved to the end.
    func isRotation(of other: Essence) -> Bool {
        guard words.count == other.words.count, let first = words.first, Self.movable.contains(first.hash),
            let split = words.indices.dropFirst().first(where: {
                wording.hasComma(from: words[$0 - 1].range.lowerBound, to: words[$0].range.lowerBound)
            })
        else { return false }
        // At the end of a text with two duties, it might govern only the second.
        return words.count { $0.kind == .keyword } == 1 && other.words == Array(words[split...]) + words[..<split]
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
        ("celled", "celed"), ("belled", "beled"), ("nalled", "naled"), ("nelled", "neled"), ("delled", "deled"),
        ("nalling", "naling"), ("nelling", "neling"), ("belling", "beling"), ("ence", "ense"), ("ogue", "og"),
        ("tre", "ter"),
    ]
    private static let it: UInt64 = Wording.hash("it".utf8)
    private static let indefinite: HashedTable<Void> = Wording.hashes("a an")
    private static let movable: HashedTable<Void> = Wording.hashes("to if when for unless after before once on")
}
