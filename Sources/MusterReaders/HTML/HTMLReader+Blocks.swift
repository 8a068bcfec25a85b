import MusterModel

extension HTMLReader {
    /// Word has no lists: it indents a paragraph, and writes the bullet as text.
    mutating func readParagraph(_ index: Int) {
        if tree.has(.code, index), cellKind == nil { return readCode(index) }
        endParagraph()
        let outer = indent
        if let style = tree.nodes[index][.style] { indent += Self.margin(in: style) }
        bullet = writtenBullet(of: index)
        if let bullet {
            indent = max(indent, outer + 1)
            readEntry(index, as: .item, label: label(writtenIn: bullet))
        } else {
            readBlock(index)
        }
        indent = outer
    }

    /// The left margin of a style, in sixths of the half inch by which Word indents a list.
    private static func margin(in style: String) -> Int {
        let text = Array(style.utf8)
        guard let key = text.find(text: "margin-left:", in: text.indices) else { return 0 }
        let value = text.trimmed(key + 12..<text.count)
        let unit = text.skip(in: value.prefix(8)) { $0.isDigit || $0 == "." }..<text.count
        let points: Double = text.has(prefix: "in", in: unit) ? 72 : text.has(prefix: "cm", in: unit) ? 28.35 : 1
        return Int(min((Double(text.string(value.lowerBound..<unit.lowerBound)) ?? 0) * points, 600) / 6)
    }

    /// A bullet or a number that stands alone, before an element of blanks that takes the place of a tab.
    private func writtenBullet(of paragraph: Int) -> Int? {
        guard let first = tree.firstText(in: paragraph), first + 2 < tree.nodes[paragraph].end else { return nil }
        let sign = tree.text.trimmed(tree.nodes[first].text)
        guard sign.count <= 6, tree.name(of: first + 1) == .span, tree.nodes[first + 2].text.count >= 2,
            !tree.hasText(first + 1)
        else { return nil }
        // In a font of symbols, any one character can be a bullet.
        let isOneSign = tree.text[sign].count(where: \.startsScalar) == 1 && !tree.text[sign.lowerBound].isDigit
        return isOneSign || isListMarker(sign) ? first : nil
    }

    private func isListMarker(_ text: Range<Int>) -> Bool {
        text.count <= 6 && ListMarker(Array(tree.text[text]) + " x".utf8, 0..<text.count + 2)?.content == text.count + 1
    }

    private func label(writtenIn node: Int) -> ItemLabel? {
        ItemLabel(tree.text[tree.text.trimmed(tree.nodes[node].text)])
    }

    mutating func readList(_ index: Int) {
        endParagraph()
        let outerCounter = itemCounter
        defer { itemCounter = outerCounter }
        itemCounter = tree.nodes[index][.type].map { ListCounter(type: $0, start: tree.nodes[index][.start]) }
        indent += Self.listIndent
        readBlock(index)
        indent -= Self.listIndent
        kind = .paragraph
    }

    mutating func readEntry(_ index: Int, as entryKind: Block.Kind, label: ItemLabel? = nil) {
        endParagraph()
        builder.itemLabel = label
        kind = entryKind
        readChildren(of: index)
        endParagraph()
        kind = .paragraph
    }

    /// A term such as "1." or "o" is a bullet made by hand, and its definition is the item.
    mutating func readTerm(_ index: Int) {
        let isPlain = tree.nodes[index].end == index + 2
        guard !tree.hasText(index) || isPlain && isListMarker(tree.text.trimmed(tree.nodes[index + 1].text)) else {
            return readEntry(index, as: .term)
        }
        endParagraph()
        builder.itemLabel = isPlain ? label(writtenIn: index + 1) : nil
        kind = .item
    }

