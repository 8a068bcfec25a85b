import MusterModel

extension MarkdownReader: FormatReader {
    static func read(_ input: ReaderInput) throws(Diagnostic) -> Document { try read(input.source) }

    static func recognizes(_ source: [UInt8]) -> Bool {
        let start = source.skip(in: source.indices) { $0.isBlank }
        let opening = source.trimmed(start..<(source.find("\n", in: start..<source.count) ?? source.count))
        if source.equals("---", in: opening) || source.equals("%%%", in: opening) || source.equals("+++", in: opening) {
            return true
        }
        if isMarkedHeading(source, at: start) { return true }

        var evidence = Evidence()
        var position = 0
        while position < min(source.count, 1 << 18) {
            let end = source.find("\n", in: position..<source.count) ?? source.count
            evidence.weigh(source, line: position..<end)
            if evidence.isTypeset { return false }
            position = end + 1
        }
        return evidence.headings + evidence.otherMarks > 0
            && (evidence.indented * 2 < evidence.lines || evidence.headings > evidence.numberedHeadings)
    }

    fileprivate static func isMarkedHeading(_ source: [UInt8], at start: Int) -> Bool {
        let end = source.skip(in: start..<source.count) { $0 == "#" }
        return (1...6).contains(end - start) && source[orZero: end].isOne(of: " \t") && source[orZero: start - 1] != " "
    }
}

private struct Evidence {
    var lines = 0
    var indented = 0
    var headings = 0
    var numberedHeadings = 0
    var otherMarks = 0
    /// A page footer or a two-column title block stood before any Markdown heading.
    var isTypeset = false

    mutating func weigh(_ source: [UInt8], line: Range<Int>) {
        let content = source.trimmed(line)
        guard !content.isEmpty else { return }
        lines += 1
        if headings == 0, source.has("     ", in: content) {
            isTypeset =
                PageFurniture.isFooter(source, content)
                || source.has(caselessPrefix: "request for comments", in: content)
        }
        let isIndented = content.lowerBound > line.lowerBound
        if isIndented { indented += 1 } else if source[content.lowerBound].isDigit { numberedHeadings += 1 }
        if MarkdownReader.isMarkedHeading(source, at: line.lowerBound) {
            headings += 1
        } else if !isIndented && hasMark(source, content) {
            otherMarks += 1
        }
    }

    private func hasMark(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        let first = source[line.lowerBound]
        let isRule =
            first.isOne(of: "=-") && line.count >= 3 && source.skip(in: line) { $0 == first } == line.upperBound
        return isRule || source.has(prefix: "```", in: line) || source.has(prefix: "~~~", in: line)
            || source.has(prefix: "> ", in: line) || source.has(prefix: "- [", in: line) || source.has("](", in: line)
            || source.has("**", in: line) || source.has("<u>", in: line) || source.has(prefix: "<!--", in: line)
            || source.has(prefix: "|--", in: line) || source.has(prefix: "| --", in: line)
            || source.has(prefix: "|:-", in: line)
    }
}
