import MusterModel

/// Links the units of two versions. Every step treats the two sides alike, so that swapping them mirrors the result,
/// and each unit meets a bounded number of candidates.
struct Matcher {
    struct Link {
        var old: Int
        var new: Int
        /// The two are not much alike.
        var isWeak: Bool = false
        var isSecondary: Bool = false
    }

    var old: Side
    var new: Side
    private(set) var links: [Link] = []
    private var overlaps: Overlaps = Overlaps()

    init(old: Side, new: Side) {
        (self.old, self.new) = (old, new)
    }

    var isComplete: Bool { links.count >= old.units.count && links.count >= new.units.count }

    /// Pairs equal units that stand in the same place, the closest agreement first. An equal one elsewhere is left to
    /// compete on similarity: where two sections swapped a value, each has changed, and nothing has moved.
    mutating func linkEqualUnits() {
        link(ifUnique: true) { unit in unit.mark?.followed(by: unit.fingerprint) }
        if old.units.first?.file != nil, new.units.first?.file != nil { linkEqualUnitsOfOneFile() }
        link { $0.withSetting.followed(by: $0.place.path).followed(by: $0.place.number) }
        link { $0.withSetting.followed(by: $0.place.path) }
        link { $0.withContext.followed(by: $0.place.path) }
        link { $0.withContext.followed(by: $0.place.branch) }
        link(ifUnique: true) { $0.withContext.followed(by: $0.place.title) }
    }

    /// Files that are written to one pattern have the same headings, so the file is part of the place.
    private mutating func linkEqualUnitsOfOneFile() {
        link { $0.file?.followed(by: $0.withSetting).followed(by: $0.place.path).followed(by: $0.place.number) }
        link { $0.file?.followed(by: $0.withSetting).followed(by: $0.place.path) }
        link { $0.sectionInFile?.followed(by: $0.withContext) }
    }

    /// For a side that knows no section tree: the number has to stand in for it.
    mutating func linkEqualUnitsByNumber() {
        link { $0.withKeyword.followed(by: $0.place.title).followed(by: $0.place.number) }
    }

    /// The document's own id follows a statement through any rewording. But ids get renumbered: they say nothing in a
    /// section where an equal sentence has another id now, nor of a sentence whose very words stand elsewhere.
    mutating func linkMarkedUnits() {
        guard old.units.contains(where: { $0.mark != nil }) else { return }
        var renumbered: Set<Word> = []
        for link in links where old.units[link.old].mark != new.units[link.new].mark {
            renumbered.formUnion([old.units[link.old].place.path, new.units[link.new].place.path])
        }
        let before = old.counts(among: old.unmatched, by: \.fingerprint)
        let after = new.counts(among: new.unmatched, by: \.fingerprint)
        func mark(of unit: Unit) -> Word? {
            let standsElsewhere = before.contains(unit.fingerprint.hash) && after.contains(unit.fingerprint.hash)
            return standsElsewhere || renumbered.contains(unit.place.path) ? nil : unit.mark
        }
        link(ifUnique: true, by: mark)
        // One id can cover several keywords.
        link(ifUnique: true) { mark(of: $0)?.followed(by: $0.spelledKeyword) }
    }

    /// Pairs, in order, the free units whose keys agree.
    /// - Parameter ifUnique: Only where no other free unit has the key.
    mutating func link(ifUnique: Bool = false, by key: (Unit) -> Word?) {
        guard !isComplete else { return }
        let (free, wanted) = (old.unmatched, new.unmatched)
        // For each key the first unit that waits, and for each unit the next with its key.
        var first = HashedTable<Int>(capacity: free.count)
        var next = [Int](repeating: -1, count: old.units.count)
        for index in free.reversed() {
            if let key = key(old.units[index]) {
                (next[index], first[key.hash, default: -1]) = (first[key.hash] ?? -1, index)
            }
        }
        let rivals = ifUnique ? new.counts(among: wanted, by: key) : HashedTable()
        for index in wanted {
            guard let key = key(new.units[index])?.hash, let partner = first[key], partner >= 0 else { continue }
            if ifUnique, next[partner] >= 0 || rivals[key] != 1 { continue }
            first[key, default: -1] = next[partner]
            add(Link(old: partner, new: index))
        }
    }

