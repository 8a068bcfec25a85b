import MusterModel

/// Phrases that can come, go or stand for one another without touching an obligation. The lists are short on purpose.
enum HarmlessPhrases {
    /// The length of the phrase that starts at `index`, and the words that stand for it.
    static func match(in wording: Wording, at index: Int, isOpening: Bool) -> (length: Int, replacement: [UInt64])? {
        let words = wording.words
        let word = words[index]
        guard word.kind == .plain, !word.isQuoted else { return nil }
        // A capital A in mid-sentence is a name.
        if !isOpening && wording.text.equals("A", in: word.range) { return nil }
        for phrase in phrases[word.hash] ?? [] where wording.has(phrase.words, at: index) {
            let end = index + phrase.words.count
            switch phrase.place {
            case .anywhere: return (phrase.words.count, phrase.replacement)
            case .opening where isOpening: return (phrase.words.count, [])
            case .beforeCitation where end < words.count && words[end].kind == .citation:
                return (phrase.words.count, [])
            default: continue
            }
        }
        return nil
    }

    private struct Phrase {
        enum Place {
            case anywhere, opening, beforeCitation
        }

        var words: [UInt64]
        var place: Place
        var replacement: [UInt64]
    }

    /// By first word. An entry is a phrase that is dropped, or "phrase > replacement".
    private static let phrases: HashedTable<[Phrase]> = {
        func list(_ place: Phrase.Place, _ text: String) -> [Phrase] {
            Array(text.utf8).split(separator: UInt8(ascii: ",")).map { entry in
                let sides = entry.split(separator: UInt8(ascii: ">")).map(Wording.phrase)
                return Phrase(words: sides[0], place: place, replacement: sides.count > 1 ? sides[1] : [])
            }
        }
        let all =
            list(
                .anywhere,
                """
                a, an, the, of, however, therefore, thus, hence, also, that is, that are, which is, which are, \
                to do so > to, rely on > rely, rely upon > rely, assume that > assume, ensure that > ensure, verify that > verify, \
                which > that, whom > that, upon > on, whilst > while, amongst > among, towards > toward, \
                in order to > to, so as to > to, to not > not to, in lieu > instead, prior to > before, \
                no less than > at least, no more than > at most, in the event that > if, utilize > use, \
                utilizes > uses, make use of > use, support the use of > support, that aren't > not, that isn't > not, \
                aren't > are not, isn't > is not, \
                doesn't > does not, don't > do not, hasn't > has not, haven't > have not, can't > cannot
                """)
            + list(
                .opening,
                """
                additionally, in addition, furthermore, moreover, similarly, likewise, note that, in particular, \
                specifically, consequently, accordingly, for this reason, as a result, finally, \
                for example, for instance
                """)
            + list(
                .beforeCitation,
                """
                see also, see, as described in, as described by, as defined in, as defined by, as specified in, \
                as stated in, as discussed in, as detailed in, as per, per
                """)
        return all.reduce(into: HashedTable(capacity: all.count)) { $0[$1.words[0], default: []].append($1) }
    }()
}
