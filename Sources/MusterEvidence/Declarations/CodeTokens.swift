import MusterModel

/// A file of code without its comments, with each bracket's partner. It takes any bytes, since the file may be in the
/// middle of an edit.
struct CodeTokens {
    struct Token {
        enum Kind {
            case word, string, punctuation
        }

        var kind: Kind
        /// Of a string, with its quotes, except in Swift.
        var range: Range<Int>
        /// For a bracket, the index of the other one. One that is never closed has the last token.
        var partner: Int?
    }

    let source: [UInt8]
    private(set) var tokens: [Token]
    private let lineStarts: [Int]

    init(_ source: [UInt8], in language: TestResult.Language) {
        self.source = source
        lineStarts = source.lineRanges().map(\.lowerBound)
        if language == .swift {
            tokens = SwiftLexer(source).map { token in
                let kind: Token.Kind =
                    token.kind == .string ? .string : token.kind == .punctuation ? .punctuation : .word
                return Token(kind: kind, range: token.text.indices)
            }
        } else {
            tokens = CodeLexer(source: source, language: language).tokens()
        }
        var open: [Int] = []
        for index in tokens.indices where tokens[index].kind == .punctuation {
            let mark = source[tokens[index].range.lowerBound]
            if mark.isOne(of: "([{") {
                open.append(index)
                tokens[index].partner = tokens.count - 1
            } else if mark.isOne(of: ")]}"), let opening = open.popLast() {
                (tokens[opening].partner, tokens[index].partner) = (index, opening)
            }
        }
    }

    // Each of these takes an index that may lie outside the tokens.

    func has(_ text: StaticString, at index: Int) -> Bool {
        tokens.indices.contains(index) && tokens[index].kind != .string && source.equals(text, in: tokens[index].range)
    }

    func isToken(_ kind: Token.Kind, at index: Int) -> Bool {
        tokens.indices.contains(index) && tokens[index].kind == kind
    }

    func word(at index: Int) -> String? { isToken(.word, at: index) ? source.string(tokens[index].range) : nil }

    /// The other bracket, where `mark` stands at `index`.
    func partner(of mark: StaticString, at index: Int) -> Int? { has(mark, at: index) ? tokens[index].partner : nil }

    /// The braces of the declaration that goes on at `start`. Nil where one of `stops` comes first.
    func body(after start: Int, stops: [StaticString]) -> ClosedRange<Int>? {
        var index = start
        while index < tokens.count, !has("}", at: index), !stops.contains(where: { has($0, at: index) }) {
            if let end = partner(of: "{", at: index) { return index...end }
            index = max(index, tokens[index].partner ?? index) + 1
        }
        return nil
    }

    /// From 1.
    func line(ofByte offset: Int) -> Int { lineStarts.partitionPoint { $0 > offset } }

    func line(ofToken index: Int) -> Int { line(ofByte: tokens[index].range.upperBound - 1) }

    func column(ofByte offset: Int) -> Int { offset - lineStarts[line(ofByte: offset) - 1] }

    /// - Parameters:
    ///   - tokens: From its first attribute to the end of its body.
    ///   - opening: The token with which a suite's own lines end.
    func declared(_ kind: DeclaredTest.Kind, _ names: [String], tokens: ClosedRange<Int>, opening: Int? = nil)
        -> DeclaredTest
    {
        let (own, last) = (line(ofToken: tokens.lowerBound), line(ofToken: tokens.upperBound))
        // A comment at the end of a line of other code is about that code.
        let first = tokens.lowerBound == 0 ? 1 : min(own, line(ofToken: tokens.lowerBound - 1) + 1)
        let end = max(first, opening.map(line(ofToken:)) ?? last)
        return DeclaredTest(kind: kind, names: names, lines: first..<end + 1, lastLine: last)
    }
}
