/// Keeps out of every output the characters that steer a terminal or reorder what a reader sees.
package enum Printable {
    /// `text` on one line: line breaks and tabs become spaces, other control and bidirectional characters U+FFFD.
    package static func line(_ text: String) -> String {
        var text = text
        guard text.withUTF8({ $0.contains { mayStartHazard($0) } }) else { return text }
        var result = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            result.append(isLineBreakOrTab(scalar) ? " " : isHazard(scalar) ? "\u{FFFD}" : scalar)
        }
        return String(result)
    }

    /// Whether `scalar` is a control character, a line or paragraph separator, or a bidirectional mark.
    package static func isHazard(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0..<0x20, 0x7F...0x9F, 0x61C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }

    /// Whether a hazard's UTF-8 can begin with `byte`.
    @inline(__always)
    package static func mayStartHazard(_ byte: UInt8) -> Bool {
        byte < 0x20 || byte == 0x7F || byte == 0xC2 || byte == 0xD8 || byte == 0xE2
    }

    private static func isLineBreakOrTab(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "\n" || scalar == "\r" || scalar == "\t" || scalar == "\u{2028}" || scalar == "\u{2029}"
    }
}
