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
    private var column = 0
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
        let node = tree.nodes[index]
        switch node.tag {
        case .characters: appendText(node)
        case .front: readFront(index)
        case .section, .appendix:
            readSection(index, number: numbering.sectionNumbers[index], title: tree.title(of: index))
        case .name: omit(node, as: .heading)
        case .references, .reference, .referencegroup: omit(node, as: .reference)
        case .cref: omit(node, as: .comment)
        case .iref, .displayreference, .description: break
        case .include: warnOfInclude(node)
        case .artwork, .sourcecode, .artset, .svg: readCode(index)
        case .list, .ul, .ol, .dl: readList(index)
        case .li, .lt: readEntry(index, as: .item)
        case .t where tree.nodes[parent].tag == .list: readEntry(index, as: .item)
        case .dt: readEntry(index, as: .term)
        case .texttable, .table, .tr: readTablePart(index)
        case .ttcol, .th: readCell(index, as: .headerCell)
        case .c, .td: readCell(index, as: .cell)
        case .t, .dd, .aside, .blockquote, .note, .preamble, .postamble, .figure:
            endParagraph()
            readChildren(of: index)
            endParagraph()
        case .vspace: endParagraphUnlessRunOn()
        case .br: passage.append([.space])
        case .xref, .relref, .eref, .contact, .author, .sup, .sub: readInline(index)
        default: readChildren(of: index)
        }
    }

    private mutating func appendText(_ node: XMLNode) {
        var start = node.text.lowerBound
        if passage.bytes.isEmpty {
            if tree.text.trimmed(node.text).isEmpty { return }
            passage = Passage(line: passage.lastLine, capacity: 512)
        }
        passage.advance(to: node.line)
        while let end = tree.text.find("\n", in: start..<node.text.upperBound) {
            passage.append(tree.text[start..<end])
            passage.breakLine()
            start = end + 1
        }
        passage.append(tree.text[start..<node.text.upperBound])
    }

    private mutating func readInline(_ index: Int) {
        let node = tree.nodes[index]
        let hasText = (index..<node.end).contains { !tree.text.trimmed(tree.nodes[$0].text).isEmpty }
        passage.advance(to: node.line)
        if node.tag == .sup { passage.append("^".utf8) } else if node.tag == .sub { passage.append("_".utf8) }
        if hasText && node.tag != .author { readChildren(of: index) }
        let label =
            switch node.tag {
            case .xref, .relref: hasText ? numbering.suffix(ofReference: node) : numbering.text(ofReference: node)
            case .eref: hasText ? "" : node[.target] ?? ""
            default: node[.fullname] ?? ""
            }
        passage.append(label.utf8.lazy.map { max($0, .space) })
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
        builder.openSection(number: number, title: title, level: sectionLevel)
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

    private mutating func readTablePart(_ index: Int) {
        endParagraph()
        column = 0
        readChildren(of: index)
    }

    private mutating func readCell(_ index: Int, as kind: Block.Kind) {
        endParagraph()
        // Version 2 has no rows: its cells fill the declared columns in turn.
        if tree.nodes[index].tag == .ttcol { declaredColumns = column + 1 }
        if tree.nodes[index].tag == .c, column >= declaredColumns { column = 0 }
        let blocksBefore = builder.document.blocks.count
        cellKind = kind
        readChildren(of: index)
        endParagraph()
        if builder.document.blocks.count == blocksBefore {
            builder.closeBlock(kind, depth: 2 * listDepth, column: column)
        }
        cellKind = nil
        column += min(max(1, tree.nodes[index][.colspan].flatMap { Int($0) } ?? 1), 1000)
    }

    private mutating func readCode(_ index: Int) {
        endParagraph()
        for node in tree.nodes[index..<tree.nodes[index].end] where node.tag == .characters { appendText(node) }
        builder.add(passage, as: .code, depth: 2 * listDepth)
        passage = Passage(line: passage.lastLine)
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
        guard !passage.bytes.isEmpty else { return }
        if !passage.isBlank {
            let depth = 2 * listDepth - (kind == .paragraph || listDepth == 0 ? 0 : 1)
            builder.add(passage, as: cellKind ?? kind, depth: depth, column: cellKind == nil ? 0 : column)
            kind = .paragraph
        }
        passage = Passage(line: passage.lastLine)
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
