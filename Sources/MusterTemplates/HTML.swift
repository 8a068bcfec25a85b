import MusterModel

/// Turns text into HTML that shows exactly that text, in an element or a quoted attribute.
package enum HTML {
    package static func escape(_ text: String) -> String {
        guard text.utf8.contains(where: { $0.isOne(of: "&<>\"'") }) else { return Printable.line(text) }
        var result: [UInt8] = []
        for byte in Printable.line(text).utf8 {
            switch Unicode.Scalar(byte) {
            case "&": result += "&amp;".utf8
            case "<": result += "&lt;".utf8
            case ">": result += "&gt;".utf8
            case "\"": result += "&quot;".utf8
            case "'": result += "&#39;".utf8
            default: result.append(byte)
            }
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// As `escape(_:)`, with the code spans as code.
    package static func render(_ text: SpannedText) -> String {
        text.runs.map { $0.isCode ? "<code>\(escape($0.text))</code>" : escape($0.text) }.joined()
    }

    /// Nested lists; nothing for no item.
    package static func render(_ list: [ListItem]) -> String {
        var (html, open) = ("", 0)
        for item in list {
            let level = min(item.depth, open) + 1
            html += level > open ? "<ul>" : "</li>" + String(repeating: "</ul></li>", count: open - level)
            html += "<li>" + render(item.text)
            open = level
        }
        return html + String(repeating: "</li></ul>", count: open)
    }
}
