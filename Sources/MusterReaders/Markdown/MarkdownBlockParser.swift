import MusterModel

/// A block of Markdown, before the repairs.
struct MarkdownBlock {
    enum Kind: Equatable {
        case text(Block.Kind)
        case heading(level: Int)

        var isCell: Bool {
            if case .text(.cell) = self { true } else if case .text(.headerCell) = self { true } else { false }
        }
        var isCode: Bool { if case .text(.code) = self { true } else { false } }
    }

    var kind: Kind
    var passage: Passage
    var depth: Int = 0
    var column: Int = 0
    /// The number of an item that is alone in its list, and so may be a heading that lost its marks.
    var loneItemNumber: Int?
    var label: ItemLabel?
}

/// Flattens cmark's tree into blocks, and recovers the prose that cmark takes for code or for raw HTML.
struct MarkdownBlockParser {
    private(set) var blocks: [MarkdownBlock] = []
    private(set) var warnings: [Diagnostic] = []
    private let notes: DialectNotes
    private var htmlOmissions: [Omission] = []
    private var inline: InlineWriter
    private var nextKind: Block.Kind = .paragraph
    private var loneItemNumber: Int?
    private var itemLabel: ItemLabel?
    /// For each open list, its next number; nil for one with bullets.
    private var upcomingNumbers: [Int?] = []
    private var listDepth = 0
    private var nesting = 0
    /// How many `<ul>` and `<ol>` are open. cmark ends a block of HTML at each blank line, and these go on.
    private var htmlListDepth = 0

    init(notes: DialectNotes) {
        self.notes = notes
        inline = InlineWriter(isInDraft: notes.numbersSections)
    }

    var omissions: [Omission] { htmlOmissions + inline.omissions }

    mutating func parse(_ text: [UInt8], firstLine: Int = 1, reparses: Int = 0) throws(Diagnostic) {
        var lines: [Range<Int>]?
        if reparses == 0 { blocks.reserveCapacity(text.count / 200) }
        try CommonMarkEvent.walk(text) { event throws(Diagnostic) in
            let line = event.line + firstLine - 1
            switch event.kind {
            case .text, .codeSpan, .lineBreak, .link, .image, .inlineTag: inline.add(event, line: line)
            case .paragraph where event.isEntering, .heading where event.isEntering:
                inline.start(line: line, capacity: min(event.lastLine - event.line + 1, 100) * 80)
            case .paragraph: endParagraph()
            case .heading:
                blocks.append(MarkdownBlock(kind: .heading(level: event.headingLevel), passage: inline.passage))
                htmlListDepth = 0
            case .list:
                if event.isEntering { upcomingNumbers.append(event.listStart) } else { _ = upcomingNumbers.popLast() }
                if event.isIndentedUnderList { listDepth += event.isEntering ? 1 : -1 }
            case .quote, .item:
                nesting += event.isEntering ? 1 : -1
                guard nesting <= ReadingLimits.nesting else { throw ReadingLimits.tooDeep(line: line) }
                if event.kind == .item { crossItem(event, line: line) }
            case .code:
                var isFenced = reparses == 0 && notes.fenceLines.contains(line)
                if !isFenced {
                    let ranges = lines ?? text.lineRanges()
                    lines = ranges
                    let opening = ranges[min(max(event.line, 1), ranges.count) - 1]
                    isFenced = text.has("```", in: opening) || text.has("~~~", in: opening)
                }
                try addCode(
                    Array(event.literal), line: isFenced ? line + 1 : line, mayBeProse: !isFenced, reparses: reparses)
            case .html:
                let html = HTMLBlock(Array(event.literal), line: line)
                htmlOmissions += html.omissions
                warnings += html.warnings
                try reparse(html.markdown, line: line, reparses: reparses)
            default: break
            }
        }
    }

