/// What the rules need to know of a word.
struct Traits: OptionSet, Sendable {
    let rawValue: UInt32

    init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Unlike the default, this folds to a constant.
    @inline(__always) init(arrayLiteral members: Traits...) {
        rawValue = members.reduce(0) { $0 | $1.rawValue }
    }

    static var determiner: Traits { Traits(rawValue: 1 << 0) }
    static var preposition: Traits { Traits(rawValue: 1 << 1) }
    static var coordinator: Traits { Traits(rawValue: 1 << 2) }
    static var subordinator: Traits { Traits(rawValue: 1 << 3) }
    static var relative: Traits { Traits(rawValue: 1 << 4) }
    static var pronoun: Traits { Traits(rawValue: 1 << 5) }
    static var adverb: Traits { Traits(rawValue: 1 << 6) }
    static var copula: Traits { Traits(rawValue: 1 << 7) }
    static var auxiliary: Traits { Traits(rawValue: 1 << 8) }
    /// A past participle, by its ending or from the list of irregular ones.
    static var participle: Traits { Traits(rawValue: 1 << 9) }
    static var gerund: Traits { Traits(rawValue: 1 << 10) }
    static var demonstrative: Traits { Traits(rawValue: 1 << 11) }
    /// A noun that names a party, with a role or without.
    static var party: Traits { Traits(rawValue: 1 << 12) }
    /// A noun for something that is sent or stored, and so cannot comply.
    static var thing: Traits { Traits(rawValue: 1 << 13) }
    /// A noun that takes its role from the word before it: "client implementation".
    static var generic: Traits { Traits(rawValue: 1 << 14) }
    /// The name of a service, which makes the endpoint that follows it the server's.
    static var service: Traits { Traits(rawValue: 1 << 15) }
    /// The last word of a noun of several words.
    static var endsPhrase: Traits { Traits(rawValue: 1 << 16) }
    /// A plural noun or a verb in the third person, which look alike.
    static var endsInS: Traits { Traits(rawValue: 1 << 17) }
    /// A participle that describes its subject's state, not something done to it: "be prepared to".
    static var readiness: Traits { Traits(rawValue: 1 << 18) }
    /// A keyword in any case.
    static var keyword: Traits { Traits(rawValue: 1 << 19) }
    static var punctuation: Traits { Traits(rawValue: 1 << 20) }
    /// A word that opens a reference to a place: "Section".
    static var citation: Traits { Traits(rawValue: 1 << 21) }
    static var possessive: Traits { Traits(rawValue: 1 << 22) }
    /// A word that ties a sentence to the one before: "otherwise".
    static var connective: Traits { Traits(rawValue: 1 << 23) }
    /// A frequent verb in the third person, which would else pass for a plural noun.
    static var finiteVerb: Traits { Traits(rawValue: 1 << 24) }

    /// Of the words that end in "s", one that is not made as "status", "loss" and "pot's" are.
    static var inflected: Traits { Traits(rawValue: 1 << 25) }

    /// An adjective for a party that is not expected to comply.
    static var hostile: Traits { Traits(rawValue: 1 << 26) }

    /// An adjective that stands after its noun: "clients able to wait".
    static var trailingAdjective: Traits { Traits(rawValue: 1 << 28) }

    /// A code span.
    static var code: Traits { Traits(rawValue: 1 << 29) }

    /// What no noun phrase runs across.
    static let phraseBreak: Traits = Traits(
        rawValue: preposition.rawValue | coordinator.rawValue | subordinator.rawValue | relative.rawValue
            | copula.rawValue | auxiliary.rawValue | keyword.rawValue | punctuation.rawValue | finiteVerb.rawValue)
    static let functionWord: Traits = Traits(
        rawValue: phraseBreak.rawValue & ~finiteVerb.rawValue | determiner.rawValue | pronoun.rawValue | adverb.rawValue
            | citation.rawValue)
}
