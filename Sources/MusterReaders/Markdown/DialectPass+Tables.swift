import MusterModel

extension DialectPass {
    /// Writes a table's row as a line of a paragraph, with sentinels for its start and between its cells.
    mutating func rewriteTableLine(_ line: Range<Int>, index: Int) -> Bool {
        guard source.find("|", in: line) != nil else { return false }
        let start = source.skip(in: line) { $0.isOne(of: "> \t") }
        var text = source.trimmed(start..<line.upperBound)
        let isHeader = !hasTableRow && index + 1 < lines.count && isDelimiterRow(lines[index + 1])
        // kramdown also has tables with no header.
        guard isInTable || isHeader || source.has(prefix: "|", in: text) && notes.numbersSections else { return false }
        isInTable = true
        output.append(source, line.lowerBound..<start)
        if isDelimiterRow(text) {
            output.append(Sentinel.paragraphBreak)
            return true
        }
        hasTableRow = true
        output.append(isHeader ? Sentinel.headerRowStart : Sentinel.rowStart)
        if source.has(prefix: "|", in: text) { text = text.dropFirst() }
        if source.has(suffix: "|", in: text), !source.has(suffix: "\\|", in: text) { text = text.dropLast() }
        output.append(.space)
        writeCells(text)
        return true
    }

    /// A bar parts two cells unless it is escaped or in a code span.
    private mutating func writeCells(_ text: Range<Int>) {
        var position = text.lowerBound
        var mayHaveCode = true
        while let mark = source.firstIndex(
            in: position..<text.upperBound, matching: { here, _ in here .== "|" .| here .== "`" })
        {
            let isEscaped = source[orZero: mark - 1] == "\\"
            if source[mark] == "|" {
                output.append(source, position..<max(position, isEscaped ? mark - 1 : mark))
                // The spaces keep emphasis at a cell's edge flanked as it was.
                output += isEscaped ? [source[mark]] : [.space, Sentinel.cellBreak, .space]
                position = mark + 1
                continue
            }
            let opened = source.skip(in: mark..<text.upperBound) { $0 == "`" }
            let close =
                mayHaveCode && !isEscaped ? endOfCode(from: opened..<text.upperBound, ticks: opened - mark) : nil
            mayHaveCode = close != nil || isEscaped
            let end = close ?? opened
            for index in position..<end where !source.has(prefix: "\\|", in: index..<end) {
                output.append(source[index])
            }
            position = end
        }
        output.append(source, position..<text.upperBound)
    }

    private func endOfCode(from rest: Range<Int>, ticks: Int) -> Int? {
        var position = rest.lowerBound
        while let tick = source.find("`", in: position..<rest.upperBound) {
            position = source.skip(in: tick..<rest.upperBound) { $0 == "`" }
            if position - tick == ticks { return position }
        }
        return nil
    }

    private func isDelimiterRow(_ line: Range<Int>) -> Bool {
        source.skip(in: line) { $0.isBlank || $0.isOne(of: "|-:=+>") } == line.upperBound && source.has("|", in: line)
            && (source.has("-", in: line) || source.has("=", in: line))
    }
}
