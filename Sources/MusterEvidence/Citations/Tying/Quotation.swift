import MusterModel

/// Text without its case, its spacing and its punctuation, which differ from one copy of a document to the next.
struct Letters {
    private(set) var bytes: [UInt8] = []
    /// For each byte, whether a word starts there.
    private(set) var startsWord: [Bool] = []

    init() {}

    init(_ text: [UInt8], _ range: Range<Int>) { append(text, range) }

    var count: Int { bytes.count }

    mutating func append(_ text: [UInt8], _ range: Range<Int>) {
        var (index, isAtStart) = (range.lowerBound, true)
        while index < range.upperBound {
            let byte = text[index]
            // These open the typographic spaces, dashes and quotation marks.
            let skipped = byte == 0xE2 ? 3 : byte == 0xC2 ? 2 : 0
            let isDecimalPoint = byte == "." && text[orZero: index - 1].isDigit && text[orZero: index + 1].isDigit
            let isComparison = byte == "<" || byte == ">"
            if skipped == 0, byte.isLetterOrDigit || byte >= 0x80 || isDecimalPoint || isComparison {
                bytes.append(byte.lowercasedLetter)
                startsWord.append(isAtStart || isComparison)
                isAtStart = isComparison
                // 0x02 is 0x2.
                if byte == "x", text[orZero: index - 1] == "0" {
                    while index + 2 < range.upperBound, text[index + 1] == "0", text[index + 2].isLetterOrDigit {
                        index += 1
                    }
                }
            } else {
                isAtStart = true
            }
            index += max(1, skipped)
        }
    }
}

/// What a citation quotes, and the ways in which it can be read.
struct Quotation {
    /// The parts of a quote, which stand in the document in this order, with other text between them or none.
    struct Reading {
        var fragments: [Letters]
        /// A fragment may be one letter off, and may start or end inside a word.
        var isTolerant: Bool = false

        var count: Int { fragments.reduce(0) { $0 + $1.count } }
    }

    private let text: [UInt8]

    init(_ text: String) { self.text = Array(text.utf8) }

    var isEmpty: Bool { Letters(text, text.indices).count == 0 }

    var opensWithCapital: Bool { text.first { !$0.isBlank }?.isUppercaseLetter == true }

    /// As it is written; without its markup; and with its `[...]` as gaps.
    var exactReadings: [Reading] {
        let markers = markup
        var readings = [reading(leavingOut: [], cutAt: [])]
        if !markers.isEmpty { readings.append(reading(leavingOut: markers, cutAt: [])) }
        let elisions = elisions
        if !elisions.isEmpty { readings.append(reading(leavingOut: markers, cutAt: elisions)) }
        return readings
    }

    /// With a slip; and then also sentence by sentence, and without its references, which each format spells its own way.
    var tolerantReadings: [Reading] {
        let references = Citation.all(in: text.map { $0.isBlank ? .space : $0 }).map(\.range)
        let stops = Self.pieces(of: text).map { $0.upperBound..<$0.upperBound }
        let readings = exactReadings + [reading(leavingOut: markup, cutAt: elisions + references + stops)]
        return readings.map { Reading(fragments: $0.fragments, isTolerant: true) }
    }

    /// Its sentences, and the items of its lists.
    var pieces: [Quotation] { Self.pieces(of: text).map { Quotation(text.string($0)) }.filter { !$0.isEmpty } }

    /// Cuts at the end of each sentence, after a colon, and at an empty line.
    static func pieces(of text: [UInt8]) -> [Range<Int>] {
        var sentences: [Range<Int>] = []
        var pieces: [Range<Int>] = []
        var start = 0
        for end in 0...text.count {
            let isBreak = text[orZero: end] == .lineFeed && text[orZero: end + 1] == .lineFeed
            guard end == text.count || isBreak || text[end].isBlank && text[orZero: end - 1] == ":" else { continue }
            Sentences.split(text, text.trimmed(start..<end), into: &sentences)
            pieces += sentences
            start = end
        }
        return pieces
    }

    private func reading(leavingOut omitted: [Range<Int>], cutAt cuts: [Range<Int>]) -> Reading {
        var fragments = [Letters()]
        var position = 0
        let holes = omitted.map { (range: $0, isCut: false) } + cuts.map { (range: $0, isCut: true) }
        for (range, isCut) in holes.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            fragments[fragments.count - 1].append(text, position..<max(position, range.lowerBound))
            position = max(position, range.upperBound)
            if isCut { fragments.append(Letters()) }
        }
        fragments[fragments.count - 1].append(text, position..<text.count)
        return Reading(fragments: fragments.filter { $0.count > 0 })
    }

    /// What a document's source has, and its text in the lock does not.
    private var markup: [Range<Int>] { listMarkers + linkTargets }

    /// The `(keys.md#rotation)` of a Markdown link, also where a conversion to text has dropped the square brackets.
    private var linkTargets: [Range<Int>] {
        text.indices.compactMap { open in
            guard text[open] == "(", let close = text.find(")", in: (open..<text.count).prefix(300)) else { return nil }
            let inside = text[open + 1..<close].filter { !$0.isBlank }
            let isAddress =
                inside.first == UInt8(ascii: "#") || [".md", "://"].contains { inside.has($0, in: inside.indices) }
            return text[orZero: open - 1] == "]" || isAddress ? open..<close + 1 : nil
        }
    }

    /// ">", "o", "1.", "b)" or "(2)" at the start of a line. The lock holds an item without its mark.
    private var listMarkers: [Range<Int>] {
        text.lineRanges().compactMap { line in
            let line = text.trimmed(line)
            let word = line.lowerBound..<text.skip(in: line) { !$0.isBlank }
            guard word.upperBound < line.upperBound else { return nil }
            let label = text[word].filter(\.isLetterOrDigit)
            let isLabel = label.count == 1 || label.count == 2 && label.allSatisfy(\.isDigit)
            let isBullet = text.equals("o", in: word) || text.equals(">", in: word)
            return isBullet || isLabel && text[word.upperBound - 1].isOne(of: ".)") ? word : nil
        }
    }

    /// "...", "…", and whatever stands in square brackets, as "[...]" and "[the server]" do.
    private var elisions: [Range<Int>] {
        text.indices.compactMap { index in
            let rest = index..<text.count
            if text[index] == "[" { return text.find("]", in: rest.prefix(80)).map { index..<$0 + 1 } }
            return text.has(prefix: "...", in: rest) || text.has(prefix: "…", in: rest) ? rest.prefix(3) : nil
        }
    }
}
