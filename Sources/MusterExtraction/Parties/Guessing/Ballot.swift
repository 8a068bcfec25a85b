import MusterModel

/// All that was weighed for one requirement. `Accuracy/fit.py` makes `FittedWeights` from these.
package struct Ballot {
    package typealias SpeltCue = (place: String, word: String, strength: Float)

    /// All that is weighed for one party's side.
    package struct Side {
        package let party: String
        package let own, opposite: [SpeltCue]
    }

    package struct Answer {
        package let parties: [String]
        package let roles: Roles
        /// The letter of its kind.
        package let kind: String
        /// It is the answer for all main parties, for which a sign has a weight of its own.
        package let isAll: Bool
        package let signs: [(name: String, strength: Float)]
    }

    /// None where the party is named.
    package let answers: [Answer]
    package let cues: [SpeltCue]
    package let isGuess: Bool
    /// None where a rule has made the answer uncertain.
    package let doubts: [(name: String, strength: Float)]

    /// - Parameter spellings: A cue has only its word's hash.
    init(_ votes: Votes?, doubts: Doubts?, isGuess: Bool, slate: Slate, cast: Cast, spellings: [Word: String]) {
        self.isGuess = isGuess
        self.doubts = (doubts?.entries ?? []).map { ("\($0.doubt)", $0.strength) }
        answers = (votes?.answers ?? []).map { answer in
            Answer(
                parties: cast.ids(of: answer.parties), roles: answer.roles,
                kind: String(Unicode.Scalar(slate.kind(of: answer).letter)), isAll: answer == slate.all,
                signs: (votes?.record?.signs ?? []).filter { $0.answer == answer }.map { ("\($0.sign)", $0.strength) })
        }
        cues = Self.spell(votes?.record?.cues ?? [], spellings)
    }

    static func spell(_ cues: [Cue], _ spellings: [Word: String]) -> [SpeltCue] {
        cues.compactMap { cue in spellings[cue.word].map { ("\(cue.place)", $0, cue.strength) } }
    }

    /// The plain words of a document, and the names of the circumstances.
    static func spellings(in document: Document) -> [Word: String] {
        let text = document.text + document.sections.flatMap { (" " + $0.title).utf8 }
        let words = text.lazy.map(\.lowercasedLetter).split { !$0.isLetterOrDigit && $0 != "-" }
        let all =
            words.flatMap {
                [String(decoding: $0, as: UTF8.self), String(decoding: Stemmer.singular($0), as: UTF8.self)]
            }
            + Circumstance.allCases.map(\.rawValue) + Situation.allCases.map(\.rawValue) + [Conduct.status]
        return Dictionary(all.map { (Word($0.utf8), $0) }) { first, _ in first }
    }
}