    /// Sure links come first, and then vouch for their neighbours.
    mutating func linkSimilarUnits(_ search: CandidateSearch) {
        guard !isComplete else { return }
        overlaps = TermVector.weigh(&old.vectors, &new.vectors)
        let first = Similarity(old: old, new: new)
        var candidates: [(pair: Pair, words: Float)] = []
        for pair in search.pairs(old: old, new: new, isWanted: { $0.partners[$1] == nil }) {
            let words = first.words(pair, overlap: overlaps.of(pair, old: old.vectors, new: new.vectors))
            if words >= Similarity.hopeless { candidates.append((pair, words)) }
        }
        for threshold in [Similarity.sure, Similarity.likely, Similarity.least] {
            let similarity = Similarity(old: old, new: new)
            candidates.removeAll { !isFree($0.pair) }
            var scored = candidates.map {
                (pair: $0.pair, words: $0.words, score: $0.words + similarity.bonus($0.pair))
            }
            scored.removeAll { $0.score < threshold }
            // Two pairs that compete share an index, so their sums differ and the order is the same from either side.
            scored.sort {
                $0.score != $1.score ? $0.score > $1.score : $0.pair.old + $0.pair.new < $1.pair.old + $1.pair.new
            }
            for (pair, words, score) in scored where isFree(pair) {
                // Its place can make a link likely, but not one whose words are mostly others.
                let isWeak = score < Similarity.likely || words < Similarity.least
                add(Link(old: pair.old, new: pair.new, isWeak: isWeak))
            }
        }
    }

    /// A unit that is left over belongs to a reworded one if it accounts for words that the partner does not.
    /// It comes after `linkSimilarUnits`, which weighs the words.
    mutating func linkSplitsAndMerges(_ search: CandidateSearch) {
        guard !isComplete else { return }
        let similarity = Similarity(old: old, new: new)
        var reworded = HashedTable<Void>()
        for link in links where old.units[link.old].fingerprint != new.units[link.new].fingerprint {
            reworded[old.units[link.old].fingerprint.hash, default: ()] = ()
            reworded[new.units[link.new].fingerprint.hash, default: ()] = ()
        }
        let pairs = search.pairs(old: old, new: new) { side, index in
            side.partners[index] != nil && reworded.contains(side.units[index].fingerprint.hash)
        }
        // By the unit that is left over; a new one's index is inverted, to keep it apart from the old ones.
        var best: [Int: (link: Link, score: Float)] = [:]
        for pair in pairs {
            guard let score = similarity.scoreAsPart(pair, overlaps: &overlaps) else { continue }
            let leftOver = old.partners[pair.old] == nil ? pair.old : ~pair.new
            let rival = best[leftOver].map { ($0.score, -$0.link.old - $0.link.new) } ?? (0, 0)
            guard (score, -pair.old - pair.new) > rival else { continue }
            best[leftOver] = (
                Link(old: pair.old, new: pair.new, isWeak: score < Similarity.likely, isSecondary: true), score
            )
        }
        links += best.values.map(\.link)
    }

    private func isFree(_ pair: Pair) -> Bool { old.partners[pair.old] == nil && new.partners[pair.new] == nil }

    mutating func add(_ link: Link) {
        if isFree(Pair(old: link.old, new: link.new)) { links.append(link) }
        old.partners[link.old] = link.new
        new.partners[link.new] = link.old
    }
}

extension Unit {
    var withContext: Word { fingerprint.followed(by: context) }
    fileprivate var spelledKeyword: Word { Word((keyword?.rawValue ?? "").utf8) }
    fileprivate var withKeyword: Word { fingerprint.followed(by: spelledKeyword) }
    fileprivate var withSetting: Word { withKeyword.followed(by: context) }
}
