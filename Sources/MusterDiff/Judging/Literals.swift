import MusterModel

/// The parts of a text in which every byte counts, although `Wording` overlooks case, punctuation and citations: a
/// short value in quotes, a unit, a name in capitals, and a cited document that is itself the duty's object.
struct Literals {
    /// The exact spellings, by a key that ignores case and punctuation.
    private var spellings: [UInt64: [ArraySlice<UInt8>]] = [:]

    private static let objectKey: UInt64 = 0
    private static let groupingKey: UInt64 = 1

    init(_ wording: Wording) {
        let text = wording.text
        var position = 0
        while let open = text.find("\"", in: position..<text.count),
            let close = text.find("\"", in: open + 1..<text.count)
        {
            position = close + 1
            // American style puts the sentence's own comma or stop inside the quotes.
            let value = open + 1..<(close > open + 2 && text[close - 1].isOne(of: ",.") ? close - 1 : close)
            if text.wordCount(in: value) <= 2 {
                spellings[Wording.hash(text[value].filter(\.isLetterOrDigit)), default: []].append(text[value])
            }
        }
        for (index, word) in wording.words.enumerated().dropFirst() {
            let previous = wording.words[index - 1]
            let isUnit =
                word.range.count <= 4 && text[previous.range.lowerBound].isDigit && word.kind != .keyword
                && word.range.lowerBound - previous.range.upperBound == 1 && text[word.range.lowerBound - 1] == " "
            // A comma that moves from an "and" to an "or" regroups the conditions.
            if Self.conjunctions.contains(word.hash), text[orZero: word.range.lowerBound - 2] == "," {
                spellings[Self.groupingKey, default: []].append(text[word.range])
            }
            let followsVerb = index >= 2 && wording.words[index - 2].kind == .keyword
            if word.kind == .citation {
                let isObject =
                    followsVerb && previous.hash != Wording.see
                    || index >= 3 && wording.words[index - 3].kind == .keyword
                        && Self.obeying.contains(wording.words[index - 2].hash)
                if isObject && text[word.range.lowerBound].isOne(of: "[R") {
                    spellings[Self.objectKey, default: []].append(text[word.range].filter(\.isLetterOrDigit)[...])
                }
            } else if isUnit || followsVerb && word.kind != .keyword && !word.isQuoted {
                // A capital at the start alone is style.
                spellings[~word.hash, default: []].append(isUnit ? text[word.range] : text[word.range.dropFirst()])
            }
        }
    }

    /// Whether something stands in both texts, and is spelled differently.
    func contradicts(_ other: Literals) -> Bool {
        spellings.contains { key, mine in
            other.spellings[key].map { theirs in
                theirs != mine
                    && (key == Self.groupingKey ? Set(theirs).isDisjoint(with: mine) : Set(theirs) != Set(mine))
            } ?? false
        }
    }

    private static let conjunctions: HashedTable<Void> = Wording.hashes("and or")

    private static let obeying: HashedTable<Void> = Wording.hashes("comply conform adhere")
}
