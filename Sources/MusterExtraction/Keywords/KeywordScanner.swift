import MusterModel

/// A keyword in a text, not yet known to be a requirement.
struct KeywordUse {
    /// Both words, where there are two.
    var range: Range<Int>
    /// Where the word other than NOT starts.
    var core: Int
    var keyword: Keyword
    var isInformal: Bool = false
    /// Why it is not a requirement, once that is known.
    var exclusion: Exclusion.Reason?

    var isAdjective: Bool { keyword.isAdjective }
}

/// Finds keywords in bytes, before any sentence is made: most of a document has none.
enum KeywordScanner {
    static func scan(_ text: [UInt8]) -> [KeywordUse] { scanWithLookalikes(text).uses }

    /// A lookalike is a verb such as RECOMMENDS, which BCP 14 does not define.
    static func scanWithLookalikes(_ text: [UInt8]) -> (uses: [KeywordUse], lookalikes: [Range<Int>]) {
        var uses: [KeywordUse] = []
        var lookalikes: [Range<Int>] = []
        var position = 0
        while let start = text.firstIndex(in: position..<text.count, matching: { mayOpenKeyword($0, $1) }) {
            position = text.skip(in: start..<text.count) { $0.isUppercaseLetter }
            guard position - start >= 3, !text[orZero: start - 1].isLetterOrDigit else { continue }
            let isPlural = text[orZero: position] == "s" && !text[orZero: position + 1].isLetter
            let endsWord = isPlural || !text[orZero: position].isLetterOrDigit
            guard endsWord else { continue }
            let word = Word(text, start..<position)
            if let keyword = Keyword(word) {
                uses.append(withNegation(KeywordUse(range: start..<position, core: start, keyword: keyword), in: text))
            } else if word == "recommends" || word == "recommend" || word == "requires" {
                lookalikes.append(start..<position)
            }
        }
        return (uses, lookalikes)
    }

    /// Lower-case must, should, required and recommended.
    static func scanInformal(_ text: [UInt8]) -> [KeywordUse] {
        var uses: [KeywordUse] = []
        var position = 0
        while position < text.count {
            let start = text.skip(in: position..<text.count) { !$0.isLetter }
            position = text.skip(in: start..<text.count) { $0.isLetterOrDigit }
            guard position - start >= 4, text[start + 1].isLowercaseLetter else { continue }
            guard let keyword = Keyword(Word(text, start..<position)), informalKeywords.contains(keyword) else {
                continue
            }
            let use = KeywordUse(range: start..<position, core: start, keyword: keyword, isInformal: true)
            uses.append(withNegation(use, in: text))
        }
        return uses
    }

    private static let informalKeywords: [Keyword] = [.must, .should, .required, .recommended]

    /// The first two letters of each keyword and each lookalike, and a few other pairs.
    @inline(__always) private static func mayOpenKeyword(_ here: SIMD16<UInt8>, _ next: SIMD16<UInt8>) -> SIMDMask<
        SIMD16<Int8>
    > {
        // Each comparison leaves out the bits in which the letters of its group differ.
        let (mOrO, rOrS) = (here & 0xFD .== "M", here & 0xFE .== "R")
        let (aEOrU, hOrP) = (next & 0xEB .== "A", next & 0xE7 .== "@")
        return (mOrO .| rOrS) .& (aEOrU .| hOrP)
    }

    /// The use with its NOT, which stands before an adjective and after a modal.
    private static func withNegation(_ use: KeywordUse, in text: [UInt8]) -> KeywordUse {
        guard let negative = negative(of: use.keyword) else { return use }
        var negated = use
        negated.keyword = negative
        if use.isAdjective {
            let end = text.skipBack(in: 0..<use.core) { $0 == " " }
            guard end < use.core, isNot(text, end - 3..<end) else { return use }
            negated.range = end - 3..<use.range.upperBound
        } else {
            let start = text.skip(in: use.range.upperBound..<text.count) { $0 == " " }
            guard start > use.range.upperBound, isNot(text, start..<start + 3) else { return use }
            // "MAY not" says that something may be left undone, and "MUST not only" forbids nothing.
            let forbidsNothing = use.keyword == .may || text.has(prefix: " only ", in: start + 3..<text.count)
            if text[start] == "n" && forbidsNothing { return use }
            negated.range = use.core..<start + 3
        }
        return negated
    }

    private static func negative(of keyword: Keyword) -> Keyword? {
        switch keyword {
        case .must: .mustNot
        case .shall: .shallNot
        case .should: .shouldNot
        case .may: .mayNot
        case .required: .notRequired
        case .recommended: .notRecommended
        default: nil
        }
    }

    private static func isNot(_ text: [UInt8], _ word: Range<Int>) -> Bool {
        word.lowerBound >= 0 && word.upperBound <= text.count && text.has(caselessPrefix: "not", in: word)
            && !text[orZero: word.lowerBound - 1].isLetterOrDigit && !text[orZero: word.upperBound].isLetterOrDigit
    }
}
