import MusterModel

/// Lines that belong together: a paragraph, a heading, a cell or a piece of code.
struct PDFParagraph {
    var lines: [PDFLine]
    /// Its place in its row, where other paragraphs stand beside it.
    var column: Int?

    var first: PDFLine { lines[0] }
    var last: PDFLine { lines[lines.count - 1] }
    var text: [UInt8] { Array(Array(lines.map(\.text).joined(separator: [.space])).collapsed.utf8) }
    var isCode: Bool { column == nil && first.isAllMonospaced && last.isAllMonospaced }
    var isBold: Bool { lines.allSatisfy(\.isAllBold) }
}

/// What is usual in a document's running text.
struct PDFBody {
    let size: Int
    let color: Word
    let margin: Int
    let rightMargin: Int
    /// The distance between two lines of a paragraph.
    let pitch: Int

    init(_ lines: [PDFLine]) {
        var (sizes, starts, pitches) = (Histogram(), Histogram(), Histogram())
        for line in lines where !line.isAllMonospaced { sizes.add(line.box.style.size, times: line.text.count) }
        let size = sizes.commonest ?? 12
        let running = lines.filter { $0.box.style.size == size }
        for line in running { starts.add(line.box.left, times: line.text.count) }
        color = running.max { $0.text.count < $1.text.count }?.box.style.color ?? Word()
        let ends = running.map(\.box.right).sorted()
        let rightMargin = ends.isEmpty ? 0 : ends[ends.count * 19 / 20]
        for (above, below) in zip(running, running.dropFirst()) where above.text.count > 30 {
            let distance = below.box.bottom - above.box.bottom
            let runsOn =
                below.text[orZero: below.box.trimmed.lowerBound].isLowercaseLetter
                && PDFLine.itemStart(in: below.text) == nil
            if runsOn, (size * 3 / 4...size * 3).contains(distance) { pitches.add(distance) }
        }
        (self.size, self.rightMargin, margin, pitch) = (
            size, rightMargin, starts.commonest ?? 0, pitches.commonest ?? size * 6 / 5
        )
    }
}

/// Gathers lines into paragraphs by their places on the page.
struct PDFParagraphs {
    private(set) var all: [PDFParagraph] = []
    private let body: PDFBody
    /// The paragraphs from this index on stand side by side, and reach down to `bottom`.
    private var row: (start: Int, top: Int, bottom: Int) = (0, 0, 0)

    init(_ lines: [PDFLine], body: PDFBody) {
        self.body = body
        for line in lines {
            if let index = paragraph(continuedBy: line) {
                let isNewColumn = line.page != all[index].last.page || line.box.bottom < all[index].last.box.top
                all[index].lines.append(line)
                row =
                    isNewColumn
                    ? (all.count, line.box.top, line.box.bottom)
                    : (row.start, row.top, max(row.bottom, line.box.bottom))
            } else {
                start(with: line)
            }
        }
    }

    private mutating func start(with line: PDFLine) {
        var paragraph = PDFParagraph(lines: [line])
        if let previous = all.last, previous.last.page == line.page, row.start < all.count {
            let isInRow = line.box.top < row.bottom - 2 && line.box.bottom > row.top + 2
            if isInRow, line.box.left >= previous.last.box.right - 2 {
                all[all.count - 1].column = previous.column ?? 0
                paragraph.column = (previous.column ?? 0) + 1
            } else if let column = previous.column, column > 0, line.box.top < row.bottom + body.pitch,
                line.box.top > previous.last.box.top,
                line.box.left > all[row.start].first.box.right, overlap(previous.last, line)
            {
                paragraph.column = column
            }
        }
        row =
            paragraph.column == nil
            ? (all.count, line.box.top, line.box.bottom)
            : (row.start, min(row.top, line.box.top), max(row.bottom, line.box.bottom))
        all.append(paragraph)
    }

    private func paragraph(continuedBy line: PDFLine) -> Int? {
        guard let latest = all.indices.last else { return nil }
        let above = all[latest].last
        if above.page != line.page || line.box.bottom < above.box.top - 6 * body.pitch && all[latest].column == nil {
            return paragraph(interruptedBefore: line)
        }
        let spansRow =
            all[latest].column ?? 0 > 0 && row.start < latest && line.box.left < all[row.start].first.box.right
        if !spansRow, continues(all[latest], line) { return latest }
        // Some files draw a row line by line, across all its cells.
        guard startsInLowerCase(line) else { return nil }
        return (min(row.start, latest)..<latest).suffix(16).first {
            !closes(all[$0].last) && continues(all[$0], line) && line.box.right <= all[$0 + 1].first.box.left
        }
    }