    mutating func readFigureOrTable(_ index: Int) {
        endParagraph()
        let (firstBlock, firstCaption, outerGrid) = (builder.document.blocks.count, captions.count, grid)
        grid = TableGrid()
        boldRow = tree.descendants(of: index).first { tree.name(of: $0) == .row }.flatMap { isBold($0) ? $0 : nil }
        readBlock(index)
        grid = outerGrid
        guard captions.count == firstCaption + 1,
            tree.children(of: index).contains(where: { tree.name(of: $0) == .caption })
        else { return }
        captions[firstCaption].blocks = firstBlock..<builder.document.blocks.count
        captions[firstCaption].anchor = tree.nodes[index][.id]
    }

    private func isBold(_ row: Int) -> Bool {
        var node = row + 1
        while node < tree.nodes[row].end, tree.text.trimmed(tree.nodes[node].text).isEmpty {
            node = tree.name(of: node) == .bold ? tree.nodes[node].end : node + 1
        }
        return node >= tree.nodes[row].end && tree.hasText(row)
    }

    mutating func readCaption(_ index: Int, isOfFigure: Bool) {
        let (label, end) = tree.label(of: index)
        let isWhole = !(end..<max(end, tree.nodes[index].end)).contains(where: tree.hasText)
        guard isWhole, !label.isEmpty else { return readBlock(index) }
        if isOfFigure { figures += 1 }
        // ReSpec and Bikeshed will number a source's figures.
        let unwritten = isOfFigure && outline.dialect != .published ? "Figure \(figures)" : ""
        var caption = LooseCaption(Array(label.utf8), isMarked: true) ?? LooseCaption(label: unwritten, title: label)
        omit(index, as: .heading)
        caption.place = builder.document.blocks.count
        captions.append(caption)
    }

    mutating func readRow(_ index: Int) {
        endParagraph()
        if isReferenceEntry(index) { return readReferenceEntry(index) }
        grid.startRow()
        readChildren(of: index)
        grid.skipTakenColumns(in: &builder)
    }

    /// The older xml2rfc sets its bibliography as a table, which is a list of definitions in every other form.
    private func isReferenceEntry(_ row: Int) -> Bool {
        guard let first = tree.firstText(in: row),
            tree.text.has(prefix: "[", in: tree.text.trimmed(tree.nodes[first].text))
        else { return false }
        return builder.document.sections.last?.title.plainWords.last == "references"
    }

    private mutating func readReferenceEntry(_ row: Int) {
        indent += Self.listIndent
        kind = .term
        for child in tree.children(of: row) {
            if tree.name(of: child) == .text { appendText(child) } else { readBlock(child) }
        }
        indent -= Self.listIndent
    }

    mutating func readCell(_ index: Int, as kind: Block.Kind) {
        // A table that lays out a page holds whole sections.
        if tree.descendants(of: index).contains(where: { tree.name(of: $0).isHeading && outline.entries[$0] != nil }) {
            return readBlock(index)
        }
        endParagraph()
        grid.skipTakenColumns(in: &builder)
        let (blocksBefore, outer) = (builder.document.blocks.count, cellKind)
        cellKind = kind
        readBlock(index)
        if builder.document.blocks.count == blocksBefore {
            builder.closeBlock(kind, depth: 2 * indent, column: grid.column)
        }
        cellKind = outer
        grid.endCell(rowspan: tree.nodes[index][.rowspan], colspan: tree.nodes[index][.colspan], in: &builder)
    }

    mutating func readCode(_ index: Int) {
        endParagraph()
        var node = index + 1
        while node < tree.nodes[index].end {
            if tree.has(.navigation, node) || tree.isPermalink(node) {
                omit(node, as: .navigation)
                node = tree.nodes[node].end
                continue
            }
            if tree.name(of: node) == .lineBreak { passage.append([.space]) }
            if tree.name(of: node) == .text {
                passage.advance(to: tree.nodes[node].line)
                passage.append(lines: tree.text, tree.nodes[node].text)
            }
            node += 1
        }
        builder.add(passage, as: .code, depth: 2 * indent)
        passage.removeAll()
    }
}
