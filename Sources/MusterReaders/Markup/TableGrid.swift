import MusterModel

/// Finds the column of each cell of a table whose cells can span rows and columns. A short cell that spans rows is
/// repeated in each, and a heading over each of its columns, since they say what the other cells are about.
struct TableGrid {
    private struct TallCell {
        var columns: Range<Int>
        var lastRow: Int
        var block: Block
    }

    private(set) var column: Int = 0
    private var row: Int = 0
    /// By their first column.
    private var tallCells: [Int: TallCell] = [:]

    /// Bounds how much text a few bytes of input can make.
    private static let longestSpan: Int = 100

    mutating func startRow() {
        row += 1
        column = 0
    }

    /// Moves past the columns that cells of earlier rows take up. Call it before each cell and at a row's end.
    mutating func skipTakenColumns(in builder: inout DocumentBuilder) {
        while !tallCells.isEmpty, let cell = tallCells[column], cell.lastRow >= row {
            builder.repeatCell(cell.block, column: column)
            column = cell.columns.upperBound
        }
    }

    /// Call it once the cell's blocks are in `builder`.
    mutating func endCell(rowspan: String?, colspan: String?, in builder: inout DocumentBuilder) {
        let columns = column..<column + Self.length(of: colspan)
        column = columns.upperBound
        guard let block = builder.document.blocks.last else { return }
        let rows = Self.length(of: rowspan)
        if rows > 1 {
            tallCells[columns.lowerBound] = TallCell(columns: columns, lastRow: row + rows - 1, block: block)
        }
        for later in columns.dropFirst() where block.kind == .headerCell { builder.repeatCell(block, column: later) }
    }

    private static func length(of span: String?) -> Int { min(max(1, span.flatMap { Int($0) } ?? 1), longestSpan) }
}

extension DocumentBuilder {
    /// A keyword must count once, so a cell that has one is repeated as an empty cell.
    fileprivate mutating func repeatCell(_ cell: Block, column: Int) {
        if cell.range.count <= 100, !document.text.hasKeyword(in: cell.range) {
            let text = Array(document.text[cell.range])
            appendLine(text, text.indices, line: document.lines.line(at: cell.range.lowerBound))
        }
        closeBlock(cell.kind, depth: cell.depth, column: column)
    }
}
