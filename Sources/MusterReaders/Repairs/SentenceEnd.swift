import MusterModel

/// Tells whether a sentence runs on over a gap that a page break, a converter or an author made.
enum SentenceEnd {
    static func closes(_ source: [UInt8], _ text: Range<Int>) -> Bool {
        let end = source.skipBack(in: text) { $0.isOne(of: "\"')]*_") }
        guard end > text.lowerBound, source[end - 1].isOne(of: ".:!?") else { return false }
        let body = text.lowerBound..<end
        return !source.has(suffix: "e.g.", in: body) && !source.has(suffix: "i.e.", in: body)
    }

    /// Whether trimmed text ends in a comma, or in a word that no sentence ends in.
    static func dangles(_ source: [UInt8], _ text: Range<Int>) -> Bool {
        let word = source.skipBack(in: text) { !$0.isBlank }..<text.upperBound
        if source.has(suffix: ",", in: text) { return true }
        return source[orZero: word.lowerBound].isLowercaseLetter && danglingWords.contains(Word(source, word))
    }

    /// Whether a `<br>` after the text of a table's cell so far starts another statement. After a lone name, a keyword or
    /// a dangling word it only shapes the lines.
    static func isAtLineBreak(inCell source: [UInt8]) -> Bool {
        let tail = source.trimmed(source.indices.suffix(200))
        let cell = source.skipBack(in: tail) { $0 >= .space || $0 == "\n" }..<tail.upperBound
        if closes(source, cell) { return true }
        let word = source.skipBack(in: cell) { !$0.isBlank }..<cell.upperBound
        let awaitsVerb = Keyword(opening: word, of: source)?.isAdjective == false || source.equals("NOT", in: word)
        return source.wordCount(in: cell) > 1 && !awaitsVerb && !dangles(source, cell)
    }

    private static let danglingWords: WordSet = "a an the of in to and or for by with that is are be"
}
