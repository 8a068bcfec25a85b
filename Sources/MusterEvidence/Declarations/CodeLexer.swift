import MusterModel

/// Splits Go, Rust or Python into words, string literals and punctuation. They differ only in comments and strings.
struct CodeLexer {
    let source: [UInt8]
    let language: TestResult.Language

    func tokens() -> [CodeTokens.Token] {
        var tokens: [CodeTokens.Token] = []
        tokens.reserveCapacity(source.count / 8)
        var start = source.has(prefix: "\u{FEFF}", in: source.indices) ? "\u{FEFF}".utf8.count : 0
        while true {
            start = source.skip(in: start..<source.count) { $0.isBlank }
            guard start < source.count else { return tokens }
            let (kind, end) = scan(from: start)
            if let kind { tokens.append(CodeTokens.Token(kind: kind, range: start..<end)) }
            start = end
        }
    }

    /// A comment has no kind.
    private func scan(from start: Int) -> (kind: CodeTokens.Token.Kind?, end: Int) {
        let rest = start..<source.count
        switch source[start] {
        case "#" where language == .python, "/" where language != .python && source[orZero: start + 1] == "/":
            return (nil, source.find("\n", in: rest) ?? source.count)
        case "/" where language != .python && source[orZero: start + 1] == "*":
            return (nil, endOfBlockComment(from: start))
        case "`" where language == .go:
            return (.string, source.find("`", in: rest.dropFirst()).map { $0 + 1 } ?? source.count)
        case "'" where language == .rust && isLifetime(at: start): return (.punctuation, start + 1)
        case "\"", "'": return (.string, endOfString(from: start))
        case let byte where Self.isInWord(byte):
            let end = source.skip(in: rest, while: Self.isInWord)
            return language == .rust ? rustToken(startingWith: start..<end) : (.word, end)
        default: return (.punctuation, start + 1)
        }
    }

    /// Only Rust's nest.
    private func endOfBlockComment(from start: Int) -> Int {
        var (position, depth) = (start + 2, 1)
        while position < source.count, depth > 0 {
            let rest = position..<source.count
            let opens = language == .rust && source.has(prefix: "/*", in: rest)
            let change = opens ? 1 : source.has(prefix: "*/", in: rest) ? -1 : 0
            (position, depth) = (position + (change == 0 ? 1 : 2), depth + change)
        }
        return position
    }

    private func endOfString(from start: Int) -> Int {
        let quote = source[start]
        func isTriple(_ index: Int) -> Bool { (index..<index + 3).allSatisfy { source[orZero: $0] == quote } }
        let quotes = language == .python && isTriple(start) ? 3 : 1
        let spansLines = quotes == 3 || (language == .rust && quote == "\"")
        var position = start + quotes
        while position < source.count, spansLines || source[position] != "\n" {
            if source[position] == quote, quotes == 1 || isTriple(position) { return position + quotes }
            position += source[position] == "\\" ? 2 : 1
        }
        return min(position, source.count)
    }

    /// `'a`, and not `'a'`.
    private func isLifetime(at start: Int) -> Bool {
        let end = source.skip(in: start + 1..<source.count, while: Self.isInWord)
        return end > start + 1 && source[orZero: end] != "'"
    }

    /// After `r`, a raw string as `r#"…"#` or a raw name as `r#type` can follow.
    private func rustToken(startingWith word: Range<Int>) -> (kind: CodeTokens.Token.Kind?, end: Int) {
        let isRaw = source.equals("r", in: word) || source.equals("br", in: word) || source.equals("cr", in: word)
        guard isRaw else { return (.word, word.upperBound) }
        var quote = source.skip(in: word.upperBound..<source.count) { $0 == "#" }
        let hashes = quote - word.upperBound
        guard source[orZero: quote] == "\"" else {
            return (.word, source.skip(in: quote..<source.count, while: Self.isInWord))
        }
        while let next = source.find("\"", in: quote + 1..<source.count) {
            quote = next
            if (0..<hashes).allSatisfy({ source[orZero: next + 1 + $0] == "#" }) { return (.string, next + 1 + hashes) }
        }
        return (.string, source.count)
    }

    private static func isInWord(_ byte: UInt8) -> Bool { byte.isLetterOrDigit || byte == "_" || byte >= 0x80 }
}
