import MusterModel

/// A word in or above a clause that hints at the kind of party that is bound: "returned" at a server, "registered" at
/// no implementation at all.
struct Cue {
    enum Place: UInt8, CaseIterable {
        case sentence, verb, subject, title
        /// The word next to the name of a client or a server: the "to" of "to the client".
        case beforeClient, afterClient, beforeServer, afterServer
        /// No word of the text, but the name of a `Circumstance`.
        case circumstance
        /// For a party's side: a word of one of its duties, that duty's verb, its noun, and the name of a `Situation`.
        case duty, deed, name, situation

        var isOfSide: Bool { self == .duty || self == .deed || self == .name || self == .situation }
    }

    let place: Place
    let word: Word
    var strength: Float = 1

    /// Those of a sentence. A long one has no more to say than a short one, so each of its words counts for less.
    static func all(in phrases: Phrases, around clause: Clause) -> [Cue] {
        let words = (max(0, clause.keyword.lowerBound - reach)..<phrases.count).prefix(2 * reach)
        let strength = 2 / Float(words.count + 2).squareRoot()
        var cues: [Cue] = []
        cues.reserveCapacity(words.count + 6)
        if let verb = clause.verb { cues.append(Cue(place: .verb, word: phrases[verb].word)) }
        if let head = clause.subject.last { cues.append(Cue(place: .subject, word: phrases[head].word)) }
        for index in words where phrases[index].isWord {
            let token = phrases[index]
            cues.append(Cue(place: .sentence, word: token.word, strength: strength))
            guard token.roles == .client || token.roles == .server else { continue }
            var start = index
            while start > index - Reach.name,
                phrases[start - 1].isContent && start == index || phrases[start - 1].has(.determiner)
            {
                start -= 1
            }
            let isClient = token.roles == .client
            cues.append(Cue(place: isClient ? .beforeClient : .beforeServer, word: phrases[start - 1].word))
            cues.append(Cue(place: isClient ? .afterClient : .afterServer, word: phrases[index + 1].word))
        }
        return cues
    }

    /// In tokens, on either side of the keyword.
    private static let reach: Int = 40
}

/// What is true of a clause or its document, and is weighed as a word is.
enum Circumstance: String, CaseIterable {
    case always, sending, receiving, parameter, action, description, value, relative
    /// The subject is "an implementation" or "a peer"; "the implementation"; "all implementations".
    case anyone, definite, universal
    /// No duty nearby in the section names its party.
    case isolated
    /// The document has a client and a server.
    case sides
    /// As strong as the share of the duties that name nobody, and of the named ones that bind several parties.
    case unnamed, shared

    /// It is inlined, so that the word is worked out when the program is compiled.
    @inline(__always) func cue(_ strength: Float = 1) -> Cue {
        Cue(place: .circumstance, word: Word(rawValue.utf8), strength: strength)
    }
}
