import MusterModel

/// Tells a reference that follows a renumbering from one that now points somewhere else.
struct Numbering {
    /// Each version's titles, by their sections' numbers.
    private let old: [String: String]
    private let new: [String: String]

    init(old: [Section], new: [Section]) {
        func titles(_ sections: [Section]) -> [String: String] {
            Dictionary(sections.compactMap { section in section.number.map { ($0, section.title) } }) { first, _ in
                first
            }
        }
        (self.old, self.new) = (titles(old), titles(new))
    }

    /// "as in Section 4" became "as in Section 5", though both sections are what they were. The same goes for the
    /// sections of another document that is cited as before: an RFC is never renumbered, and of the rest nothing is known.
    func pointsElsewhere(_ before: Wording, _ after: Wording) -> Bool {
        let (mine, theirs) = (Self.sections(citedIn: before), Self.sections(citedIn: after))
        guard mine.count == theirs.count else { return false }
        return zip(mine, theirs).contains { one, other in
            guard one.number != other.number, one.isInOtherDocument == other.isInOtherDocument else { return false }
            if one.isInOtherDocument {
                let (rfcs, names) = (before.citedRFCs, before.citedDocuments)
                return rfcs == after.citedRFCs && (rfcs.count == names.count || names == after.citedDocuments)
            }
            let isKnown = old[one.number] != nil || old[other.number] != nil
            return isKnown && old[one.number] == new[one.number] && old[other.number] == new[other.number]
        }
    }

    private static func sections(citedIn wording: Wording) -> [(number: String, isInOtherDocument: Bool)] {
        var sections: [(number: String, isInOtherDocument: Bool)] = []
        for token in wording.tokens where token.kind == .citation {
            guard let citation = Citation.starting(at: token.range.lowerBound, in: wording.text),
                citation.kind == .section
            else { continue }
            sections += citation.targets.map { (wording.text.string($0), citation.isInOtherDocument) }
        }
        return sections
    }
}
