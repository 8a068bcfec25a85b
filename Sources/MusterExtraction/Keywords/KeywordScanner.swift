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

    /// REQUIRED, RECOMMENDED and OPTIONAL describe; the others are verbs.
    var isAdjective: Bool {
        switch keyword {
        case .required, .notRequired, .recommended, .notRecommended, .optional: true
        default: false
        }
    }
}

/// Finds keywords in bytes, before any sentence is made: most of a document has none.
enum KeywordScanner {
    static func scan(_ text: [UInt8]) -> [KeywordUse] {
        var uses: [KeywordUse] = []
        var position = 0
        while let start = text.firstIndex(in: position..<text.count, matching: opensKeyword) {
            position = text.skip(in: start..<text.count) { $0.isUppercaseLetter }
            guard !text[orZero: start - 1].isLetterOrDigit, let keyword = keyword(text, start..<position) else {
                continue
            }
            let isPlural = text[orZero: position] == "s" && !text[orZero: position + 1].isLetter
            guard isPlural || !text[orZero: position].isLetterOrDigit else { continue }
            var use = KeywordUse(
                range: start..<position, core: start, keyword: keyword, exclusion: isPlural ? .mention : nil)
            takeNegation(text, &use)
            uses.append(use)
        }
        return uses
    }

    /// Lower-case must, should, required and recommended.
    static func scanInformal(_ text: [UInt8]) -> [KeywordUse] {
        var uses: [KeywordUse] = []
        var position = 0
        while position < text.count {
            let start = text.skip(in: position..<text.count) { !$0.isLetter }
            position = text.skip(in: start..<text.count) { $0.isLetterOrDigit }
            guard position - start >= 4, text[start + 1].isLowercaseLetter else { continue }
            let keyword: Keyword
            switch Word(text[start..<position]) {
            case "must": keyword = .must
            case "should": keyword = .should
            case "required": keyword = .required
            case "recommended": keyword = .recommended
            default: continue
            }
            var use = KeywordUse(range: start..<position, core: start, keyword: keyword, isInformal: true)
            takeNegation(text, &use)
            uses.append(use)
        }
        return uses
    }

    /// MU, MA, SH, RE and OP.
    @inline(__always) private static func opensKeyword(_ here: SIMD16<UInt8>, _ next: SIMD16<UInt8>) -> SIMDMask<
        SIMD16<Int8>
    > {
        let mustOrMay = here .== 0x4D .& (next .== 0x55 .| next .== 0x41)
        let shallOrShould = here .== 0x53 .& next .== 0x48
        let adjective = (here .== 0x52 .& next .== 0x45) .| (here .== 0x4F .& next .== 0x50)
        return mustOrMay .| shallOrShould .| adjective
    }

    private static func keyword(_ text: [UInt8], _ word: Range<Int>) -> Keyword? {
        if text.equals("MUST", in: word) { return .must }
        if text.equals("SHOULD", in: word) { return .should }
        if text.equals("MAY", in: word) { return .may }
        if text.equals("SHALL", in: word) { return .shall }
        if text.equals("REQUIRED", in: word) { return .required }
        if text.equals("RECOMMENDED", in: word) { return .recommended }
        return text.equals("OPTIONAL", in: word) ? .optional : nil
    }

    private static func takeNegation(_ text: [UInt8], _ use: inout KeywordUse) {
        if use.isAdjective {
            let end = text.skipBack(in: 0..<use.core) { $0 == " " }
            guard use.keyword != .optional, end < use.core, isNot(text, end - 3..<end) else { return }
            (use.range, use.keyword) = (
                end - 3..<use.range.upperBound, use.keyword == .required ? .notRequired : .notRecommended
            )
            return
        }
        let start = text.skip(in: use.range.upperBound..<text.count) { $0 == " " }
        guard start > use.range.upperBound, isNot(text, start..<start + 3) else { return }
        // "MAY not" says that something may be left undone, and "MUST not only" forbids nothing.
        if text[start] == "n" && (use.keyword == .may || text.has(prefix: " only ", in: start + 3..<text.count)) {
            return
        }
        use.range = use.core..<start + 3
        use.keyword =
            use.keyword == .must
            ? .mustNot : use.keyword == .shall ? .shallNot : use.keyword == .should ? .shouldNot : .mayNot
    }

    private static func isNot(_ text: [UInt8], _ word: Range<Int>) -> Bool {
        word.lowerBound >= 0 && word.upperBound <= text.count && text.has(caselessPrefix: "not", in: word)
            && !text[orZero: word.lowerBound - 1].isLetterOrDigit && !text[orZero: word.upperBound].isLetterOrDigit
    }
}
