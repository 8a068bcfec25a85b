import MusterModel

/// A text as the tokens that matter when two are compared: without commas, quotes and hyphens, but with every sign and
/// symbol. A code span is cut like any other text, since another rendering of the document may not mark it.
struct Wording {
    struct Token {
        enum Kind {
            case plain
            /// Something that goes on the wire: it has a digit, an underscore, or a capital after its first letter.
            case literal
            case symbol
            /// With its NOT. Keywords are judged as strength, so all of them are one `word`.
            case keyword
            /// A reference to a section, a figure or another document.
            case citation
        }

        /// Whatever its case.
        var word: Word
        /// With its case, where that is part of a name: `PING`, `maxAge`, the "Type" of `Content-Type`.
        var spelling: Word
        var range: Range<Int>
        /// It stands after the wide fields, where it takes no padding.
        var kind: Kind
        /// In a code span or a quoted value, where no rule about English applies.
        var isVerbatim: Bool = false

        init(_ word: Word, _ kind: Kind, _ range: Range<Int>) {
            (self.word, spelling, self.kind, self.range) = (word, word, kind, range)
        }

        var isEnglish: Bool { kind == .plain && !isVerbatim }
    }

    let text: [UInt8]
    let spans: [Span]
    private(set) var tokens: [Token] = []

    /// - Parameter informalKeyword: The offset, in scalars, of a lower-case word that stands for a keyword.
    init(_ source: SpannedText, informalKeyword: Int? = nil) {
        let text = Array(source.plain.utf8)
        (self.text, spans) = (text, source.spans)
        tokens.reserveCapacity(text.count / 5 + 1)
        let informal = informalKeyword.map(byteOffset)
        var punctuation = Punctuation(text)
        var (position, endOfQuotedValue) = (0, -1)
        while position < text.count {
            let byte = text[position]
            if byte.isBlank {
                position += 1
            } else if position > endOfQuotedValue, position != informal,
                let token = Self.simpleWord(at: position, in: text)
            {
                tokens.append(token)
                position = token.range.upperBound + 1
            } else if Citation.mayStart(with: byte), let citation = Citation.starting(at: position, in: text) {
                tokens.append(Token(Word(text, citation.range), .citation, citation.range))
                // "Sections 4 or 5" is not "Sections 4 and 5".
                if citation.targets.count > 1, let or = text.find(text: " or ", in: citation.range) {
                    tokens[tokens.count - 1].range = position..<or
                    tokens.append(Token("or", .plain, or + 1..<or + 3))
                }
                position = citation.range.upperBound
            } else if Tokenizer.startsWord(byte) {
                position = appendWord(
                    at: position, isQuoted: position < endOfQuotedValue, isInformalKeyword: position == informal)
            } else {
                let mark = position..<text.skip(in: position + 1..<text.count) { !$0.startsScalar }
                if punctuation.carriesMeaning(mark) { tokens.append(Token(Word(text, mark), .symbol, mark)) }
                if position > endOfQuotedValue, let end = punctuation.endOfQuotedValue(at: position) {
                    endOfQuotedValue = end
                }
                position = mark.upperBound
            }
        }
        for span in spans where span.kind == .code { markVerbatim(span.range) }
    }

    init(_ plain: String) {
        self.init(SpannedText(plain))
    }

    /// Equal for texts that have the same words, whatever their case and their citations.
    var fingerprint: Word { fingerprint { $0.word } }

    @inline(__always) func fingerprint(by key: (Token) -> Word) -> Word {
        tokens.reduce(Word()) { $1.kind == .citation ? $0 : $0.followed(by: key($1)) }
    }

    var code: [ArraySlice<UInt8>] { spans.filter { $0.kind == .code }.map { text[$0.range.clamped(to: text.indices)] } }

    /// The keywords as they are spelled, for a text in which nobody judges them as strength.
    var keywords: [Word] { tokens.filter { $0.kind == .keyword }.map { Word(text, $0.range) } }

    func byteOffset(ofScalar offset: Int) -> Int {
        var remaining = offset
        return text.skip(in: text.indices) { byte in
            remaining -= byte.startsScalar ? 1 : 0
            return remaining >= 0
        }
    }

    func singular(_ token: Token) -> Word {
        let mayBePlural = token.kind == .plain && text[token.range.upperBound - 1] == "s"
        guard mayBePlural else { return token.word }
        // Only "-es", "-ss", "-us" and "-is" take more thought, and an array.
        let isRegular = token.range.count > 2 && !text[token.range.upperBound - 2].isOne(of: "esui")
        return isRegular ? Word(text, token.range.dropLast()) : Word(Stemmer.singular(text[token.range]))
    }

    func has(_ phrase: [Word], at index: Int) -> Bool {
        index + phrase.count <= tokens.count && phrase.indices.allSatisfy { tokens[index + $0].word == phrase[$0] }
    }