    /// Each reparse takes away a level of indentation or of tags. Past a few, what is left is read as it stands.
    private mutating func reparse(_ text: [UInt8], line: Int, reparses: Int) throws(Diagnostic) {
        guard reparses >= 6 else { return try parse(text, firstLine: line, reparses: reparses + 1) }
        inline.passage = Passage(text, line: line)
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
        let isDefinition = event.isEntering && notes.definitionLines.contains(line)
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
                blocks[blocks.count - 1].passage = last.passage.part(0..<split, line: last.passage.firstLine)
                blocks.append(
                    MarkdownBlock(
                        kind: .text(.term),
                        passage: last.passage.part(split + 1..<last.passage.bytes.count, line: last.passage.lastLine),
                        depth: 2 * listDepth + 1))
            } else if !isRunOn {
                blocks[blocks.count - 1] = MarkdownBlock(
                    kind: .text(.term), passage: last.passage, depth: 2 * listDepth + 1)
            }
        }
        listDepth += event.isEntering ? 1 : -1
        let opensEntry = event.isEntering && !isDefinition && !notes.bodyLines.contains(line)
        nextKind = !opensEntry ? .paragraph : notes.termLines.contains(line) ? .term : .item
        loneItemNumber = event.isEntering && listDepth == 1 ? event.loneItemNumber : nil
        itemLabel = nil
        guard event.isEntering, let number = upcomingNumbers.last ?? nil else { return }
        itemLabel = ItemLabel("\(number).")
        upcomingNumbers[upcomingNumbers.count - 1] = number + 1
    }

    /// Cuts the paragraph where the earlier passes marked rows, cells and breaks.
    private mutating func endParagraph() {
        var passage: Passage { inline.passage }
        let bytes = inline.passage.bytes
        var kind = nextKind
        var (start, line, column) = (0, passage.firstLine, 0)
        while start <= bytes.count {
            let end =
                bytes.firstIndex(in: start..<bytes.count) { here, _ in
                    (here &- Sentinel.breakInCell) .< 9 .& here .!= Passage.silentBreak
                } ?? bytes.count
            var piece = start == 0 && end == bytes.count ? passage : passage.part(start..<end, line: line)
            if kind == .item, let box = ListMarker.checkBoxEnd(piece.bytes, piece.bytes.indices), !piece.isInCode(0) {
                (kind, piece) = (.task, piece.part(box..<piece.bytes.count, line: line))
            }
            // An empty cell holds its column's place, unless another part of it does.
            let isPart = bytes[orZero: start - 1] == Sentinel.breakInCell
            if !piece.isBlank || !piece.annotations.isEmpty || (kind == .cell || kind == .headerCell) && !isPart {
                let isEntry = kind == .item || kind == .task || kind == .term
                let isStrayItem = isEntry && start > 0 && htmlListDepth == 0
                let depth = 2 * (listDepth + htmlListDepth) + (isStrayItem ? 1 : isEntry ? -1 : 0)
                blocks.append(
                    MarkdownBlock(
                        kind: .text(kind), passage: piece, depth: depth, column: column, loneItemNumber: loneItemNumber,
                        label: start == 0 ? itemLabel : nil)
                )
            }
            switch bytes[orZero: end] {
            case Sentinel.cellBreak: column += 1
            case Sentinel.breakInCell: break
            case Sentinel.rowStart: (kind, column) = (.cell, 0)
            case Sentinel.headerRowStart: (kind, column) = (.headerCell, 0)
            case Sentinel.itemStart: (kind, column) = (.item, 0)
            case Sentinel.listStart:
                (kind, column, htmlListDepth) = (.paragraph, 0, min(htmlListDepth + 1, ReadingLimits.nesting))
            case Sentinel.listEnd: (kind, column, htmlListDepth) = (.paragraph, 0, max(htmlListDepth - 1, 0))
            default: (kind, column) = (.paragraph, 0)
            }
            (start, line) = (end + 1, piece.lastLine)
        }
        (nextKind, loneItemNumber) = (.paragraph, nil)
    }
}
