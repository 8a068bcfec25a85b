import MusterModel

/// A slug has letters and digits only, so a sign needs a word: without one, `size != 8` would read as its
/// opposite.
extension SlugText {
    /// Adds a code span that compares or denies.
    /// - Parameter isCondition: It follows an "if". Elsewhere the sign of `!important` is part of a name.
    /// - Returns: Whether it does.
    mutating func addComparison(_ code: Range<Int>, in text: [UInt8], isCondition: Bool) -> Bool {
        guard code.count <= Self.longestComparison else { return false }
        var unwritten = code.lowerBound
        for first in code where text[first].isOne(of: "<>!") && first >= unwritten {
            let sign = first..<text.skip(in: first + 1..<code.upperBound) { $0 == "=" }
            let followsBlank = first == code.lowerBound || text[first - 1] == " "
            let denies = isCondition && followsBlank && text[first] == "!" && text[orZero: first + 1].isLetter
            // The brackets of `List<Cup>` and the arrow of `pot -> cup` compare nothing.
            let standsAlone = sign.count > 1 || followsBlank && text[orZero: first + 1] == " "
            guard let name = denies ? "not" : standsAlone ? text.nameOfComparison(sign.prefix(2)) : nil else {
                continue
            }
            add(text, unwritten..<first)
            add(name)
            unwritten = sign.upperBound
        }
        guard unwritten > code.lowerBound else { return false }
        add(text, unwritten..<code.upperBound)
        return true
    }

    /// Adds the names of a few signs that stand alone, as the "*" of `MUST be "*"` does.
    /// - Returns: Whether each has a name.
    mutating func addSigns(_ code: Range<Int>, in text: [UInt8]) -> Bool {
        guard code.count <= 3 else { return false }
        let names = text[code].compactMap { sign in Self.signs.first { sign == $0.sign }?.name }
        guard names.count == code.count else { return false }
        // `an underscore "_"` has its name already.
        if names.count == 1, ends(in: names[0]) { return true }
        for name in names { add(name) }
        return true
    }

    private static let signs: [(sign: Unicode.Scalar, name: StaticString)] = [
        (".", "dot"), ("/", "slash"), ("\\", "backslash"), ("*", "asterisk"), ("+", "plus"), ("-", "hyphen"),
        (":", "colon"), (";", "semicolon"), (",", "comma"), ("%", "percent"), ("#", "hash"), ("?", "question-mark"),
        ("@", "at-sign"), ("=", "equals"), ("_", "underscore"), ("&", "ampersand"), ("~", "tilde"), ("$", "dollar"),
        ("<", "less-than"), (">", "greater-than"), ("!", "exclamation-mark"), ("|", "bar"), ("^", "caret"),
        ("'", "apostrophe"), ("`", "backtick"),
    ]
    private static let longestComparison: Int = 60
}

extension [UInt8] {
    func nameOfComparison(_ sign: Range<Int>) -> StaticString? {
        guard sign.count == 1 || sign.count == 2 && self[sign.lowerBound + 1] == "=" else { return nil }
        switch (self[sign.lowerBound], sign.count) {
        case ("<", 1): return "below"
        case (">", 1): return "above"
        case ("<", 2): return "at-most"
        case (">", 2): return "at-least"
        case ("!", 2): return "not"
        default: return nil
        }
    }
}
