import MusterModel

/// Reads the words of a party's duties, which tell a server from a client under any name: one returns, rejects and
/// answers with a 404, and the other retries, assumes and speaks of "the server".
struct Conduct {
    private let document: Document
    private let evidence: [Evidence]
    private let tagger: Tagger
    private let aliases: Aliases

    /// An even sample of this many duties tells as much as all of them.
    private static let mostDuties: Int = 40
    private static let mostWords: Int = 60

    init(_ document: Document, evidence: [Evidence], tagger: Tagger, aliases: Aliases) {
        self.document = document
        self.evidence = evidence
        self.tagger = tagger
        self.aliases = aliases
    }

    /// The mean of its duties' cues, drawn towards nothing where they are few. Its own name is left out.
    func cues(of party: Candidate) -> [Cue] {
        let duties = evidence.indices.filter { index in
            guard let named = evidence[index].party, named.standing > .possible, named.names.count == 1 else {
                return false
            }
            return party.keys.contains(named.names[0].key) || party.keys.contains(aliases.resolve(named.names[0].key))
        }
        let sample = stride(from: 0, to: duties.count, by: duties.count / Self.mostDuties + 1).map { duties[$0] }
        let share = 3 / Float(sample.count + 2)
        var cues: [Cue] = []
        var tokens: [Token] = []
        for index in sample {
            tagger.tag(document, evidence[index].sentence.prefix(10 * Self.mostWords), into: &tokens)
            let strength = 2 * share / Float(min(tokens.count, Self.mostWords) + 2).squareRoot()
            for token in tokens.prefix(Self.mostWords) where token.isWord {
                let noun = token.namesParty ? document.text.singular(token.range) : token.word
                if token.namesParty, party.keys.contains(where: { $0.noun == noun }) { continue }
                cues.append(
                    Cue(place: .duty, word: isStatus(token) ? Word(Self.status.utf8) : noun, strength: strength))
            }
            if let verb = evidence[index].ownVerb { cues.append(Cue(place: .deed, word: verb, strength: share)) }
        }
        return cues
    }

    /// Stands for every status code of HTTP, SIP or SMTP.
    static let status: String = "4xx"

    private func isStatus(_ token: Token) -> Bool {
        let digits = document.text[token.range]
        return digits.count == 3 && digits.first?.isOne(of: "2345") == true && digits.allSatisfy(\.isDigit)
            && digits.dropFirst().first?.isOne(of: "012") == true
    }
}
