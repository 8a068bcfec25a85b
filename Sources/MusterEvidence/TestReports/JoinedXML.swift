import MusterModel

/// Finds the XML documents in a file that `cat` made of several. Whether each is well-formed is left to the parser.
enum JoinedXML {
    /// Ranges that cover `bytes`, one for each root element.
    static func documents(in bytes: [UInt8]) -> [Range<Int>] {
        var starts = [0]
        var (position, depth, isAfterRoot) = (0, 0, false)
        while let open = bytes.find("<", in: position..<bytes.count) {
            let rest = open..<bytes.count
            let mark = bytes[orZero: open + 1]
            let opensElement = !mark.isOne(of: "/!?")
            if isAfterRoot, opensElement || bytes.has(prefix: "<?xml ", in: rest) {
                starts.append(bytes.has(suffix: "\u{FEFF}", in: 0..<open) ? open - "\u{FEFF}".utf8.count : open)
                isAfterRoot = false
            }
            guard let close = closingBracket(of: rest, in: bytes) else { break }
            position = close + 1
            guard opensElement || mark == "/" else { continue }
            if bytes[close - 1] != "/" { depth += opensElement ? 1 : -1 }
            isAfterRoot = depth == 0
        }
        return zip(starts, starts.dropFirst() + [bytes.count]).map { $0..<$1 }
    }

    /// The `>` that ends the tag, comment, instruction or CDATA section with which `range` starts.
    private static func closingBracket(of range: Range<Int>, in bytes: [UInt8]) -> Int? {
        if bytes.has(prefix: "<!--", in: range) { return bytes.find(text: "-->", in: range).map { $0 + 2 } }
        if bytes.has(prefix: "<![CDATA[", in: range) { return bytes.find(text: "]]>", in: range).map { $0 + 2 } }
        if bytes.has(prefix: "<?", in: range) { return bytes.find(text: "?>", in: range).map { $0 + 1 } }
        var position = range.lowerBound
        while true {
            position = bytes.skip(in: position..<range.upperBound) { $0 != ">" && $0 != "\"" && $0 != "'" }
            guard position < range.upperBound else { return nil }
            if bytes[position] == ">" { return position }
            let quote = Unicode.Scalar(bytes[position])
            guard let end = bytes.find(quote, in: position + 1..<range.upperBound) else { return nil }
            position = end + 1
        }
    }
}
