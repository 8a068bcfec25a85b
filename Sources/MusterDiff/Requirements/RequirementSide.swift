import MusterModel

/// One version's requirements, ready to be matched and judged.
struct RequirementSide {
    let requirements: [Requirement]
    /// Of each requirement's sentence.
    let wordings: [Wording]
    let side: Side

    init(_ requirements: [Requirement]) {
        var (wordings, units, vectors) = ([Wording](), [Unit](), [TermVector]())
        units.reserveCapacity(requirements.count)
        let places = Place.each(of: requirements.lazy.map(\.heading))
        for index in requirements.indices {
            let requirement = requirements[index]
            let sharesSentence =
                index > 0 && !requirement.isInformal && !requirements[index - 1].isInformal
                && requirements[index - 1].text == requirement.text
            wordings.append(sharesSentence ? wordings[index - 1] : requirement.sentenceWording)
            units.append(Self.unit(requirement, wording: wordings[index], place: places[index]))
            vectors.append(TermVector(requirement, sentence: wordings[index]))
        }
        (self.requirements, self.wordings) = (requirements, wordings)
        side = Side(units, vectors: vectors)
    }

    var isFlat: Bool { requirements.allSatisfy(\.isFlat) }

    private static func unit(_ requirement: Requirement, wording: Wording, place: Place) -> Unit {
        var unit = Unit(wording, place: place)
        unit.term = requirement.term.map { Wording($0).fingerprint }
        // Each keyword of a sentence is a requirement of its own, and so is the same sentence under another term.
        let offset = wording.byteOffset(ofScalar: requirement.keywordOffset)
        var position = unit.term ?? Word()
        position.hash &+= UInt64(wording.tokens.count { $0.kind != .citation && $0.range.upperBound <= offset })
        unit.fingerprint = unit.fingerprint.followed(by: position)
        unit.shape = unit.shape.followed(by: position)
        for part in requirement.contextParts where part.kind != .reminder {
            unit.context = unit.context.followed(by: Wording(part.text).fingerprint)
        }
        unit.mark = requirement.marks.first.map { Word($0.utf8) }
        unit.file = requirement.file.map { Word(keepingCaseOf: Array($0.utf8), 0..<$0.utf8.count) }
        (unit.keyword, unit.roles) = (requirement.keyword, requirement.roles)
        return unit
    }
}
