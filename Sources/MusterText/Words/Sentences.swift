/// Finds where sentences end. It does not count spaces, which depend on how the text was wrapped.
package enum Sentences {
    /// - Parameter isInCode: Whether an offset lies in a code span, whose marks end nothing.
    package static func split(
        _ text: [UInt8], _ block: Range<Int>, into sentences: inout [Range<Int>],
        isInCode: (Int) -> Bool = { _ in false }
    ) {
        sentences.removeAll(keepingCapacity: true)
        var start = block.lowerBound
        var position = start
        while let stop = text.firstIndex(
            in: position..<block.upperBound, matching: { here, _ in here .== "." .| here .== "?" .| here .== "!" })
        {
            position = text.skip(in: stop + 1..<block.upperBound) { $0.isOne(of: "\"')]") }
            guard position < block.upperBound, text[position].isBlank else { continue }
            let next = text.skip(in: position..<block.upperBound) { $0.isBlank }
            guard next < block.upperBound, !isInCode(stop),
                ends(text, sentence: start..<position, stop: stop, rest: next..<block.upperBound)
            else { continue }
            sentences.append(start..<position)
            (start, position) = (next, next)
        }
        if start < block.upperBound { sentences.append(start..<block.upperBound) }
    }

    private static func ends(_ text: [UInt8], sentence: Range<Int>, stop: Int, rest: Range<Int>) -> Bool {
        let next = text[rest.lowerBound]
        let previous = text[orZero: stop - 1]
        let isEnclosed = sentence.upperBound > stop + 1
        // The mark itself is quoted, or is the last dot of an ellipsis.
        if previous == "." && !(next.isUppercaseLetter && !startsWithKeyword(text, rest)) { return false }
        if isEnclosed
            && (previous.isOne(of: "\"'(") && text[orZero: stop - 2].isOne(of: " (") || next.isLowercaseLetter)
        {
            return false
        }
        if previous.isBlank && !next.isUppercaseLetter || text[stop] != "." && !next.isUppercaseLetter { return false }
        if isEnclosed && text[sentence.upperBound - 1] == ")" && text[sentence.lowerBound] != "("
            && startsWithKeyword(text, rest)
        {
            return false
        }

        let word =
            text.skipBack(in: (sentence.lowerBound..<stop).suffix(12)) {
                $0.isLetterOrDigit || $0.isOne(of: "._-")
            }..<stop
        switch Word(text[word]) {
        case "e.g", "i.e", "eg", "ie", "cf", "vs", "viz", "resp", "approx", "incl", "w.r.t", "a.k.a", "mr", "dr",
            "prof", "et":
            return isEnclosed && next.isUppercaseLetter
        case "etc", "al", "u.s", "inc", "ltd", "ed", "a.m", "p.m":
            if !next.isUppercaseLetter || startsWithKeyword(text, rest) { return false }
        case "sec", "sect", "secs", "fig", "no", "vol", "pp", "p", "ch", "para", "max", "min", "rev", "ver", "ref",
            "app":
            if next.isDigit || next == "[" || next.isLowercaseLetter && word.count == 3 && text[word.lowerBound] == "m"
            {
                return false
            }
        default:
            // A number or a letter that opens the text labels it.
            if word.lowerBound == sentence.lowerBound && (word.count == 1 || text[word.lowerBound].isDigit) {
                return false
            }
            // "Section 4.2. of the handbook"
            if previous.isDigit
                && (text.has(prefix: "of ", in: rest) || text.has(prefix: "and ", in: rest)
                    || text.has(prefix: "in ", in: rest))
            {
                return false
            }
        }
        return !isInsideParenthesis(text, sentence: sentence, rest: rest)
    }

    private static func startsWithKeyword(_ text: [UInt8], _ range: Range<Int>) -> Bool {
        Keyword(opening: range, of: text)?.isAdjective == false
    }

    /// Whether a parenthesis that opened in mid-sentence is still open, and soon closes.
    private static func isInsideParenthesis(_ text: [UInt8], sentence: Range<Int>, rest: Range<Int>) -> Bool {
        let ahead = rest.prefix(200)
        guard let close = text.find(")", in: ahead), text.find("(", in: ahead.lowerBound..<close) == nil else {
            return false
        }
        let behind = sentence.suffix(200)
        let bracket = text.skipBack(in: behind) { $0 != "(" && $0 != ")" } - 1
        return bracket > sentence.lowerBound && bracket >= behind.lowerBound && text[bracket] == "("
    }
}
