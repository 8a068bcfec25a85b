import MusterText

/// Writes comma-separated rows that a spreadsheet reads as text.
package struct CSVWriter: Sendable {
    package private(set) var bytes: [UInt8] = []

    package init() {}

    package mutating func row(_ cells: [String]) {
        for (index, cell) in cells.enumerated() {
            if index > 0 { bytes.append(UInt8(ascii: ",")) }
            append(Printable.line(cell).utf8)
        }
        bytes.append(.lineFeed)
    }

    private mutating func append(_ cell: String.UTF8View) {
        let quote = UInt8(ascii: "\"")
        // Some locales split cells at a semicolon, after which a formula could start.
        let isQuoted = cell.contains { $0 == quote || $0 == "," || $0 == ";" }
        if isQuoted { bytes.append(quote) }
        if let first = cell.first(where: { $0 != .space }), first.isOne(of: "=+-@") {
            bytes.append(UInt8(ascii: "'"))
        }
        for byte in cell {
            if byte == quote { bytes.append(quote) }
            bytes.append(byte)
        }
        if isQuoted { bytes.append(quote) }
    }
}
