import MusterModel

/// Reads RFC text, paginated or not, where only layout tells headings, lists, tables and code from prose.
struct TextReader {
    private var page: TextPage
    private var builder: DocumentBuilder

    static func read(_ source: [UInt8]) throws(Diagnostic) -> Document {
        var reader = TextReader(page: TextPage(source), builder: DocumentBuilder(capacity: source.count))
        reader.page.removePageFurniture(noting: &reader.builder)
        reader.page.readTitlePage(into: &reader.builder.document)
        reader.page.unwrapAsides()
        reader.page.markContents()
        reader.page.separateUnwrappedLines()
        reader.page.joinSplitParagraphs()
        reader.page.markCode()
        reader.writeSections()
        try checkNesting(of: reader.builder.document)
        return reader.builder.document
    }

    private static func checkNesting(of document: Document) throws(Diagnostic) {
        var openEntries: [Int] = []
        for block in document.blocks {
            while let depth = openEntries.last, depth >= block.depth { openEntries.removeLast() }
            guard block.opensListEntry else { continue }
            openEntries.append(block.depth)
            if openEntries.count > ReadingLimits.nesting {
                throw ReadingLimits.tooDeep(line: document.lines.line(at: block.range.lowerBound))
            }
        }
    }

    private mutating func writeSections() {
        var index = 0
        let headings = page.findHeadings()
        page.markCaptions(headings: headings)
        for heading in headings where heading.lines.lowerBound >= index {
            writeBlocks(index..<heading.lines.lowerBound)
            builder.openSection(
                number: heading.number, title: heading.title, level: heading.level,
                line: page.lines[heading.lines.lowerBound].number)
            index = heading.lines.upperBound
            if heading.lines.isEmpty {
                page.lines[index].range = heading.textStart..<page.lines[index].range.upperBound
            } else {
                omit(heading.lines, as: .heading)
            }
        }
        writeBlocks(index..<page.lines.count)
    }

    private mutating func writeBlocks(_ lines: Range<Int>) {
        var index = lines.lowerBound
        while index < lines.upperBound {
            let run = page.run(from: index).clamped(to: lines)
            index = run.upperBound
            let depth = 2 * page.lines[run.lowerBound].indent
            switch page.lines[run.lowerBound].role {
            case .contents: omit(run, as: .tableOfContents)
            case .frontMatter: omit(run, as: .frontMatter)
            case .caption: writeCaption(run)
            case .code:
                while index < lines.upperBound, page.lines[index].role == .code { index += 1 }
                writeCode(run.lowerBound..<index)
            case .prose where mayBeDrawn(run):
                if let table = TextTable(page, run: run) {
                    table.write(from: page.source, depth: depth, to: &builder)
                } else if page.isArtwork(run) {
                    writeCode(run)
                } else {
                    writeRaggedRows(run)
                }
            case .prose: writeProse(run)
            }
        }
    }

    /// A quick test that nearly all prose fails, which spares it the search for columns and strokes.
    private func mayBeDrawn(_ run: Range<Int>) -> Bool {
        guard run.count >= 2 else { return false }
        let first = page.lines[run.lowerBound].range
        if page.firstByte(run.lowerBound).isOne(of: "+|_=") || page.source.has(prefix: "--", in: first) {
            return ListMarker(page.source, first) == nil || page.firstByte(run.lowerBound + 1) == "|"
        }
        let text = (ListMarker(page.source, first)?.content ?? first.lowerBound)..<first.upperBound
        return page.gap(ofWidth: 3, in: text) != nil || TextTable.isRule(page, page.lines[run.lowerBound + 1].range)
            || page.firstByte(run.lowerBound + 1) == "|"
    }

    /// In a table whose columns overlap, a row ends with the line that reaches the last column.
    private mutating func writeRaggedRows(_ run: Range<Int>) {
        let gapped = run.filter { page.gap(ofWidth: 5, in: page.lines[$0].range) != nil }
        var start = run.lowerBound
        // A tab in prose makes a gap too, but leaves many words after it.
        for index in gapped
        where gapped.count >= 2 && index + 1 < run.upperBound
            && page.lines[index + 1].indent <= page.lines[start].indent
        {
            let line = page.lines[index].range
            guard let gap = page.gap(ofWidth: 5, in: line), page.source.wordCount(in: gap..<line.upperBound) <= 2,
                !page.lastByte(index).isLowercaseLetter, !page.lastByte(index).isOne(of: ".,")
            else { continue }
            writeProse(start..<index + 1)
            start = index + 1
        }
        writeProse(start..<run.upperBound)
    }

    private mutating func writeProse(_ run: Range<Int>) {
        var start = run.lowerBound
        while start < run.upperBound {
            let line = page.lines[start]
            let depth = 2 * line.indent
            if let marker = ListMarker(page.source, line.range) {
                let end = endOfParagraph(from: start, in: run, isEntry: true)
                builder.itemLabel = ItemLabel(page.source[page.source.trimmed(line.range.lowerBound..<marker.content)])
                page.lines[start].range = marker.content..<line.range.upperBound
                write(start..<end, as: marker.isCheckBox ? .task : .item, depth: depth + 1)
                start = end
            } else if let termEnd = endOfTerm(at: start, in: run) {
                builder.appendLine(page.source, line.range.lowerBound..<termEnd, line: line.number)
                builder.closeBlock(.term, depth: depth + 1)
                page.lines[start].range = page.source.trimmed(termEnd..<line.range.upperBound)
                let end =
                    termEnd == line.range.upperBound ? start + 1 : endOfParagraph(from: start, in: run, isEntry: true)
                let hang = end > start + 1 ? page.lines[start + 1].indent : line.indent + 1
                write(start..<end, as: .paragraph, depth: 2 * max(hang, line.indent + 1))
                start = end
            } else {
                let end = endOfParagraph(from: start, in: run, isEntry: false)
                write(start..<end, as: .paragraph, depth: 2 * min(line.indent, page.lines[end - 1].indent))
                start = end
            }
        }
    }

