/// Turns text into HTML that shows exactly that text, in an element or a quoted attribute.
package enum HTML {
    package static func escape(_ text: String) -> String {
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
}
