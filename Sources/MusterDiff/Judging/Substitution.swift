import MusterModel

/// A run of one text's words that stands where the other text has another run, or none. Each rule says when that is
/// harmless, and is asked both ways round.
struct Substitution {
    let one: Essence
    let run: Range<Int>
    let other: Essence
    let otherRun: Range<Int>

    var mirrored: Substitution { Substitution(one: other, run: otherRun, other: one, otherRun: run) }

    /// - Parameter title: That of the section, where it is the same in both versions.
    func isHarmless(under title: String?) -> Bool {
        if isAbbreviation || isKeywordMadePlain || title.map(namesSection) == true { return true }
        guard let letters = one.letters(of: run), let otherLetters = other.letters(of: otherRun) else { return false }
        return letters == otherLetters || Self.isSlip(letters, for: otherLetters)
            || isNumberOpen && Stemmer.plural(letters) == otherLetters
    }

    /// "a frame" is "frames", and the list says how many "the following field" are.
    private var isNumberOpen: Bool {
        // Room for "a" and three adjectives.
        let before = one.words(4, before: run.lowerBound)
        return before.contains("a") || before.contains("an") || before.last == "following"
    }

    /// "the AS" is "the authorization server".
    private var isAbbreviation: Bool {
        guard run.count == 1, otherRun.count > 1, other.tokens[otherRun].allSatisfy(\.isEnglish) else { return false }
        let short = one.tokens[run.lowerBound]
        let initials = other.tokens[otherRun].map { other.wording.text[$0.range.lowerBound] }
        return short.kind == .literal && !short.isVerbatim && short.word == Word(initials)
    }

    /// "…, but MAY stir" is "…, but can stir" to the sentence's other keywords. That MAY is reported as removed.
    private var isKeywordMadePlain: Bool {
        guard run.count == 1, otherRun.count == 1, one.tokens[run.lowerBound].kind == .keyword else { return false }
        let keyword = Word(one.wording.text, one.tokens[run.lowerBound].range)
        let plain = other.tokens[otherRun.lowerBound]
        let isSameVerb = plain.word == keyword || keyword == "may" && plain.word == "can"
        return plain.isEnglish && isSameVerb && other.tokens.contains { $0.kind == .keyword }
    }

    /// Under "Order Endpoint", "ignore unknown fields" is "ignore unknown fields sent to the order endpoint".
    private func namesSection(_ title: String) -> Bool {
        guard otherRun.isEmpty, run.count > 2 else { return false }
        let subject = Essence(Wording(title)).tokens.map(\.word)
        let words = one.tokens[run].map(\.word)
        // A title of one word is too likely to be met by chance.
        guard subject.count > 1, words.suffix(subject.count).elementsEqual(subject) else { return false }
        return Self.placing.contains(words.dropLast(subject.count))
    }

    private static let placing: [[Word]] = Wording.phrases("in, at, sent to, sent in, received at, received in")

    /// "reciever" for "receiver", "transmited" for "transmitted" and "authentition" for "authentication". Any wider
    /// notion of a typo would take "encrypt" for "decrypt", and in shorter words even these make "filed" of "filled".
    private static func isSlip(_ slip: [UInt8], for word: [UInt8]) -> Bool {
        let head = zip(slip, word).prefix { $0 == $1 }.count
        guard head >= 2, head < slip.count, head + 1 < word.count else { return false }
        let lost = word.count - slip.count
        if lost == 0 {
            let isSwap = slip[head] == word[head + 1] && slip[head + 1] == word[head]
            return slip.count >= 6 && isSwap && slip[(head + 2)...] == word[(head + 2)...]
        }
        guard lost > 0, word[(head + lost)...] == slip[head...] else { return false }
        if lost == 1 { return slip.count >= 7 && word[head] == word[head - 1] }
        // Behind a prefix or in an ending, two more letters make another word: "unassigned", "specifier".
        let followsPrefix = head <= 3 && prefixes.contains(Word(word[..<2]))
        return lost == 2 && slip.count >= 8 && slip.count - head >= 4 && !followsPrefix
    }

    private static let prefixes: WordSet = "un in im re de di pr co no ex su"
}
