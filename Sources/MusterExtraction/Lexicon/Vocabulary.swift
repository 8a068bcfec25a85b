import MusterModel

/// The words that extraction knows: English function words, and the nouns that name who must comply.
package struct Vocabulary: Sendable {
    struct Entry {
        var traits: Traits = []
        var roles: Roles = []
    }

    /// A noun that the user gave a role or a party.
    struct UsersName {
        var noun: Word
        var spelling: [UInt8]
        var party: String?
    }

    private var entries = HashedTable<Entry>(capacity: 1024)
    private var usualNames = HashedTable<PartyName.Key>(capacity: 64)
    private(set) var usersNames: [UsersName] = []

    package static let standard: Vocabulary = Vocabulary(adding: [:])

    /// The user's nouns are of one or two words, in the singular, and outrank the standard ones. Of a longer noun the
    /// last two words count.
    /// - Parameters:
    ///   - nouns: Each with its roles.
    ///   - aliases: Each with the id or a name of the party that it is another name for. If the document has no such
    ///     party, the noun's own gets that name.
    package init(adding nouns: [String: Roles], aliases: [String: String] = [:]) {
        for (traits, list) in EnglishWords.lists + ProtocolNouns.lists {
            list.forEachWord { spelling in
                update(Word(spelling)) { $0.traits.formUnion(traits) }
                if traits == .thing { update(Word(pluralOf: spelling)) { $0.traits.formUnion(traits) } }
            }
        }
        for (roles, list) in RoleNouns.standard {
            for noun in Self.nouns(in: list) { add(noun, as: roles, usualName: nil) }
        }
        for (usual, roles, others) in RoleNouns.synonyms {
            let words = Array(usual.utf8).split(separator: .space).map(Array.init)
            let key = PartyName.Key(
                noun: Word(words[words.count - 1]),
                qualifier: words.dropLast().last.map { Stemmer.stem($0, $0.indices) })
            for noun in Self.nouns(in: others) { add(noun, as: roles, usualName: key) }
        }
        guard !nouns.isEmpty || !aliases.isEmpty else { return }
        for noun in Set(nouns.keys).union(aliases.keys).sorted() {
            let spelling = noun.utf8.map(\.lowercasedLetter)
            guard let word = add(spelling, as: nouns[noun] ?? [], usualName: nil) else { continue }
            usersNames.append(UsersName(noun: word, spelling: spelling, party: aliases[noun]))
        }
    }

    private static func nouns(in list: String) -> [[UInt8]] {
        Array(list.utf8).split(separator: UInt8(ascii: ",")).map(Array.init)
    }

    /// "Authorization server" for an identity provider.
    func usualName(of noun: Word) -> PartyName.Key? { usualNames[noun.hash] }

    /// Makes a noun a party's, whose role nobody has stated.
    mutating func addActor(_ noun: [UInt8]) { add(noun, as: [], usualName: nil) }

    @inline(__always) subscript(word: Word) -> Entry? { entries[word.hash] }

    func traits(of word: Word) -> Traits { self[word]?.traits ?? [] }

    private mutating func update(_ word: Word, _ change: (inout Entry) -> Void) {
        change(&entries[word.hash, default: Entry()])
    }

    /// - Returns: The noun as one word.
    @discardableResult
    private mutating func add(_ noun: [UInt8], as roles: Roles, usualName: PartyName.Key?) -> Word? {
        let words = noun.split(whereSeparator: \.isBlank).suffix(2)
        guard let last = words.last else { return nil }
        let forms = [Word(last), Word(pluralOf: last)]
        var whole = Word(last)
        if words.count == 2, let first = words.first {
            whole = Word(first).followed(by: whole)
            for form in forms {
                update(form) { $0.traits.insert(.endsPhrase) }
                update(Word(first).followed(by: form)) { $0.roles = roles }
            }
            add(Array(first) + "-".utf8 + last, as: roles, usualName: usualName ?? PartyName.Key(noun: whole))
        } else {
            for form in forms {
                update(form) { ($0.roles, $0.traits) = (roles, $0.traits.subtracting(.thing).union(.party)) }
            }
            update(whole.adding("'s")) { ($0.roles, $0.traits) = (roles, [.party, .possessive]) }
        }
        // A user's noun is no longer the synonym that it was.
        if usualName != nil || usualNames.contains(whole.hash) {
            let key = usualName ?? PartyName.Key(noun: whole)
            usualNames[whole.hash, default: key] = key
        }
        return whole
    }
}

extension Word {
    /// A regular plural needs no copy of the noun.
    fileprivate init(pluralOf noun: some BidirectionalCollection<UInt8>) {
        self = noun.last?.isOne(of: "sxhy") == true ? Word(Stemmer.plural(noun)) : Word(noun).adding("s")
    }

    fileprivate func adding(_ ending: String) -> Word {
        var word = self
        for byte in ending.utf8 { word.add(byte) }
        return word
    }
}
