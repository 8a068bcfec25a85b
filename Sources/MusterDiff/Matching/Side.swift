import MusterModel

/// One version's requirements, prepared for matching, with the links made so far.
struct Side {
    let requirements: [Requirement]
    let wordings: [Wording]
    /// For each requirement, its sentence's words, its place among the sentence's keywords, and its term, as one hash.
    let fingerprints: [UInt64]
    /// Like the fingerprints, but blind to numbers and other values.
    let shapes: [UInt64]
    /// For each requirement, an index for its section.
    let sections: [Int]
    /// For each requirement, its section's title as a hash.
    let titles: [UInt64]
    /// For each requirement, the other side's that it is most closely linked to.
    var partners: [Int?]
    /// Not yet weighed by rarity, which takes both sides.
    var vectors: [TermVector]
    private var knownTitles = HashedTable<Void>()

    init(_ requirements: [Requirement]) {
        self.requirements = requirements
        partners = Array(repeating: nil, count: requirements.count)
        var (wordings, fingerprints, sections, titles) = ([Wording](), [UInt64](), [Int](), [UInt64]())
        var shapes: [UInt64] = []
        for (index, requirement) in requirements.enumerated() {
            let previous = max(0, index - 1)
            let sharesSentence =
                index > 0 && requirements[previous].sentence == requirement.sentence && !requirement.isInformal
                && !requirements[previous].isInformal
            let wording = sharesSentence ? wordings[index - 1] : requirement.sentenceWording
            let offset = wording.byteOffset(ofScalar: requirement.keywordOffset)
            let place = wording.words.prefix { $0.range.upperBound <= offset }.count { $0.kind != .citation }
            wordings.append(wording)
            let position = UInt64(place) &* 31 &+ (requirement.term.map { Wording($0).fingerprint } ?? 0)
            fingerprints.append(wording.fingerprint &+ position)
            shapes.append(wording.fingerprint { $0.kind == .literal ? 0 : $0.hash } &+ position)
            let sharesSection =
                index > 0 && requirements[previous].section == requirement.section
                && requirements[previous].sectionTitle == requirement.sectionTitle
            sections.append(sharesSection ? sections[index - 1] : index)
            titles.append(sharesSection ? titles[index - 1] : Wording(requirement.sectionTitle).fingerprint)
        }
        (self.wordings, self.fingerprints, self.sections, self.titles) = (wordings, fingerprints, sections, titles)
        self.shapes = shapes
        vectors = requirements.indices.map { TermVector(requirements[$0], sentence: wordings[$0]) }
        for title in titles { knownTitles[title, default: ()] = () }
    }

    func hasSection(titled title: UInt64) -> Bool { knownTitles.contains(title) }

    var unmatched: [Int] { partners.indices.filter { partners[$0] == nil } }

    /// For each requirement, the nearest linked ones before and after it.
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
}
