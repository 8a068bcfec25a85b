import Glibc
import MusterModel

/// Scores how likely two requirements are to be one: by their words, their neighbours, their sections and their roles.
struct Similarity {
    struct Pair: Hashable {
        var old: Int
        var new: Int
    }

    static let sure: Float = 0.9
    /// A link that scores less is doubtful.
    static let likely: Float = 0.65
    static let least: Float = 0.45

    private enum Bonus {
        static let section: Float = 0.15
        static let neighbour: Float = 0.08
        static let keyword: Float = 0.03
        static let otherRole: Float = -0.15
        static let otherTerm: Float = -0.15
        static let otherPolarity: Float = -0.08
        static let otherLevel: Float = -0.03
    }

    /// One side as the search sees it.
    private struct Index {
        var side: Side
        var vectors: [TermVector]
        var anchors: [(before: Int?, after: Int?)] = []
        /// The requirements that have each stem, in order.
        var postings: [UInt64: [Int]] = [:]

        init(_ side: Side) {
            self.side = side
            vectors = zip(side.requirements, side.wordings).map(TermVector.init)
            for (index, vector) in vectors.enumerated() {
                for term in vector.terms { postings[term.stem, default: []].append(index) }
            }
        }
    }

    private var old: Index
    private var new: Index
    /// How many links join two sections.
    private var sectionLinks: [Pair: Int] = [:]

    init(old oldSide: Side, new newSide: Side) {
        (old, new) = (Index(oldSide), Index(newSide))
        let count = Float(oldSide.requirements.count + newSide.requirements.count)
        let (before, after) = (old.postings, new.postings)
        let rarity = { (stem: UInt64) -> Float in
            let (inOld, inNew) = (before[stem]?.count ?? 0, after[stem]?.count ?? 0)
            // A word that the other version never uses tells no candidate from another.
            return (logf((count + 1) / Float(inOld + inNew)) + 0.5) * (inOld == 0 || inNew == 0 ? 0.6 : 1)
        }
        for index in old.vectors.indices { old.vectors[index].weigh(by: rarity) }
        for index in new.vectors.indices { new.vectors[index].weigh(by: rarity) }
    }

    /// Takes in the links made so far.
    mutating func update(old oldSide: Side, new newSide: Side) {
        (old.side, old.anchors, new.side, new.anchors) = (oldSide, oldSide.anchors(), newSide, newSide.anchors())
        sectionLinks = [:]
        for (index, partner) in oldSide.partners.enumerated() {
            if let partner {
                sectionLinks[Pair(old: oldSide.sections[index], new: newSide.sections[partner]), default: 0] += 1
            }
        }
    }

    /// Pairs of an unlinked requirement and one of the other side that is unlinked too, or else linked.
    func candidates(includingLinked: Bool) -> Set<Pair> {
        var pairs: Set<Pair> = []
        Self.search(from: old, in: new, wantsLinked: includingLinked) { pairs.insert(Pair(old: $0, new: $1)) }
        Self.search(from: new, in: old, wantsLinked: includingLinked) { pairs.insert(Pair(old: $1, new: $0)) }
        return pairs
    }

    /// Looks where the neighbours' links point, and among the requirements that share the weightiest words. Of a word
    /// that many have, only those nearest that place are tried.
    private static func search(from source: Index, in target: Index, wantsLinked: Bool, found: (Int, Int) -> Void) {
        let reach = 6
        let isWanted = { (index: Int) in (target.side.partners[index] != nil) == wantsLinked }
        var wantedPostings: [UInt64: [Int]] = [:]
        var lastFinder = [Int](repeating: -1, count: target.vectors.count)
        for index in source.side.unmatched {
            let places = [source.anchors[index].before, source.anchors[index].after].compactMap { anchor in
                anchor.flatMap { source.side.partners[$0] }.map { ($0, $0 + index - (anchor ?? 0)) }
            }
            let expected = places.first?.1 ?? index * target.vectors.count / source.vectors.count
            func offer(_ other: Int) {
                guard lastFinder[other] != index else { return }
                lastFinder[other] = index
                found(index, other)
            }
            for place in places.map(\.0) + [expected] {
                for other in (place - 2..<place + 3).clamped(to: target.vectors.indices) where isWanted(other) {
                    offer(other)
                }
            }
            let shared = source.vectors[index].terms.filter { target.postings[$0.stem] != nil }
            for term in shared.sorted(by: { $0.weight > $1.weight }).prefix(8) {
                let list = wantedPostings[term.stem] ?? target.postings[term.stem, default: []].filter(isWanted)
                wantedPostings[term.stem] = list
                let middle = min(max(firstIndex(in: list, notBelow: expected), reach), max(reach, list.count - reach))
                for other in list[(middle - reach..<middle + reach).clamped(to: list.indices)] { offer(other) }
            }
        }
    }

