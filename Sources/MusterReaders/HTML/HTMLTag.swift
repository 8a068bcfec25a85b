import MusterModel

/// A start or end tag in a page's source, bounded as a browser bounds it.
struct HTMLTag {
    let name: Word
    let isClosing: Bool
    /// To the end of the source if the tag is not closed.
    let range: Range<Int>
    let isClosed: Bool
    /// Roughly how many attributes it has, and no fewer.
    let attributes: Int

    init?(_ source: [UInt8], at start: Int) {
        isClosing = source[orZero: start + 1] == "/"
        let nameStart = start + (isClosing ? 2 : 1)
        guard source[orZero: start] == "<", source[orZero: nameStart].isLetter else { return nil }
        let nameEnd = source.skip(in: nameStart..<source.count) { !$0.isBlank && $0 != "/" && $0 != ">" }
        name = Word(source, nameStart..<nameEnd)
        var (position, attributes) = (nameEnd, 0)
        while position < source.count, source[position] != ">" {
            if source[position] == "=" {
                position = Self.endOfValue(source, from: position + 1)
            } else if source[position].isBlank {
                position += 1
            } else {
                attributes += 1
                position = source.skip(in: position + 1..<source.count) {
                    !$0.isBlank && $0 != "=" && $0 != ">" && $0 != "/"
                }
            }
        }
        self.attributes = attributes
        isClosed = position < source.count
        range = start..<min(position + 1, source.count)
    }

    private static func endOfValue(_ source: [UInt8], from offset: Int) -> Int {
        let start = source.skip(in: offset..<source.count) { $0.isBlank }
        let quote = source[orZero: start]
        guard quote == "\"" || quote == "'" else {
            return source.skip(in: start..<source.count) { !$0.isBlank && $0 != ">" }
        }
        return source.find(Unicode.Scalar(quote), in: start + 1..<source.count).map { $0 + 1 } ?? source.count
    }

    /// The next end tag of the same name.
    func closing(in source: [UInt8]) -> Range<Int>? {
        var position = range.upperBound
        while let hit = source.find(text: "</", in: position..<source.count) {
            position = source.skip(in: hit + 2..<source.count) { $0.isLetterOrDigit }
            if Word(source, hit + 2..<position) == name { return HTMLTag(source, at: hit)?.range }
        }
        return nil
    }
}

extension [UInt8] {
    func escapingMarkup(_ range: Range<Int>) -> [UInt8] {
        var escaped: [UInt8] = []
        for byte in self[range] {
            switch byte {
            case "<": escaped += "&lt;".utf8
            case "&": escaped += "&amp;".utf8
            case "\"": escaped += "&quot;".utf8
            default: escaped.append(byte)
            }
        }
        return escaped
    }

    /// The offset after the comment that opens at `start`. `<!-->` is a whole comment, and `--!>` ends one too.
    func endOfComment(at start: Int) -> Int? {
        var position = start + 2
        while let dashes = find(text: "--", in: position..<count) {
            if self[orZero: dashes + 2] == ">" { return dashes + 3 }
            if has(prefix: "--!>", in: dashes..<count) { return dashes + 4 }
            position = dashes + 1
        }
        return nil
    }
}
