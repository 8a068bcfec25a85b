import MusterModel

/// Assembles a document in reading order.
struct DocumentBuilder {
    var document: Document = Document()
    /// Where each line of the latest passage went in the text.
    var copies: [(source: Range<Int>, destination: Int)] = []
    /// Where the latest code span ends.
    var codeEnd: Int = 0
    private var blockStart: Int = 0
    /// The index of the section that the next block goes in.
    var section: Int?
    /// The number of the next block, should that be an item.
    var itemLabel: ItemLabel?
    private var openSections: [(index: Int, level: Int)] = []

    init(capacity: Int) {
        document.text.reserveCapacity(capacity + 16)
        document.lines.reserveCapacity(capacity / 48)
        document.blocks.reserveCapacity(capacity / 100)
    }

    var isBlockOpen: Bool { document.text.count > blockStart }

    mutating func openSection(number: String?, title: String, level: Int, line: Int, anchor: String? = nil) {
        while let last = openSections.last, last.level >= level { openSections.removeLast() }
        section = document.sections.count
        document.sections.append(
            Section(number: number, title: title, parent: openSections.last?.index, line: line, anchor: anchor))
        openSections.append((document.sections.count - 1, level))
    }

    /// Returns to the enclosing section, for text that follows a subsection.
    mutating func closeSection() {
        _ = openSections.popLast()
        section = openSections.last?.index
    }

    mutating func omit(lines first: Int, _ last: Int, as reason: Exclusion.Reason) {
        document.omissions.append(Omission(lines: first...max(first, last), reason: reason))
    }

    /// Adds a trimmed line to the open block.
    mutating func appendLine(_ source: [UInt8], _ range: Range<Int>, line: Int) {
        guard !range.isEmpty else { return }
        if isBlockOpen {
            switch LineJoint(after: document.text, before: source, range) {
            case .space: document.text.append(.space)
            case .tight: break
            case .withoutHyphen: document.text.removeLast()
            }
        }
        document.lines.mark(offset: document.text.count, line: line)
        document.text.append(source, range)
    }

    /// Ends the open block. An empty one is dropped, unless it is a cell, which holds its column's place.
    mutating func closeBlock(_ kind: Block.Kind, depth: Int, column: Int = 0) {
        var block = Block(
            kind: kind, range: blockStart..<document.text.count, section: section, depth: depth, column: column)
        guard !block.range.isEmpty || block.isCell else { return }
        if kind == .item { block.label = itemLabel }
        itemLabel = nil
        document.blocks.append(block)
        document.text.append(.lineFeed)
        blockStart = document.text.count
    }

    /// Captions the code blocks or the cells that were added since there were `firstBlock` blocks.
    mutating func caption(from firstBlock: Int, label: String, title: String, anchor: String? = nil) {
        let added = (firstBlock..<document.blocks.count).filter {
            document.blocks[$0].kind == .code || document.blocks[$0].isCell
        }
        let end = added.last.map { $0 + 1 } ?? document.blocks.count
        document.captions.append(
            Caption(label: label, title: title, blocks: (added.first ?? end)..<end, anchor: anchor))
    }

    /// Gives the document's own id to the blocks that were added since there were `firstBlock` blocks.
    mutating func mark(from firstBlock: Int, name: String) {
        guard firstBlock < document.blocks.count, let last = document.blocks.last else { return }
        let range = document.blocks[firstBlock].range.lowerBound..<last.range.upperBound
        document.marks.append(Mark(name: name, range: range))
    }
}
