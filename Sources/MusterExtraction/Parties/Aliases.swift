import MusterModel

/// Makes an abbreviation and the name that it is short for one name. Both become the name's noun, with the abbreviation
/// as its qualifier: "PCC" and "path computation client" are the PCC kind of client.
struct Aliases {
    struct Definition {
        var key: PartyName.Key
        var noun: [UInt8]
        var spellings: [[UInt8]]
    }

    private(set) var abbreviations: [Word] = []
    private var keys = HashedTable<PartyName.Key>()
    private var definitions = HashedTable<Definition>()

    /// - Parameter isUsed: Whether an abbreviation or a noun is the subject of a duty.
    init(tagger: Tagger, isUsed: (Word) -> Bool) {
        var phrases = Phrases()
        for abbreviation in tagger.abbreviations where !keys.contains(abbreviation.letters.hash) {
            let text = abbreviation.expansion
            let noun = text.singular(text.skipBack(in: text.indices) { $0.isLetter }..<text.count)
            guard isUsed(abbreviation.letters) || isUsed(noun) else { continue }
            // "BGP MUST" is said of any implementation.
            if noun == "protocol" {
                keys[abbreviation.letters.hash, default: .init(noun: noun)].noun = "implementation"
            }
            guard noun != "protocol" else { continue }
            tagger.tag(text, text.indices, into: &phrases.tokens)
            guard phrases.count > 0 else { continue }
            let name = PartyName(0..<phrases.count, in: phrases, text: text, vocabulary: tagger.vocabulary)
            // "Relying Party (RP)" is the client, and no kind of client.
            let isUsualName = name.qualifier == nil && name.key.noun != text.singular(name.noun) && name.roles != []
            let key = isUsualName ? name.key : PartyName.Key(noun: name.key.noun, qualifier: abbreviation.letters)
            abbreviations.append(abbreviation.letters)
            keys[abbreviation.letters.hash, default: key] = key
            if name.key.qualifier != nil, !keys.contains(name.key.hash) { keys[name.key.hash, default: key] = key }
            let definition = Definition(
                key: key, noun: Stemmer.singular(text[name.noun]).map(\.lowercasedLetter),
                spellings: [abbreviation.spelling, Stemmer.singular(text)].map { $0.map(\.lowercasedLetter) })
            definitions[key.hash, default: definition] = definition
        }
    }

    func resolve(_ key: PartyName.Key) -> PartyName.Key {
        keys[key.hash] ?? keys[key.noun.hash] ?? key
    }

    func definition(of key: PartyName.Key) -> Definition? { definitions[key.hash] }
}
