import MusterModel

/// Finds who acts in the prose that comes before a requirement in its section, keywords or none. Requirements are asked
/// about in order, so that a run of them reads its text once.
struct ProseActors {
    private struct Actor {
        var bearers: Bearers
        /// The offset after its name.
        var end: Int
    }

    private let document: Document
    private let tagger: Tagger
    private let cast: Cast
    private var phrases = Phrases()
    private var section: Int? = -1
    /// The part of the section that has been passed, and its first and last actors.
    private var passed: Range<Int> = 0..<0
    private var first: Bearers?
    private var latest: Actor?

    /// In bytes: about two sentences before a requirement, and the first three of a section.
    private static let reachBack: Int = 300
    private static let reachOfOpening: Int = 450

    init(_ document: Document, tagger: Tagger, cast: Cast) {
        self.document = document
        self.tagger = tagger
        self.cast = cast
    }

    /// The first party that acts in the section's opening, and the last that does so shortly before `end`.
    mutating func actors(before end: Int, in block: Int) -> (first: Bearers?, latest: Bearers?) {
        let blocks = document.blocks
        if blocks[block].section != section {
            (section, first, latest) = (blocks[block].section, nil, nil)
            var opening = block
            while opening > 0, blocks[opening - 1].section == section { opening -= 1 }
            passed = blocks[opening].range.prefix(0)
        }
        let nearby = end - Self.reachBack
        let endOfOpening = passed.lowerBound + Self.reachOfOpening
        if first == nil, passed.upperBound < endOfOpening {
            first = read(upTo: nearby < endOfOpening ? end : endOfOpening, from: passed.upperBound)
        }
        _ = read(upTo: end, from: max(passed.upperBound, nearby))
        return (first, latest.flatMap { $0.end > nearby ? $0.bearers : nil })
    }

    /// A party acts where it opens a clause or follows "by". In "hands it to the server" none does.
    /// - Returns: The first that acts.
    private mutating func read(upTo end: Int, from start: Int) -> Bearers? {
        guard start < end else { return nil }
        passed = passed.lowerBound..<end
        tagger.tag(document, start..<end, into: &phrases.tokens)
        let reader = PartyReader(text: document.text, phrases: phrases, vocabulary: tagger.vocabulary)
        var earliest: Bearers?
        reader.phrases.forEachParty(in: 0..<reader.phrases.count) { phrase, roles, before in
            let next = reader.phrases[phrase.upperBound]
            let hasVerb = next.isContent || next.has([.keyword, .auxiliary, .adverb, .copula, .relative])
            let isObject = before.has(.preposition) && !before.has(.subordinator)
            guard roles != .other, before.word == "by" || hasVerb && !isObject else { return }
            let bearers = cast.meaning(of: reader.name(phrase)).bearers
            guard bearers.parties.count == 1 else { return }
            latest = Actor(bearers: bearers, end: Int(reader.phrases[phrase.upperBound - 1].end))
            earliest = earliest ?? bearers
        }
        return earliest
    }
}
