import MusterModel

/// Reads RFC XML, versions 2 and 3.
struct XMLReader {
    private let tree: XMLTree
    private let numbering: XMLNumbering
    private var builder: DocumentBuilder
    private var passage = Passage(line: 1)
    /// What the text gathered next will be: the first paragraph in a list entry is its item.
    private var kind: Block.Kind = .paragraph
    private var listDepth = 0
    private var sectionLevel = 0
    private var grid = TableGrid()
    private var declaredColumns = 0
    /// Inside a cell, paragraphs and lists do not start blocks of their own kind.
    private var cellKind: Block.Kind?

    static func read(_ input: UnicodeInput) throws(Diagnostic) -> Document {
        var bytes = input.bytes
        // XML ends a line at a lone carriage return too, but libxml2 counts only line feeds.
        var position = 0
        while let index = bytes.find("\r", in: position..<bytes.count) {
            if bytes[orZero: index + 1] != "\n" { bytes[index] = .lineFeed }
            position = index + 1
        }
        // XML allows nothing before its declaration, but a pasted document often has a blank line there.
        let start = bytes.skip(in: bytes.indices) { $0.isBlank }
        if start > 0, bytes.has(prefix: "<?xml", in: start..<bytes.count),
            let end = bytes.find(text: "?>", in: start..<bytes.count)
        {
            bytes.replaceSubrange(0..<end + 2, with: bytes[start..<end + 2] + bytes[..<start])
        }
        let tree = try XMLTreeParser.parse(bytes, ignoringDeclaredEncoding: input.isSurelyUTF8 || declaresASCII(bytes))
        var reader = XMLReader(
            tree: tree, numbering: XMLNumbering(tree), builder: DocumentBuilder(capacity: tree.text.count))
        reader.builder.document.warnings = tree.warnings
        reader.builder.document.name =
            tree.nodes[0][.number].flatMap { Int($0) }.map { "rfc\($0)" } ?? tree.nodes[0][.docName] ?? ""
        // The declarations of entities such as &MUST; stand before the root.
        reader.builder.omit(lines: 1, tree.nodes[0].line, as: .markup)
        reader.builder.document.omissions += tree.markupWithKeywords.map { Omission(lines: $0, reason: .markup) }
        for comment in tree.comments {
            reader.builder.omit(lines: comment.lowerBound, comment.upperBound, as: .comment)
        }
        reader.readChildren(of: 0)
        reader.endParagraph()
        return reader.builder.document
    }

    /// A file that says US-ASCII and holds more was saved as UTF-8, of which ASCII is a part.
    private static func declaresASCII(_ bytes: [UInt8]) -> Bool {
        let declaration = 0..<(bytes.find(">", in: bytes.indices) ?? 0)
        return bytes.has("ASCII", in: declaration) || bytes.has("ascii", in: declaration)
    }

    private mutating func readChildren(of parent: Int) {
        var index = parent + 1
        while index < tree.nodes[parent].end {
            read(index, parent: parent)
            index = tree.nodes[index].end
        }
    }

    private mutating func read(_ index: Int, parent: Int) {
        var node: XMLNode { tree.nodes[index] }
        switch tree.nodes[index].tag {
        case .characters: appendText(index)
        case .front: readFront(index)
        case .section, .appendix:
            readSection(index, number: numbering.sectionNumbers[index], title: tree.title(of: index))
        case .name: omit(node, as: .heading)
        case .references, .reference, .referencegroup: omit(node, as: .reference)
        case .cref: omit(node, as: .comment)
        case .iref, .displayreference, .description: omit(node, as: .markup)
        case .include: warnOfInclude(node)
        case .artwork, .sourcecode, .artset, .svg: readCode(index)
        case .list, .ul, .ol, .dl: readList(index)
        case .li, .lt: readEntry(index, as: .item)
        case .t where tree.nodes[parent].tag == .list: readEntry(index, as: .item)
        case .dt: readEntry(index, as: .term)
        case .figure, .texttable, .table: readFigureOrTable(index)
        case .tr: readRow(index)
        case .ttcol, .th: readCell(index, as: .headerCell)
        case .c, .td: readCell(index, as: .cell)
        case .t, .dd, .aside, .blockquote, .note, .preamble, .postamble:
            endParagraph()
            readChildren(of: index)
            endParagraph()
        case .vspace: endParagraphUnlessRunOn()
        case .br where cellKind == .cell && SentenceEnd.isAtLineBreak(inCell: passage.bytes): endParagraph()
        case .br: passage.append([.space])
        case .xref, .relref, .eref: readReference(index)
        case .contact, .author: readPerson(index)
        case .tt: readSpan(index, as: .code)
        case .spanx where node[.style] == "verb": readSpan(index, as: .code)
        case .sup: readSpan(index, as: .superscript)
        case .del: readSpan(index, as: .struckOut(""))
        case .sub:
            passage.append(label: "_")
            readChildren(of: index)
        default: readChildren(of: index)
        }
    }

