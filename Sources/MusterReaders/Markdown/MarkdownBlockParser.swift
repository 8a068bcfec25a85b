import MusterModel

/// A block of Markdown, before the repairs.
struct MarkdownBlock {
    enum Kind: Equatable {
        case text(Block.Kind)
        case heading(level: Int)
    }

    var kind: Kind
    var passage: Passage
    var depth: Int = 0
    var column: Int = 0
    /// The number of an item that is alone in its list, and so may be a heading that lost its marks.
    var loneItemNumber: Int?
}

/// Flattens cmark's tree into blocks, and recovers the prose that cmark takes for code or for raw HTML.
struct MarkdownBlockParser {
    private(set) var blocks: [MarkdownBlock] = []
    private(set) var omissions: [Omission] = []
    private(set) var warnings: [Diagnostic] = []
    private let definitionLines: Set<Int>
    private var passage = Passage(line: 1)
    private var nextKind: Block.Kind = .paragraph
    private var loneItemNumber: Int?
    private var listDepth = 0
    private var nesting = 0
    private var imageDepth = 0

    init(definitionLines: Set<Int>) {
        self.definitionLines = definitionLines
    }

    mutating func parse(_ text: [UInt8], firstLine: Int = 1, reparses: Int = 0) throws(Diagnostic) {
        var lines: [Range<Int>]?
        try CommonMarkEvent.walk(text) { event throws(Diagnostic) in
            let line = event.line + firstLine - 1
            switch event.kind {
            case .text where imageDepth == 0:
                passage.advance(to: line)
                // Only `&NewLine;` can put a line feed in text.
                let literal = event.literal
                if literal.contains(.lineFeed) {
                    passage.append(literal.map { $0 == "\n" ? .space : $0 })
                } else {
                    passage.append(literal)
                }
            case .lineBreak: passage.breakLine()
            case .image: imageDepth += event.isEntering ? 1 : -1
            case .inlineTag: addInlineTag(Array(event.literal))
            case .paragraph where event.isEntering, .heading where event.isEntering:
                passage = Passage(line: line, capacity: min(event.lastLine - event.line + 1, 100) * 80)
            case .paragraph: endParagraph()
            case .heading: blocks.append(MarkdownBlock(kind: .heading(level: event.headingLevel), passage: passage))
            case .quote, .item:
                nesting += event.isEntering ? 1 : -1
                guard nesting <= ReadingLimits.nesting else { throw ReadingLimits.tooDeep(line: line) }
                if event.kind == .item { crossItem(event, line: line) }
            case .code:
                let ranges = lines ?? text.lineRanges()
                lines = ranges
                let opening = ranges[min(max(event.line, 1), ranges.count) - 1]
                let isFenced = text.has("```", in: opening) || text.has("~~~", in: opening)
                try addCode(
                    Array(event.literal), line: isFenced ? line + 1 : line, mayBeProse: !isFenced, reparses: reparses)
            case .html:
                let html = HTMLBlock(Array(event.literal), line: line)
                omissions += html.omissions
                warnings += html.warnings
                try reparse(html.markdown, line: line, reparses: reparses)
            default: break
            }
        }
    }

    /// Each reparse takes away a level of indentation or of tags. Past a few, what is left is read as it stands.
    private mutating func reparse(_ text: [UInt8], line: Int, reparses: Int) throws(Diagnostic) {
        guard reparses >= 6 else { return try parse(text, firstLine: line, reparses: reparses + 1) }
        passage = Passage(text, line: line)
        endParagraph()
    }

    private mutating func addCode(_ text: [UInt8], line: Int, mayBeProse: Bool, reparses: Int) throws(Diagnostic) {
        guard mayBeProse else {
            return blocks.append(
                MarkdownBlock(kind: .text(.code), passage: Passage(text, line: line), depth: 2 * listDepth))
        }
        for piece in IndentedText.pieces(of: text) {
            if piece.isProse {
                listDepth += 1
                try reparse(piece.text, line: line + piece.lineOffset, reparses: reparses)
                listDepth -= 1
            } else {
                try addCode(piece.text, line: line + piece.lineOffset, mayBeProse: false, reparses: reparses)
            }
        }
    }

