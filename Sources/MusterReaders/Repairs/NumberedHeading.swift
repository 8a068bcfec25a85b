import MusterModel

/// Text that starts as a heading does: "7.3.  Title", "Appendix B: Title", "B.1 Title".
struct NumberedHeading {
    /// The number's parts. An appendix's letter counts from `firstAppendix`, so that it sorts after every digit.
    let path: [Int]
    let number: String
    let title: Range<Int>
    /// The word "Appendix" or "Annex" stood before the number.
    let isLabelled: Bool

    static let firstAppendix: Int = 1001

    @inline(__always) init?(_ source: [UInt8], _ line: Range<Int>) {
        // Most lines fail here, without a call.
        let (first, second) = (source[orZero: line.lowerBound], source[orZero: line.lowerBound + 1])
        guard first.isDigit || second == "." || first == "A" && second.lowercasedLetter.isOne(of: "pn") else {
            return nil
        }
        self.init(parsing: source, line)
    }

    private init?(parsing source: [UInt8], _ line: Range<Int>) {
        var start = line.lowerBound
        let first = source[orZero: start]
        isLabelled =
            first == "A"
            && (source.has(caselessPrefix: "appendix ", in: line) || source.has(caselessPrefix: "annex ", in: line))
        guard isLabelled || first.isDigit || first.isUppercaseLetter && source[orZero: start + 1] == ".", !line.isEmpty
        else { return nil }
        if isLabelled { start = source.trimmed(source.skip(in: line) { $0.isLetter }..<line.upperBound).lowerBound }

        var path: [Int] = []
        path.reserveCapacity(4)
        var end = start
        if source[orZero: start].isUppercaseLetter {
            path.append(Self.firstAppendix + Int(source[start] - UInt8(ascii: "A")))
            end += 1
        }
        while end < line.upperBound, end == start || source[end] == "." {
            let from = end == start ? end : end + 1
            let digits = from..<source.skip(in: from..<line.upperBound) { $0.isDigit }
            guard !digits.isEmpty else { break }
            guard digits.count <= (path.isEmpty ? 2 : 3), path.count < 10 else { return nil }
            path.append(digits.reduce(0) { $0 * 10 + Int(source[$1] - 0x30) })
            end = digits.upperBound
        }
        let separator =
            isLabelled
            ? source.skip(in: end..<line.upperBound) { $0.isOne(of: " .:-") }
            : source.skip(in: end..<line.upperBound) { $0.isOne(of: " .") }
        // "3.Title" occurs; "3rd" and "U.S." are no numbers.
        let isSeparated =
            source[end..<separator].contains(.space)
            || separator > end && first.isDigit && source[orZero: separator].isUppercaseLetter
        guard !path.isEmpty, isSeparated && separator < line.upperBound || isLabelled && separator == line.upperBound
        else { return nil }
        self.path = path
        number = source.string(start..<end)
        title = source.trimmed(
            source.has(prefix: "—", in: separator..<line.upperBound)
                || source.has(prefix: "–", in: separator..<line.upperBound)
                ? separator + 3..<line.upperBound : separator..<line.upperBound)
    }

    /// Whether text could be a title: short, and no sentence or lead-in.
    static func isTitle(_ source: [UInt8], _ text: Range<Int>) -> Bool {
        guard !text.isEmpty else { return true }
        guard text.count <= 160 else { return false }
        let last = source[text.upperBound - 1]
        if last.isOne(of: ",;") { return false }
        return source.wordCount(in: text) <= (last.isOne(of: ".:") ? 4 : 20)
            && source[text].contains { $0.isLetter || $0 >= 0x80 }
    }
}
