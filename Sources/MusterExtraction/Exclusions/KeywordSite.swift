import MusterModel

/// A keyword with the words around it. Ranges are of the document's text.
struct KeywordSite {
    /// A word that only spaces part from its neighbour. It is empty where a mark or the sentence's edge comes first.
    struct Neighbour {
        let range: Range<Int>
        let word: Word

        var isEmpty: Bool { range.isEmpty }
    }

    let reading: Reading
    let use: KeywordUse
    let sentence: Range<Int>
    let block: Range<Int>
    let previous: Neighbour
    let next: Neighbour

    init(_ use: KeywordUse, sentence: Range<Int>, block: Range<Int>, reading: Reading) {
        self.reading = reading
        self.use = use
        self.sentence = sentence
        self.block = block
        previous = Self.neighbour(before: use.range.lowerBound, in: sentence, of: reading.text)
        next = Self.neighbour(after: use.range.upperBound, in: sentence, of: reading.text)
    }

    var text: [UInt8] { reading.text }
    /// The bytes that touch the keyword.
    var byteBefore: UInt8 { text[orZero: use.range.lowerBound - 1] }
    var byteAfter: UInt8 { text[orZero: use.range.upperBound] }
    /// The first byte after the keyword that is no space.
    var following: UInt8 { text[orZero: next.range.lowerBound] }
    /// MUST, SHALL, SHOULD or MAY, in capitals.
    var isModal: Bool { !use.isAdjective && !use.isInformal }

    func word(before other: Neighbour) -> Neighbour { word(before: other.range.lowerBound) }
    func word(after other: Neighbour) -> Neighbour { word(after: other.range.upperBound) }
    func word(before offset: Int) -> Neighbour { Self.neighbour(before: offset, in: sentence, of: text) }
    func word(after offset: Int) -> Neighbour { Self.neighbour(after: offset, in: sentence, of: text) }
    func traits(of other: Neighbour) -> Traits { Vocabulary.standard.traits(of: other.word) }

    func isInCapitals(_ other: Neighbour) -> Bool {
        other.range.count >= 2 && text.skip(in: other.range) { $0.isUppercaseLetter } == other.range.upperBound
    }

    /// The part of the block around the keyword: some ten lines either way, which keeps a search from being quadratic.
    var vicinity: Range<Int> { (use.range.lowerBound - 600..<use.range.upperBound + 600).clamped(to: block) }

    /// Whether the keyword ends its phrase, as a noun can and a modal cannot: "a MUST.", "a SHOULD for servers".
    var endsPhrase: Bool {
        switch next.word {
        case "to", "into", "in", "for", "below", "above", "and", "or": true
        default: next.isEmpty && following != ":" && !opensAside
        }
    }

    /// "MUST, in turn, be set"
    private var opensAside: Bool {
        following == "," && text.find(",", in: (next.range.lowerBound + 1 ..<? sentence.upperBound).prefix(50)) != nil
    }

    /// Whether only a comma, a slash, quotes, "and" or "or" part the keyword from a later one.
    func isInSeries(with later: KeywordUse) -> Bool {
        guard !use.isInformal, !later.isInformal, use.range.upperBound <= later.range.lowerBound else { return false }
        // "... is OPTIONAL, and MAY be left out" uses both.
        let isPredicate = use.isAdjective && (previous.word == "is" || previous.word == "are")
        if isPredicate && !later.isAdjective { return false }
        let between = use.range.upperBound..<later.range.lowerBound
        let start = text.skip(in: between) { $0.isOne(of: " ,/\"'") }
        let joint = start..<text.skipBack(in: start..<between.upperBound) { $0.isOne(of: " \"'") }
        // Spaces alone part the cells of a table.
        if joint.isEmpty { return text[between].contains { $0 != " " } }
        return text.equals("and", in: joint) || text.equals("or", in: joint)
    }

    private static func neighbour(before offset: Int, in sentence: Range<Int>, of text: [UInt8]) -> Neighbour {
        let end = text.skipBack(in: sentence.lowerBound ..<? offset) { $0 == " " }
        let range = text.skipBack(in: sentence.lowerBound..<end) { $0.isLetterOrDigit }..<end
        return Neighbour(range: range, word: Word(text, range))
    }

    private static func neighbour(after offset: Int, in sentence: Range<Int>, of text: [UInt8]) -> Neighbour {
        let start = text.skip(in: min(offset, sentence.upperBound)..<sentence.upperBound) { $0 == " " }
        let range = start..<text.skip(in: start..<sentence.upperBound) { $0.isLetterOrDigit }
        return Neighbour(range: range, word: Word(text, range))
    }
}

extension UInt8 {
    var isQuote: Bool { self == "\"" || self == "'" }
}
