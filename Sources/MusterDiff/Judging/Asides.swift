import MusterModel

/// The parts of a sentence that explain it or point elsewhere, and bind nobody. Ranges are of tokens.
struct Asides {
    /// "To prevent spills, …" and "Since it is hot, …"
    private(set) var openingReason: Range<Int>?
    /// "…, because it is hot" and "…, as the pot would crack"
    private(set) var closingReason: Range<Int>?
    /// "…; see Section 3, item 6 of [POTS] for details"
    private(set) var pointer: Range<Int>?

    init(_ wording: Wording) {
        pointer = Self.pointer(in: wording)
        guard let first = wording.tokens.firstIndex(where: { $0.kind == .keyword }),
            let last = wording.tokens.lastIndex(where: { $0.kind == .keyword })
        else { return }
        openingReason = Self.openingReason(in: wording, before: first)
        closingReason = Self.closingReason(
            in: wording, last + 1..<max(last + 1, pointer?.lowerBound ?? wording.tokens.count))
    }

    var all: [Range<Int>?] { [openingReason, closingReason, pointer] }

    /// It ends at its comma, or at a colon that the duty follows: "Since lids slip, cups break: a server MUST …".
    private static func openingReason(in wording: Wording, before keyword: Int) -> Range<Int>? {
        guard openings.contains(where: { wording.has($0, at: 0) }) else { return nil }
        let ends = (0...keyword).dropFirst()
        let colon = ends.first { wording.follows(oneOf: ":", at: $0) }.flatMap { $0 < keyword ? $0 : nil }
        guard let end = colon ?? ends.first(where: { wording.follows(oneOf: ",", at: $0) }) else { return nil }
        return wording.tokens[..<end].contains { conditions.contains($0.word) } ? nil : 0..<end
    }

    private static func closingReason(in wording: Wording, _ rest: Range<Int>) -> Range<Int>? {
        guard let start = rest.first(where: { wording.follows(oneOf: ",", at: $0) && opensReason(at: $0, in: wording) })
        else { return nil }
        // In ", as it would crack if dry" the "if" is the reason's own. After a comma it may be the duty's.
        let limitsDuty = (start..<rest.upperBound).contains { index in
            let word = wording.tokens[index].word
            let isSetOff = wording.follows(oneOf: ",;:(", at: index)
            return word == "if" || word == "when" ? isSetOff : conditions.contains(word) || word == "but"
        }
        return limitsDuty ? nil : start..<rest.upperBound
    }

    private static func opensReason(at index: Int, in wording: Wording) -> Bool {
        if closings.contains(where: { wording.has($0, at: index) }) { return true }
        // ", as the pot would crack" is a reason, and ", as the manual says" is the way to do it.
        let following = wording.tokens[(index + 1)...].prefix(longestSubject + 1)
        guard wording.tokens[index].word == "as", let first = following.first, determiners.contains(first.word) else {
            return false
        }
        return following.contains { verbsOfFact.contains($0.word) }
    }

    private static func pointer(in wording: Wording) -> Range<Int>? {
        let tokens = wording.tokens
        let start = tokens.indices.suffix(longestPointer).dropLast().first {
            tokens[$0].word == "see" && tokens[$0 + 1].kind == .citation && wording.follows(oneOf: ",;", at: $0)
        }
        guard let start else { return nil }
        let onlyPoints = tokens[(start + 1)...].allSatisfy {
            $0.kind == .citation || pointerWords.contains($0.word) || wording.text[$0.range.lowerBound].isDigit
        }
        return onlyPoints ? start..<tokens.count : nil
    }

    /// In tokens: room for "see Section 3, item 6 of [POTS] for more details".
    private static let longestPointer: Int = 10
    /// In tokens: room for "any water left in the pot".
    private static let longestSubject: Int = 6

    private static let openings: [[Word]] = Wording.phrases(
        """
        since, because, to prevent, to avoid, to protect against, to defend against, to mitigate, \
        in order to prevent, in order to avoid
        """)
    private static let closings: [[Word]] = Wording.phrases(
        """
        because, since, as this, as they, as it, in order to, which could, which would, though the, although the
        """)
    private static let determiners: WordSet = "a an the any these such"
    private static let verbsOfFact: WordSet = "is are will would could might can cannot"
    private static let conditions: WordSet = "if unless except when until only provided"
    private static let pointerWords: WordSet =
        "of in and for more further details information clause item bullet paragraph step"
}
