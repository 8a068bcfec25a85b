import MusterModel

/// A PDF that is a print of plain text, as those of older RFCs are. Its lines and columns are restored for the text reader.
struct PrintedText {
    private var text: [UInt8] = []
    /// The line of `text` on which each page starts.
    private var pageStarts: [Int] = []

    /// Nil unless nearly all of the text is in a font of fixed width.
    init?(_ pages: [PDFPage]) {
        var (fixed, all, width) = (0, 0, 0)
        var (lefts, pitches) = ([Int](), Histogram())
        for page in pages {
            for (index, fragment) in page.fragments.enumerated() {
                let length = fragment.text.count(where: \.startsScalar)
                all += length
                guard fragment.style.isMonospaced else { continue }
                (fixed, width) = (fixed + length, width + fragment.right - fragment.left)
                lefts.append(fragment.left)
                let distance = index == 0 ? 0 : fragment.bottom - page.fragments[index - 1].bottom
                if distance * 2 > fragment.style.size, distance < fragment.style.size * 2 { pitches.add(distance) }
            }
        }
        guard fixed * 10 >= all * 9, width > 0, let margin = lefts.min() else { return nil }
        var line = 1
        for page in pages {
            pageStarts.append(line)
            if line > 1 { text.append(0x0C) }
            let start = text.count
            write(page, margin: margin, letterWidth: Double(width) / Double(fixed), pitch: pitches.commonest ?? 18)
            line += text.lineBreakCount(in: start..<text.count)
        }
    }

    private mutating func write(_ page: PDFPage, margin: Int, letterWidth: Double, pitch: Int) {
        var rows: [[PDFFragment]] = []
        for fragment in page.fragments.sorted(by: { $0.bottom < $1.bottom }) {
            if rows.last?.first?.isLevel(with: fragment) == true {
                rows[rows.count - 1].append(fragment)
            } else {
                rows.append([fragment])
            }
        }
        var previousBottom: Int?
        for row in rows {
            let lines = previousBottom.map { (row[0].bottom - $0 + pitch / 2) / pitch } ?? 1
            text += repeatElement(.lineFeed, count: min(max(1, lines), 8))
            previousBottom = row[0].bottom
            var (column, right) = (0, margin)
            for fragment in row.sorted(by: { $0.left < $1.left }) {
                let gap = Int((Double(fragment.left - right) / letterWidth + 0.5).rounded(.down))
                let spaces = min(max(0, gap), max(1, 160 - column))
                text += repeatElement(.space, count: spaces) + fragment.text
                (column, right) = (column + spaces + fragment.text.count, fragment.right)
            }
        }
        text.append(.lineFeed)
    }

    func read() throws(Diagnostic) -> Document {
        func page(ofLine line: Int) -> Int { max(1, pageStarts.partitionPoint { $0 > line }) }
        var document: Document
        do {
            document = try TextReader.read(text)
        } catch {
            throw .error(line: page(ofLine: error.line), error.message)
        }
        // A page has a footer, and often a heading, so only what holds a keyword may give the page's reason.
        let lines = text.lineRanges()
        document.omissions.removeAll { omission in
            !lines[(omission.lines.lowerBound - 1..<omission.lines.upperBound).clamped(to: lines.indices)].contains(
                where: text.hasKeyword)
        }
        document.renumber(page(ofLine:))
        for (index, line) in lines.enumerated() {
            document.source += text[text.trimmed(line)]
            document.source.append(page(ofLine: index + 2) > page(ofLine: index + 1) ? .lineFeed : .space)
        }
        return document
    }
}

extension Document {
    fileprivate mutating func renumber(_ page: (Int) -> Int) {
        lines.renumber(page)
        for index in sections.indices { sections[index].line = page(sections[index].line) }
        for index in warnings.indices { warnings[index].line = page(warnings[index].line) }
        for (index, omission) in omissions.enumerated() {
            omissions[index].lines = page(omission.lines.lowerBound)...page(omission.lines.upperBound)
        }
    }
}
