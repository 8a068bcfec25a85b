import MusterModel

/// How a line attaches to the one before it.
enum LineJoint {
    case space
    /// The line broke inside "keep-alive" or "text/plain".
    case tight
    /// The typesetter hyphenated a word in capitals.
    case withoutHyphen

    @inline(__always) init(after text: [UInt8], before source: [UInt8], _ next: Range<Int>) {
        let last = text[orZero: text.count - 1]
        self = last == "-" || last == "/" ? Self.afterBreakableMark(text, source, next) : .space
    }

    private static func afterBreakableMark(_ text: [UInt8], _ source: [UInt8], _ next: Range<Int>) -> LineJoint {
        let beforeMark = text[orZero: text.count - 2]
        guard !beforeMark.isBlank, beforeMark != "-" else { return .space }
        let word = next.lowerBound..<source.skip(in: next) { !$0.isBlank }
        // In "short- and long-term" the hyphen is suspended, and keeps its space.
        if source.equals("and", in: word) || source.equals("or", in: word) { return .space }

        let head = text.skipBack(in: max(0, text.count - 16)..<text.count - 1) { $0.isLetter }..<text.count - 1
        let tail = next.lowerBound..<source.skip(in: next) { $0.isLetter }
        guard beforeMark.isUppercaseLetter, text[text.count - 1] == "-" else { return .tight }
        // Only a dictionary tells such a hyphen from that of "HMAC-SHA", and these are the words that matter.
        let joined = Array(text[head] + source[tail])
        return Keyword(opening: joined.indices, of: joined)?.isAdjective == true ? .withoutHyphen : .tight
    }
}