    private mutating func appendText(_ index: Int) {
        let text = tree.nodes[index].text
        if passage.bytes.isEmpty, passage.innermostOpen == nil, tree.text.trimmed(text).isEmpty { return }
        passage.advance(to: tree.nodes[index].line)
        passage.append(lines: tree.text, text)
    }

    private mutating func readSpan(_ index: Int, as kind: Span.Kind) {
        passage.advance(to: tree.nodes[index].line)
        passage.openSpan(kind)
        readChildren(of: index)
        passage.closeSpan()
    }

    private mutating func readReference(_ index: Int) {
        let node = tree.nodes[index]
        passage.advance(to: node.line)
        passage.openSpan(.reference(target: node[.target] ?? ""))
        if tree.hasText(index) {
            if node.tag != .eref { passage.append(label: numbering.prefix(ofReference: node)) }
            readChildren(of: index)
            if node.tag != .eref { passage.append(label: numbering.suffix(ofReference: node)) }
        } else {
            passage.append(label: node.tag == .eref ? node[.target] ?? "" : numbering.text(ofReference: node))
        }
        passage.closeSpan()
    }

    private mutating func readPerson(_ index: Int) {
        passage.advance(to: tree.nodes[index].line)
        if tree.nodes[index].tag == .contact, tree.hasText(index) { readChildren(of: index) }
        let node = tree.nodes[index]
        passage.append(
            label: node[.fullname] ?? [node[.initials], node[.surname]].compactMap { $0 }.joined(separator: " "))
    }

    private mutating func readFront(_ front: Int) {
        for index in tree.children(of: front) {
            let node = tree.nodes[index]
            if node.tag == .title { builder.document.title = tree.plainText(of: index) }
            if node.tag == .seriesInfo, node[.name] == "Internet-Draft", builder.document.name.isEmpty {
                builder.document.name = node[.value] ?? ""
            }
            switch node.tag {
            case .characters: break
            case .abstract: readSection(index, number: nil, title: "Abstract")
            case .note: readSection(index, number: nil, title: tree.title(of: index))
            case .toc: omit(node, as: .tableOfContents)
            default: omit(node, as: .frontMatter)
            }
        }
    }

    private mutating func readSection(_ index: Int, number: String?, title: String) {
        endParagraph()
        builder.omit(lines: tree.nodes[index].line, tree.nodes[index].line, as: .heading)
        sectionLevel += 1
        builder.openSection(
            number: number, title: title, level: sectionLevel, line: tree.nodes[index].line,
            anchor: tree.nodes[index][.anchor])
        readChildren(of: index)
        endParagraph()
        builder.closeSection()
        sectionLevel -= 1
    }

    private mutating func readList(_ index: Int) {
        endParagraph()
        listDepth += 1
        readChildren(of: index)
        endParagraph()
        listDepth -= 1
    }

