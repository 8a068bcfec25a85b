import MusterModel

/// Finds the sections whose title says something else now. A heading can be the only place where a document gives a
/// value, as in "PING (0x01)", or says who must comply, or whether they must.
struct Retitling {
    let old: TextSide
    let new: TextSide

    /// A number after one of these only counts the sections.
    private static let counted: WordSet = "example step part chapter appendix annex case scenario phase option"

    /// - Parameters:
    ///   - inSamePlace: Has a unit for each section, and links those whose titles stayed.
    ///   - successors: For each old section, the new one that its text went to.
    func pairs(_ inSamePlace: Matcher, successors: [Int?]) -> [Pair] {
        let (before, after) = (old.specification.sections, new.specification.sections)
        var matcher = inSamePlace
        matcher.link { $0.place.title }
        if matcher.old.unmatched.contains(where: { $0 < before.count }) {
            linkRetitled(in: &matcher, successors: successors)
        }
        return before.indices.compactMap { index in
            guard let partner = matcher.old.partners[index], partner < after.count,
                Self.differ(before[index].title, after[partner].title)
            else { return nil }
            return Pair(old: index, new: partner)
        }
    }

    /// A section is known by its title without the numbers, or else by its text, its requirements or its subsections.
    private func linkRetitled(in matcher: inout Matcher, successors: [Int?]) {
        let (before, after) = (old.specification, new.specification)
        func link(_ one: Int?, _ other: Int?) {
            guard let one, let other, one < before.sections.count, other < after.sections.count,
                matcher.old.partners[one] == nil, matcher.new.partners[other] == nil
            else { return }
            matcher.add(Matcher.Link(old: one, new: other))
        }
        Self.describe(before.sections, in: &matcher.old)
        Self.describe(after.sections, in: &matcher.new)
        matcher.link(ifUnique: true) { $0.term }
        for index in before.sections.indices { link(index, successors[index]) }
        matcher.link(ifUnique: true) { $0.shape.followed(by: $0.place.number) }

        let (gone, come) = (Self.free(before.requirements, matcher.old), Self.free(after.requirements, matcher.new))
        for key: (Requirement) -> String in [\.sentence, \.section] {
            var homes = Dictionary(grouping: come, by: key).mapValues { $0.compactMap(\.heading.index)[...] }
            for requirement in gone { link(requirement.heading.index, homes[key(requirement)]?.popFirst()) }
        }

        // Subsections that are not compared, as the references, tell nothing; and the document's title is no parent.
        var withContent = Set(old.passages.compactMap(\.section) + before.requirements.compactMap(\.heading.index))
        for index in before.sections.indices.reversed() where withContent.contains(index) {
            guard let parent = before.sections[index].parent, !before.heading(ofSection: index).parents.isEmpty else {
                continue
            }
            withContent.insert(parent)
            guard let partner = matcher.old.partners[index], partner < after.sections.count else { continue }
            link(parent, after.sections[partner].parent)
        }
    }

    /// Those whose section has no partner yet.
    private static func free(_ requirements: [Requirement], _ sections: Side) -> [Requirement] {
        let unmatched = Set(sections.unmatched)
        return requirements.filter { $0.heading.index.map(unmatched.contains) == true }
    }

    /// Gives each free section its title without any value as its shape, and without its numbers as its term.
    private static func describe(_ sections: [Section], in side: inout Side) {
        for index in side.unmatched where index < sections.count {
            let title = Wording(sections[index].title)
            side.units[index] = Unit(title, place: side.units[index].place)
            side.units[index].term = title.fingerprint { title.text[$0.range.lowerBound].isDigit ? Word() : $0.word }
        }
    }

    /// By the rules for a sentence, but capitals, plurals and a section's own count say nothing in a title.
    private static func differ(_ old: String, _ new: String) -> Bool {
        guard old != new, old.lowercased() != new.lowercased() else { return false }
        let (before, after) = (withoutOrdinal(old), withoutOrdinal(new))
        return inSingular(before) != inSingular(after) && Rewording().verdictWithKeywords(before, after) == .changed
    }

    private static func inSingular(_ title: Wording) -> [Word] {
        title.tokens.map { $0.isEnglish ? title.singular($0) : Word(keepingCaseOf: title.text, $0.range) }
    }

    private static func withoutOrdinal(_ title: String) -> Wording {
        let wording = Wording(title)
        guard wording.tokens.count > 1, counted.contains(wording.tokens[0].word), wording.tokens[1].kind == .literal
        else { return wording }
        var text = wording.text
        text.removeSubrange(wording.tokens[1].range)
        return Wording(String(decoding: text, as: UTF8.self))
    }
}
