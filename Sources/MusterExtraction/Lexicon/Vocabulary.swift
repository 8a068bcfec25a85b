import MusterModel

/// The words that extraction knows: English function words, and the nouns that name who must comply.
package struct Vocabulary: Sendable {
    struct Entry {
        var traits: Traits = []
        var roles: Roles = []
    }

    private var entries = HashedTable<Entry>(capacity: 1024)

    package static let standard: Vocabulary = Vocabulary(adding: [:])

    /// - Parameter nouns: Nouns of one or two words, in the singular, which outrank the standard ones. Of a longer
    ///   noun the last two words count.
    package init(adding nouns: [String: Roles]) {
        for (traits, list) in EnglishWords.lists + ProtocolNouns.lists {
            Self.forEachWord(in: list) { spelling in
                update(Word(spelling)) { $0.traits.formUnion(traits) }
                if traits == .thing { update(Word(Stemmer.plural(spelling))) { $0.traits.formUnion(traits) } }
            }
        }
        for (roles, list) in RoleNouns.standard {
            for noun in list.utf8.split(separator: UInt8(ascii: ",")) { add(Array(noun), as: roles) }
        }
        for (noun, roles) in nouns.sorted(by: { $0.key < $1.key }) { add(Array(noun.utf8), as: roles) }
    }

    @inline(__always) subscript(word: Word) -> Entry? { entries[word.hash] }

    func traits(of word: Word) -> Traits { self[word]?.traits ?? [] }

    private mutating func update(_ word: Word, _ change: (inout Entry) -> Void) {
        change(&entries[word.hash, default: Entry()])
    }

    private mutating func add(_ noun: [UInt8], as roles: Roles) {
        let words = noun.split(whereSeparator: \.isBlank).suffix(2)
        guard let last = words.last else { return }
        let plural = Word(Stemmer.plural(last))
        guard words.count == 2, let first = words.first else {
            for form in [Word(last), plural] {
                update(form) { ($0.roles, $0.traits) = (roles, $0.traits.subtracting(.thing)) }
            }
            return update(Word(last).adding("'s")) { ($0.roles, $0.traits) = (roles, .possessive) }
        }
        for form in [Word(last), plural] {
            update(form) { $0.traits.insert(.endsPhrase) }
            update(Word(first).followed(by: form)) { $0.roles = roles }
        }
        add(Array(first) + "-".utf8 + last, as: roles)
    }

    private static func forEachWord(in list: StaticString, _ body: (Slice<UnsafeBufferPointer<UInt8>>) -> Void) {
        list.withUTF8Buffer { bytes in
            var start = 0
            for end in 0...bytes.count where end == bytes.count || bytes[end].isBlank {
                body(bytes[start..<end])
                start = end + 1
            }
        }
    }
}

extension Word {
    fileprivate func adding(_ ending: String) -> Word {
        var word = self
        for byte in ending.utf8 { word.add(byte) }
        return word
    }
}
