import MusterModel

/// A table drawn in text: a grid of bars and rules, or columns that spaces keep apart.
struct TextTable {
    /// A cell is a piece of each line that it spans.
    private typealias Cell = [(range: Range<Int>, line: Int)]

    private var rows: [[Cell]] = []
    private var headerRows: Int = 0

    init?(_ page: TextPage, run: Range<Int>) {
        // Bit diagrams have such rules.
        guard run.count >= 2, !page.source.has("+-+-", in: page.bytes(of: run)) else { return nil }
        let rules = run.map { Self.isRule(page, page.lines[$0].range) }
        let body = run.filter { !rules[$0 - run.lowerBound] }
        guard !body.isEmpty else { return nil }
        let pieces: [[Range<Int>]]
        if body.allSatisfy({ page.source.has("|", in: page.lines[$0].range) }) {
            guard rules.contains(true), let cut = Self.cutAtBars(page, body) else { return nil }
            pieces = cut
        } else {
            guard !page.isArtwork(run) || rules.count(where: { $0 }) * 2 >= run.count,
                let cut = Self.cutAtGutters(page, body)
            else { return nil }
            pieces = cut
        }

        // Where rules or empty lines part the rows, a row's first cell may wrap; elsewhere it starts the row.
        let followsRule = body.map { $0 > run.lowerBound && rules[$0 - 1 - run.lowerBound] }
        let isEmpty = pieces.map { $0.allSatisfy { $0.isEmpty } }
        let hasDoubleRule = run.contains {
            rules[$0 - run.lowerBound] && page.source.has("==", in: page.lines[$0].range)
        }
        let partsRows =
            hasDoubleRule && page.firstByte(body[0]) == "|" || followsRule.dropFirst().count { $0 } >= 2
            || isEmpty.contains(true)
        let headerEnd = followsRule.indices.dropFirst().first { followsRule[$0] }
        for (offset, index) in body.enumerated() where !isEmpty[offset] {
            let isInHeader = offset < headerEnd ?? 0 && headerEnd ?? 0 <= 3
            let startsRow =
                offset == 0 || followsRule[offset] || isEmpty[offset - 1]
                || !partsRows && !isInHeader && !pieces[offset][0].isEmpty
            if startsRow { rows.append([]) }
            if offset == 0 && isInHeader { headerRows = 1 }
            for (column, piece) in pieces[offset].enumerated() {
                if column == rows[rows.count - 1].count { rows[rows.count - 1].append([]) }
                if !piece.isEmpty { rows[rows.count - 1][column].append((piece, page.lines[index].number)) }
            }
        }
    }

    func write(from source: [UInt8], depth: Int, to builder: inout DocumentBuilder) {
        for (number, row) in rows.enumerated() {
            for (column, cell) in row.enumerated() {
                for piece in cell { builder.appendLine(source, piece.range, line: piece.line) }
                builder.closeBlock(number < headerRows ? .headerCell : .cell, depth: depth, column: column)
            }
        }
    }

    static func isRule(_ page: TextPage, _ line: Range<Int>) -> Bool {
        line.count >= 3 && page.source.skip(in: line) { $0.isOne(of: "-=+|_ ") } == line.upperBound
            && (page.source.has("--", in: line) || page.source.has("==", in: line) || page.source.has("__", in: line))
    }

    private static func cutAtBars(_ page: TextPage, _ body: [Int]) -> [[Range<Int>]]? {
        var pieces: [[Range<Int>]] = []
        for index in body {
            var rest = page.lines[index].range
            if page.source.has("-->", in: rest) || page.source.has("<--", in: rest) { return nil }
            if page.firstByte(index) == "|" { rest = rest.dropFirst() }
            var cells: [Range<Int>] = []
            cells.reserveCapacity(pieces.last?.count ?? 0)
            while !rest.isEmpty || cells.isEmpty {
                let bar = page.source.find("|", in: rest) ?? rest.upperBound
                cells.append(page.source.trimmed(rest.lowerBound..<bar))
                rest = min(bar + 1, rest.upperBound)..<rest.upperBound
            }
            pieces.append(cells)
        }
        return pieces
    }

    /// A gutter is two or more columns that are blank in every line.
    private static func cutAtGutters(_ page: TextPage, _ body: [Int]) -> [[Range<Int>]]? {
        var inked = [UInt8](repeating: 0, count: 128)
        for index in body {
            let line = page.lines[index]
            guard line.width <= 126 else { return nil }
            for (column, byte) in zip(line.indent..<line.width, page.source[line.range]) {
                inked[column] |= byte ^ .space
            }
        }
        let edges = inked.indices.filter { inked[$0] != 0 && inked[orZero: $0 - 1] == 0 && inked[orZero: $0 - 2] == 0 }
        guard edges.count >= 2 else { return nil }
        let pieces = body.map { index in
            let line = page.lines[index]
            let origin = line.range.lowerBound - line.indent
            return edges.indices.map { column in
                let end = column + 1 < edges.count ? edges[column + 1] : 128
                return page.source.trimmed((origin + edges[column]..<origin + end).clamped(to: line.range))
            }
        }
        // One line with two cells is a hanging definition, or a chance alignment in justified prose.
        return pieces.count(where: { $0.count { !$0.isEmpty } >= 2 }) >= 2 ? pieces : nil
    }
}