    private static func firstIndex(in sorted: [Int], notBelow value: Int) -> Int {
        var (low, high) = (0, sorted.count)
        while low < high {
            let middle = (low + high) / 2
            if sorted[middle] < value { low = middle + 1 } else { high = middle }
        }
        return low
    }

    func score(old one: Int, new other: Int) -> Float {
        let overlap = old.vectors[one].overlap(with: new.vectors[other])
        if old.side.fingerprints[one] == new.side.fingerprints[other] {
            return max(overlap.cosine, Self.sure) + 0.02 + bonus(old: one, new: other)
        }
        // A sentence that grew, or was cut, is still mostly inside its other version.
        let words = 0.75 * overlap.cosine + 0.25 * max(overlap.ofSelf, overlap.ofOther)
        return words < 0.15 ? words : words + bonus(old: one, new: other)
    }

    /// The score of a further link of a split or a merge; nil where the pair is none.
    func scoreAsPart(old one: Int, new other: Int) -> Float? {
        let isSplit = new.side.partners[other] == nil
        let (whole, parts) = isSplit ? (old, new) : (new, old)
        let (index, part) = isSplit ? (one, other) : (other, one)
        guard let partner = whole.side.partners[index],
            whole.side.fingerprints[index] != parts.side.fingerprints[partner]
        else { return nil }
        let overlap = whole.vectors[index].overlap(with: parts.vectors[part])
        // Two keywords of one sentence share its words, and are no split for that.
        guard overlap.cosine >= 0.35,
            parts.side.requirements[part].sentence != parts.side.requirements[partner].sentence
                || overlap.ofOther >= 0.7
        else { return nil }
        guard whole.side.requirements[index].isNegated == parts.side.requirements[part].isNegated else { return nil }
        let explained = whole.vectors[index].without(parts.vectors[partner]).overlap(with: parts.vectors[part])
        let isNear = abs(part - partner) <= 2 && parts.side.sections[part] == parts.side.sections[partner]
        guard explained.ofSelf >= 0.1, explained.ofOther >= (isNear ? 0.12 : 0.25),
            overlap.ofOther >= (isNear ? 0.5 : 0.6)
        else { return nil }
        return score(old: one, new: other) >= Self.least ? score(old: one, new: other) : nil
    }

    private func bonus(old one: Int, new other: Int) -> Float {
        var bonus: Float = 0
        let isSameSection = old.side.titles[one] == new.side.titles[other]
        let links = sectionLinks[Pair(old: old.side.sections[one], new: new.side.sections[other])] ?? 0
        bonus += isSameSection || links > 1 ? Bonus.section : links == 1 ? Bonus.section * 0.6 : 0
        for (mine, theirs) in [
            (old.anchors[one].before, new.anchors[other].before), (old.anchors[one].after, new.anchors[other].after),
        ] {
            guard mine.flatMap({ old.side.partners[$0] }) == theirs, (mine == nil) == (theirs == nil) else { continue }
            let gap = max(mine.map { abs($0 - one) } ?? 1, theirs.map { abs($0 - other) } ?? 1)
            bonus += Bonus.neighbour / Float(gap).squareRoot()
        }
        return bonus + Self.kinship(old.side.requirements[one], new.side.requirements[other])
    }

    private static func kinship(_ one: Requirement, _ other: Requirement) -> Float {
        var bonus: Float = one.keyword == other.keyword ? Bonus.keyword : 0
        if !one.roles.isEmpty, !other.roles.isEmpty, one.roles.isDisjoint(with: other.roles) {
            bonus += Bonus.otherRole
        }
        if one.isNegated != other.isNegated { bonus += Bonus.otherPolarity }
        if one.level != other.level { bonus += Bonus.otherLevel }
        if one.term != other.term { bonus += Bonus.otherTerm }
        return bonus
    }
}
