import MusterModel

/// Reads HTML: published pages, and the sources of ReSpec and Bikeshed.
struct HTMLReader {
    let tree: HTMLTree
    let outline: HTMLOutline
    var builder: DocumentBuilder
    var passage: Passage = Passage(line: 1)
    /// What the text gathered next will be: the first paragraph in a list entry is its item.
    var kind: Block.Kind = .paragraph
    /// How far the text is indented. A list adds `listIndent`, and Word's margins lie in between.
    var indent: Int = 0
    var grid: TableGrid = TableGrid()
    /// Inside a cell, paragraphs and lists do not start blocks of their own kind.
    var cellKind: Block.Kind?
    var captions: [LooseCaption] = []
    /// The node of a first row in bold type, which is how Word writes the headings of columns.
    var boldRow: Int?
    var figures: Int = 0
    /// The number of spans that are open, which a line break must not cut.
    var inlineDepth: Int = 0
    /// The node of a bullet that Word wrote as text.
    var bullet: Int?
    /// That of the innermost list, if it is numbered.
    var itemCounter: ListCounter?
    private var sections = SectionStack()
    /// What the elements around the text say of it.
    private var isNormative: Bool?
    private var isInContents = false

    static let listIndent: Int = 6

    static func read(_ tree: HTMLTree, dialect: HTMLDialect) -> Document {
        var reader = HTMLReader(tree: tree, outline: HTMLOutline(tree, dialect: dialect))
        reader.readBlock(0)
        var document = reader.builder.document
        (document.title, document.name) = (reader.outline.title, reader.outline.name)
        document.captions = LooseCaption.place(reader.captions, among: document.blocks)
        document.marks.sort { $0.range.lowerBound < $1.range.lowerBound }
        return document
    }

    private init(tree: HTMLTree, outline: HTMLOutline) {
        (self.tree, self.outline) = (tree, outline)
        builder = DocumentBuilder(capacity: tree.text.count)
    }

    mutating func readChildren(of parent: Int) { read(tree.descendants(of: parent), parent: parent) }

    private mutating func read(_ nodes: Range<Int>, parent: Int) {
        var index = nodes.lowerBound
        while index < nodes.upperBound {
            if tree.name(of: index) == .text {
                appendText(index)
            } else if let reason = reasonToOmit(index) {
                omit(index, as: reason)
            } else if tree.nodes[index].tag.traits.isEmpty {
                readElement(index, parent: parent)
            } else {
                readWithTraits(index, parent: parent)
            }
            index = tree.nodes[index].end
        }
    }

    private func reasonToOmit(_ index: Int) -> Exclusion.Reason? {
        let name = tree.name(of: index)
        if index == outline.titleNode || name == .title { return .heading }
        guard let reason = reasonFromMarkup(index, name: name) else { return nil }
        // An element that is never closed swallows the document after it, which must not be lost with it.
        let holdsSections = tree.descendants(of: index).lazy.filter { outline.entries[$0] != nil }.prefix(2).count == 2
        let holdsNumberedSection = tree.descendants(of: index).contains { outline.entries[$0]?.number != nil }
        return (holdsSections || holdsNumberedSection) && tree.holdsKeyword(index) ? nil : reason
    }

    private func reasonFromMarkup(_ index: Int, name: HTMLName) -> Exclusion.Reason? {
        switch name {
        case .drawing: return .code
        case .template: return .markup
        case .navigation: return tree.has(.contents, index) ? .tableOfContents : .navigation
        case .link where tree.isPermalink(index): return .navigation
        case .span where tree.has(.hasTooltip, index): return .markup
        case .pre where tree.has(.settings, index): return .frontMatter
        case .struckOut where tree.holdsBlock(index): return .struckOut
        case .list
        where isInContents && tree.descendants(of: index).prefix(8).contains(where: { tree.name(of: $0) == .link }):
            return .tableOfContents
        default: break
        }
        let traits = tree.nodes[index].tag.traits
        if traits.isEmpty { return nil }
        if traits.contains(.contents), !name.isHeading { return .tableOfContents }
        if traits.contains(.navigation) { return .navigation }
        if traits.contains(.hidden) { return .markup }
        let isFrontMatter = traits.contains(.frontMatter) && name.isBlock || traits.contains(.header) && name == .table
        return isFrontMatter && builder.document.sections.isEmpty ? .frontMatter : nil
    }

    /// Only an element with a keyword is noted, since a line of a page can hold many elements.
    mutating func omit(_ index: Int, as reason: Exclusion.Reason) {
        if tree.name(of: index).isBlock { endParagraph() }
        if tree.holdsKeyword(index) {
            builder.omit(lines: tree.nodes[index].line, tree.nodes[index].lastLine, as: reason)
        }
    }