    /// Whether one of `marks` stands between a token and the one before it.
    func follows(oneOf marks: StaticString, at index: Int) -> Bool {
        guard index > 0 else { return false }
        let start = tokens[index - 1].range.upperBound
        return text[start..<max(start, tokens[index].range.lowerBound)].contains { $0.isOne(of: marks) }
    }

    /// The tokens that start before `offset`.
    func tokens(before offset: Int) -> ArraySlice<Token> {
        tokens[..<tokens.partitionPoint { $0.range.lowerBound >= offset }]
    }

    /// The phrases of a list with commas between them, as `has(_:at:)` takes them.
    static func phrases(_ list: String) -> [[Word]] { list.utf8.split { $0 == "," }.map(phrase) }

    static func phrase(_ text: Substring.UTF8View) -> [Word] { text.split(separator: .space).map { Word($0) } }

    private mutating func markVerbatim(_ range: Range<Int>) {
        var index = tokens.partitionPoint { $0.range.upperBound > range.lowerBound }
        while index < tokens.count, tokens[index].range.lowerBound < range.upperBound {
            tokens[index].isVerbatim = true
            index += 1
        }
    }

    /// A word in lower case with a blank or a comma after it. Most are, and none of the other rules bears on them.
    @inline(__always) private static func simpleWord(at start: Int, in text: [UInt8]) -> Token? {
        var word = Word()
        let end = text.skip(in: start..<text.count) { byte in
            guard byte.isLowercaseLetter else { return false }
            word.add(byte)
            return true
        }
        let endsHere = text[orZero: end] == " " || text[orZero: end] == ","
        return end > start && endsHere && word != "section" && word != "sections"
            ? Token(word, .plain, start..<end) : nil
    }

    /// Gives the end of what it took.
    private mutating func appendWord(at start: Int, isQuoted: Bool, isInformalKeyword: Bool) -> Int {
        let (word, end) = Tokenizer.word(in: text, start..<text.count, joints: .values)
        var token = Token(word, .plain, start..<end)
        token.isVerbatim = isQuoted
        let isLowercaseAfterFirst = text.skip(in: start + 1..<end) { $0.isLowercaseLetter } == end
        if isInformalKeyword || !isLowercaseAfterFirst && !isQuoted && isKeyword(token) {
            token = Token("«keyword»", .keyword, rangeOfKeyword(token))
            if let last = tokens.last, last.range.lowerBound == token.range.lowerBound { tokens.removeLast() }
        } else if text[start].isDigit || !isLowercaseAfterFirst && isName(start..<end) {
            token.kind = .literal
            // 0xFF is 0xff.
            if !text.has(caselessPrefix: "0x", in: start..<end) {
                token.spelling = Word(keepingCaseOf: text, start..<end)
            }
        } else if text[start].isUppercaseLetter, continuesCapitalizedName(at: start) {
            token.spelling = Word(keepingCaseOf: text, start..<end)
        }
        tokens.append(token)
        return token.range.upperBound
    }

    private func isName(_ word: Range<Int>) -> Bool {
        text.skip(in: word.dropFirst()) { !($0.isUppercaseLetter || $0.isDigit || $0 == "_") } < word.upperBound
    }

    /// The "Type" of `Content-Type`.
    private func continuesCapitalizedName(at start: Int) -> Bool {
        guard let last = tokens.last, last.range.upperBound == start - 1, text[start - 1] == "-" else { return false }
        return last.kind == .plain && text[last.range.lowerBound].isUppercaseLetter
    }

    private func isKeyword(_ token: Token) -> Bool {
        Keyword(token.word) != nil && text.skip(in: token.range) { $0.isUppercaseLetter } == token.range.upperBound
    }

    /// With the NOT before or after it.
    private func rangeOfKeyword(_ token: Token) -> Range<Int> {
        let (start, end) = (token.range.lowerBound, token.range.upperBound)
        switch Keyword(token.word) {
        case nil:
            // The offset of an informal "not recommended" is that of its "not".
            return start..<text.skip(in: min(end + 1, text.count)..<text.count) { $0.isLetter }
        case .required, .recommended:
            return (tokens.last.flatMap { $0.word == "not" ? $0.range.lowerBound : nil } ?? start)..<end
        case .optional: return start..<end
        case let keyword:
            let rest = end..<text.count
            guard text.has(caselessPrefix: " not", in: rest), !text[orZero: end + 4].isLetter else {
                return start..<end
            }
            // "MAY not" and "MUST not only" forbid nothing.
            let negates = text[end + 1] == "N" || keyword != .may && !text.has(prefix: " not only", in: rest)
            return start..<(negates ? end + 4 : end)
        }
    }
}

extension Requirement {
    var sentenceWording: Wording { Wording(text, informalKeyword: isInformal ? keywordOffset : nil) }

    var clauseWording: Wording { isInformal ? sentenceWording : Wording(clause) }
}
