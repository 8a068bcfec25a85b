import MusterModel

/// Splits Swift source into words, string literals and punctuation. Comments, regex literals and the code in a string's
/// interpolations give no token. It takes any bytes, since the source may be in the middle of an edit.
struct SwiftLexer: Sequence, IteratorProtocol {
    struct Token {
        enum Kind {
            /// A keyword, an identifier or a number.
            case word
            /// An identifier in backticks.
            case quotedName
            case string
            case punctuation
        }

        var kind: Kind
        /// Without quotes or backticks. Of a string with interpolations, the part before the first.
        var text: ArraySlice<UInt8>

        func matches(_ kind: Kind, _ text: String) -> Bool { self.kind == kind && self.text.elementsEqual(text.utf8) }
    }

    /// What ends a string: `"`, `"""`, or either with as many `#` as stood before it.
    private struct Delimiter {
        var quotes: Int
        var hashes: Int

        var isMultiline: Bool { quotes == 3 }
    }

    private let source: [UInt8]
    private var position: Int
    /// The strings whose `\(` is open, outermost first.
    private var interpolations: [(delimiter: Delimiter, openParentheses: Int)] = []
    /// Where the last fruitless search for a regex's end stopped. Not searching there again keeps a line linear.
    private var searchedForRegex = 0

    init(_ source: [UInt8]) {
        self.source = source
        let byteOrderMark = "\u{FEFF}".utf8
        position = source.starts(with: byteOrderMark) ? byteOrderMark.count : 0
    }

    mutating func next() -> Token? {
        while position < source.count {
            let isInString = !interpolations.isEmpty
            if let token = scan(), !isInString { return token }
        }
        return nil
    }

    /// Moves past one token, or past something that gives none.
    private mutating func scan() -> Token? {
        let start = position
        switch source[start] {
        case "/" where source[orZero: start + 1] == "/":
            position = end(ofRunFrom: start) { !$0.endsLine }
        case "/" where source[orZero: start + 1] == "*":
            skipBlockComment()
        case "/":
            position = endOfBareRegex() ?? start + 1
        case "#", "\"":
            return scanLiteral()
        case "`":
            let end = end(ofRunFrom: start + 1) { $0 != "`" && !$0.endsLine }
            position = end + 1
            return Token(kind: .quotedName, text: source[start + 1..<end])
        case let byte where byte.isInIdentifier:
            position = end(ofRunFrom: start) { $0.isInIdentifier }
            return Token(kind: .word, text: source[start..<position])
        case let byte:
            position += 1
            followInterpolation(past: byte)
            if !byte.isBlank { return Token(kind: .punctuation, text: source[start..<start + 1]) }
        }
        return nil
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let (byte, following) = (source[position], source[orZero: position + 1])
            let change = byte == "/" && following == "*" ? 1 : byte == "*" && following == "/" ? -1 : 0
            depth += change
            position += change == 0 ? 1 : 2
        } while depth > 0 && position < source.count
    }

    // MARK: Strings

    /// A string, a regex in `#/…/#`, or else the `#` of a macro or a directive.
    private mutating func scanLiteral() -> Token? {
        let start = position
        position = end(ofRunFrom: start) { $0 == "#" }
        let hashes = position - start
        if source[orZero: position] == "/" {
            skipExtendedRegex(hashes: hashes)
            return nil
        }
        guard source[orZero: position] == "\"" else { return Token(kind: .punctuation, text: source[start..<position]) }
        // `#"""#` is one quotation mark: only three at a line's end open a long string.
        let isMultiline = has(3, "\"", at: position) && isRestOfLineBlank(from: position + 3)
        let delimiter = Delimiter(quotes: isMultiline ? 3 : 1, hashes: hashes)
        position += delimiter.quotes
        return Token(kind: .string, text: scanStringContent(until: delimiter))
    }

    /// Moves past the string's end, or into its next interpolation.
    private mutating func scanStringContent(until delimiter: Delimiter) -> ArraySlice<UInt8> {
        let start = position
        while position < source.count, delimiter.isMultiline || !source[position].endsLine {
            let here = position
            if has(delimiter.quotes, "\"", at: here), has(delimiter.hashes, "#", at: here + delimiter.quotes) {
                position += delimiter.quotes + delimiter.hashes
                return source[start..<here]
            }
            position += 1
            guard source[here] == "\\", has(delimiter.hashes, "#", at: position) else { continue }
            position += delimiter.hashes + 1
            if source[orZero: position - 1] == "(" {
                interpolations.append((delimiter, openParentheses: 1))
                return source[start..<here]
            }
        }
        return source[start..<Swift.min(position, source.count)]
    }

    private mutating func followInterpolation(past byte: UInt8) {
        guard var innermost = interpolations.popLast() else { return }
        if byte == "(" { innermost.openParentheses += 1 }
        if byte == ")" { innermost.openParentheses -= 1 }
        let isLeftOpen = byte.endsLine && !innermost.delimiter.isMultiline
        if innermost.openParentheses == 0 {
            _ = scanStringContent(until: innermost.delimiter)
        } else if !isLeftOpen {
            interpolations.append(innermost)
        }
    }

    // MARK: Regexes

    private mutating func skipExtendedRegex(hashes: Int) {
        position += 1
        let isMultiline = isRestOfLineBlank(from: position)
        while position < source.count, isMultiline || !source[position].endsLine {
            if source[position] == "/", has(hashes, "#", at: position + 1) {
                position += 1 + hashes
                return
            }
            position += source[position] == "\\" ? 2 : 1
        }
    }

    /// Nil where the slash is an operator, as in `a / b`, `a/b` and `reduce(1, /)`.
    private mutating func endOfBareRegex() -> Int? {
        let before = source[orZero: position - 1]
        let followsOperand = before.isInIdentifier || before.isOne(of: ")]}\"`")
        guard !followsOperand, !source[orZero: position + 1].isBlank, position >= searchedForRegex else { return nil }
        var (index, openGroups, isInClass) = (position + 1, 0, false)
        while index < source.count, !source[index].endsLine, openGroups >= 0 {
            switch source[index] {
            case "/": return index + 1
            case "\\": index += 1
            case "[", "]": isInClass = source[index] == "["
            case "(" where !isInClass: openGroups += 1
            case ")" where !isInClass: openGroups -= 1
            default: break
            }
            index += 1
        }
        searchedForRegex = index
        return nil
    }

    // MARK: Looking ahead

    private func end(ofRunFrom start: Int, where belongs: (UInt8) -> Bool) -> Int {
        source[start...].firstIndex { !belongs($0) } ?? source.count
    }

    private func has(_ count: Int, _ character: Unicode.Scalar, at start: Int) -> Bool {
        (start..<start + count).allSatisfy { source[orZero: $0] == character }
    }

    private func isRestOfLineBlank(from start: Int) -> Bool {
        source[orZero: end(ofRunFrom: start) { $0.isOne(of: " \t") }].endsLine
    }
}

extension UInt8 {
    fileprivate var endsLine: Bool { self == "\n" || self == "\r" }
    fileprivate var isInIdentifier: Bool { isLetterOrDigit || isOne(of: "_$") || self >= 0x80 }
}
