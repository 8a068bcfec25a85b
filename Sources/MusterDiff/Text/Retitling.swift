import MusterModel

/// Finds the sections whose title has another number or wire name now, as "PING (0x01)" and "PING (0x02)". A heading
/// can be the only place where a document gives such a value.
struct Retitling {
    let old: [Section]
    let new: [Section]

    /// A number after one of these only counts the sections.
    private static let counted: WordSet = "example step part chapter appendix annex case scenario phase option"

    /// - Parameters:
    ///   - inSamePlace: Has a unit for each section, and links those whose titles stayed.
    ///   - successors: For each old section, the new one that its text went to.
    func pairs(_ inSamePlace: Matcher, successors: [Int?]) -> [Pair] {
        var matcher = inSamePlace
        matcher.link { $0.place.title }
        let leftOver = matcher.old.unmatched.filter { $0 < old.count }
        guard !leftOver.isEmpty else { return [] }
        Self.describe(old, in: &matcher.old)
        Self.describe(new, in: &matcher.new)
        matcher.link(ifUnique: true) { $0.term }
        for index in leftOver where matcher.old.partners[index] == nil {
            guard let successor = successors[index], matcher.new.partners[successor] == nil else { continue }
            matcher.add(Matcher.Link(old: index, new: successor))
        }
        matcher.link(ifUnique: true) { $0.shape.followed(by: $0.place.number) }
        return leftOver.compactMap { index in
            guard let partner = matcher.old.partners[index], partner < new.count else { return nil }
            let (before, after) = (Wording(old[index].title), Wording(new[partner].title))
            let swapsValue = Self.hasValue(before, lackedBy: after) && Self.hasValue(after, lackedBy: before)
            return swapsValue ? Pair(old: index, new: partner) : nil
        }
    }

    /// Gives each free section its title without any value as its shape, and without its numbers as its term.
    private static func describe(_ sections: [Section], in side: inout Side) {
        for index in side.unmatched where index < sections.count {
            let title = Wording(sections[index].title)
            side.units[index] = Unit(title, place: side.units[index].place)
            side.units[index].term = title.fingerprint { title.text[$0.range.lowerBound].isDigit ? Word() : $0.word }
        }
    }

    private static func hasValue(_ title: Wording, lackedBy other: Wording) -> Bool {
        let words = Set(other.tokens.map(\.word))
        return title.tokens.enumerated().contains { index, token in
            let isOrdinal = index == 1 && counted.contains(title.tokens[0].word)
            return token.kind == .literal && !isOrdinal && !words.contains(token.word)
        }
    }
}
