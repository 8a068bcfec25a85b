import MusterModel

/// How blocks belong together: which one introduces a list, names a definition, or shares a table's row.
struct BlockStructure {
    private let blocks: [Block]
    private let text: [UInt8]
    /// For each block, the nearest one before it in its section that is less deep; -1 where there is none.
    private var parents: [Int32] = []
    /// For each cell, the first cell of its table's header; -1 where there is none.
    private var headers: [Int32] = []

    init(_ document: Document) {
        blocks = document.blocks
        text = document.text
        parents.reserveCapacity(blocks.count)
        headers.reserveCapacity(blocks.count)
        var header: Int32 = -1
        for (index, block) in blocks.enumerated() {
            var parent = index - 1
            if parent >= 0 && blocks[parent].section != block.section { parent = -1 }
            while parent >= 0, blocks[parent].depth >= block.depth { parent = Int(parents[parent]) }
            parents.append(Int32(parent))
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

    /// The block that introduces the list that a block is in.
    func leadIn(of index: Int) -> Int? {
        guard let parent = parent(of: index) else { return nil }
        if blocks[index].opensListEntry || !blocks[parent].opensListEntry {
            return blocks[parent].kind == .code || blocks[parent].isCell ? nil : parent
        }
        return leadIn(of: parent)
    }

    /// The paragraph just before a block, in its section.
    func paragraph(before index: Int) -> Int? {
        let previous = (0..<index).suffix(3).last { blocks[$0].kind != .code }
        return previous.flatMap {
            blocks[$0].section == blocks[index].section && !blocks[$0].isCell && blocks[$0].kind != .term ? $0 : nil
        }
    }

    /// The blocks of each entry of the list that follows a block. A nested entry is an entry of its own.
    func entries(after index: Int) -> [Range<Int>] {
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

    func text(ofEntry entry: Range<Int>) -> String {
        var bytes: [UInt8] = []
        for block in blocks[entry] {
            bytes.append(text, block.range)
            if block.kind == .term && entry.count > 1 && bytes.last != UInt8(ascii: ":") {
                bytes.append(UInt8(ascii: ":"))
            }
            bytes.append(.space)
        }
        return bytes.collapsedString(bytes.indices)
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
    func rowContext(of index: Int) -> String? {
        func label(_ cell: Int) -> String { columnHeading(of: cell).map { text.collapsedString($0) + ":" } ?? "" }
        var parts = row(of: index).filter { blocks[$0].column != blocks[index].column && !blocks[$0].range.isEmpty }.map
        { cell in
            (label(cell).isEmpty ? "" : label(cell) + " ") + text.collapsedString(blocks[cell].range)
        }
        if !label(index).isEmpty { parts.append(label(index)) } else if !parts.isEmpty { parts[parts.count - 1] += ":" }
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }
}
