import MusterModel

/// What the RFC series shows of a word. All is nil or false for a word that it seldom has next to a keyword.
struct WordUse {
    enum Subject {
        /// "reject", "send"
        case party
        /// "include", "use"
        case either
        /// "contain", "appear"
        case thing
    }

    /// The two ends of a message.
    enum Side {
        case sender, receiver

        var opposite: Side { self == .sender ? .receiver : .sender }
    }

    /// As a noun, it is a party or is none.
    var isActingNoun: Bool = false
    var isPassiveNoun: Bool = false
    /// It is hardly ever anything but a party: "verifier", and not "interface".
    var isPartyNoun: Bool = false
    /// As a verb, what its subject is, and whose work it is.
    var subject: Subject?
    var side: Side?
    /// 1 for a client's verb, as "retry" is, and -1 for a server's, as "refuse" is.
    var requesting: Int8 = 0
    /// That, or half as much for a verb that only leans to one of the two.
    var leaning: Float = 0
    /// As `requesting`, for a party's name, with a hyphen between its words: "requester", "home-agent".
    var requestingAsName: Int8 = 0

    /// - Parameter word: A noun in the singular, or a verb in its plain form or as a past participle.
    static func of(_ word: Word) -> WordUse { table[word.hash] ?? WordUse() }

    private static let table: HashedTable<WordUse> = {
        var table = HashedTable<WordUse>(capacity: 1024)
        func mark(_ list: StaticString, _ change: (inout WordUse) -> Void) {
            list.forEachWord { change(&table[Word($0).hash, default: WordUse()]) }
        }
        mark(SeriesWords.actingNouns) { $0.isActingNoun = true }
        mark(SeriesWords.partyNouns) { ($0.isActingNoun, $0.isPartyNoun) = (true, true) }
        mark(SeriesWords.verbsOfClients) { ($0.requesting, $0.leaning) = (1, 1) }
        mark(SeriesWords.verbsOfServers) { ($0.requesting, $0.leaning) = (-1, -1) }
        mark(SeriesWords.verbsLeaningToClients) { $0.leaning = 0.5 }
        mark(SeriesWords.verbsLeaningToServers) { $0.leaning = -0.5 }
        mark(SeriesWords.namesOfClients) { $0.requestingAsName = 1 }
        mark(SeriesWords.namesOfServers) { $0.requestingAsName = -1 }
        mark(SeriesWords.passiveNouns) { $0.isPassiveNoun = true }
        mark(SeriesWords.verbsOfParties) { $0.subject = .party }
        mark(SeriesWords.verbsOfEither) { $0.subject = .either }
        mark(SeriesWords.verbsOfThings) { $0.subject = .thing }
        mark(SeriesWords.receivingVerbs) { $0.side = .receiver }
        mark(SeriesWords.sendingVerbs) { $0.side = .sender }
        return table
    }()
}

extension StaticString {
    /// The words of a list that has one blank between each two.
    func forEachWord(_ body: (Slice<UnsafeBufferPointer<UInt8>>) -> Void) {
        withUTF8Buffer { bytes in
            var start = 0
            for end in 0...bytes.count where end == bytes.count || bytes[end].isBlank {
                body(bytes[start..<end])
                start = end + 1
            }
        }
    }
}

extension UInt8 {
    /// After this letter, a final "s" is the word's own and makes no plural: "loss", "status", "basis".
    var keepsFinalS: Bool { isOne(of: "sui") }
}

extension [UInt8] {
    /// The singular of the noun, or of the name that ends in one, in `range`.
    func singular(_ range: Range<Int>) -> Word {
        guard range.count > 2, self[range.upperBound - 1] == "s" else { return Word(self, range) }
        // Only a few plurals do more than add the letter, and only those need a copy.
        let previous = self[range.upperBound - 2]
        if previous.keepsFinalS { return Word(self, range) }
        let isRegular = previous != "e" || !self[range.upperBound - 3].isOne(of: "ixshS")
        return isRegular ? Word(self, range.dropLast()) : Word(Stemmer.singular(self[range]))
    }
}
