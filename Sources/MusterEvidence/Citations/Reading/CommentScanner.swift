import MusterModel

/// Lines of comment that follow one another, or the comment at the end of a line of code.
struct Comment {
    struct Line {
        var number: Int
        /// From its comment mark on.
        var whole: Range<Int>
        /// Without the marks at either end.
        var body: Range<Int>
    }

    var lines: [Line] = []
    /// False for a line that opens with `muster:` and no mark, which may stand in a comment of an unknown kind.
    var isMarked: Bool = true

    /// A quick test that most comments fail.
    func mayCite(in bytes: [UInt8]) -> Bool {
        guard let first = lines.first, let last = lines.last else { return false }
        let range = first.whole.lowerBound..<last.whole.upperBound
        // The pairs are those of "muster:", an address, "RFC", "rfc", "§" and Duvet's mark.
        let hasPair =
            bytes.firstIndex(in: range) { here, next in
                (here .== "r" .& (next .== ":" .| next .== "f")) .| (here .== ":" .& next .== "/")
                    .| (here .== "R" .& next .== "F") .| (here .== 0xC2 .& next .== 0xA7) .| here .== "="
            } != nil
        return hasPair || bytes.has("ection ", in: range) || bytes.has("ppendix ", in: range)
            || bytes.has("draft-", in: range)
    }
}

/// Finds the comments of a file in any language, by the marks that open them. It has no lexer, so it takes a line of a
/// string that looks like a comment for one.
struct CommentScanner {
    private let bytes: [UInt8]
    private let hasDocstrings: Bool

    init(_ bytes: [UInt8], hasDocstrings: Bool) {
        self.bytes = bytes
        self.hasDocstrings = hasDocstrings
    }

    func scan(_ visit: (Comment) -> Void) {
        var comment = Comment()
        func flush() {
            if !comment.lines.isEmpty { visit(comment) }
            comment.lines.removeAll(keepingCapacity: true)
        }
        var start = bytes.has(prefix: "\u{FEFF}", in: bytes.indices) ? 3 : 0
        var (number, blockEnd) = (0, 0)
        while start < bytes.count {
            let end = bytes.find("\n", in: start..<bytes.count) ?? bytes.count
            let line = bytes.trimmed(start..<end)
            (start, number) = (end + 1, number + 1)
            let isInBlock = line.lowerBound < blockEnd
            if !isInBlock, let end = endOfBlock(openedIn: line) { blockEnd = end }
            if line.lowerBound < blockEnd || opensWithMark(line) {
                comment.lines.append(Comment.Line(number: number, whole: line, body: body(of: line)))
                continue
            }
            flush()
            if let trailing = trailingComment(in: line) {
                visit(Comment(lines: [Comment.Line(number: number, whole: trailing, body: body(of: trailing))]))
            } else if bytes.has(prefix: "muster:", in: line) {
                visit(Comment(lines: [Comment.Line(number: number, whole: line, body: line)], isMarked: false))
            }
        }
        flush()
    }

    private func opensWithMark(_ line: Range<Int>) -> Bool {
        guard !line.isEmpty else { return false }
        let first = bytes[line.lowerBound]
        let second = line.count > 1 ? bytes[line.lowerBound + 1] : .space
        switch first {
        case "/": return second == "/" || second == "*"
        case "-": return second == "-"
        case "(": return second == "*" && bytes[orZero: line.lowerBound + 2].isBlank
        case "{": return second == "-"
        case "<": return bytes.has(prefix: "<!--", in: line)
        // Not `#include`, `*pointer` or `!done`.
        case "#", "*", ";", "%", "'", "!":
            return second.isBlank || second == first || second.isOne(of: "=#/")
                || bytes.has(prefix: "muster:", in: line.dropFirst())
        default: return false
        }
    }

    /// Where a comment ends whose later lines need no mark.
    private func endOfBlock(openedIn line: Range<Int>) -> Int? {
        func end(after opening: Int, _ closing: StaticString) -> Int? {
            bytes.find(text: closing, in: opening..<bytes.count).map { $0 + closing.utf8CodeUnitCount }
        }
        // The blank tells a comment from a pattern such as `/*.o`.
        if bytes.has(prefix: "/*", in: line), line.count == 2 || bytes[line.lowerBound + 2].isOne(of: " \t*!=") {
            return end(after: line.lowerBound + 2, "*/")
        }
        if bytes.has(prefix: "<!--", in: line) { return end(after: line.lowerBound + 4, "-->") }
        guard hasDocstrings, !opensWithMark(line), let quotes = bytes.find(text: "\"\"\"", in: line) else { return nil }
        return end(after: quotes + 3, "\"\"\"")
    }

    /// A mark after a blank, outside any string.
    private func trailingComment(in line: Range<Int>) -> Range<Int>? {
        var position = line.lowerBound
        while let blank = bytes.firstIndex(
            in: position..<line.upperBound,
            matching: { here, next in here .< 0x21 .& (next .== "/" .| next .== "#" .| next .== "-" .| next .== ";") })
        {
            position = blank + 1
            let rest = position..<line.upperBound
            guard opensWithMark(rest) else { continue }
            if !isInString(position, of: line) { return rest }
        }
        return nil
    }

    private func isInString(_ position: Int, of line: Range<Int>) -> Bool {
        // A line of this length is data, and counting its quotation marks again and again would take long.
        guard position - line.lowerBound < 500 else { return true }
        let marks = (line.lowerBound..<position).count { bytes[$0] == "\"" && bytes[orZero: $0 - 1] != "\\" }
        return marks % 2 == 1
    }

    private func body(of line: Range<Int>) -> Range<Int> {
        var range = line
        for opening: StaticString in ["<!--", "(*", "{-", "\"\"\""] where bytes.has(prefix: opening, in: range) {
            range = range.dropFirst(opening.utf8CodeUnitCount)
        }
        for closing: StaticString in ["-->", "*/", "*)", "-}", "\"\"\""] where bytes.has(suffix: closing, in: range) {
            range = range.dropLast(closing.utf8CodeUnitCount)
        }
        return bytes.trimmed(bytes.skip(in: range) { $0.isOne(of: "/*#-;%'!") }..<range.upperBound)
    }
}
