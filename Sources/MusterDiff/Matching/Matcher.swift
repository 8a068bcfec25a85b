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

    init(old: [Requirement], new: [Requirement]) {
        self.old = Side(old)
        self.new = Side(new)
        linkEqualSentences()
        guard !self.old.unmatched.isEmpty || !self.new.unmatched.isEmpty else { return }
        var similarity = Similarity(old: self.old, new: self.new)
        // Sure links come first, and then vouch for their neighbours.
        for threshold in [Similarity.sure, Similarity.likely, Similarity.least] {
            similarity.update(old: self.old, new: self.new)
            linkSimilar(similarity, atLeast: threshold)
        }
        similarity.update(old: self.old, new: self.new)
        linkSplitsAndMerges(similarity)
    }

    /// An equal sentence in another section is left to compete on similarity: where two sections swapped a value, each
    /// has changed, and nothing has moved.
    private mutating func linkEqualSentences() {
        let context = { (side: Side, index: Int) in
            side.requirements[index].context.map { Wording($0).fingerprint } ?? 0
        }
        let keyword = { (side: Side, index: Int) in Wording.hash(side.requirements[index].keywordText.utf8) }
        let number = { (side: Side, index: Int) in Wording.hash(side.requirements[index].section.utf8) }
        linkEqual { [number($0, $1), context($0, $1), keyword($0, $1)] }
        linkEqual { [context($0, $1), keyword($0, $1)] }
        linkEqual { [context($0, $1)] }
    }

    /// Pairs, in order, the requirements whose sentence, section title and `extra` agree.
    private mutating func linkEqual(_ extra: (Side, Int) -> [UInt64]) {
        func key(_ side: Side, _ index: Int) -> UInt64 {
            extra(side, index).reduce(side.fingerprints[index] &* 31 &+ side.titles[index]) {
                ($0 ^ $1) &* 0x9E37_79B9_7F4A_7C15 &+ 1
            }
        }
        var waiting: [UInt64: [Int]] = [:]
        for index in old.unmatched.reversed() { waiting[key(old, index), default: []].append(index) }
        for index in new.unmatched {
            if let partner = waiting[key(new, index)]?.popLast() { add(Link(old: partner, new: index)) }
        }
    }

    private mutating func linkSimilar(_ similarity: Similarity, atLeast threshold: Float) {
        var scored = similarity.candidates(includingLinked: false).map {
            (pair: $0, score: similarity.score(old: $0.old, new: $0.new))
        }
        scored.removeAll { $0.score < threshold }
        // Two pairs that compete share an index, so their sums differ and the order is the same from either side.
        scored.sort {
            $0.score != $1.score ? $0.score > $1.score : $0.pair.old + $0.pair.new < $1.pair.old + $1.pair.new
        }
        for (pair, score) in scored where old.partners[pair.old] == nil && new.partners[pair.new] == nil {
            add(Link(old: pair.old, new: pair.new, isDoubtful: score < Similarity.likely))
        }
    }

    /// A requirement that is left over belongs to a linked one if it accounts for words that the partner does not.
    private mutating func linkSplitsAndMerges(_ similarity: Similarity) {
        var best: [Int: (link: Link, score: Float)] = [:]
        for pair in similarity.candidates(includingLinked: true) {
            guard let score = similarity.scoreAsPart(old: pair.old, new: pair.new) else { continue }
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
