import MusterModel

/// Removes the differences that come from how a file was saved or printed, and keeps every line in its place.
enum TextCleaner {
    /// Gives valid UTF-8 with no control characters but tab, line feed, form feed and the return before a line feed.
    /// A byte that is not UTF-8 is read as Windows-1252, and an overstruck character stands once.
    static func clean(_ input: [UInt8]) throws(Diagnostic) -> [UInt8] {
        guard var special = nextSpecial(in: input, from: 0) else { return input }
        let returnsEndLines = input.find("\n", in: input.indices) == nil
        var output: [UInt8] = []
        output.reserveCapacity(input.count)
        var position = 0
        var controls = 0
        while true {
            output.append(input, position..<special)
            guard special < input.count else { return output }
            position = special + 1
            switch input[special] {
            case 0x80...:
                let (scalar, length) = UnicodeInput.decodeScalar(input, at: special)
                appendFolded(scalar, to: &output)
                position = special + length
            case "\r":
                if returnsEndLines {
                    output.append(.lineFeed)
                } else if !input[orZero: position].isBlank {
                    output.append(.space)
                }
            case 0x08:
                let struck = output.last ?? .lineFeed
                guard struck != "\n" else { break }
                if input[orZero: position] == "_" {
                    position += 1
                } else {
                    output.removeLast(
                        output.count - max(0, output.skipBack(in: output.indices) { !$0.startsScalar } - 1))
                }
            case 0x0B: output.append(.space)
            case 0 where input[orZero: special - 1].isBlank && isPadding(input, at: special): break
            default:
                controls += 1
                if controls > max(2, input.count / 50) { throw binary(input, at: special) }
            }
            special = nextSpecial(in: input, from: position) ?? input.count
        }
    }

    /// Folds the characters that a parser made from entities, as `clean` folds those of the input.
    static func foldingTypography(_ input: [UInt8]) -> [UInt8] {
        guard nextFoldable(in: input, from: 0) != nil else { return input }
        var output: [UInt8] = []
        output.reserveCapacity(input.count)
        var position = 0
        while let start = nextFoldable(in: input, from: position) {
            output.append(input, position..<start)
            let (scalar, length) = UnicodeInput.decodeScalar(input, at: start)
            if input[start] == Passage.keptSpace { output += "\u{A0}".utf8 } else { appendFolded(scalar, to: &output) }
            position = start + length
        }
        output.append(input, position..<input.count)
        return output
    }

    static func nextFoldable(in input: [UInt8], from start: Int) -> Int? {
        input.firstIndex(in: start..<input.count) { here, _ in here .>= 0x7F }
    }

    private static func nextSpecial(in input: [UInt8], from start: Int) -> Int? {
        var rest = min(start, input.count)..<input.count
        while let index = input.firstRareIndex(in: rest, matching: { isUnprintable($0, before: $1) }) {
            guard input[index].isOne(of: "\t\u{C}") else { return index }
            rest = index + 1..<input.count
        }
        return nil
    }

    /// All but printable ASCII and the ends of lines.
    @inline(__always) private static func isUnprintable(
        _ here: SIMD16<UInt8>, before next: SIMD16<UInt8>
    ) -> SIMDMask<SIMD16<Int8>> {
        (here &- 0x20) .>= 0x5F .& .!(here .== 0x0A .| (here .== 0x0D .& next .== 0x0A))
    }

    /// Tapes and teletypes left runs of zeros after a line's end. A file that starts with them is no text.
    private static func isPadding(_ input: [UInt8], at index: Int) -> Bool {
        index >= 16 && input[..<16].contains { $0 != 0 }
    }

    private static func binary(_ input: [UInt8], at index: Int) -> Diagnostic {
        let first = input.firstIndex { $0 < 0x08 || (0x0E..<0x20).contains($0) } ?? index
        return .error(
            line: 1 + input[..<first].count { $0 == "\n" },
            "this is a binary file, not text; give muster the specification as RFC XML, Markdown or plain text")
    }

    private static func appendFolded(_ scalar: Unicode.Scalar, to output: inout [UInt8]) {
        switch scalar.value {
        case 0xA0, 0x85, 0x2000...0x200A, 0x2028, 0x2029, 0x202F, 0x3000: output.append(.space)
        case 0x7F...0x9F, 0xAD, 0x200B, 0x2060, 0xFEFF: break
        case 0x2010, 0x2011: output.append(UInt8(ascii: "-"))
        case 0x2018, 0x2019: output.append(UInt8(ascii: "'"))
        case 0x201C, 0x201D: output.append(UInt8(ascii: "\""))
        default: output.append(contentsOf: scalar.utf8)
        }
    }
}
