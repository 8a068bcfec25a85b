import MusterText

/// Reads delimited text as spreadsheets write it.
package struct CSVReader {
    /// What spreadsheets put between cells, by their language and their settings.
    package static var separators: [UInt8] { Array(",;\t|".utf8) }

    private let text: [UInt8]
    private let separator: UInt8
    private var position = 0
    private var line = 1

    /// - Parameter text: UTF-8, with any kind of line ending.
    package static func grid(_ text: [UInt8], separator: UInt8) throws(Diagnostic) -> Grid {
        var reader = CSVReader(text: text, separator: separator)
        var rows: [Grid.Row] = []
        while reader.position < text.count {
            let row = try reader.row()
            if !row.cells.isEmpty { rows.append(row) }
        }
        return Grid(name: nil, rows: rows)
    }

    private mutating func row() throws(Diagnostic) -> Grid.Row {
        var row = Grid.Row(number: line, cells: [:])
        for column in 0... {
            let cell = try cell()
            if !cell.isEmpty { row.cells[column] = String(decoding: Self.withoutFormulaGuard(cell), as: UTF8.self) }
            guard text[orZero: position] == separator else { break }
            position += 1
        }
        passLineEnding()
        return row
    }

    private mutating func cell() throws(Diagnostic) -> [UInt8] {
        let start = text.skip(in: position..<text.count) { $0 == " " }
        var cell: [UInt8] = []
        if text[orZero: start] == "\"" {
            position = start + 1
            cell = try quoted()
        }
        let end = text.skip(in: position..<text.count) { $0 != separator && !$0.isOne(of: "\r\n") }
        cell += text[position..<end]
        position = end
        return cell
    }

    private mutating func quoted() throws(Diagnostic) -> [UInt8] {
        let firstLine = line
        var cell: [UInt8] = []
        while position < text.count {
            let byte = text[position]
            if byte.isOne(of: "\r\n") {
                cell.append(.lineFeed)
                passLineEnding()
                continue
            }
            position += 1
            if byte == "\"" {
                guard text[orZero: position] == "\"" else {
                    // A quote that is never closed takes the next row's for its end, and would swallow that row.
                    let next = text[orZero: position]
                    if line > firstLine, next != separator, !next.isBlank { break }
                    return cell
                }
                position += 1
            }
            cell.append(byte)
        }
        throw .error(line: firstLine, "a cell opens with a double quote that is never closed")
    }

    private mutating func passLineEnding() {
        position += text[orZero: position] == "\r" && text[orZero: position + 1] == "\n" ? 2 : 1
        line += 1
    }

    /// Without the apostrophe that keeps a spreadsheet from taking the cell for a formula.
    private static func withoutFormulaGuard(_ cell: [UInt8]) -> ArraySlice<UInt8> {
        let isGuarded = cell[0] == "'" && cell.dropFirst().first { $0 != .space }?.isOne(of: "=+-@") == true
        return cell.dropFirst(isGuarded ? 1 : 0)
    }
}
