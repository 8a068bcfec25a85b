import MusterModel

/// What the first and last words of a sentence say about its tie to the text around it.
struct Phrasing {
    private let text: [UInt8]
    private let sentence: Range<Int>

    init(_ text: [UInt8], _ sentence: Range<Int>) {
        self.text = text
        self.sentence = sentence
    }

    var endsInColon: Bool { text.has(suffix: ":", in: sentence) }

    /// "A client", "if the tide is low,": with no full stop, what follows goes on with it.
    var isUnfinished: Bool {
        let end = text.skipBack(in: sentence) { $0.isOne(of: "\"')]") }
        return !text[orZero: end - 1].isOne(of: ".!?")
    }

    /// "The rules are as follows.", "A server takes the following steps.", "It checks these fields."
    var pointsAhead: Bool {
        var latest = (Word(), Word(), Word())
        var rest = sentence.suffix(Self.reach)
        while let word = Tokenizer.takeWord(from: &rest, of: text, joints: .none) {
            if word == "follows" || latest.2 == "the" && word == "following" { return true }
            latest = (latest.1, latest.2, word)
        }
        return latest.2 == "below" || latest.0 == "these" || latest.1 == "these" || latest.2 == "these"
    }

    /// "If the deck is full, ...", "upon receiving a booking:"
    var opensWithCondition: Bool { Self.conditions.contains(word(0)) }

    /// "If the deck is full," of a sentence that goes on after it.
    var openingCondition: Range<Int>? {
        guard opensWithCondition || opensWithAlternative, let comma = text.find(text: ", ", in: sentence.dropFirst(12))
        else { return nil }
        // With further commas before the keyword, the condition may be a list, and its end is not known.
        let rest = comma + 1..<sentence.upperBound
        let keyword = Tokenizer.words(in: text, rest.prefix(Self.reach), joints: .none)
            .first { Keyword(opening: $0, of: text) != nil }
        let subject = rest.lowerBound..<(keyword?.lowerBound ?? rest.upperBound)
        return text.has(",", in: subject) ? nil : sentence.lowerBound..<comma + 1
    }

    /// "Otherwise", "else", "If not,", "In all other cases"
    var opensWithAlternative: Bool {
        switch word(0) {
        case "otherwise", "else": true
        case "if": word(1) == "not" && text.has(prefix: ",", in: sentence.dropFirst("if not".utf8.count))
        case "in", "for": word(2) == "other" && Self.cases.contains(word(3))
        default: false
        }
    }

    /// "In this case", "Under such circumstances", "If so,", "When that happens"
    var opensWithCaseJustNamed: Bool {
        var rest = sentence
        guard let first = Tokenizer.takeWord(from: &rest, of: text, joints: .none),
            let second = Tokenizer.takeWord(from: &rest, of: text, joints: .none)
        else { return false }
        if first == "if" && second == "so" { return true }
        guard Self.pointers.contains(second) else { return false }
        let third = word(2)
        if first == "if" || first == "when" { return third == "happens" || third == "occurs" || third == "is" }
        return Self.cases.contains(third) || Self.cases.contains(word(3))
    }

    private func word(_ position: Int) -> Word {
        var (word, rest) = (Word(), sentence)
        for _ in 0...position { word = Tokenizer.takeWord(from: &rest, of: text, joints: .none) ?? Word() }
        return word
    }

    /// The bytes that are read of a sentence, which bounds the cost of a very long one.
    private static let reach: Int = 600
    private static let conditions: WordSet = "if when whenever unless while once upon after before until"
    private static let pointers: WordSet = "this that these those such either both"
    private static let cases: WordSet = "case cases situation situations circumstance circumstances scenario scenarios"
}
