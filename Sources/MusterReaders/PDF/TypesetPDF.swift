import MusterModel

/// Writes a PDF that is set in proportional type as a document, whose lines are its pages.
struct TypesetPDF {
    private let paragraphs: [PDFParagraph]
    private let body: PDFBody
    private var builder = DocumentBuilder(capacity: 1 << 16)
    private var captions: [LooseCaption] = []
    /// By page: the text that reached a block, and the text that did not.
    private var pageTexts: [(read: [UInt8], omitted: [UInt8])]
    /// The left edge of the items of a list whose bullets are drawn, and so are no text.
    private var drawnList: Int?
    private var table = PDFTable()
    private let writesBullets: Bool
    private var words = HashedTable<Void>()

    static func read(_ pages: [PDFPage]) -> Document {
        var reader = TypesetPDF(pages)
        reader.writeParagraphs()
        var document = reader.builder.document
        document.captions = LooseCaption.place(reader.captions, among: document.blocks)
        // The keywords that were left out come last, since those of a line are accounted for from its start.
        document.source = reader.pageTexts.flatMap { $0.read + $0.omitted + [.lineFeed] }
        let opening = reader.pageTexts.first.map { $0.omitted + $0.read.prefix(400) } ?? []
        document.name =
            DocumentName.rfc(inTitle: document.title) ?? DocumentName.draft(in: opening, opening.indices) ?? ""
        return document
    }

    private init(_ allPages: [PDFPage]) {
        var pages = allPages
        PDFFurniture.remove(from: &pages)
        let lines = pages.indices.flatMap { PDFLine.lines(of: pages[$0], number: $0 + 1) }
        body = PDFBody(lines)
        paragraphs = PDFParagraphs(lines, body: body).all
        pageTexts = pages.map { ([], $0.furniture.flatMap { $0 + [.space] }) }
        writesBullets = lines.contains {
            PDFLine.itemStart(in: $0.text) != nil && $0.text[$0.box.trimmed.lowerBound] >= 0x80
        }
        for line in lines {
            for word in Tokenizer.words(in: line.text, line.text.indices, joints: .none) {
                words[Word(line.text, word).hash, default: ()] = ()
            }
        }
    }

    private mutating func writeParagraphs() {
        let headings = PDFHeadings(paragraphs, body: body)
        var sections = SectionStack()
        for (index, paragraph) in paragraphs.enumerated() {
            if let entry = headings.entries[index] {
                let rank = -paragraph.first.box.style.size
                sections.open(
                    number: entry.number, title: entry.title, rank: rank, line: paragraph.first.page, in: &builder)
                omit(paragraph, as: .heading)
            } else if index == headings.titleIndex {
                builder.document.title = paragraph.text.collapsed
                omit(paragraph, as: .heading)
            } else if PDFHeadings.isContentsEntry(paragraph.last.text) {
                omit(paragraph, as: .tableOfContents)
            } else if paragraph.column == nil, paragraph.lines.count <= 2, var caption = LooseCaption(paragraph.text) {
                caption.place = builder.document.blocks.count
                captions.append(caption)
                omit(paragraph, as: .heading)
            } else {
                for line in paragraph.lines { pageTexts[line.page - 1].read += line.text + [.space] }
                if paragraph.isCode { writeCode(paragraph) } else { writeProse(at: index) }
            }
        }
    }

    private mutating func omit(_ paragraph: PDFParagraph, as reason: Exclusion.Reason) {
        drawnList = nil
        for line in paragraph.lines {
            pageTexts[line.page - 1].omitted += line.text + [.space]
            if line.text.hasKeyword(in: line.text.indices) { builder.omit(lines: line.page, line.page, as: reason) }
        }
    }

    /// In steps of about a letter's width. An item is one deeper than text that starts where its bullet does.
    private func depth(at left: Int) -> Int {
        2 * min(max(0, (left - body.margin) * 2 + body.size / 2) / body.size, ReadingLimits.nesting / 2)
    }

