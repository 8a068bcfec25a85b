import MusterModel

/// Markdown that is written for ReSpec or Spec-Up links a term as `[=Verifier=]` or `[[ref:Verifier]]`. Unlike a
/// citation in brackets, such a term is part of its sentence, and often the subject.
extension [UInt8] {
    /// Where the words start that a link at the start of `range` shows.
    func startOfLinkedTerm(in range: Range<Int>) -> Int? {
        guard let opening = Self.linkOpenings.first(where: { has(prefix: $0, in: range) }) else { return nil }
        let start = range.lowerBound + opening.utf8CodeUnitCount
        guard let end = find("]", in: (start..<range.upperBound).prefix(Self.longestLink)) else { return nil }
        // "[=verifier|verifying party=]" shows the second name.
        return find("|", in: start..<end).map { $0 + 1 } ?? start
    }

    /// The start of the sign that opens a link just before `offset`, or else `offset`.
    func skipBackOverLinkOpening(at offset: Int) -> Int {
        let end = skipBack(in: 0..<offset) { $0 == " " }
        return Self.linkOpenings.first { has(suffix: $0, in: 0..<end) }.map { end - $0.utf8CodeUnitCount } ?? offset
    }

    /// The start of the sign that closes a link just before `offset`, or else `offset`.
    func skipBackOverLinkClosing(at offset: Int) -> Int {
        guard self[orZero: offset - 1] == "]", self[orZero: offset - 2].isOne(of: "=]"),
            let first = (0..<offset - 2).suffix(Self.longestLink).last(where: { self[$0] == "[" }),
            startOfLinkedTerm(in: (self[orZero: first - 1] == "[" ? first - 1 : first)..<offset) != nil
        else { return offset }
        return offset - 2
    }

    private static let linkOpenings: [StaticString] = ["[=", "[[ref:", "[[Ref:"]
    private static let longestLink: Int = 80
}
