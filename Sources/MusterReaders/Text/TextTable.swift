import MusterModel

/// A table drawn in text: a grid of bars and rules, or columns that spaces keep apart.
struct TextTable {
    /// The table's lines, cut into columns. All pieces lie in one array, since a document can have thousands.
    struct Cut {
        var pieces: [Range<Int>] = []
        /// For each line, the indices of its pieces.
        var lines: [Range<Int>] = []

        mutating func endLine() { lines.append((lines.last?.upperBound ?? 0)..<pieces.count) }
        /// Empty past the line's last column.
        func piece(_ line: Int, _ column: Int) -> Range<Int> {
            column < lines[line].count ? pieces[lines[line].lowerBound + column] : 0..<0
        }
        func columns(in group: Range<Int>) -> Range<Int> { 0..<group.reduce(0) { max($0, lines[$1].count) } }
        func filledCount(inLine line: Int) -> Int { lines[line].count { !pieces[$0].isEmpty } }
    }

    private let cut: Cut
    private let lineNumbers: [Int]
    private var rows: [Row] = []
    private var headerRows: Int = 0

    init?(_ page: TextPage, run: Range<Int>) {
        // Bit diagrams have such rules.
        guard run.count >= 2, !page.source.has("+-+-", in: page.bytes(of: run)) else { return nil }
        let rules = run.map { Self.isRule(page, page.lines[$0].range) }
        var body: [Int] = []
        body.reserveCapacity(run.count)
        for index in run where !rules[index - run.lowerBound] { body.append(index) }
        guard !body.isEmpty else { return nil }
        if body.allSatisfy({ page.source.has("|", in: page.lines[$0].range) }) {
            guard rules.contains(true), let cut = Self.cutAtBars(page, body) else { return nil }
            self.cut = cut
        } else {
            guard !page.isArtwork(run) || rules.count(where: { $0 }) * 2 >= run.count,
                let cut = Self.cutAtGutters(page, body)
            else { return nil }
            self.cut = cut
        }
        lineNumbers = body.map { page.lines[$0].number }

        // Where rules or empty lines part the rows, a row's first cell may wrap; elsewhere it starts the row.
        let followsRule = body.map { $0 > run.lowerBound && rules[$0 - 1 - run.lowerBound] }
        let isEmpty = body.indices.map { [cut] in cut.filledCount(inLine: $0) == 0 }
        let hasDoubleRule = run.contains {
            rules[$0 - run.lowerBound] && page.source.has("==", in: page.lines[$0].range)
        }
        let partsRows =
            hasDoubleRule && page.firstByte(body[0]) == "|" || followsRule.dropFirst().count { $0 } >= 2
            || isEmpty.contains(true)
        let headerEnd = followsRule.indices.dropFirst().first { followsRule[$0] }
        var groups: [Range<Int>] = []
        for offset in body.indices where !isEmpty[offset] {
            let isInHeader = offset < headerEnd ?? 0 && headerEnd ?? 0 <= 3
            let startsRow =
                offset == 0 || followsRule[offset] || isEmpty[offset - 1]
                || !partsRows && !isInHeader && !cut.pieces[cut.lines[offset].lowerBound].isEmpty
            groups.append((startsRow ? offset : groups.removeLast().lowerBound)..<offset + 1)
            if offset == 0 && isInHeader { headerRows = 1 }
        }
        rows = Self.partGroups(groups, headerRows: headerRows, of: cut, in: page.source)
    }

    func write(from source: [UInt8], depth: Int, to builder: inout DocumentBuilder) {
        for (number, row) in rows.enumerated() {
            if let name = row.sharedName { builder.appendLine(source, name, line: lineNumbers[row.lines.lowerBound]) }
            for column in cut.columns(in: row.lines) {
                for line in row.lines where column < cut.lines[line].count {
                    builder.appendLine(source, cut.piece(line, column), line: lineNumbers[line])
                }
                builder.closeBlock(number < headerRows ? .headerCell : .cell, depth: depth, column: column)
            }
        }
    }

    static func isRule(_ page: TextPage, _ line: Range<Int>) -> Bool {
        line.count >= 3 && !page.source[line.lowerBound].isLetter
            && page.source.skip(in: line) { $0.isOne(of: "-=+|_ ") } == line.upperBound
            && (page.source.has("--", in: line) || page.source.has("==", in: line) || page.source.has("__", in: line))
    }

    private static func cutAtBars(_ page: TextPage, _ body: [Int]) -> Cut? {
        var cut = Cut()
        for index in body {
            var rest = page.lines[index].range
            if page.source.has("-->", in: rest) || page.source.has("<--", in: rest) { return nil }
            if page.firstByte(index) == "|" { rest = rest.dropFirst() }
            repeat {
                let bar = page.source.find("|", in: rest) ?? rest.upperBound
                cut.pieces.append(page.source.trimmed(rest.lowerBound..<bar))
                rest = min(bar + 1, rest.upperBound)..<rest.upperBound
            } while !rest.isEmpty
            cut.endLine()
        }
        return cut
    }

    /// A gutter is two or more columns that are blank in every line.
    private static func cutAtGutters(_ page: TextPage, _ body: [Int]) -> Cut? {
        guard body.count >= 2 else { return nil }
        var inked = [UInt8](repeating: 0, count: 128)
        for index in body {
            let line = page.lines[index]
            guard line.width <= 126 else { return nil }
            inked.markNonSpaces(of: page.source, line.range, from: line.indent)
        }
        var edges: [Int] = []
        edges.reserveCapacity(8)
        var column = 0
        while let start = inked.firstIndex(in: column..<inked.count, matching: { here, _ in here .!= 0 }) {
            edges.append(start)
            column = inked.firstIndex(in: start..<inked.count) { $0 .== 0 .& $1 .== 0 } ?? inked.count
        }
        guard edges.count >= 2 else { return nil }
        var cut = Cut()
        cut.pieces.reserveCapacity(body.count * edges.count)
        cut.lines.reserveCapacity(body.count)
        for index in body {
            let line = page.lines[index]
            let origin = line.range.lowerBound - line.indent
            for column in edges.indices {
                let end = column + 1 < edges.count ? edges[column + 1] : 128
                cut.pieces.append(page.source.trimmed((origin + edges[column]..<origin + end).clamped(to: line.range)))
            }
            cut.endLine()
        }
        // One line with two cells is a hanging definition, or a chance alignment in justified prose.
        return body.indices.count(where: { cut.filledCount(inLine: $0) >= 2 }) >= 2 ? cut : nil
    }
}
