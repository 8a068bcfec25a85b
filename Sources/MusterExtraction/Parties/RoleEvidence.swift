import MusterModel

/// What one clause says, directly or by its wording, about who must comply.
struct RoleEvidence {
    enum Source {
        /// The clause names a party with known roles.
        case named
        /// It names a party that the vocabulary does not know, whose role must not be guessed.
        case unknownParty
        case none
    }

    let block: Int
    let sentence: Range<Int>
    var source: Source
    var roles: Roles
    /// The word before "implementation", which may be the real party.
    let qualifier: Word?
    /// The head of the subject, and where it stands.
    let subjectHead: Word
    let subjectName: Range<Int>?
    /// The stem of the verb, and those of the nouns that it acts on; zero where there are fewer.
    private(set) var verb: UInt32 = 0
    private(set) var nouns: SIMD4<UInt32> = .zero
    /// The party in "tokens issued by the server" or "a request that a client sends".
    private(set) var maker: Roles = []
    /// The party that is the subject of a condition, or of another clause of the sentence.
    private(set) var bystander: Roles = []
    /// The parties in "between the client and the server".
    private(set) var sharers: Roles = []
    /// The verb is something that the receiver of a message does.
    let isReceiving: Bool
    /// The verb brings its object into being.
    let isCreating: Bool
    /// The verb is one that only a document is the subject of: "define".
    let isDefining: Bool
    /// The clause is about a parameter of a message.
    let isOnParameter: Bool
    private(set) var message: SectionKind.Message?

    init(text: [UInt8], phrases: Phrases, clause: Clause, party: Party?, place: SentencePlace, isOnParameter: Bool) {
        block = place.block
        sentence = place.range
        roles = party?.roles ?? []
        source = party == nil ? .none : roles.isEmpty ? .unknownParty : .named
        subjectHead = clause.subject.last.map { phrases[$0].word } ?? Word()
        qualifier =
            clause.subject.count > 1 && phrases[clause.subject.upperBound - 1].has(.generic)
            ? phrases[clause.subject.upperBound - 2].word : nil
        subjectName =
            clause.isPassive || clause.form != .verbal
            ? nil : clause.subject.last.map { Int(phrases[clause.subject.lowerBound].start) ..<? Int(phrases[$0].end) }
        isReceiving = clause.verb.map { phrases[$0].has(.receiving) } ?? false
        isCreating = clause.verb.map { phrases[$0].has(.creating) } ?? false
        isDefining = clause.verb.map { phrases[$0].word == "define" } ?? false
        self.isOnParameter = isOnParameter
        if let index = clause.verb, !phrases[index].has(.copula) { verb = Self.stem(text, phrases[index].range) }
        // In "the use of X is RECOMMENDED" and "signing is OPTIONAL", the subject holds the verb.
        if clause.form == .predicative, let first = clause.subject.first,
            phrases[first].has(.gerund) || phrases[first + 1].word == "of"
        {
            verb = Self.stem(text, phrases[first].range)
        }

        let acted =
            source == .named && !clause.isPassive
            ? (clause.verb ?? clause.end) + 1 ..<? max(clause.end, (clause.verb ?? clause.end) + 1)
            : clause.subject.lowerBound ..<? max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        var lane = 0
        for index in acted where lane < 4 && phrases[index].isContent && phrases[index].roles.isEmpty {
            nouns[lane] = Self.stem(text, phrases[index].range)
            lane += 1
        }
        if source == .none { findHints(phrases: phrases, clause: clause) }
    }

    private mutating func findHints(phrases: Phrases, clause: Clause) {
        phrases.forEachParty(in: 0..<phrases.count) { phrase, roles, lead in
            guard roles != .other else { return }
            if lead.word == "between" || lead.word == "among"
                || !sharers.isEmpty && lead.has([.coordinator, .punctuation])
            {
                sharers.formUnion(roles)
            } else if clause.subjectModifier.contains(phrase.lowerBound),
                lead.word == "by" || lead.word == "from" || lead.has(.relative) || lead.isContent
            {
                maker = roles
            } else if lead.word == "by", clause.isPassive, let verb = clause.verb,
                (phrase.lowerBound - 4 ..<? phrase.lowerBound).contains(where: {
                    phrases[$0].word == phrases[verb].word
                })
            {
                // The same verb has its agent elsewhere in the sentence.
                maker = isReceiving ? [] : roles
            } else if lead.has([.subordinator, .punctuation, .coordinator]), lead.word != "as",
                phrase != clause.subject, bystander.isEmpty
            {
                bystander = roles
            }
        }
        for index in clause.subject.lowerBound ..<? max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        where message == nil {
            let word = phrases[index].word
            if word == "request" && phrases[index + 1].has(.coordinator) && phrases[index + 2].word == "response" {
                sharers = .eitherPeer
            }
            if word == "request" || word == "requests" {
                message = .request
            } else if word == "response" || word == "responses" {
                message = .response
            }
        }
    }

    /// Enough of a word to match "rejected" with "reject" and "tokens" with "token".
    private static func stem(_ text: [UInt8], _ word: Range<Int>) -> UInt32 {
        var stem = word
        if word.count > 5 && text.has(suffix: "ing", in: word) {
            stem = word.dropLast(3)
        } else if word.count > 3 && text.has(suffix: "ed", in: word) {
            stem = word.dropLast(2)
        } else if word.count > 3 && text[word.upperBound - 1] == "s" && text[word.upperBound - 2] != "s" {
            stem = word.dropLast()
        }
        if stem.count > 2 && text[stem.upperBound - 1].isOne(of: "eiy") { stem = stem.dropLast() }
        var hashed = Word()
        for index in stem { hashed.add(text[index]) }
        return UInt32(truncatingIfNeeded: hashed.hash >> 16) | 1
    }
}
