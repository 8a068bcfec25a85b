import MusterModel

/// Recognises the running headers and footers of a paginated document. Ranges are trimmed lines.
enum PageFurniture {
    /// "Author   Category   [Page 12]", also mirrored or with a Roman number.
    static func isFooter(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        guard line.count >= 6 else { return false }
        if source.has(caselessPrefix: "[page ", in: line) { return true }
        guard source[line.upperBound - 1] == "]" else { return false }
        let tail = max(line.lowerBound, line.upperBound - 16)..<line.upperBound
        let name = source.skipBack(in: tail) { $0 != "[" }
        return name > tail.lowerBound && source.has(caselessPrefix: "page", in: source.trimmed(name..<line.upperBound))
    }

    /// "RFC 8252   Short Title   October 2017"
    static func isHeader(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        line.count <= 120 && opensHeader(source, line) && endsInDate(source, line)
    }

    static func opensHeader(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        if source.has(prefix: "RFC", in: line) {
            return source[orZero: source.skip(in: line.lowerBound + 3..<line.upperBound) { $0.isOne(of: " -#:") }]
                .isDigit
        }
        return source.has(caselessPrefix: "internet-draft", in: line)
            || source.has(caselessPrefix: "internet draft", in: line)
    }

    static func endsInDate(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        let year = source.skipBack(in: line) { $0.isDigit }
        guard line.upperBound - year == 4 else { return false }
        let monthEnd = source.skipBack(in: line.lowerBound..<year) { $0.isDigit || $0.isOne(of: " ,.") }
        let month = source.skipBack(in: line.lowerBound..<monthEnd) { $0.isLetter }..<monthEnd
        return months.contains { source.has(caselessPrefix: $0, in: month) }
    }

    private static let months: [StaticString] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]
}
