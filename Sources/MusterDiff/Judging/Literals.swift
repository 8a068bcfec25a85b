import MusterModel

/// The parts of a text in which every byte counts, although its tokens overlook punctuation, citations and a capital.
struct Literals {
    private enum Key: Hashable {
        /// `"no-lid"` is not `"no lid"`. The key is its letters.
        case quotedValue(Word)
        /// "5 Mb" is not "5 mb".
        case unit(Word)
        /// In "MUST follow RFC 8446" the cited document is the duty itself.
        case documentToObey
        /// "hot and full, or dry" is not "hot, and full or dry".
        case conjunctionAfterComma
    }

    private var spellings: [(key: Key, spelling: Word)] = []

    /// A longer quotation is a title or a sentence, whose case and commas are style.
    private static let mostWordsOfValue: Int = 2
    private static let longestUnit: Int = 4

    /// Whether something stands in both texts, and is spelled differently.
    static func differ(_ old: Wording, _ new: Wording) -> Bool {
        if !differingCode(old, new).isEmpty { return true }
        let (mine, theirs) = (Literals(old).spellings, Literals(new).spellings)
        if mine.elementsEqual(theirs, by: ==) { return false }
        let theirsByKey = Dictionary(grouping: theirs, by: \.key)
        return Dictionary(grouping: mine, by: \.key).contains { key, own in
            guard let other = theirsByKey[key] else { return false }
            let (one, two) = (Set(own.map(\.spelling)), Set(other.map(\.spelling)))
            return key == .conjunctionAfterComma ? one.isDisjoint(with: two) : one != two
        }
    }

    /// The code spans of either text that the other does not have exactly. Where only one of them marks a span, as
    /// Markdown does and RFC text does not, its bytes have to stand in the other, wherever a line broke.
    static func differingCode(_ old: Wording, _ new: Wording) -> [ArraySlice<UInt8>] {
        let (mine, theirs) = (old.code, new.code)
        if mine.count == theirs.count { return zip(mine, theirs).filter { $0 != $1 }.flatMap { [$0, $1] } }
        func missing(_ code: [ArraySlice<UInt8>], from other: Wording) -> [ArraySlice<UInt8>] {
            let text = other.text.filter { !$0.isBlank }
            var position = 0
            // In order, so that each span meets its own counterpart. The first that is missing settles the matter.
            return code.first { span in
                let wanted = span.filter { !$0.isBlank }
                guard !wanted.isEmpty else { return false }
                guard let found = text[position...].firstRange(of: wanted) else { return true }
                position = found.upperBound
                return false
            }.map { [$0] } ?? []
        }
        return missing(mine, from: new) + missing(theirs, from: old)
    }

    private init(_ wording: Wording) {
        addQuotedValues(in: wording.text)
        let (text, tokens) = (wording.text, wording.tokens)
        for index in tokens.indices.dropFirst() {
            let (previous, token) = (tokens[index - 1], tokens[index])
            if token.kind == .citation {
                guard wording.citesDocument(token), Self.isObject(index, in: tokens) else { continue }
                spellings.append((.documentToObey, wording.nameOfDocument(token)))
            } else if token.word == "and" || token.word == "or" {
                if text[orZero: token.range.lowerBound - 2] == "," {
                    spellings.append((.conjunctionAfterComma, token.word))
                }
            } else if text[previous.range.lowerBound].isDigit, token.kind == .plain,
                token.range.count <= Self.longestUnit,
                text.equals(" ", in: previous.range.upperBound..<token.range.lowerBound)
            {
                spellings.append((.unit(token.word), Word(keepingCaseOf: text, token.range)))
            }
        }
    }

    private mutating func addQuotedValues(in text: [UInt8]) {
        var position = 0
        while let open = text.find("\"", in: position..<text.count),
            let close = text.find("\"", in: open + 1..<text.count)
        {
            position = close + 1
            // American style puts the sentence's own comma or stop inside the quotes.
            let endsInStop = close > open + 2 && text[close - 1].isOne(of: ",.")
            let value = open + 1..<(endsInStop ? close - 1 : close)
            guard text.wordCount(in: value) <= Self.mostWordsOfValue else { continue }
            let letters = Word(text[value].lazy.filter(\.isLetterOrDigit))
            spellings.append((.quotedValue(letters), Word(keepingCaseOf: text, value)))
        }
    }

    /// "MUST follow [X]" and "MUST comply with [X]".
    private static func isObject(_ index: Int, in tokens: [Wording.Token]) -> Bool {
        if index >= 2, tokens[index - 2].kind == .keyword { return tokens[index - 1].word != "see" }
        return index >= 3 && tokens[index - 3].kind == .keyword && obeying.contains(tokens[index - 2].word)
    }

    private static let obeying: WordSet = "comply conform adhere"
}
