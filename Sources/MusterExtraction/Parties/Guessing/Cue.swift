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

    func cue(_ strength: Float = 1) -> Cue { Cue(place: .circumstance, word: Word(rawValue.utf8), strength: strength) }
}

/// What a cue tells apart.
enum AnswerKind: UInt8, CaseIterable {
    case client, server, all, other, sender, receiver, intermediary, party

    /// Stands for the kind in `FittedWeights`.
    var letter: UInt8 { ("csaoxrip" as StaticString).withUTF8Buffer { $0[Int(rawValue)] } }
}

/// How far some cues speak for each kind of answer.
struct Leanings {
    private var tenths = SIMD8<Float>()

    subscript(kind: AnswerKind) -> Float { tenths[Int(kind.rawValue)] / 10 }

    mutating func add(_ cue: Cue) {
        guard let weights = Self.table[Self.key(cue.place, cue.word)] else { return }
        for lane in 0..<8 { tenths[lane] += Float(weights[lane]) * cue.strength }
    }

    private static func key(_ place: Cue.Place, _ word: Word) -> UInt64 {
        word.hash &+ UInt64(place.rawValue)
    }

    /// An entry of the lists is a word, then a letter and a number of tenths for each kind: "retry=c12s-4".
    private static let table: HashedTable<SIMD8<Int8>> = {
        var table = HashedTable<SIMD8<Int8>>(capacity: FittedWeights.cueCount)
        var lanes = [Int](repeating: 0, count: 128)
        for kind in AnswerKind.allCases { lanes[Int(kind.letter)] = Int(kind.rawValue) }
        for place in Cue.Place.allCases {
            FittedWeights.cues(at: place).forEachWord { entry in
                guard let equals = entry.firstIndex(of: UInt8(ascii: "=")) else { return }
                var weights = SIMD8<Int8>()
                var (lane, sign): (Int, Int8) = (0, 1)
                for byte in entry[(equals + 1)...] {
                    if byte.isDigit {
                        weights[lane] = weights[lane] * 10 + sign * Int8(byte - UInt8(ascii: "0"))
                    } else if byte == "-" {
                        sign = -1
                    } else {
                        (lane, sign) = (lanes[Int(byte)], 1)
                    }
                }
                table[key(place, Word(entry[..<equals])), default: weights] = weights
            }
        }
        return table
    }()
}
