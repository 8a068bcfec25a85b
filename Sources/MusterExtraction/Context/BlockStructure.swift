import MusterModel

/// How blocks belong together: which one introduces a list, names a definition, or shares a table's row.
struct BlockStructure {
    private let document: Document
    private let blocks: [Block]
    private let text: [UInt8]
    /// For each block, the nearest one before it in its section that is less deep; -1 where there is none.
    private var parents: [Int32] = []
    /// For each cell, the first cell of its table's header; -1 where there is none.
    private var headers: [Int32] = []
    /// The first cell of each table, in order.
    private var tableStarts: [Int] = []

    init(_ document: Document) {
        self.document = document
        blocks = document.blocks
        text = document.text
        parents.reserveCapacity(blocks.count)
        headers.reserveCapacity(blocks.count)
        var header: Int32 = -1
        for (index, block) in blocks.enumerated() {
            var parent = index - 1
            // An example at the margin, between two entries, does not end their list.
            if parent > 0, block.opensListEntry, blocks[parent].kind == .code, blocks[parent - 1].depth >= block.depth {
                parent -= 1
            }
            if parent >= 0 && blocks[parent].section != block.section { parent = -1 }
            while parent >= 0, blocks[parent].depth >= block.depth { parent = Int(parents[parent]) }
            parents.append(Int32(parent))
            if block.isCell, index == 0 || !blocks[index - 1].isCell { tableStarts.append(index) }
            if !block.isCell {
                header = -1
            } else if block.kind == .headerCell && block.column == 0 {
                header = Int32(index)
            }
            headers.append(header)
        }
    }

    func parent(of index: Int) -> Int? { parents[index] < 0 ? nil : Int(parents[index]) }

    /// The term of the definition that a block is part of.
    func term(of index: Int) -> Range<Int>? {
        guard let parent = parent(of: index), blocks[parent].kind == .term, blocks[index].kind == .paragraph else {
            return nil
        }
        return blocks[parent].range
    }

    /// The text that stands just above the term of a block, where that text is a definition too.
    func definition(before index: Int) -> Range<Int>? {
        index > 2 && blocks[index - 1].kind == .term && term(of: index - 2) != nil ? blocks[index - 2].range : nil
    }

    /// The block that introduces the list that a block is in.
    func leadIn(of index: Int) -> Int? {
        guard let parent = parent(of: index) else { return nil }
        if blocks[index].opensListEntry || !blocks[parent].opensListEntry {
            return blocks[parent].kind == .code || blocks[parent].isCell ? nil : parent
        }
        return leadIn(of: parent)
    }

    /// The entry before a list entry, at the same level of the same list.
    func entry(before index: Int) -> Int? {
        guard index > 0, blocks[index].opensListEntry, blocks[index - 1].section == blocks[index].section else {
            return nil
        }
        var candidate = Optional(index - 1)
        while let inner = candidate, blocks[inner].depth > blocks[index].depth { candidate = parent(of: inner) }
        return candidate.flatMap { blocks[$0].depth == blocks[index].depth && blocks[$0].opensListEntry ? $0 : nil }
    }

    /// The first cell of a cell's table.
    func startOfTable(at index: Int) -> Int { tableStarts[tableStarts.partitionPoint { $0 > index } - 1] }

    /// The paragraph just before a block, in its section.
    func paragraph(before index: Int) -> Int? {
        let previous = (0..<index).suffix(3).last { blocks[$0].kind != .code }
        return previous.flatMap {
            blocks[$0].section == blocks[index].section && !blocks[$0].isCell && blocks[$0].kind != .term ? $0 : nil
        }
    }

    /// The list that follows a block, with its nesting.
    func list(after index: Int) -> [ListItem] {
        var openDepths: [Int] = []
        return entries(after: index).map { entry in
            let depth = blocks[entry.lowerBound].depth
            while let last = openDepths.last, last >= depth { openDepths.removeLast() }
            openDepths.append(depth)
            return ListItem(spannedText(ofEntry: entry), depth: openDepths.count - 1)
        }
    }

    /// The blocks of each entry of the list that follows a block. A nested entry is an entry of its own.
    private func entries(after index: Int) -> [Range<Int>] {
        let leadIn = blocks[index]
        guard index + 1 < blocks.count, blocks[index + 1].opensListEntry else { return [] }
        let listDepth = blocks[index + 1].depth
        var entries: [Range<Int>] = []
        for next in index + 1..<blocks.count {
            let block = blocks[next]
            guard block.section == leadIn.section, block.depth > leadIn.depth,
                block.opensListEntry || block.depth > listDepth
            else { break }
            if block.opensListEntry {
                entries.append(next..<next + 1)
            } else if let last = entries.last {
                entries[entries.count - 1] = last.lowerBound..<next + 1
            }
        }
        return entries
    }

    func text(ofEntry entry: Range<Int>) -> String { spannedText(ofEntry: entry).plain }

    private func spannedText(ofEntry entry: Range<Int>) -> SpannedText {
        blocks[entry].map { block in
            let needsColon = block.kind == .term && entry.count > 1 && !text.has(suffix: ":", in: block.range)
            return document.spannedText(block.range) + (needsColon ? ":" : "")
        }.joined(separator: " ")
    }

    /// The cells of a cell's row, up to twelve on either side of it.
    func row(of index: Int) -> Range<Int> {
        var (start, end) = (index, index + 1)
        while start > max(0, index - 12), blocks[start - 1].isCell, continuesRow(start) { start -= 1 }
        while end < min(blocks.count, index + 13), blocks[end].isCell, continuesRow(end) { end += 1 }
        return start..<end
    }

    private func continuesRow(_ index: Int) -> Bool {
        blocks[index].column > 0 && blocks[index].column >= blocks[index - 1].column
    }

    /// The heading of a cell's column.
    func columnHeading(of index: Int) -> Range<Int>? {
        guard headers[index] >= 0, blocks[index].kind == .cell else { return nil }
        let heading = row(of: Int(headers[index])).first { blocks[$0].column == blocks[index].column }
        return heading.flatMap { blocks[$0].range.isEmpty ? nil : blocks[$0].range }
    }

    /// The other cells of the row, and this one's heading: "Code: 2; Meaning: Jammed; Handling:".
    func rowContext(of index: Int) -> SpannedText? {
        func label(_ cell: Int) -> SpannedText? { columnHeading(of: cell).map { document.spannedText($0) + ":" } }
        let others = row(of: index).filter { blocks[$0].column != blocks[index].column && !blocks[$0].range.isEmpty }
        let parts = others.map { (label($0).map { $0 + " " } ?? "") + document.spannedText(blocks[$0].range) }
        if let own = label(index) { return (parts + [own]).joined(separator: "; ") }
        return parts.isEmpty ? nil : parts.joined(separator: "; ") + ":"
    }
}
