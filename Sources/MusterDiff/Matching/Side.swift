import MusterModel

/// One version's units, with the links made so far.
struct Side {
    var units: [Unit]
    /// Not yet weighed by rarity, which takes both sides.
    var vectors: [TermVector]
    /// For each unit, the other side's that it is most closely linked to.
    var partners: [Int?]
    private var sections = HashedTable<Void>()

    init(_ units: [Unit], vectors: [TermVector]) {
        (self.units, self.vectors) = (units, vectors)
        partners = Array(repeating: nil, count: units.count)
        for unit in units {
            sections[unit.place.title.hash, default: ()] = ()
            sections[unit.place.branch.hash, default: ()] = ()
            sections[unit.place.path.hash, default: ()] = ()
            if let section = unit.sectionInFile { sections[section.hash, default: ()] = () }
        }
    }

    /// Whether a unit stands in a section with this title, branch, path or `sectionInFile`.
    func has(_ section: Word) -> Bool { sections.contains(section.hash) }

    var unmatched: [Int] {
        var free: [Int] = []
        free.reserveCapacity(partners.count)
        for index in partners.indices where partners[index] == nil { free.append(index) }
        return free
    }

    /// For each unit, the nearest linked ones before and after it.
    func anchors() -> [(before: Int?, after: Int?)] {
        var anchors = [(before: Int?, after: Int?)](repeating: (nil, nil), count: partners.count)
        for index in partners.indices.dropFirst() {
            anchors[index].before = partners[index - 1] != nil ? index - 1 : anchors[index - 1].before
        }
        for index in partners.indices.dropLast().reversed() {
            anchors[index].after = partners[index + 1] != nil ? index + 1 : anchors[index + 1].after
        }
        return anchors
    }

    /// How many of `indices` have each key.
    func counts(among indices: some Sequence<Int>, by key: (Unit) -> Word?) -> HashedTable<Int> {
        var counts = HashedTable<Int>(capacity: indices.underestimatedCount)
        for index in indices { if let key = key(units[index]) { counts[key.hash, default: 0] += 1 } }
        return counts
    }
}
