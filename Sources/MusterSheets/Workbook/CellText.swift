import MusterText

/// Text inside a workbook's XML, where `_x000D_` stands for the character of that number.
enum CellText {
    private static var escapeLength: Int { 7 }

    /// Line breaks stay, since a cell can show them.
    static func encode(_ text: String) -> String {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let source = Array(lines.map { Printable.line(String($0)) }.joined(separator: "\n").utf8)
        var result: [UInt8] = []
        for (index, byte) in source.enumerated() {
            switch byte {
            case "&": result += "&amp;".utf8
            case "<": result += "&lt;".utf8
            case ">": result += "&gt;".utf8
            case "\"": result += "&quot;".utf8
            case "_" where escaped(at: index, in: source) != nil: result += "_x005F_".utf8
            default: result.append(byte)
            }
        }
        let scalars = String(decoding: result, as: UTF8.self).unicodeScalars
        // XML allows neither U+FFFE nor U+FFFF.
        return String(String.UnicodeScalarView(scalars.map { $0.value | 1 == 0xFFFF ? "\u{FFFD}" : $0 }))
    }

    /// - Parameter source: As the XML parser gives it, so with its entities replaced.
    static func decode(_ source: [UInt8]) -> String {
        var (result, index): ([UInt8], Int) = ([], 0)
        while index < source.count {
            if let scalar = escaped(at: index, in: source) {
                result += scalar.utf8
                index += escapeLength
            } else {
                result.append(source[index])
                index += 1
            }
        }
        return String(decoding: result.withLineFeeds, as: UTF8.self)
    }

    private static func escaped(at index: Int, in source: [UInt8]) -> Unicode.Scalar? {
        guard source[index] == "_", source[orZero: index + 1] == "x", source[orZero: index + escapeLength - 1] == "_"
        else { return nil }
        return UInt32(source.string(index + 2..<index + escapeLength - 1), radix: 16).flatMap(Unicode.Scalar.init)
    }
}
