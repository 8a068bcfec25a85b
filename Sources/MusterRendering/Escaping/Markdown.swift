/// Turns text into Markdown that shows exactly that text, in a paragraph, a heading, a list item or a table cell.
package enum Markdown {
    package static func escape(_ text: String) -> String {
        let source = Array(Printable.line(text).utf8)
        let blockMark = blockMark(in: source)
        var result: [UInt8] = []
        result.reserveCapacity(source.count + 8)
        for (index, byte) in source.enumerated() {
            let isAfterWord = index > 0 && isAlphanumeric(source[index - 1])
            let isBeforeWord = index + 1 < source.count && isAlphanumeric(source[index + 1])
            switch Unicode.Scalar(byte) {
            case "<": result += "&lt;".utf8
            case ">": result += "&gt;".utf8
            case "&" where isBeforeWord: result += "&amp;".utf8
            case "\\", "`", "*", "[", "]", "|", "~", "$", "#": result += [UInt8(ascii: "\\"), byte]
            // An underscore inside a word, as in redirect_uri, marks nothing.
            case "_" where !(isAfterWord && isBeforeWord): result += [UInt8(ascii: "\\"), byte]
            case _ where index == blockMark: result += [UInt8(ascii: "\\"), byte]
            default: result.append(byte)
            }
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// The place of the byte that would make a list or a rule of a line that starts with `text`.
    private static func blockMark(in text: [UInt8]) -> Int? {
        guard let start = text.firstIndex(where: { $0 != UInt8(ascii: " ") }) else { return nil }
        if "-+=".utf8.contains(text[start]) { return start }
        guard let end = text[start...].firstIndex(where: { !isDigit($0) }), end > start else { return nil }
        let endsWord = end + 1 == text.count || text[end + 1] == UInt8(ascii: " ")
        return endsWord && ".)".utf8.contains(text[end]) ? end : nil
    }

    private static func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }

    private static func isAlphanumeric(_ byte: UInt8) -> Bool { isDigit(byte) || (byte | 0x20) &- 0x61 < 26 }
}
