import MusterModel

/// Rewrites kramdown-rfc, mmark, GitHub tables and MDX as CommonMark, line for line.
struct DialectPass {
    /// Lines that give no text, up to some end.
    struct Skip {
        enum End {
            case text(StaticString)
            case nextPart, unindentedLine
        }

        var end: End
        var reason: Exclusion.Reason
    }

    let source: [UInt8]
    let lines: [Range<Int>]
    var output: [UInt8] = []
    var notes: DialectNotes
    var isInTable: Bool = false
    var hasTableRow: Bool = false
    var wrappers: WrapperIndentation = WrapperIndentation()
    var skipped: Skip?
    /// The index of the first line after the latest blank one.
    var paragraphStart: Int?
    var fence: (mark: UInt8, length: Int)?
    /// Where the open fence or comment began.
    var openingLine: Int = 1

    static func run(_ source: [UInt8]) throws(Diagnostic) -> (commonMark: [UInt8], notes: DialectNotes) {
        let lines = source.lineRanges()
        var pass = DialectPass(
            source: source, lines: lines, notes: DialectNotes(frontMatter: FrontMatter(source, lines: lines)))
        var budget = MarkdownBudget(for: source)
        pass.output.reserveCapacity(source.count + 64)
        let furniture = pass.notes.frontMatter.isDraftSource ? [] : ConvertedFurniture.find(in: source, lines: lines)
        for index in lines.indices {
            let start = pass.output.count
            if index < pass.notes.frontMatter.lineCount {
                pass.omit(index, as: .frontMatter)
            } else if !furniture.isEmpty, furniture.contains(index), pass.fence == nil {
                pass.omit(index, as: .pageFurniture)
                pass.notes.furnitureLines.append(index + 1)
            } else {
                pass.rewrite(index)
            }
            try budget.spend(on: pass.output, start..<pass.output.count, line: index + 1, isCode: pass.fence != nil)
            pass.output.append(.lineFeed)
        }
        pass.defuseControlEntities()
        if pass.fence != nil {
            pass.notes.warnings.append(UnreadContent.neverClosed("code fence", line: pass.openingLine))
        } else if let skip = pass.skipped, case .text = skip.end {
            let what = skip.reason == .comment ? "comment" : "element"
            pass.notes.warnings.append(UnreadContent.neverClosed(what, line: pass.openingLine))
        }
        return (pass.output, pass.notes)
    }

    private mutating func rewrite(_ index: Int) {
        var line = lines[index]
        if source.has(suffix: "\r", in: line) { line = line.dropLast() }
        if let skipped {
            guard let rest = rest(of: line, index: index, skipping: skipped) else { return }
            line = rest
        }
        line = wrappers.removed(from: line, in: source)
        let text = source.trimmed(line)
        if fence == nil { openingLine = index + 1 }
        if text.isEmpty { (isInTable, hasTableRow, paragraphStart) = (false, false, nil) }
        if text.isEmpty || trackFence(text) { return output.append(source, line) }
        if paragraphStart == nil { paragraphStart = index }
        if takeDirective(text, index: index) || rewriteTableLine(line, index: index) { return }
        writeText(line, text: text, index: index)
    }

    /// cmark would turn `&#31;` into one of the sentinels.
    private mutating func defuseControlEntities() {
        var position = 0
        while let entity = output.find(text: "&#", in: position..<output.count) {
            let isHex = output[orZero: entity + 2].lowercasedLetter == "x"
            let digits = entity + (isHex ? 3 : 2)
            position = output.skip(in: digits..<output.count) { $0.isLetterOrDigit }
            guard output[orZero: position] == ";",
                let value = Int(output.string(digits..<position), radix: isHex ? 16 : 10), value < 0x20
            else { continue }
            for index in entity...position { output[index] = Sentinel.filler }
        }
    }

    /// Whether the line is in fenced code, or is one of its fences.
    private mutating func trackFence(_ text: Range<Int>) -> Bool {
        if source[text.lowerBound].isLetter { return fence != nil }
        var start = source.skip(in: text) { $0.isOne(of: "> ") }
        if fence == nil, !source[orZero: start].isLetter, let marker = ListMarker(source, start..<text.upperBound) {
            start = marker.content
        }
        let mark = source[orZero: start]
        guard mark == "`" || mark == "~" else { return fence != nil }
        let end = source.skip(in: start..<text.upperBound) { $0 == mark }
        if let open = fence {
            if mark == open.mark && end - start >= open.length && end == text.upperBound { fence = nil }
            return true
        }
        guard end - start >= 3, mark == "~" || !source.has("`", in: end..<text.upperBound) else { return false }
        fence = (mark, end - start)
        notes.fenceLines.insert(openingLine)
        if source.hasKeyword(in: text) { omit(openingLine - 1, as: .markup) }
        return true
    }

    mutating func omit(_ index: Int, as reason: Exclusion.Reason) {
        notes.omissions.append(Omission(lines: index + 1...index + 1, reason: reason))
    }
}
