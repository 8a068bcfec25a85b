import MusterModel

/// Tells where one of the small words of English is a noun. Taken for what it mostly is, it would break its phrase in two.
extension Token {
    /// "The To header", "the DO bit", "the 'from' attribute", "node A"
    func isName(after previous: Token, in text: [UInt8]) -> Bool {
        // A keyword in capitals is one wherever it stands.
        if has(.keyword), text[Int(end) - 1].isUppercaseLetter { return false }
        if has(.participle) { return false }
        // The tag ":from"
        if text[orZero: Int(start) - 1] == ":", text[orZero: Int(start) - 2].isOne(of: " \"'") { return true }
        let close = text[orZero: Int(end)] == ":" ? Int(end) + 1 : Int(end)
        let quote = text[orZero: Int(start) - 1]
        if quote == "\"" || quote == "'" { return text[orZero: close] == quote }
        guard Int(previous.end) + 1 == start, text[Int(start)].isUppercaseLetter else { return false }
        if word == "a", previous.namesParty && !previous.has(.endsInS) || previous.has(.preposition) { return true }
        let followsArticle = previous.word == "the" || previous.word == "a" || previous.word == "an"
        // The "Before" of "the Not Before field"
        let goesOnWithName = previous.has(.code) && has(.preposition) && text[Int(previous.start)].isUppercaseLetter
        return (followsArticle || goesOnWithName) && text[orZero: Int(end)] == " "
    }

    /// "The routing table" and "an answer section" point to no place in a text, as "Table 2" and "the next section" do.
    func citesNothing(after previous: Token?, in text: [UInt8]) -> Bool {
        guard let previous, word != "see", !Self.placesInText.contains(previous.word),
            previous.isContent || previous.word == "a" || previous.word == "an" || previous.word == "its"
        else { return false }
        let next = text.skip(in: Int(end)..<text.count) { $0 == " " || Self.noBreakSpace.contains($0) }
        let hasLetter = text[orZero: next].isUppercaseLetter && !text[orZero: next + 1].isLetter
        return !hasLetter && !text[orZero: next].isDigit && !text[orZero: next].isOne(of: "[{\"#")
    }

    /// Its two bytes.
    private static let noBreakSpace: [UInt8] = [0xC2, 0xA0]
    private static let placesInText: WordSet = """
        following preceding previous next subsequent later earlier last considerations relevant respective appropriate
        """
}
