import MusterModel

/// Joins the lines of a table whose author wrapped its cells. Markdown makes a row of each line.
enum WrappedCells {
    static func join(in blocks: inout [MarkdownBlock]) {
        guard blocks.indices.contains(where: { blocks[$0].kind.isCell && opensWithEmptyCell(blocks[$0]) }) else {
            return
        }
        var joined: [MarkdownBlock] = []
        var start = 0
        while start < blocks.count {
            var end = start + 1
            while blocks[start].kind.isCell, end < blocks.count, blocks[end].kind.isCell,
                blocks[end].column == end - start
            { end += 1 }
            let row = blocks[start..<end]
            if opensWithEmptyCell(blocks[start]), continues(joined.suffix(row.count), with: row) {
                for (index, cell) in zip(joined.indices.suffix(row.count), row) {
                    joined[index].passage.append(continuation: cell.passage)
                }
            } else {
                joined += row
            }
            start = end
        }
        blocks = joined
    }

    private static func opensWithEmptyCell(_ block: MarkdownBlock) -> Bool {
        block.kind == .text(.cell) && block.column == 0 && block.passage.isBlank
    }

    /// An empty first cell can also mean "as above", so each cell with text has to read on from the one over it.
    private static func continues(_ above: ArraySlice<MarkdownBlock>, with row: ArraySlice<MarkdownBlock>) -> Bool {
        let pairs = zip(above, row)
        let isAligned = pairs.allSatisfy {
            $0.kind == $1.kind && $0.column == $1.column && $0.passage.lastLine + 1 >= $1.passage.firstLine
        }
        guard above.count == row.count, isAligned else { return false }
        let filled = pairs.filter { !$1.passage.isBlank }
        return !filled.isEmpty && filled.allSatisfy { readsOn(from: $0.passage.bytes, to: $1.passage.bytes) }
    }

    private static func readsOn(from upper: [UInt8], to lower: [UInt8]) -> Bool {
        let tail = upper.trimmed(upper.indices.suffix(400))
        let head = lower.trimmed(lower.indices)
        guard !tail.isEmpty, !SentenceEnd.closes(upper, tail) else { return false }
        if SentenceEnd.dangles(upper, tail) { return true }
        guard upper.wordCount(in: tail) >= 3 else { return false }
        let isSecondRule = upper.hasKeyword(in: tail) && lower.hasKeyword(in: head)
        let opensWithVerb = Keyword(opening: head, of: lower)?.isAdjective == false
        return !isSecondRule && (lower[head.lowerBound].isLowercaseLetter || opensWithVerb)
    }
}
