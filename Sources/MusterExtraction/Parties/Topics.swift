import MusterModel

/// What the prose around a requirement is about, keywords or none.
struct Topics {
    struct Topic {
        /// The subject of the sentence that introduces the list or the parameters.
        var leadInParty: Roles = []
        var message: SectionKind.Message?
    }

    private let blocks: [Block]
    private let text: [UInt8]
    private let structure: BlockStructure
    private let tagger: Tagger
    // Requirements come in order, so the latest answer is the one that is asked for again.
    private var latestTopic: (leadIn: Int, topic: Topic) = (-1, Topic())
    private var latestSubjects: (block: Int, votes: Votes) = (-1, Votes())
    private var phrases = Phrases()
    private var sentences: [Range<Int>] = []

    /// As much of a paragraph as is weighed.
    private static let reach: Int = 1500

    init(_ document: Document, structure: BlockStructure, tagger: Tagger) {
        blocks = document.blocks
        text = document.text
        self.structure = structure
        self.tagger = tagger
    }

    mutating func topic(of block: Int) -> Topic {
        guard var leadIn = structure.leadIn(of: block) ?? introduction(of: block) else { return Topic() }
        while let outer = structure.leadIn(of: leadIn), structure.term(of: leadIn) != nil { leadIn = outer }
        if leadIn == latestTopic.leadIn { return latestTopic.topic }
        Sentences.split(text, blocks[leadIn].range.suffix(Self.reach), into: &sentences)
        tagger.tag(text, sentences.last ?? 0..<0, into: &phrases.tokens)
        var topic = Topic(leadInParty: phrases.mainSubject()?.roles.subtracting(.other) ?? [])
        let named = phrases.tokens.last { $0.word == "request" || $0.word == "response" }
        topic.message = named.map { $0.word == "request" ? .request : .response }
        // Parameters that belong to no response, and that no party is said to send, are a request's.
        if named == nil, topic.leadInParty.isEmpty, phrases.tokens.contains(where: { $0.word == "parameters" }) {
            topic.message = .request
        }
        latestTopic = (leadIn, topic)
        return topic
    }

    /// The paragraph before a run of parameters that no markup makes a list.
    private func introduction(of block: Int) -> Int? {
        guard opensWithKeyword(block) else { return nil }
        return (0..<block).suffix(40).last { !opensWithKeyword($0) }.flatMap {
            blocks[$0].section == blocks[block].section ? $0 : nil
        }
    }

    private func opensWithKeyword(_ block: Int) -> Bool {
        let range = blocks[block].range
        return text.has(prefix: "REQUIRED", in: range) || text.has(prefix: "OPTIONAL", in: range)
            || text.has(prefix: "RECOMMENDED", in: range)
    }

    /// The parties that act in a paragraph.
    mutating func subjects(in block: Int) -> Votes {
        if block == latestSubjects.block { return latestSubjects.votes }
        var votes = Votes()
        tagger.tag(text, blocks[block].range.prefix(Self.reach), into: &phrases.tokens)
        phrases.forEachParty(in: 0..<phrases.count) { _, roles, lead in
            if !roles.isDisjoint(with: .eitherPeer) {
                votes.add(roles, lead.has([.punctuation, .subordinator, .relative]) || lead.word == "by" ? 1 : 0.3)
            }
        }
        latestSubjects = (block, votes)
        return votes
    }
}
