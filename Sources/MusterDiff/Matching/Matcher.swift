import MusterModel

/// Links the requirements of two versions. Every step treats the two sides alike, so that swapping them mirrors the
/// result, and each requirement meets a bounded number of candidates.
struct Matcher {
    struct Link {
        var old: Int
        var new: Int
        var isDoubtful: Bool = false
        var isSecondary: Bool = false
    }

    private(set) var old: Side
    private(set) var new: Side
    private(set) var links: [Link] = []

    init(old: Side, new: Side) {
        self.old = old
        self.new = new
        linkEqualSentences()
        guard !self.old.unmatched.isEmpty || !self.new.unmatched.isEmpty else { return }
        (self.old.vectors, self.new.vectors) = TermVector.weighed(old: self.old, new: self.new)
        linkSimilarSentences()
        linkSplitsAndMerges()
    }

    /// An equal sentence in another section is left to compete on similarity: where two sections swapped a value, each
    /// has changed, and nothing has moved.
    private mutating func linkEqualSentences() {
        linkEqual { requirement in Self.mix(Wording.hash(requirement.section.utf8), Self.setting(of: requirement)) }
        linkEqual(Self.setting)
        linkEqual(Self.context)
    }

    private static func context(of requirement: Requirement) -> UInt64 {
        requirement.context.map { Wording($0).fingerprint } ?? 0
    }

    private static func setting(of requirement: Requirement) -> UInt64 {
        mix(context(of: requirement), Wording.hash(requirement.keywordText.utf8))
    }

    private static func mix(_ one: UInt64, _ other: UInt64) -> UInt64 { (one &* 0x9E37_79B9_7F4A_7C15 &+ 1) ^ other }

    /// Pairs, in order, the requirements whose sentence, section title and `extra` agree.
    private mutating func linkEqual(_ extra: (Requirement) -> UInt64) {
        func key(_ side: Side, _ index: Int) -> UInt64 {
            Self.mix(Self.mix(side.fingerprints[index], side.titles[index]), extra(side.requirements[index]))
        }
        var waiting = HashedTable<[Int]>(capacity: old.partners.count)
        for index in old.unmatched.reversed() { waiting[key(old, index), default: []].append(index) }
        for index in new.unmatched {
            if let partner = waiting[key(new, index), default: []].popLast() { add(Link(old: partner, new: index)) }
        }
    }

    /// Sure links come first, and then vouch for their neighbours.
    private mutating func linkSimilarSentences() {
        let first = Similarity(old: old, new: new)
        let candidates = CandidateSearch.pairs(old: old, new: new) { $0.partners[$1] == nil }
            .map { (pair: $0, words: first.words($0)) }.filter { $0.words >= Similarity.hopeless }
        for threshold in [Similarity.sure, Similarity.likely, Similarity.least] {
            let similarity = Similarity(old: old, new: new)
            var scored = candidates.filter { isFree($0.pair) }.map {
                (pair: $0.pair, score: $0.words + similarity.bonus($0.pair))
            }
            scored.removeAll { $0.score < threshold }
            // Two pairs that compete share an index, so their sums differ and the order is the same from either side.
            scored.sort {
                $0.score != $1.score ? $0.score > $1.score : $0.pair.old + $0.pair.new < $1.pair.old + $1.pair.new
            }
            for (pair, score) in scored where isFree(pair) {
                add(Link(old: pair.old, new: pair.new, isDoubtful: score < Similarity.likely))
            }
        }
    }

    private func isFree(_ pair: Pair) -> Bool { old.partners[pair.old] == nil && new.partners[pair.new] == nil }

    /// A requirement that is left over belongs to a reworded one if it accounts for words that the partner does not.
    private mutating func linkSplitsAndMerges() {
        let similarity = Similarity(old: old, new: new)
        var reworded = HashedTable<Void>()
        for link in links where old.fingerprints[link.old] != new.fingerprints[link.new] {
            reworded[old.fingerprints[link.old], default: ()] = ()
            reworded[new.fingerprints[link.new], default: ()] = ()
        }
        var best: [Int: (link: Link, score: Float)] = [:]
        for pair in CandidateSearch.pairs(
            old: old, new: new, isWanted: { $0.partners[$1] != nil && reworded.contains($0.fingerprints[$1]) })
        {
            guard let score = similarity.scoreAsPart(pair) else { continue }
            let leftOver = old.partners[pair.old] == nil ? pair.old : ~pair.new
            let rival = best[leftOver].map { ($0.score, -$0.link.old - $0.link.new) } ?? (0, 0)
            if (score, -pair.old - pair.new) > rival {
                best[leftOver] = (
                    Link(old: pair.old, new: pair.new, isDoubtful: score < Similarity.likely, isSecondary: true), score
                )
            }
        }
        links += best.values.map(\.link)
    }

    private mutating func add(_ link: Link) {
        links.append(link)
        old.partners[link.old] = link.new
        new.partners[link.new] = link.old
    }
}
