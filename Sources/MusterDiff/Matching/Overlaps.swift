/// Measures what weighed vectors have in common. Pairs come in runs that share one side, so that side is spread over a
/// table of all stems once, and each partner only looks its own stems up.
struct Overlaps {
    /// The cosine, and how much of each vector the other holds.
    struct Overlap {
        var cosine: Float = 0
        var ofFirst: Float = 0
        var ofSecond: Float = 0

        var swapped: Overlap { Overlap(cosine: cosine, ofFirst: ofSecond, ofSecond: ofFirst) }
    }

    private struct Spread {
        var weights: [Float]
        var index: Int?
        private var vector = TermVector()

        init(stemCount: Int) {
            weights = Array(repeating: 0, count: stemCount)
        }

        mutating func load(_ next: TermVector, index: Int?) {
            for term in vector.terms { weights[Int(term.stem)] = 0 }
            for term in next.terms { weights[Int(term.stem)] = term.weight }
            (vector, self.index) = (next, index)
        }

        func overlap(with other: TermVector) -> Overlap {
            var overlap = Overlap()
            for term in other.terms {
                let own = weights[Int(truncatingIfNeeded: term.stem)]
                guard own != 0 else { continue }
                overlap.cosine += own * term.weight
                overlap.ofFirst += own * own
                overlap.ofSecond += term.weight * term.weight
            }
            return overlap
        }
    }

    private var old: Spread
    private var new: Spread

    init(stemCount: Int = 0) {
        (old, new) = (Spread(stemCount: stemCount), Spread(stemCount: stemCount))
    }

    /// The old vector is the first.
    mutating func of(_ pair: Pair, old before: [TermVector], new after: [TermVector]) -> Overlap {
        if new.index == pair.new { return new.overlap(with: before[pair.old]).swapped }
        if old.index != pair.old {
            old.load(before[pair.old], index: pair.old)
            new.load(after[pair.new], index: pair.new)
        }
        return old.overlap(with: after[pair.new])
    }

    /// For a vector that is no unit's.
    mutating func of(_ first: TermVector, _ second: TermVector) -> Overlap {
        old.load(first, index: nil)
        return old.overlap(with: second)
    }
}
