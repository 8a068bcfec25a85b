import MusterModel

/// Accounts for every upper-case keyword of the input. It counts them afresh in the source, so that even one that a
/// reader dropped by mistake is listed.
enum KeywordLedger {
    /// - Parameter uses: Every keyword in the document's blocks, classified.
    static func exclusions(in document: Document, uses: [KeywordUse]) -> [Exclusion] {
        var exclusions: [Exclusion] = []
        var accounted: [Place: Int] = [:]
        for use in uses where !use.isInformal {
            let line = document.lines.line(at: use.core)
            accounted[Place(line: line, word: word(at: use.core, in: document.text)), default: 0] += 1
            guard let reason = use.exclusion else { continue }
            exclusions.append(
                Exclusion(
                    line: line, keyword: use.keyword.rawValue, reason: reason,
                    excerpt: excerpt(document.text, around: use.range)))
        }

        let omissions = document.omissions.sorted { $0.lines.lowerBound < $1.lines.lowerBound }
        var upcoming = omissions[...]
        var current: [Omission] = []
        var (line, counted) = (1, 0)
        for use in KeywordScanner.scan(document.source) {
            line += document.source[counted..<use.core].count { $0 == "\n" }
            counted = use.core
            let place = Place(line: line, word: word(at: use.core, in: document.source))
            if accounted[place, default: 0] > 0 {
                accounted[place, default: 0] -= 1
                continue
            }
            while let next = upcoming.first, next.lines.lowerBound <= line { current.append(upcoming.removeFirst()) }
            while let last = current.last, last.lines.upperBound < line { current.removeLast() }
            exclusions.append(
                Exclusion(
                    line: line, keyword: use.keyword.rawValue, reason: current.last?.reason ?? .markup,
                    excerpt: excerpt(document.source, around: use.range)))
        }
        return exclusions.sorted { $0.line < $1.line }
    }

    private struct Place: Hashable {
        var line: Int
        var word: Word
    }

    private static func word(at start: Int, in text: [UInt8]) -> Word {
        Word(text[start..<text.skip(in: start..<text.count) { $0.isUppercaseLetter }])
    }

    /// Whole words on the keyword's line, to some forty bytes on either side.
    private static func excerpt(_ text: [UInt8], around keyword: Range<Int>) -> String {
        let reach = (keyword.lowerBound - 40..<keyword.upperBound + 40).clamped(to: text.indices)
        var start = text.skipBack(in: reach.lowerBound..<keyword.lowerBound) { $0 != "\n" }
        var end = text.skip(in: keyword.upperBound..<reach.upperBound) { $0 != "\n" }
        if !text[orZero: start - 1].isBlank { start = text.skip(in: start..<keyword.lowerBound) { !$0.isBlank } }
        if !text[orZero: end].isBlank { end = text.skipBack(in: keyword.upperBound..<end) { !$0.isBlank } }
        return text.collapsedString(start..<end)
    }
}
