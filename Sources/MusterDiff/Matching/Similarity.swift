import MusterModel

/// Scores how likely two requirements are to be one: by their words, and then, given the links made so far, by their
/// neighbours, their sections and their roles.
struct Similarity {
    static let sure: Float = 0.9
    /// A link that scores less is doubtful.
    static let likely: Float = 0.7
    static let least: Float = 0.52
    /// With words less alike than this, no bonus reaches `least`.
    static let hopeless: Float = least - Bonus.section - 2 * Bonus.neighbour - Bonus.keyword

    private enum Bonus {
        static let section: Float = 0.13
        static let neighbour: Float = 0.08
        static let keyword: Float = 0.03
        static let otherRole: Float = -0.15
        static let otherTerm: Float = -0.15
        static let otherPolarity: Float = -0.08
        static let otherLevel: Float = -0.04
    }

    private let old: Side
    private let new: Side
    private let oldAnchors: [(before: Int?, after: Int?)]
    private let newAnchors: [(before: Int?, after: Int?)]
    /// How many links join two sections.
    private var sectionLinks = HashedTable<Int>()

    init(old: Side, new: Side) {
        (self.old, self.new, oldAnchors, newAnchors) = (old, new, old.anchors(), new.anchors())
        for (index, partner) in old.partners.enumerated() {
            if let partner {
                sectionLinks[Pair(old: old.sections[index], new: new.sections[partner]).key, default: 0] += 1
            }
        }
    }

    /// The part of the score that no link changes.
    func words(_ pair: Pair) -> Float {
        let overlap = old.vectors[pair.old].overlap(with: new.vectors[pair.new])
        let staysInSection = old.titles[pair.old] == new.titles[pair.new]
        if old.fingerprints[pair.old] == new.fingerprints[pair.new] {
            // Between two sections that both live on, a rewording at home outranks an equal sentence abroad.
            let isAbroad =
                !staysInSection && new.hasSection(titled: old.titles[pair.old])
                && old.hasSection(titled: new.titles[pair.new])
            return isAbroad ? Self.likely + 0.05 : max(overlap.cosine, Self.sure) + 0.02
        }
        if staysInSection && old.shapes[pair.old] == new.shapes[pair.new] { return max(overlap.cosine, Self.sure) }
        // A sentence that grew, or was cut, is still mostly inside its other version.
        return 0.75 * overlap.cosine + 0.25 * max(overlap.ofSelf, overlap.ofOther)
    }

    func bonus(_ pair: Pair) -> Float {
        let links = sectionLinks[Pair(old: old.sections[pair.old], new: new.sections[pair.new]).key] ?? 0
        let isSameSection = old.titles[pair.old] == new.titles[pair.new] || links > 1
        let (mine, theirs) = (oldAnchors[pair.old], newAnchors[pair.new])
        return (isSameSection ? Bonus.section : links == 1 ? Bonus.section * 0.6 : 0) + kinship(pair)
            + neighbourBonus(pair, mine.before, theirs.before) + neighbourBonus(pair, mine.after, theirs.after)
    }

    /// The score of a further link of a split or a merge; nil where the pair is none.
    func scoreAsPart(_ pair: Pair) -> Float? {
        new.partners[pair.new] == nil
            ? score(pair, whole: old, at: pair.old, parts: new, at: pair.new)
            : score(pair, whole: new, at: pair.new, parts: old, at: pair.old)
    }

    private func score(_ pair: Pair, whole: Side, at index: Int, parts: Side, at part: Int) -> Float? {
        let overlap = whole.vectors[index].overlap(with: parts.vectors[part])
        guard overlap.cosine >= 0.35, let partner = whole.partners[index],
            whole.requirements[index].isNegated == parts.requirements[part].isNegated
        else { return nil }
        // Two keywords of one sentence share its words, and are no split for that.
        guard parts.requirements[part].sentence != parts.requirements[partner].sentence || overlap.ofOther >= 0.7 else {
            return nil
        }
        let explained = whole.vectors[index].without(parts.vectors[partner]).overlap(with: parts.vectors[part])
        let isNear = abs(part - partner) <= 2 && parts.sections[part] == parts.sections[partner]
        guard explained.ofSelf >= 0.1, explained.ofOther >= (isNear ? 0.12 : 0.25),
            overlap.ofOther >= (isNear ? 0.5 : 0.6)
        else { return nil }
        let score = words(pair) + bonus(pair)
        return score >= Self.least ? score : nil
    }

    /// For a pair whose nearest linked neighbours, on one side of it, are linked to each other.
    private func neighbourBonus(_ pair: Pair, _ mine: Int?, _ theirs: Int?) -> Float {
        guard let mine, let theirs else { return mine == theirs ? Bonus.neighbour : 0 }
        guard old.partners[mine] == theirs else { return 0 }
        return Bonus.neighbour / Float(max(abs(mine - pair.old), abs(theirs - pair.new))).squareRoot()
    }

    private func kinship(_ pair: Pair) -> Float {
        let (one, other) = (old.requirements[pair.old].keyword, new.requirements[pair.new].keyword)
        let (mine, theirs) = (old.requirements[pair.old].roles, new.requirements[pair.new].roles)
        var bonus: Float = one == other ? Bonus.keyword : 0
        if !mine.isEmpty, !theirs.isEmpty, mine.isDisjoint(with: theirs) { bonus += Bonus.otherRole }
        if one.isNegated != other.isNegated { bonus += Bonus.otherPolarity }
        if one.level != other.level { bonus += Bonus.otherLevel }
        if old.requirements[pair.old].term != new.requirements[pair.new].term { bonus += Bonus.otherTerm }
        return bonus
    }
}
