import MusterModel

/// Scores how likely two units are to be one: by their words, from 0 to 1, and then, given the links made so far, by
/// their neighbours, their sections and their roles. Each figure was set by its reason, and then checked against the
/// labelled links of docs/accuracy.md.
struct Similarity {
    /// Nearly the same words, or most of them in the same place.
    static let sure: Float = 0.9
    /// A link that scores less is doubtful.
    static let likely: Float = 0.7
    /// About half the words: below that, two sentences on one topic are as alike as two versions of one sentence.
    static let least: Float = 0.52
    /// With words less alike than this, no bonus reaches `least`.
    static let hopeless: Float = least - Bonus.section - 2 * Bonus.neighbour - Bonus.keyword

    private enum Bonus {
        /// Most requirements stay in their section, so this is the largest.
        static let section: Float = 0.13
        /// One link between two sections can be a stray move.
        static let sectionWithOneLink: Float = 0.6 * section
        /// Decides between equal sentences in sections of one title, and nothing else.
        static let parent: Float = 0.02
        /// On each side. The two together say a little more than the section does.
        static let neighbour: Float = 0.08
        /// For the keywords that share one of the document's own ids. It outweighs a section and both neighbours.
        static let mark: Float = 0.3
        /// Half of all keywords are MUST, so this only breaks ties.
        static let keyword: Float = 0.03
        /// A client's duty and a server's are often worded alike. This outweighs their shared section.
        static let otherRole: Float = -0.15
        /// So are the definitions of two parameters.
        static let otherTerm: Float = -0.15
        /// Decides between like sentences in like sections of two files.
        static let otherFile: Float = -0.04
        /// A rewording can drop a NOT, but seldom does.
        static let otherPolarity: Float = -0.08
        /// Half as much, since making a SHOULD a MUST is a common edit.
        static let otherLevel: Float = -0.04
    }

    /// The least shares of words for a further link of a split or a merge.
    private enum Part {
        /// Of the two together. A whole that was cut in three still reaches this with each part.
        static let alike: Float = 0.35
        /// Of the whole, in words that its closest partner lacks: less is a chance word or two.
        static let explainedOfWhole: Float = 0.1
        /// Of the part, in those words. Beside the closest partner half as much will do.
        static let explainedOfPart: (near: Float, far: Float) = (0.12, 0.25)
        /// Of the part, in words of the whole: most of it has to come from there.
        static let contained: (near: Float, far: Float) = (0.5, 0.6)
        /// The same, for another keyword of the partner's own sentence, which shares words with it anyway.
        static let containedInSameSentence: Float = 0.7
    }

    /// A sentence that grew, or was cut, is still mostly inside its other version. This much of the score says so.
    private static let shareOfContainment: Float = 0.25
    /// Above `likely`, so not doubtful for its words, but below a rewording in its own section.
    private static let equalElsewhere: Float = likely + 0.05
    /// Puts equal words ahead of those that differ in a value.
    private static let leadOfEqualWords: Float = 0.02

    private let old: Side
    private let new: Side
    private let oldAnchors: [(before: Int?, after: Int?)]
    private let newAnchors: [(before: Int?, after: Int?)]
    /// How many links join two sections.
    private var sectionLinks = HashedTable<Int>()

    init(old: Side, new: Side) {
        (self.old, self.new, oldAnchors, newAnchors) = (old, new, old.anchors(), new.anchors())
        for (index, partner) in old.partners.enumerated() {
            if let partner { sectionLinks[sections(of: Pair(old: index, new: partner)), default: 0] += 1 }
        }
    }

    /// The part of the score that no link changes.
    func words(_ pair: Pair, overlap: Overlaps.Overlap) -> Float {
        let (one, other) = (old.units[pair.old], new.units[pair.new])
        let staysInSection = one.place.title == other.place.title
        if one.fingerprint == other.fingerprint {
            if leavesSectionThatLivesOn(one.place, for: other.place) { return Self.equalElsewhere }
            return max(overlap.cosine, Self.sure) + Self.leadOfEqualWords
        }
        if overlap.cosine < Self.sure, leavesFileThatLivesOn(one, for: other) { return 0 }
        if staysInSection && one.shape == other.shape { return max(overlap.cosine, Self.sure) }
        return (1 - Self.shareOfContainment) * overlap.cosine + Self.shareOfContainment
            * max(overlap.ofFirst, overlap.ofSecond)
    }