    private func continues(_ paragraph: PDFParagraph, _ line: PDFLine) -> Bool {
        let above = paragraph.last
        let distance = line.box.bottom - above.box.bottom
        guard distance > above.box.style.size / 2 else { return false }
        if paragraph.isCode, line.isAllMonospaced { return distance <= 3 * body.pitch }
        guard overlap(above, line) else { return false }
        let hasCodeLine = above.isAllMonospaced || line.isAllMonospaced
        let isSameSize = abs(above.box.style.size - line.box.style.size) <= 1
        let pitch = max(body.pitch, body.pitch * above.box.style.size / body.size) + (hasCodeLine ? 2 : 0)
        guard distance * 4 <= pitch * 5, isSameSize || hasCodeLine else { return false }
        if line.isAllMonospaced, !paragraph.isCode, closes(above) { return false }
        let endsEarly = wouldHaveFitted(line, after: above)
        if above.isAllBold != line.isAllBold, endsEarly, !startsInLowerCase(line) { return false }
        if PDFLine.itemStart(in: line.text) != nil {
            let followsItem =
                PDFLine.itemStart(in: paragraph.first.text) != nil && line.box.left <= paragraph.first.box.left + 2
            if endsEarly || followsItem || closes(above) || line.text[orZero: line.box.trimmed.lowerBound] >= 0x80 {
                return false
            }
        }
        if above.isAllBold, line.isAllBold, NumberedHeading(line.text, line.box.trimmed) != nil { return false }
        if paragraph.column == nil, !startsInLowerCase(line),
            opensDrawnItem(line, under: paragraph, isSpaced: distance > pitch + 1)
        {
            return false
        }
        return !endsEarly || distance <= pitch + 1 && !closes(above)
            || paragraph.column != nil && !closes(above) && startsInLowerCase(line)
    }

    /// Where bullets are drawn, an item shows only in a step to the right, or in a little more space above it.
    private func opensDrawnItem(_ line: PDFLine, under paragraph: PDFParagraph, isSpaced: Bool) -> Bool {
        let above = paragraph.last
        guard PDFLine.itemStart(in: paragraph.first.text) == nil, line.box.left > body.margin + body.size else {
            return false
        }
        let last = above.text[above.box.trimmed.upperBound - 1]
        let stepsRight = line.box.left > above.box.left + body.size && wouldHaveFitted(line, after: above)
        return stepsRight || isSpaced && !last.isLetter && last != ","
    }

    /// The paragraph that a page's or a column's end has cut, above any footnotes.
    private func paragraph(interruptedBefore line: PDFLine) -> Int? {
        guard
            let index = all.indices.suffix(8).last(where: {
                all[$0].last.box.style.size >= line.box.style.size - 1 || all[$0].isCode
            })
        else { return nil }
        let (paragraph, above) = (all[index], all[index].last)
        if paragraph.isCode { return line.isAllMonospaced ? index : nil }
        guard paragraph.column == nil, !closes(above), !above.isAllBold, !line.isAllBold,
            PDFLine.itemStart(in: line.text) == nil,
            abs(above.box.style.size - line.box.style.size) <= 1 || line.isAllMonospaced
        else { return nil }
        return startsInLowerCase(line) || !wouldHaveFitted(line, after: above) ? index : nil
    }

    /// A line that stops although the next word had room was ended on purpose.
    private func wouldHaveFitted(_ line: PDFLine, after above: PDFLine) -> Bool {
        let text = line.box.trimmed
        let word = line.text.skip(in: text) { !$0.isBlank } - text.lowerBound
        return above.box.right + (word + 3) * line.box.style.size * 2 / 3 < body.rightMargin
    }

    private func overlap(_ one: PDFLine, _ other: PDFLine) -> Bool {
        one.box.left < other.box.right && other.box.left < one.box.right
    }
    private func closes(_ line: PDFLine) -> Bool { SentenceEnd.closes(line.text, line.box.trimmed) }
    private func startsInLowerCase(_ line: PDFLine) -> Bool {
        line.text[orZero: line.box.trimmed.lowerBound].isLowercaseLetter
    }
}
