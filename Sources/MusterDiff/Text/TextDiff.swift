import MusterModel

/// Compares what two versions say outside their requirements, and files each difference under its section.
struct TextDiff {
    let old: TextSide
    let new: TextSide

    /// In the order of the new version's sections. A section that is gone follows the one that it used to.
    var changes: [TextChange] {
        let matched = TextMatcher(old: old, new: new)
        let (before, after) = (matched.matcher.old, matched.matcher.new)
        var found: [(order: Order, pair: (old: Int?, new: Int?))] = []
        for (index, partner) in after.partners.enumerated() where partner == nil || matched.differing[index] {
            found.append((Order(section: after.units[index].place.identity, passage: index), (partner, index)))
        }
        let sections = sectionsInSamePlace
        let successors = successors(before, after, inSamePlace: sections.old.partners)
        for pair in Retitling(old: old, new: new).pairs(sections, successors: successors) {
            found.append((Order(section: pair.new, passage: -1, retitled: pair.old), (nil, nil)))
        }
        var last = Order(section: new.specification.sections.count, passage: -1)
        for (index, partner) in before.partners.enumerated() {
            let section = before.units[index].place.identity
            if let successor = successors[section] { last.section = successor }
            if let partner {
                if after.units[partner].place.identity == last.section { last.passage = partner }
                continue
            }
            let gone = successors[section] == nil ? section : nil
            found.append(
                (Order(section: last.section, goneSection: gone, passage: last.passage, went: index), (index, nil)))
        }
        guard !found.isEmpty else { return [] }
        let reprint = Reprint(
            old: old.specification.document, new: new.specification.document, partners: sections.old.partners)
        found.removeAll { order, pair in
            order.retitled == nil
                && reprint.covers(old: pair.old.map { old.passages[$0] }, new: pair.new.map { new.passages[$0] })
        }
        let preamble = new.specification.sections.count
        found.sort { $0.order.key(preamble: preamble) < $1.order.key(preamble: preamble) }

        let audience = Audience(new)
        var headings: [Int: Heading] = [:]
        return found.map { order, pair in
            let passages: (old: TextPassage?, new: TextPassage?) =
                order.retitled.map { (old.title(ofSection: $0), new.title(ofSection: order.section)) }
                ?? (pair.old.map { old.passages[$0] }, pair.new.map { new.passages[$0] })
            if let gone = order.goneSection {
                return TextChange(
                    old: passages.old, new: nil, heading: old.specification.heading(ofSection: gone),
                    isSectionGone: true)
            }
            let heading = headings[order.section] ?? new.specification.heading(ofSection: order.section)
            headings[order.section] = heading
            var change = TextChange(old: passages.old, new: passages.new, heading: heading)
            audience.fill(&change, passage: pair.new, near: order.passage)
            return change
        }
    }

    private struct Order {
        /// Of the new version.
        var section: Int
        /// Of the old version.
        var goneSection: Int?
        /// The new passage itself, or the last one before the place where an old one stood.
        var passage: Int
        var went: Int = -1
        /// The old section, where the change is one of its title.
        var retitled: Int?

        func key(preamble: Int) -> (Int, Int, Int, Int) {
            (section == preamble ? -1 : section, goneSection ?? -1, passage, went)
        }
    }

    private var sectionsInSamePlace: Matcher {
        func side(_ places: [Place]) -> Side { Side(places.map { Unit(fingerprint: Word(), place: $0) }, vectors: []) }
        var sections = Matcher(old: side(old.places), new: side(new.places))
        sections.linkEqualUnits()
        return sections
    }

    /// For each old section, the new one that it became: by its place in the tree, or else by where most of it went.
    private func successors(_ before: Side, _ after: Side, inSamePlace: [Int?]) -> [Int?] {
        var successors = inSamePlace
        successors[successors.count - 1] = new.places.count - 1
        var (votes, sizes) = (HashedTable<Int>(), [Int](repeating: 0, count: successors.count))
        for unit in before.units { sizes[unit.place.identity] += 1 }
        for (unit, partner) in zip(before.units, before.partners) where successors[unit.place.identity] == nil {
            guard let partner else { continue }
            let pair = Pair(old: unit.place.identity, new: after.units[partner].place.identity)
            votes[pair.key, default: 0] += 1
            if 2 * votes[pair.key, default: 0] >= sizes[pair.old] { successors[pair.old] = pair.new }
        }
        return successors
    }
}