    func bonus(_ pair: Pair) -> Float {
        let (mine, theirs) = (oldAnchors[pair.old], newAnchors[pair.new])
        return sectionBonus(pair) + Self.kinship(old.units[pair.old], new.units[pair.new])
            + neighbourBonus(pair, mine.before, theirs.before) + neighbourBonus(pair, mine.after, theirs.after)
    }

    /// The score of a further link of a split or a merge; nil where the pair is none.
    func scoreAsPart(_ pair: Pair, overlaps: inout Overlaps) -> Float? {
        let overlap = overlaps.of(pair, old: old.vectors, new: new.vectors)
        guard overlap.cosine >= Part.alike else { return nil }
        let isPart =
            new.partners[pair.new] == nil
            ? Self.isPart(pair.new, of: new, from: pair.old, of: old, overlap, &overlaps)
            : Self.isPart(pair.old, of: old, from: pair.new, of: new, overlap.swapped, &overlaps)
        guard isPart else { return nil }
        let score = words(pair, overlap: overlap) + bonus(pair)
        return score >= Self.least ? score : nil
    }

    /// - Parameter overlap: Of the whole and the part.
    private static func isPart(
        _ part: Int, of parts: Side, from whole: Int, of wholes: Side, _ overlap: Overlaps.Overlap,
        _ overlaps: inout Overlaps
    ) -> Bool {
        guard let partner = wholes.partners[whole],
            wholes.units[whole].keyword?.isNegated == parts.units[part].keyword?.isNegated
        else { return false }
        let sharesSentence = parts.units[part].sentence == parts.units[partner].sentence
        if sharesSentence && overlap.ofSecond < Part.containedInSameSentence { return false }
        let explained = overlaps.of(wholes.vectors[whole].without(parts.vectors[partner]), parts.vectors[part])
        let isNear = abs(part - partner) <= 2 && parts.units[part].place.identity == parts.units[partner].place.identity
        return explained.ofFirst >= Part.explainedOfWhole
            && explained.ofSecond >= (isNear ? Part.explainedOfPart.near : Part.explainedOfPart.far)
            && overlap.ofSecond >= (isNear ? Part.contained.near : Part.contained.far)
    }

    private func leavesSectionThatLivesOn(_ one: Place, for other: Place) -> Bool {
        if one.title != other.title { return new.has(one.title) && old.has(other.title) }
        return one.branch != other.branch && new.has(one.branch) && old.has(other.branch)
    }

    /// The files of a folder share many short formulas: "MUST reject the order" is not "MUST reject the bill" reworded.
    private func leavesFileThatLivesOn(_ one: Unit, for other: Unit) -> Bool {
        guard one.isInOtherFile(than: other), one.mark == nil || one.mark != other.mark else { return false }
        return one.sectionInFile.map(new.has) == true || other.sectionInFile.map(old.has) == true
    }

    private func sections(of pair: Pair) -> UInt64 {
        Pair(old: old.units[pair.old].place.identity, new: new.units[pair.new].place.identity).key
    }

    private func sectionBonus(_ pair: Pair) -> Float {
        let (one, other) = (old.units[pair.old].place, new.units[pair.new].place)
        if one.branch == other.branch { return Bonus.section }
        let links = sectionLinks[sections(of: pair)] ?? 0
        if links > 1 { return Bonus.section }
        if one.title == other.title { return Bonus.section - Bonus.parent }
        return links == 1 ? Bonus.sectionWithOneLink : 0
    }

    /// For a pair whose nearest linked neighbours, on one side of it, are linked to each other.
    private func neighbourBonus(_ pair: Pair, _ mine: Int?, _ theirs: Int?) -> Float {
        guard let mine, let theirs else { return mine == theirs ? Bonus.neighbour : 0 }
        guard old.partners[mine] == theirs else { return 0 }
        return Bonus.neighbour / Float(max(abs(mine - pair.old), abs(theirs - pair.new))).squareRoot()
    }

    private static func kinship(_ one: Unit, _ other: Unit) -> Float {
        var bonus: Float = one.keyword == other.keyword ? Bonus.keyword : 0
        if !one.roles.isEmpty, !other.roles.isEmpty, one.roles.isDisjoint(with: other.roles) {
            bonus += Bonus.otherRole
        }
        if one.keyword?.isNegated != other.keyword?.isNegated { bonus += Bonus.otherPolarity }
        if one.keyword?.level != other.keyword?.level { bonus += Bonus.otherLevel }
        if one.mark != nil, one.mark == other.mark { bonus += Bonus.mark }
        if one.term != other.term { bonus += Bonus.otherTerm }
        if one.isInOtherFile(than: other) { bonus += Bonus.otherFile }
        return bonus
    }
}