    private mutating func writeCode(_ paragraph: PDFParagraph) {
        let left = paragraph.lines.map(\.box.left).min() ?? 0
        for line in paragraph.lines {
            let indent = min((line.box.left - left) * 5 / (3 * line.box.style.size), 100) + line.box.trimmed.lowerBound
            builder.appendCodeLine(line.text, line.box.trimmed, indent: indent, line: line.page, followsGap: false)
        }
        builder.closeBlock(.code, depth: depth(at: left))
    }

    private mutating func writeProse(at index: Int) {
        let paragraph = paragraphs[index]
        let column = paragraph.column.map { startCell(at: index, place: $0) }
        let itemStart = paragraph.column == nil ? PDFLine.itemStart(in: paragraph.first.text) : nil
        for (number, line) in paragraph.lines.enumerated() {
            let whole = line.box.trimmed
            append(line, number == 0 ? min(itemStart ?? whole.lowerBound, whole.upperBound)..<whole.upperBound : whole)
        }
        if let column { return builder.closeBlock(table.isInHeader ? .headerCell : .cell, depth: 0, column: column) }
        let left = paragraph.first.box.left
        let isItem = isDrawnItem(at: index) || itemStart != nil
        // Numbers are set flush right, so "10." starts further left than "9.".
        let digits = paragraph.first.text.prefix(4).count(where: \.isDigit)
        let shift =
            itemStart != nil && digits > 1 && index > 0
                && (1...body.size).contains(paragraphs[index - 1].first.box.left - left)
            ? paragraphs[index - 1].first.box.left - left : 0
        let opening = paragraph.first.text
        builder.itemLabel = itemStart.flatMap { ItemLabel(opening[opening.trimmed(0..<min($0, opening.count))]) }
        builder.closeBlock(isItem ? .item : .paragraph, depth: depth(at: left + shift) + (isItem ? 1 : 0))
    }

    /// Gives the cell's column, after writing the empty cells before it.
    private mutating func startCell(at index: Int, place: Int) -> Int {
        let columns = table.advance(to: index, place: place, in: paragraphs)
        for empty in columns.dropLast() { builder.closeBlock(.cell, depth: 0, column: empty) }
        return columns.upperBound
    }

    /// A browser draws its bullets, so that only the indentation after a lead-in shows the list.
    private mutating func isDrawnItem(at index: Int) -> Bool {
        let left = paragraphs[index].first.box.left
        if let list = drawnList, left < list - 2 { drawnList = nil }
        if drawnList == nil, !writesBullets, index > 0, left > paragraphs[index - 1].first.box.left + body.size {
            let (before, leadIn) = (paragraphs[index - 1], paragraphs[index - 1].last)
            let isUnfinished =
                before.column == nil && !before.isCode && !leadIn.isAllBold
                && !SentenceEnd.closes(leadIn.text, leadIn.box.trimmed)
            if isUnfinished || leadIn.text.has(suffix: ":", in: leadIn.box.trimmed) { drawnList = left }
        }
        return drawnList != nil
    }

    /// A hyphen at a line's end is the typesetter's if the document has the word without it elsewhere.
    private func completesHyphenatedWord(_ line: [UInt8], _ range: Range<Int>) -> Bool {
        let text = builder.document.text
        let endsInCode = builder.document.spans.last?.range.upperBound == text.count
        guard text[orZero: text.count - 1] == "-", !endsInCode, line[orZero: range.lowerBound].isLowercaseLetter else {
            return false
        }
        let head = text[text.skipBack(in: text.indices.dropLast().suffix(30)) { $0.isLetter }..<text.count - 1]
        return !head.isEmpty && words.contains(Word(Array(head) + line[range].prefix(while: \.isLetter)).hash)
    }

    private mutating func append(_ line: PDFLine, _ range: Range<Int>) {
        if completesHyphenatedWord(line.text, range) {
            builder.document.text.removeLast()
            builder.document.lines.mark(offset: builder.document.text.count, line: line.page)
            builder.document.text.append(line.text, range)
        } else {
            builder.appendLine(line.text, range, line: line.page)
        }
        let shift = builder.document.text.count - range.upperBound
        for span in line.spans {
            let part = span.range.clamped(to: range)
            if !part.isEmpty {
                builder.document.spans.append(Span(span.kind, part.lowerBound + shift..<part.upperBound + shift))
            }
        }
    }
}
