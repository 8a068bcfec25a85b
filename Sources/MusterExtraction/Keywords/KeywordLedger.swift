import MusterModel

/// Accounts for every upper-case keyword of the input. It counts them afresh in the source, so that even one that a
/// reader dropped by mistake is listed.
struct KeywordLedger {
    private let document: Document
    private let uses: [KeywordUse]
    private let inSource: [KeywordUse]

    /// - Parameter uses: Every keyword in the document's blocks, classified.
    init(_ document: Document, uses: [KeywordUse]) {
        self.document = document
        self.uses = uses.contains(where: \.isInformal) ? uses.filter { !$0.isInformal } : uses
        inSource = KeywordScanner.scan(document.source)
    }

    /// Every keyword that is no requirement.
    var exclusions: [Exclusion] {
        let inBlocks = uses.compactMap { use in
            use.exclusion.map { Self.exclusion(use, in: document.text, line: document.lines.line(at: use.core), $0) }
        }
        return (inBlocks + outsideBlocks()).sorted { $0.line < $1.line }
    }

    /// The keywords that reached no block, though no reader says that it left them out.
    var lost: [Exclusion] { outsideBlocks().filter { $0.reason == .lost } }

    private func outsideBlocks() -> [Exclusion] {
        // This spares most documents the counting of their lines.
        // Only the word other than NOT is compared, since a line can break between the two.
        let isSame = uses.elementsEqual(inSource) {
            Self.word(at: $0.core, in: document.text) == Self.word(at: $1.core, in: document.source)
        }
        if isSame { return [] }
        var unmatched = Tally(capacity: uses.count)
        for use in uses {
            unmatched.add(Self.word(at: use.core, in: document.text), line: document.lines.line(at: use.core))
        }
        var strays: [(use: KeywordUse, line: Int)] = []
        var (line, position) = (1, 0)
        for use in inSource {
            while let feed = document.source.find("\n", in: position..<use.core) {
                (line, position) = (line + 1, feed + 1)
            }
            position = use.core
            if !unmatched.take(Self.word(at: use.core, in: document.source), line: line) { strays.append((use, line)) }
        }

        var upcoming = document.omissions.sorted { $0.lines.lowerBound < $1.lines.lowerBound }[...]
        var current: [Omission] = []
        return strays.compactMap { use, line in
            while let next = upcoming.first, next.lines.lowerBound <= line { current.append(upcoming.removeFirst()) }
            while let last = current.last, last.lines.upperBound < line { current.removeLast() }
            // A keyword that a reader only placed on a neighbouring line is not lost.
            let word = Self.word(at: use.core, in: document.source)
            if current.isEmpty, [-1, 1, -2, 2].contains(where: { unmatched.take(word, line: line + $0) }) {
                return nil
            }
            return Self.exclusion(use, in: document.source, line: line, current.last?.reason ?? .lost)
        }
    }

    /// How often each keyword stands on each line.
    private struct Tally {
        private var counts: HashedTable<Int>

        init(capacity: Int) { counts = HashedTable(capacity: capacity) }

        mutating func add(_ word: Word, line: Int) { counts[key(word, line), default: 0] += 1 }

        /// Strikes one off, if there is one.
        mutating func take(_ word: Word, line: Int) -> Bool {
            guard let count = counts[key(word, line)], count > 0 else { return false }
            counts[key(word, line), default: 0] = count - 1
            return true
        }

        private func key(_ word: Word, _ line: Int) -> UInt64 { word.hash &+ UInt64(truncatingIfNeeded: line) }
    }

    private static func exclusion(_ use: KeywordUse, in text: [UInt8], line: Int, _ reason: Exclusion.Reason)
        -> Exclusion
    {
        Exclusion(line: line, keyword: use.keyword.rawValue, reason: reason, excerpt: excerpt(text, around: use.range))
    }

    /// Three letters tell each keyword from the others.
    private static func word(at start: Int, in text: [UInt8]) -> Word {
        Word(text, start..<start + 3)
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
