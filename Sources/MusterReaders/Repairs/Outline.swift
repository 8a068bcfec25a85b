import MusterModel

/// Picks the headings among numbered lines. A list item or a wrapped line can look just like a heading, but only
/// headings count upwards through the whole document, so the best-scoring chain of numbers wins.
enum Outline {
    struct Candidate {
        let path: [Int]
        /// How much the line looks like a heading by itself. Over `gapPenalty` it stands even out of sequence.
        let weight: Int
    }

    static let gapPenalty: Int = 5

    private struct Chain {
        var score: Int
        var last: Int?

        static var none: Chain { Chain(score: .min, last: nil) }
    }

    /// The indices of the chosen candidates, in order.
    static func choose(from candidates: [Candidate]) -> [Int] {
        var endingAt = HashedTable<Chain>(capacity: candidates.count)
        var endingWithin = HashedTable<Chain>(capacity: candidates.count)
        endingAt[key([]), default: Chain.none] = Chain(score: 0, last: nil)
        var best = Chain(score: 0, last: nil)
        var previous: [Int?] = []
        previous.reserveCapacity(candidates.count)

        for (index, candidate) in candidates.enumerated() {
            let parent = key(candidate.path.dropLast())
            let part = candidate.path.last ?? 0
            var chain = Chain(score: best.score - gapPenalty, last: best.last)
            let asFirstChild = part <= 1 ? endingAt[parent] : nil
            let asSibling = part == NumberedHeading.firstAppendix ? best : endingWithin[key(parent, part - 1)]
            // Older documents number a chapter "2.0".
            let asChapter = part == 0 && candidate.path.count == 2 ? endingWithin[key([candidate.path[0] - 1])] : nil
            if let asFirstChild, asFirstChild.score >= chain.score { chain = asFirstChild }
            if let asSibling, asSibling.score >= chain.score { chain = asSibling }
            if let asChapter, asChapter.score >= chain.score { chain = asChapter }
            previous.append(chain.last)

            chain = Chain(score: chain.score + candidate.weight, last: index)
            var prefix = key([])
            for part in candidate.path {
                prefix = key(prefix, part)
                if chain.score >= endingWithin[prefix]?.score ?? .min { endingWithin[prefix, default: .none] = chain }
            }
            if chain.score >= endingAt[prefix]?.score ?? .min { endingAt[prefix, default: .none] = chain }
            if chain.score > best.score { best = chain }
        }
        var chosen: [Int] = []
        chosen.reserveCapacity(candidates.count)
        while let index = best.last {
            chosen.append(index)
            best.last = previous[index]
        }
        chosen.reverse()
        return chosen
    }

    private static func key(_ path: ArraySlice<Int>) -> UInt64 { path.reduce(1, key) }
    private static func key(_ prefix: UInt64, _ part: Int) -> UInt64 { prefix &* 2053 &+ UInt64(part + 2) }
}
