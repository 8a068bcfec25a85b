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
        let postings = Postings(target.vectors, wanted: wanted)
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
            for term in source.vectors[index].terms where !postings.places(of: term.stem).isEmpty {
                if weightiest.count < wordsTried {
                    weightiest.append(term)
                } else if weightiest[wordsTried - 1].weight >= term.weight {
                    continue
                }
                var rank = weightiest.count - 1
                while rank > 0, weightiest[rank - 1].weight < term.weight {
                    weightiest[rank] = weightiest[rank - 1]
                    rank -= 1
                }
                weightiest[rank] = term
            }
            for term in weightiest {
                let list = postings.places(of: term.stem)
                let nearest = postings.firstPlace(in: list, notBefore: expected)
                let start = max(list.lowerBound, min(nearest - reach, list.upperBound - 2 * reach))
                for place in (start..<start + 2 * reach).clamped(to: list) { offer(postings.units[place]) }
            }
        }
    }
}

/// For each stem of weighed vectors, the units that have it, in order. They lie in one array, stem after stem.
private struct Postings {
    private(set) var units: [Int] = []
    /// Where each stem's units start, and last where all end.
    private var starts: [Int] = [0]

    init(_ vectors: [TermVector], wanted: [Bool]) {
        for index in wanted.indices where wanted[index] {
            for term in vectors[index].terms {
                let stem = Int(term.stem)
                if stem + 1 >= starts.count { starts += repeatElement(0, count: stem + 2) }
                starts[stem] += 1
            }
        }
        // Each entry is first its stem's end, and moves to its start as the units are filled in from the back.
        for stem in starts.indices.dropFirst() { starts[stem] += starts[stem - 1] }
        units = Array(repeating: 0, count: starts[starts.count - 1])
        for index in wanted.indices.reversed() where wanted[index] {
            for term in vectors[index].terms {
                starts[Int(term.stem)] -= 1
                units[starts[Int(term.stem)]] = index
            }
        }
    }

    func places(of stem: UInt64) -> Range<Int> {
        Int(stem) + 1 < starts.count ? starts[Int(stem)]..<starts[Int(stem) + 1] : 0..<0
    }

    func firstPlace(in places: Range<Int>, notBefore unit: Int) -> Int {
        var rest = places
        while !rest.isEmpty {
            let middle = (rest.lowerBound + rest.upperBound) / 2
            rest = units[middle] < unit ? middle + 1..<rest.upperBound : rest.lowerBound..<middle
        }
        return rest.lowerBound
    }
}
