import MusterModel

/// Reads the `[[exception]]` and `[[TODO]]` entries of Duvet's TOML. It knows tables and strings, and passes over any
/// other value.
struct DuvetTOML {
    private struct Table {
        var name: String
        var line: Int
        var lastLine: Int = 0
        var values: [String: (text: String, line: Int)] = [:]
    }

    private let bytes: [UInt8]
    private var position: Int = 0
    private var line: Int = 1
    /// The first holds the keys before any header.
    private var tables: [Table] = [Table(name: "", line: 1)]

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        guard bytes.has("quote", in: bytes.indices) else { return }
        while position < bytes.count { readLine() }
    }

    /// Nil unless the file is one of Duvet's. Its `[[spec]]` entries are its own extraction, and cite nothing.
    var citations: [WrittenCitation]? {
        let entries = tables.dropFirst().filter { $0.values["quote"] != nil }
        let common = tables[0].values["target"]
        guard entries.contains(where: { ($0.values["target"] ?? common) != nil }) else { return nil }
        return entries.compactMap { table in
            let name = table.name.hasSuffix("s") ? String(table.name.dropLast()) : table.name
            guard let kind = CodeCitation.Kind(named: name), let target = table.values["target"] ?? common else {
                return nil
            }
            var citation = WrittenCitation(
                .duvet(Target(address: target.text)), line: table.values["target"]?.line ?? table.line)
            (citation.kind, citation.lastLine) = (kind, table.lastLine)
            citation.quotes = [table.values["quote"]?.text].compactMap { $0 }
            citation.reason = DuvetComment.reason { table.values[$0]?.text }
            return citation
        }
    }

    private mutating func readLine() {
        let text = bytes.trimmed(position..<endOfLine)
        if bytes.has(prefix: "[", in: text) {
            let start = bytes.skip(in: text) { $0.isBlank || $0 == "[" }
            let end = bytes.skip(in: start..<text.upperBound) { !$0.isBlank && $0 != "]" }
            tables.append(Table(name: bytes.string(start..<end), line: line))
        } else if !bytes.has(prefix: "#", in: text), let equals = bytes.find("=", in: text) {
            let (key, firstLine) = (bytes.string(bytes.trimmed(text.lowerBound..<equals)), line)
            position = bytes.skip(in: equals + 1..<text.upperBound) { $0.isBlank }
            if let value = readString() {
                tables[tables.count - 1].values[key.filter { $0 != "\"" }] = (value, firstLine)
                tables[tables.count - 1].lastLine = line
            }
        }
        (position, line) = (endOfLine + 1, line + 1)
    }

    private var endOfLine: Int { bytes.find("\n", in: position..<bytes.count) ?? bytes.count }

    private mutating func readString() -> String? {
        let mark = bytes[orZero: position]
        guard mark == "\"" || mark == "'" else { return nil }
        func marks(at index: Int) -> Int { bytes.skip(in: index..<bytes.count) { $0 == mark } - index }
        let width = marks(at: position) >= 3 ? 3 : 1
        let end = width == 1 ? endOfLine : bytes.count
        position += width
        var text: [UInt8] = []
        while position < end {
            let byte = bytes[position]
            // A long string may end in one or two marks of its own.
            if byte == mark, width == 1 || marks(at: position) == 3 {
                position += width
                return text.string(text.trimmed(text.indices))
            }
            position += 1
            if byte == "\\", mark == "\"", position < end {
                readEscape(into: &text, before: end)
            } else {
                text.append(byte)
                if byte == .lineFeed { line += 1 }
            }
        }
        return nil
    }

    private mutating func readEscape(into text: inout [UInt8], before end: Int) {
        let byte = bytes[position]
        guard !byte.isBlank else { return }
        position += 1
        switch byte {
        case "n", "r": text.append(.lineFeed)
        case "t", "b", "f": text.append(.space)
        case "u", "U":
            let digits = (position..<end).prefix(byte == "u" ? 4 : 8)
            guard let scalar = UInt32(bytes.string(digits), radix: 16).flatMap(Unicode.Scalar.init) else { return }
            text += String(scalar).utf8
            position = digits.upperBound
        default: text.append(byte)
        }
    }
}