    /// Without a blank line, a paragraph ends where a list starts or its entry's margin returns. A dash or a number
    /// that merely wrapped to the start of a line does neither.
    private func endOfParagraph(from start: Int, in run: Range<Int>, isEntry: Bool) -> Int {
        let margin = page.lines[start].indent
        for index in start + 1..<run.upperBound {
            let (line, previous) = (page.lines[index], page.lines[index - 1])
            if ListMarker(page.source, line.range) != nil {
                let hangs = isEntry && index == start + 1 && line.indent > margin && previous.width > 55
                let shifts = line.indent != previous.indent && !hangs
                if shifts || isEntry && line.indent <= margin || opensListAfterColon(at: index, in: run) {
                    return index
                }
            } else if line.indent < previous.indent
                && (index > start + 1 || SentenceEnd.closes(page.source, previous.range))
            {
                if !page.firstByte(index).isLowercaseLetter || SentenceEnd.closes(page.source, previous.range)
                    || endOfTerm(at: index, in: run) != nil
                {
                    return index
                }
            } else if isEntry && line.indent <= margin && endOfTerm(at: index, in: run) != nil {
                return index
            } else if TextTable.isRule(page, line.range) || TextTable.isRule(page, previous.range) {
                return index
            }
        }
        return run.upperBound
    }

    /// After a full line, "(1) a lid, (2) a spout" and "M. Doe, N. Roe" have merely wrapped. A list has a second entry.
    private func opensListAfterColon(at index: Int, in run: Range<Int>) -> Bool {
        guard page.lastByte(index - 1) == ":" else { return false }
        let margin = page.lines[index].indent
        guard page.lines[index - 1].width > 55, index + 1 < run.upperBound, page.lines[index + 1].indent == margin
        else {
            return true
        }
        return page.lines[index + 1..<min(run.upperBound + 1, page.lines.count)].prefix(12).contains {
            $0.indent == margin && page.source[$0.range.lowerBound].isLetter == page.firstByte(index).isLetter
                && ListMarker(page.source, $0.range) != nil
        }
    }

    /// Where the term ends, if the line opens a definition: the term stands alone over indented text, or a wide space
    /// parts it from text that hangs.
    private func endOfTerm(at index: Int, in run: Range<Int>) -> Int? {
        let line = page.lines[index]
        let isLast = index + 1 == run.upperBound
        let nextIsDeeper =
            index + 1 < page.lines.count && page.lines[index + 1].indent > line.indent
            && page.lines[index + 1].role == .prose
        guard nextIsDeeper || isLast else { return nil }
        let source = page.source
        if let gap = page.gap(ofWidth: 2, in: line.range), !source[gap - 1].isOne(of: ".,;?!") {
            let term = line.range.lowerBound..<gap
            let words = source.wordCount(in: term)
            let isSetOff =
                source[gap - 1] == ":" || words == 1 && (source[gap + 2] == " " || source[gap + 2].isUppercaseLetter)
            let endsSentence = source[gap - 1] != ":" && SentenceEnd.closes(source, term)
            // "rule  = ..." is grammar.
            if !endsSentence, !page.opensGrammarRule(line.range), isLast ? isSetOff && words <= 5 : words <= 8 {
                return gap
            }
        }
        guard nextIsDeeper, line.range.count <= 48, !page.lastByte(index).isOne(of: ".,;") else { return nil }
        // "The server MUST:" introduces a list, where "Length:" names a field.
        if page.lastByte(index) == ":", ListMarker(source, page.lines[index + 1].range) != nil { return nil }
        let limit = page.firstByte(index + 1).isLowercaseLetter ? 1 : page.lastByte(index) == ":" && !isLast ? 6 : 4
        return source.wordCount(in: line.range) <= limit ? line.range.upperBound : nil
    }

    private mutating func write(_ run: Range<Int>, as kind: Block.Kind, depth: Int) {
        for index in run { builder.appendLine(page.source, page.lines[index].range, line: page.lines[index].number) }
        builder.closeBlock(kind, depth: depth)
    }

    private mutating func writeCode(_ run: Range<Int>) {
        let margin = page.lines[run].lazy.map { $0.indent }.min() ?? 0
        for line in page.lines[run] {
            builder.appendCodeLine(
                page.source, line.range, indent: line.indent - margin, line: line.number, followsGap: line.followsGap)
        }
        builder.closeBlock(.code, depth: 2 * margin)
    }

    /// A caption belongs to the code and the cells straight above it.
    private mutating func writeCaption(_ run: Range<Int>) {
        omit(run, as: .heading)
        guard let caption = page.caption(at: run.lowerBound) else { return }
        let floor = builder.document.captions.last?.blocks.upperBound ?? 0
        let section = builder.document.sections.indices.last
        let last = builder.document.blocks.last
        let before = builder.document.blocks[floor...].lastIndex { block in
            let isOfFigure = last?.isCell == true ? block.isCell : block.kind == .code
            return !isOfFigure || block.section != section
        }
        builder.caption(from: before.map { $0 + 1 } ?? floor, label: caption.label, title: caption.title)
    }

    private mutating func omit(_ run: Range<Int>, as reason: Exclusion.Reason) {
        builder.omit(lines: page.lines[run.lowerBound].number, page.lines[run.upperBound - 1].number, as: reason)
    }
}

extension TextReader: FormatReader {
    static func recognizes(_ source: [UInt8]) -> Bool { true }
    static func read(_ input: ReaderInput) throws(Diagnostic) -> Document { try read(input.source) }
}
