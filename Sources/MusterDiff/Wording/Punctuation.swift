import MusterModel

/// Tells the marks that carry meaning from those that are only style. It is asked about a text's marks in order.
struct Punctuation {
    private let text: [UInt8]
    /// A bit for each open parenthesis, the innermost lowest: whether it carries meaning. Its partner then does too.
    private var openParentheses: UInt64 = 0

    /// In bytes. It bounds every look-ahead, and is longer than any formula or value that stands in a sentence.
    private static let reach: Int = 200

    init(_ text: [UInt8]) {
        self.text = text
    }

    mutating func carriesMeaning(_ mark: Range<Int>) -> Bool {
        let start = mark.lowerBound
        let (before, after) = (text[orZero: start - 1], text[orZero: mark.upperBound])
        // End it with ",".
        let isQuotedAlone = before.isOne(of: "\"'") && after == before && !text[orZero: start - 2].isLetterOrDigit
        if isQuotedAlone { return true }
        switch text[start] {
        case ",", ";", "\"", "'", "`", "[", "_": return false
        case ".": return after.isDigit
        case "-": return isMinus(at: start)
        // The double colon of an IPv6 address.
        case ":": return after == ":" || before == ":"
        case "(":
            let groups = groupsFormula(at: start) || groupsConditions(at: start)
            openParentheses = openParentheses << 1 | (groups ? 1 : 0)
            return groups
        case ")":
            defer { openParentheses >>= 1 }
            return openParentheses & 1 == 1 || closesInterval(at: start)
        case "]": return closesInterval(at: start)
        // Around a word, it is how plain text shows emphasis.
        case "*": return before.isLetterOrDigit == after.isLetterOrDigit || before.isDigit || after.isDigit
        default:
            let isDash = text.has(prefix: "—", in: mark) || text.has(prefix: "–", in: mark) && !after.isDigit
            return !isDash && !text.has(prefix: "•", in: mark) && !isGap(mark)
        }
    }

    /// Where a quote that opens at `start` closes, if it holds a single value such as "no-cache".
    func endOfQuotedValue(at start: Int) -> Int? {
        let quote = text[start]
        guard quote.isOne(of: "\"'`"), !text[orZero: start - 1].isLetterOrDigit else { return nil }
        let end = text.skip(in: (start + 1..<text.count).prefix(Self.reach)) { $0 != quote && !$0.isBlank }
        return text[orZero: end] == quote ? end : nil
    }

    /// Where a passage has left out a requirement.
    private func isGap(_ mark: Range<Int>) -> Bool {
        text.has(prefix: "[…]", in: max(0, mark.lowerBound - 1)..<text.count)
    }

    /// "-1", "10-20" and "n - 1", but not the hyphen of "SHA-1" or a dash between words.
    private func isMinus(at index: Int) -> Bool {
        let (before, after) = (text[orZero: index - 1], text[orZero: index + 1])
        if after.isDigit { return !before.isLetter && before != "-" }
        guard before == " ", after == " " else { return false }
        let operand = text[orZero: index + 2]
        let isVariable = !text[orZero: index + 3].isLetter && operand != "a"
        return operand.isDigit || isVariable || text[orZero: index - 2].isDigit
    }

    /// "2^(n+1)" is not "2^n+1", and "(a + b) * c" not "a + b * c". But "2^(8)" is "2^8".
    private func groupsFormula(at open: Int) -> Bool {
        let inside = inside(parenthesisAt: open)
        guard text[inside].contains(where: { $0.isOne(of: "+-*/^") }) else { return false }
        let before = text[orZero: text.skipBack(in: (0..<open).suffix(1)) { $0 == " " } - 1]
        let afterClose = (inside.upperBound..<text.count).dropFirst().prefix(2)
        let after = text[orZero: text.skip(in: afterClose) { $0 == " " }]
        return before.isOne(of: "^*/") || after.isOne(of: "^*/")
    }

    /// "A and (B or C)"
    private func groupsConditions(at open: Int) -> Bool {
        guard text.has(suffix: " and ", in: 0..<open) || text.has(suffix: " or ", in: 0..<open) else { return false }
        let inside = inside(parenthesisAt: open)
        return text.has(" or ", in: inside) || text.has(" and ", in: inside)
    }

    private func inside(parenthesisAt open: Int) -> Range<Int> {
        open + 1..<text.skip(in: (open + 1..<text.count).prefix(Self.reach)) { $0 != ")" }
    }

    /// "[1, 5]" includes what "[1, 5)" leaves out.
    private func closesInterval(at end: Int) -> Bool {
        guard text[orZero: end - 1].isDigit else { return false }
        let start = text.skipBack(in: (0..<end).suffix(Self.reach)) { $0.isDigit || $0.isOne(of: ",. -^") }
        return text[orZero: start - 1] == "[" && text.has(",", in: start..<end)
    }
}
