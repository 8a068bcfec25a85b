import MusterModel

/// A word or a punctuation mark.
struct Token {
    var word: Word
    var start: Int32
    var end: Int32
    var traits: Traits
    /// The roles that the word names, if it heads its phrase.
    var roles: Roles = []
    /// One of `,;:().`, or `-` for any dash; zero for a word.
    var mark: UInt8 = 0
    /// The word is the second of a role's noun, such as "user agent".
    var closesPhrase: Bool = false

    var range: Range<Int> { Int(start)..<Int(end) }
    @inline(__always) func has(_ any: Traits) -> Bool { traits.rawValue & any.rawValue != 0 }
    /// A semicolon, a colon, a dash, a full stop or an opening parenthesis, after which a new clause can start.
    var isBoundary: Bool { mark != 0 && mark != "," && mark != ")" }
    var isContent: Bool { !has(.functionWord) }

    static var edge: Token { Token(word: Word(), start: 0, end: 0, traits: .punctuation, mark: UInt8(ascii: ".")) }
}

/// Gives each word of a text its traits. Citations and parentheses are left out, as they play no part in a sentence's
/// structure.
struct Tagger {
    let vocabulary: Vocabulary
    /// The abbreviations that stand for a role in this document.
    private var abbreviations: [Word: Roles] = [:]

    init(vocabulary: Vocabulary, text: [UInt8]) {
        self.vocabulary = vocabulary
        for custom in RoleNouns.customaryAbbreviations where text.has(custom.sign, in: text.indices) {
            abbreviations[custom.abbreviation] = custom.roles
        }
        learnAbbreviations(in: text)
    }

    /// "Key Distribution Server (KDS)" makes every KDS a server.
    private mutating func learnAbbreviations(in text: [UInt8]) {
        var position = 0
        var tokens: [Token] = []
        while let open = text.firstIndex(in: position..<text.count, matching: { $0 .== 0x28 .& ($1 &- 0x41) .< 26 }) {
            position = text.skip(in: open + 1..<text.count) { $0.isUppercaseLetter }
            let letters = open + 1..<position
            guard (2...6).contains(letters.count),
                text[orZero: position] == ")" || text.has(prefix: "s)", in: position..<text.count)
            else { continue }
            let before = text.trimmed(max(0, open - 40)..<open)
            let lastWord = text.skipBack(in: before) { $0.isLetter }
            guard lastWord < before.upperBound, text[lastWord].lowercasedLetter == text[position - 1].lowercasedLetter
            else { continue }
            tag(text, before, into: &tokens)
            if let roles = tokens.last?.roles, !roles.isEmpty, roles != .other {
                abbreviations[Word(text[letters])] = roles
            }
        }
    }

    /// - Parameter anchors: Offsets, in order, whose parentheses are kept.
    func tag(_ text: [UInt8], _ range: Range<Int>, keeping anchors: [Int] = [], into tokens: inout [Token]) {
        tokens.removeAll(keepingCapacity: true)
        tokens.reserveCapacity(min(range.count / 4, 256))
        var position = range.lowerBound
        while position < range.upperBound {
            let byte = text[position]
            if byte == " " {
                position &+= 1
            } else if Tokenizer.startsWord(byte) {
                position = appendWord(text, position..<range.upperBound, to: &tokens)
            } else if let close = endOfAside(text, position..<range.upperBound),
                !anchors.contains(where: { $0 > position && $0 < close })
            {
                position = close
            } else {
                let isDash =
                    byte == "-"
                    && (text[orZero: position + 1] == "-"
                        || text[orZero: position + 1].isBlank && text[orZero: position - 1].isBlank)
                    || text.has(prefix: "—", in: position..<range.upperBound)
                    || text.has(prefix: "– ", in: position..<range.upperBound)
                let end = min(
                    range.upperBound,
                    byte == 0xE2
                        ? position + 3
                        : isDash ? text.skip(in: position..<range.upperBound) { $0 == "-" } : position + 1)
                let standsFree = !text[orZero: end].isOne(of: "\"'") || byte == ","
                if isDash
                    || byte.isOne(of: ",;:().") && standsFree
                        && !(byte == "." && tokens.last?.has(.adverb) == true && end < range.upperBound)
                {
                    tokens.append(
                        Token(
                            word: Word(), start: Int32(position), end: Int32(end), traits: .punctuation,
                            mark: isDash ? UInt8(ascii: "-") : byte))
                }
                position = end
            }
        }
    }

    @inline(__always) private func appendWord(_ text: [UInt8], _ range: Range<Int>, to tokens: inout [Token]) -> Int {
        let (word, end) = Tokenizer.word(in: text, range, joints: .compounds)
        let entry = vocabulary[word]
        var token = Token(
            word: word, start: Int32(truncatingIfNeeded: range.lowerBound), end: Int32(truncatingIfNeeded: end),
            traits: entry?.traits ?? [], roles: entry?.roles ?? [])
        let bytes = range.lowerBound..<end
        if entry == nil && bytes.count > 3 {
            switch (text[end - 3], text[end - 2], text[end - 1]) {
            case (let before, "e", "d") where before != "e": token.traits = .participle
            case ("i", "n", "g"): token.traits = .gerund
            case (let before, "l", "y") where before != "p" && word != "rely": token.traits = .adverb
            default: break
            }
        } else if token.has([.receiving, .readiness]) {
            token.traits.insert(.participle)
        }
        if token.has(.endsPhrase), let previous = tokens.last,
            let phrase = vocabulary[previous.word.followed(by: word)]
        {
            (token.roles, token.closesPhrase) = (phrase.roles, true)
            token.traits.remove(.thing)
            tokens[tokens.count - 1].traits = []
        }
        if bytes.count >= 2, text[range.lowerBound &+ 1].isUppercaseLetter, !abbreviations.isEmpty, token.roles.isEmpty
        {
            let singular = text[end - 1] == "s" ? Word(text[bytes.dropLast()]) : word
            if let roles = abbreviations[singular] { (token.roles, token.traits) = (roles, []) }
        }
        tokens.append(token)
        return end
    }

    /// The offset after the bracket that closes the one at the start of `range`.
    private func endOfAside(_ text: [UInt8], _ range: Range<Int>) -> Int? {
        let open = text[range.lowerBound]
        guard open == "(" || open == "[" else { return nil }
        let close = open == "(" ? UInt8(ascii: ")") : UInt8(ascii: "]")
        var depth = 0
        let end = text.skip(in: range.prefix(400)) { byte in
            depth += byte == open ? 1 : byte == close ? -1 : 0
            return depth > 0
        }
        return depth == 0 ? end + 1 : nil
    }
}
