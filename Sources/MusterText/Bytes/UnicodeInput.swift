/// An input, turned into UTF-8 if it was UTF-16 or UTF-32. UTF-8's own byte order mark stays, for the later passes drop it.
package struct UnicodeInput {
    package let bytes: [UInt8]
    /// The bytes themselves showed the encoding, which outranks what an XML declaration says: editors change the one
    /// and leave the other.
    package let isSurelyUTF8: Bool

    package init(_ input: [UInt8]) {
        if input.starts(with: [0xEF, 0xBB, 0xBF]) {
            (bytes, isSurelyUTF8) = (input, true)
        } else if let layout = Self.wideLayout(of: input) {
            (bytes, isSurelyUTF8) = (Self.transcode(input, width: layout.width, isBigEndian: layout.isBigEndian), true)
        } else {
            (bytes, isSurelyUTF8) = (input, false)
        }
    }

    /// Valid UTF-8 with no byte order mark.
    package var text: [UInt8] {
        var (text, index): ([UInt8], Int) = ([], bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0)
        if String(validating: bytes, as: UTF8.self) != nil { return Array(bytes[index...]) }
        while index < bytes.count {
            let (scalar, length) = Self.decodeScalar(bytes, at: index)
            text += scalar.utf8
            index += length
        }
        return text
    }

    /// A byte that is not UTF-8 is read as Windows-1252.
    package static func decodeScalar(_ input: [UInt8], at index: Int) -> (scalar: Unicode.Scalar, length: Int) {
        var bytes = input[index..<min(index + 4, input.count)].makeIterator()
        var parser = UTF8.ForwardParser()
        if case .valid(let encoded) = parser.parseScalar(from: &bytes) { return (UTF8.decode(encoded), encoded.count) }
        let byte = input[index]
        return (byte < 0xA0 ? windows1252[Int(byte - 0x80)] : Unicode.Scalar(byte), 1)
    }

    private static let windows1252: [Unicode.Scalar] = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

    private static func wideLayout(of input: [UInt8]) -> (width: Int, isBigEndian: Bool)? {
        if input.starts(with: [0xFF, 0xFE, 0, 0]) { return (4, false) }
        if input.starts(with: [0, 0, 0xFE, 0xFF]) { return (4, true) }
        if input.starts(with: [0xFF, 0xFE]) { return (2, false) }
        if input.starts(with: [0xFE, 0xFF]) { return (2, true) }
        // With no mark, UTF-16 shows itself by ASCII characters that alternate with zeros.
        let pairs = min(input.count / 2, 64)
        for zero in 0...1 where pairs >= 4 {
            let ascii = (0..<pairs).count { input[2 * $0 + zero] == 0 && (9..<0x7F).contains(input[2 * $0 + 1 - zero]) }
            if ascii * 10 >= pairs * 9 { return (2, zero == 0) }
        }
        return nil
    }

    private static func transcode(_ input: [UInt8], width: Int, isBigEndian: Bool) -> [UInt8] {
        let units = (0..<input.count / width).lazy.map { index in
            (0..<width).reduce(UInt32(0)) {
                $0 << 8 | UInt32(input[index * width + (isBigEndian ? $1 : width - 1 - $1)])
            }
        }
        let text =
            width == 2
            ? String(decoding: units.map { UInt16(truncatingIfNeeded: $0) }, as: UTF16.self)
            : String(decoding: units, as: UTF32.self)
        return Array(text.utf8.dropFirst(text.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
    }
}