    private mutating func crossItem(_ event: CommonMarkEvent, line: Int) {
        let isDefinition = event.isEntering && definitionLines.contains(line)
        if isDefinition, let last = blocks.last, last.kind == .text(.paragraph) || last.kind == .text(.item),
            line - last.passage.lastLine <= 2
        {
            // With no blank line before it, cmark runs a term on to the previous definition, as its last line.
            let isRunOn = last.depth > 2 * listDepth
            let endsSentence =
                last.passage.bytes.last == UInt8(ascii: ".")
                || line - last.passage.lastLine > 1 && last.passage.bytes.last != UInt8(ascii: ":")
            let split = isRunOn && !endsSentence ? last.passage.bytes.lastIndex(of: .lineFeed) : nil
            if let split {
                blocks[blocks.count - 1].passage = Passage(
                    Array(last.passage.bytes[..<split]), line: last.passage.firstLine)
                blocks.append(
                    MarkdownBlock(
                        kind: .text(.term),
                        passage: Passage(Array(last.passage.bytes[(split + 1)...]), line: last.passage.lastLine),
                        depth: 2 * listDepth + 1))
            } else if !isRunOn {
                blocks[blocks.count - 1] = MarkdownBlock(
                    kind: .text(.term), passage: last.passage, depth: 2 * listDepth + 1)
            }
        }
        listDepth += event.isEntering ? 1 : -1
        nextKind = event.isEntering && !isDefinition ? .item : .paragraph
        loneItemNumber = event.isEntering && listDepth == 1 ? event.loneItemNumber : nil
    }

    private mutating func addInlineTag(_ text: [UInt8]) {
        let breaks = text.count { $0 == "\n" }
        if text.has(prefix: "<!--", in: text.indices) {
            omissions.append(Omission(lines: passage.lastLine...passage.lastLine + breaks, reason: .comment))
        } else if let tag = MarkupTag(text, text.indices),
            tag.isMarkup || tag.isComponent && (tag.isClosing || text.contains(.space) || passage.bytes.isEmpty)
        {
            // A component that opens a paragraph wraps it; later in one, `<Name>` is a placeholder.
            if tag.name == "sup" && !tag.isClosing { passage.append("^".utf8) }
            if tag.name == "br" || tag.isBlock { passage.append([.space]) }
        } else {
            passage.append(text.lazy.map { max($0, .space) })
        }
        passage.advance(to: passage.lastLine + breaks)
    }

    /// Cuts the paragraph where the earlier passes marked rows, cells and breaks.
    private mutating func endParagraph() {
        let bytes = passage.bytes
        var kind = nextKind
        var (start, line, column) = (0, passage.firstLine, 0)
        while start <= bytes.count {
            let end =
                bytes.firstIndex(in: start..<bytes.count) { here, _ in
                    (here &- Sentinel.itemStart) .< 6 .& here .!= Passage.silentBreak
                } ?? bytes.count
            var piece = start == 0 && end == bytes.count ? passage : Passage(Array(bytes[start..<end]), line: line)
            if kind == .item, let box = ListMarker.checkBoxEnd(piece.bytes, piece.bytes.indices) {
                (kind, piece) = (.task, Passage(Array(piece.bytes[box...]), line: line))
            }
            if !piece.isBlank || kind == .cell || kind == .headerCell {
                let isEntry = kind == .item || kind == .task
                let depth = 2 * listDepth + (isEntry ? (start == 0 ? -1 : 1) : 0)
                blocks.append(
                    MarkdownBlock(
                        kind: .text(kind), passage: piece, depth: depth, column: column, loneItemNumber: loneItemNumber)
                )
            }
            switch bytes[orZero: end] {
            case Sentinel.cellBreak: column += 1
            case Sentinel.rowStart: (kind, column) = (.cell, 0)
            case Sentinel.headerRowStart: (kind, column) = (.headerCell, 0)
            case Sentinel.itemStart: (kind, column) = (.item, 0)
            default: (kind, column) = (.paragraph, 0)
            }
            (start, line) = (end + 1, piece.lastLine)
        }
        (nextKind, loneItemNumber) = (.paragraph, nil)
    }
}