    private mutating func readWithTraits(_ index: Int, parent: Int) {
        if tree.has(.include, index) { warnOfUnread("the include", index) }
        let outer = isNormative
        defer { isNormative = outer }
        if tree.has([.informative, .normative], index) { isNormative = tree.has(.normative, index) }
        if tree.has(.keyword, index), !tree.name(of: index).isBlock { return readKeyword(index) }
        guard tree.has(.assertion, index), let id = tree.nodes[index][.id] else {
            return readElement(index, parent: parent)
        }
        if tree.name(of: index).isBlock || tree.holdsBlock(index) {
            endParagraph()
            let first = builder.document.blocks.count
            readElement(index, parent: parent)
            endParagraph()
            builder.mark(from: first, name: id)
        } else {
            passage.advance(to: tree.nodes[index].line)
            passage.openMark(id)
            inlineDepth += 1
            readElement(index, parent: parent)
            inlineDepth -= 1
            passage.closeSpan()
        }
    }

    private mutating func readElement(_ index: Int, parent: Int) {
        switch tree.name(of: index) {
        case .heading: readHeading(index)
        case .section: readSection(index)
        case .paragraph where tree.has(.heading, index): readHeading(index)
        case .paragraph where tree.name(of: parent) == .quote && tree.has(.plainList, parent):
            readEntry(index, as: .item)
        case .paragraph: readParagraph(index)
        case .block, .definition: readBlock(index)
        case .list: readList(index)
        case .quote: if tree.has(.plainList, index) { readList(index) } else { readBlock(index) }
        case .item:
            itemCounter?.skip()
            readEntry(index, as: .item, label: itemCounter?.itemLabel)
        case .term: readTerm(index)
        case .table, .figure: readFigureOrTable(index)
        case .caption: readCaption(index, isOfFigure: tree.name(of: parent) == .figure)
        case .row: readRow(index)
        case .headerCell: readCell(index, as: .headerCell)
        case .cell: readCell(index, as: parent == boldRow ? .headerCell : .cell)
        case .pre: readCode(index)
        case .frame: warnOfUnread("the frame", index)
        default: readInline(index)
        }
    }

    mutating func readBlock(_ index: Int) {
        endParagraph()
        readChildren(of: index)
        endParagraph()
    }

    private mutating func readSection(_ index: Int) {
        endParagraph()
        let count = builder.document.sections.count
        if let entry = outline.entries[index] { open(entry, line: tree.nodes[index].line) }
        readBlock(index)
        sections.close(since: count, in: &builder)
        if builder.document.sections.count > count { isInContents = false }
    }

    private mutating func readHeading(_ index: Int) {
        guard let entry = outline.entries[index] else { return readParagraph(index) }
        endParagraph()
        let first = tree.nodes[index].line
        if entry.title.hasKeyword { builder.omit(lines: first, tree.nodes[entry.end - 1].lastLine, as: .heading) }
        open(entry, line: first)
        read(entry.end..<max(entry.end, tree.nodes[index].end), parent: index)
        endParagraph()
    }

    private mutating func open(_ entry: HTMLOutline.Entry, line: Int) {
        sections.open(
            number: entry.number, title: entry.title, rank: entry.rank, line: line, anchor: entry.anchor, in: &builder)
        builder.document.sections[builder.document.sections.count - 1].isNormative = isNormative
        isInContents = entry.title.utf8.count < 24 && CustomaryTitle.isContents(entry.title)
        kind = .paragraph
    }

    private mutating func warnOfUnread(_ what: String, _ index: Int) {
        let source = tree.nodes[index][.source] ?? String(tree.label(of: index).text.prefix(200))
        // An example that is kept in a file of its own is code, and would give no requirement.
        guard tree.name(of: index) != .pre || tree.nodes[index][.source] == nil else { return }
        if let warning = UnreadContent.warning(
            what, source: source, isInReferences: false, line: tree.nodes[index].line)
        {
            builder.document.warnings.append(warning)
        }
    }

    mutating func endParagraph() {
        guard !passage.bytes.isEmpty || !passage.annotations.isEmpty else { return }
        let depth = max(0, 2 * indent - (kind == .paragraph ? 0 : 1))
        if passage.isBlank {
            builder.add(passage, as: .paragraph, depth: depth)
        } else if kind == .paragraph, cellKind == nil, var caption = LooseCaption(passage.bytes) {
            caption.place = builder.document.blocks.count
            captions.append(caption)
            if caption.title.hasKeyword { builder.omit(lines: passage.firstLine, passage.lastLine, as: .heading) }
        } else {
            builder.add(passage, as: cellKind ?? kind, depth: depth, column: cellKind == nil ? 0 : grid.column)
            kind = .paragraph
        }
        passage.removeAll()
    }
}
