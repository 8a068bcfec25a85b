import MusterModel

/// A unit of the old version and one of the new, by their indices.
struct Pair {
    var old: Int
    var new: Int

    var key: UInt64 { UInt64(old) << 32 | UInt64(new) }
}

/// Proposes a bounded number of partners for each unlinked unit, so that no step compares all pairs.
struct CandidateSearch {
    /// How many of a unit's weightiest words are looked up.
    let wordsTried: Int
    /// Of the units that share a word, this many on either side of the expected place are tried.
    let reach: Int

    /// For requirements, where a missed link loses an id and its answer.
    static let thorough: CandidateSearch = CandidateSearch(wordsTried: 6, reach: 5)

    /// Pairs of an unlinked unit of either side with one of the other side that `isWanted`.
    func pairs(old: Side, new: Side, isWanted: (_ side: Side, _ index: Int) -> Bool) -> [Pair] {
        var pairs: [Pair] = []
        search(from: old, in: new, wanted: new.partners.indices.map { isWanted(new, $0) }) {
            pairs.append(Pair(old: $0, new: $1))
        }
        var seen = HashedTable<Void>(capacity: pairs.count)
        for pair in pairs { seen[pair.key, default: ()] = () }
        search(from: new, in: old, wanted: old.partners.indices.map { isWanted(old, $0) }) {
            if !seen.contains(Pair(old: $1, new: $0).key) { pairs.append(Pair(old: $1, new: $0)) }
        }
        return pairs
    }

    /// Looks where the neighbours' links point, and among the units that share the weightiest words.
    private func search(from source: Side, in target: Side, wanted: [Bool], found: (Int, Int) -> Void) {
        var postings = HashedTable<[Int]>(capacity: 1024)
        for index in wanted.indices where wanted[index] {
            for term in target.vectors[index].terms { postings[term.stem, default: []].append(index) }
        }
        let anchors = source.anchors()
        var lastFinder = [Int](repeating: -1, count: wanted.count)
        var weightiest: [(stem: UInt64, weight: Float)] = []
        for index in source.unmatched {
            func offer(_ other: Int) {
                guard wanted[other], lastFinder[other] != index else { return }
                lastFinder[other] = index
                found(index, other)
            }
            var expected = index * wanted.count / source.partners.count
            for anchor in [anchors[index].after, anchors[index].before] {
                guard let anchor, let partner = source.partners[anchor] else { continue }
                expected = partner + index - anchor
                for other in (partner - 2..<partner + 3).clamped(to: wanted.indices) { offer(other) }
            }
            for other in (expected - 2..<expected + 3).clamped(to: wanted.indices) { offer(other) }
            weightiest.removeAll(keepingCapacity: true)
            for term in source.vectors[index].terms where postings.contains(term.stem) {
                let rank = weightiest.firstIndex { $0.weight < term.weight } ?? weightiest.count
                guard rank < wordsTried else { continue }
                if weightiest.count == wordsTried { weightiest.removeLast() }
                weightiest.insert(term, at: rank)
            }
            for term in weightiest {
                let list = postings[term.stem] ?? []
                let middle = min(max(list.partitionPoint { $0 >= expected }, reach), max(reach, list.count - reach))
                for place in (middle - reach..<middle + reach).clamped(to: list.indices) { offer(list[place]) }
            }
        }
    }
}
