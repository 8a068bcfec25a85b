import MusterModel

/// A run of text in one font, with its box. Lengths are in poppler's pixels, from the top left of the page.
struct PDFFragment {
    struct Style: Equatable {
        var size: Int = 12
        var color: Word = Word()
        var isBold: Bool = false
        var isMonospaced: Bool = false
    }

    var top: Int
    var left: Int
    var right: Int
    var bottom: Int
    var style: Style
    /// Clean, and with its blanks.
    var text: [UInt8]

    var trimmed: Range<Int> { text.trimmed(text.indices) }

    /// Whether the two stand on one line.
    func isLevel(with other: PDFFragment) -> Bool {
        2 * (min(bottom, other.bottom) - max(top, other.top)) >= min(bottom - top, other.bottom - other.top)
    }
}

struct PDFPage {
    var height: Int
    /// In the order in which the file draws them, which is nearly always the order of reading.
    var fragments: [PDFFragment] = []
    /// Text that was taken off the page.
    var furniture: [[UInt8]] = []

    /// Reads what `pdftohtml -xml` writes: an element on each line. It is not always well-formed XML.
    static func pages(in output: [UInt8]) throws(Diagnostic) -> [PDFPage] {
        var pages: [PDFPage] = []
        var fonts: [Int: PDFFragment.Style] = [:]
        var (position, count) = (0, 0)
        while let start = output.find("<", in: position..<output.count) {
            let tag = start..<(output.find(">", in: start..<output.count) ?? output.count)
            position = tag.upperBound
            func number(_ name: StaticString) -> Int { output.number(after: name, in: tag) }
            if output.has(prefix: "<page ", in: tag) {
                pages.append(PDFPage(height: number(" height=\"")))
            } else if output.has(prefix: "<fontspec ", in: tag) {
                fonts[number(" id=\"")] = style(of: output, tag)
            } else if output.has(prefix: "<text ", in: tag), !pages.isEmpty, position < output.count {
                let content = position + 1..<(output.find(text: "</text>", in: position..<output.count) ?? output.count)
                position = content.upperBound
                var style = fonts[number(" font=\"")] ?? PDFFragment.Style()
                style.isBold = style.isBold || output.has("<b>", in: content)
                let (top, left) = (number(" top=\""), number(" left=\""))
                let fragment = PDFFragment(
                    top: top, left: left, right: left + max(0, number(" width=\"")),
                    bottom: top + max(1, number(" height=\"")),
                    style: style, text: text(of: output, content))
                guard !fragment.trimmed.isEmpty else { continue }
                pages[pages.count - 1].fragments.append(fragment)
                count += 1
                guard count <= ReadingLimits.pdfFragments else {
                    throw .error(
                        line: pages.count,
                        "the PDF has more than \(ReadingLimits.pdfFragments) pieces of text, which is muster's limit")
                }
            }
        }
        return pages
    }

    private static func style(of output: [UInt8], _ tag: Range<Int>) -> PDFFragment.Style {
        let lower = output[tag].map(\.lowercasedLetter)
        let monospaced: [StaticString] = [
            "courier", "mono", "consolas", "menlo", "monaco", "console", "cmtt", "typewriter",
        ]
        let color = lower.find(text: "color=", in: lower.indices) ?? lower.count
        return PDFFragment.Style(
            size: min(max(1, output.number(after: " size=\"", in: tag)), 500), color: Word(lower, color..<lower.count),
            isBold: lower.has("bold", in: lower.indices),
            isMonospaced: monospaced.contains { lower.has($0, in: lower.indices) }
                && !lower.has("monotype", in: lower.indices))
    }

    private static func text(of output: [UInt8], _ content: Range<Int>) -> [UInt8] {
        var text: [UInt8] = []
        text.reserveCapacity(content.count)
        var position = content.lowerBound
        while position < content.upperBound {
            let rest = position..<content.upperBound
            let byte = output[position]
            position += 1
            if byte == "<" {
                position = output.skip(in: rest) { $0 != ">" } + 1
            } else if byte == "&",
                let (spelling, plain) = replacements.first(where: { output.has(prefix: $0.0, in: rest) })
            {
                text += plain.utf8
                position = rest.lowerBound + spelling.utf8CodeUnitCount
            } else if byte == 0xEF,
                let (spelling, plain) = ligatures.first(where: { output.has(prefix: $0.0, in: rest) })
            {
                text += plain.utf8
                position = rest.lowerBound + spelling.utf8CodeUnitCount
            } else {
                text.append(byte == Passage.keptSpace ? .space : max(byte, .space))
            }
        }
        return (try? TextCleaner.clean(text)) ?? []
    }

    private static let replacements: [(StaticString, String)] = [
        ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">"), ("&#34;", "\""), ("&quot;", "\""), ("&apos;", "'"),
        ("&#160;", " "),
    ]
    /// With the bullets of Word's symbol fonts, which have no place in Unicode.
    private static let ligatures: [(StaticString, String)] = [
        ("ﬀ", "ff"), ("ﬁ", "fi"), ("ﬂ", "fl"), ("ﬃ", "ffi"), ("ﬄ", "ffl"), ("\u{F0B7}", "•"), ("\u{F0A7}", "•"),
        ("\u{F0D8}", "•"),
    ]
}

extension [UInt8] {
    fileprivate func number(after name: StaticString, in tag: Range<Int>) -> Int {
        guard let hit = find(text: name, in: tag) else { return 0 }
        let value = hit + name.utf8CodeUnitCount..<tag.upperBound
        let isNegative = has(prefix: "-", in: value)
        let magnitude = self[value.dropFirst(isNegative ? 1 : 0).prefix(7)].prefix(while: \.isDigit).reduce(0) {
            $0 * 10 + Int($1 - 0x30)
        }
        return isNegative ? -magnitude : magnitude
    }
}

/// Counts how often each value occurs, to find what is usual in a document.
struct Histogram {
    private var counts: [Int: Int] = [:]

    mutating func add(_ value: Int, times: Int = 1) { counts[value, default: 0] += times }

    /// The smaller of two that tie.
    var commonest: Int? { counts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key }
}