    private mutating func readEntry(_ index: Int, as entryKind: Block.Kind) {
        endParagraph()
        kind = entryKind
        builder.itemLabel = numbering.itemLabels[index] ?? tree.nodes[index][.hangText].flatMap { ItemLabel($0) }
        // A hanging "1." or "o" is a bullet made by hand, not a term.
        if let term = tree.nodes[index][.hangText].map({ Array($0.utf8) }),
            ListMarker(term + " x".utf8, 0..<term.count + 2)?.content != term.count + 1
        {
            kind = .term
            passage.advance(to: tree.nodes[index].line)
            passage.append(term.lazy.map { max($0, .space) })
            endParagraph()
        }
        readChildren(of: index)
        endParagraph()
        kind = .paragraph
    }

    private mutating func readFigureOrTable(_ index: Int) {
        endParagraph()
        let (firstBlock, outerGrid) = (builder.document.blocks.count, grid)
        if tree.nodes[index][.title] != nil { builder.omit(lines: tree.nodes[index].line, 0, as: .heading) }
        grid = TableGrid()
        readChildren(of: index)
        endParagraph()
        grid = outerGrid
        guard let label = numbering.captionLabels[index] else { return }
        builder.caption(
            from: firstBlock, label: label, title: tree.title(of: index), anchor: tree.nodes[index][.anchor])
    }

    private mutating func readRow(_ index: Int) {
        endParagraph()
        grid.startRow()
        readChildren(of: index)
        grid.skipTakenColumns(in: &builder)
    }

    private mutating func readCell(_ index: Int, as kind: Block.Kind) {
        endParagraph()
        let node = tree.nodes[index]
        // Version 2 has no rows: its cells fill the declared columns in turn.
        if node.tag == .ttcol { declaredColumns = grid.column + 1 }
        if node.tag == .c, grid.column >= declaredColumns { grid.startRow() }
        grid.skipTakenColumns(in: &builder)
        let blocksBefore = builder.document.blocks.count
        cellKind = kind
        readChildren(of: index)
        endParagraph()
        if builder.document.blocks.count == blocksBefore {
            builder.closeBlock(kind, depth: 2 * listDepth, column: grid.column)
        }
        cellKind = nil
        grid.endCell(rowspan: node[.rowspan], colspan: node[.colspan], in: &builder)
    }

    /// Of the forms of one figure in an `<artset>`, the one that is text is read.
    private mutating func readCode(_ index: Int) {
        endParagraph()
        omit(tree.nodes[index], as: .code)
        let forms = tree.nodes[index].tag == .artset ? tree.children(of: index).filter(tree.hasText) : []
        let form = forms.first { tree.child(.svg, of: $0) == nil } ?? index
        for node in form..<tree.nodes[form].end where tree.nodes[node].tag == .characters {
            passage.advance(to: tree.nodes[node].line)
            passage.append(lines: tree.text, tree.nodes[node].text)
        }
        builder.add(passage, as: .code, depth: 2 * listDepth)
        passage.removeAll()
    }

    /// Authors use `<vspace>` both between paragraphs and to shape the lines of one sentence.
    private mutating func endParagraphUnlessRunOn() {
        let text = passage.bytes.trimmed(passage.bytes.indices.suffix(400))
        if SentenceEnd.closes(passage.bytes, text) || passage.bytes.wordCount(in: text.prefix(80)) <= 3 {
            endParagraph()
        } else {
            passage.append([.space])
        }
    }

    private mutating func endParagraph() {
        guard !passage.bytes.isEmpty || !passage.annotations.isEmpty else { return }
        let depth = 2 * listDepth - (kind == .paragraph || listDepth == 0 ? 0 : 1)
        if passage.isBlank {
            builder.add(passage, as: .paragraph, depth: depth)
        } else {
            builder.add(passage, as: cellKind ?? kind, depth: depth, column: cellKind == nil ? 0 : grid.column)
            kind = .paragraph
        }
        passage.removeAll()
    }

    private mutating func warnOfInclude(_ node: XMLNode) {
        let warning = UnreadContent.warning(
            "the include", source: node[.href] ?? "", isInReferences: false, line: node.line)
        if let warning { builder.document.warnings.append(warning) }
    }

    private mutating func omit(_ node: XMLNode, as reason: Exclusion.Reason) {
        builder.omit(lines: node.line, node.lastLine, as: reason)
    }
}
