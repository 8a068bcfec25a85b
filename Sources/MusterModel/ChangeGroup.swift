/// Changes that a reader wants to see, and decide on, as one.
package struct ChangeGroup: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case single
        /// The same words were replaced in each, and nothing else differs: a renamed term, a new citation.
        case repeatedEdit([Replacement])
        /// One old requirement and several new ones.
        case split
        case merge
    }

    /// Either side is empty where words only came or only went.
    package struct Replacement: Hashable, Sendable {
        package var old: String
        package var new: String
    }

    package var kind: Kind
    /// Never empty.
    package var changes: [Change]
}

/// What the changes of one group have in common.
private enum GroupKey: Hashable {
    case alone(Int)
    case split(Slug)
    case merge(Slug)
    case edit([ChangeGroup.Replacement], Change.Kind, isBreaking: Bool)
}

extension [Change] {
    /// Each change in one group, and the groups in the order of their first changes.
    package var grouped: [ChangeGroup] {
        let linkCounts = (old: counts(of: \.old), new: counts(of: \.new))
        var keys: [GroupKey] = enumerated().map { index, change -> GroupKey in
            guard let old = change.old, let new = change.new else { return .alone(index) }
            if linkCounts.new[new.id, default: 0] > 1 { return .merge(new.id) }
            if linkCounts.old[old.id, default: 0] > 1 { return .split(old.id) }
            // Each change of a keyword, and each doubt, is a decision of its own.
            let isOfWordsAlone = old.keyword == new.keyword && !change.isDoubtful && change.kind != .moved
            let replacements = isOfWordsAlone && change.kind != .unchanged ? change.edits.replacements : []
            return replacements.isEmpty
                ? .alone(index) : .edit(replacements, change.kind, isBreaking: change.isBreaking)
        }
        let members = Dictionary(grouping: indices) { keys[$0] }
        for index in indices where members[keys[index]]?.count == 1 { keys[index] = .alone(index) }
        return indices.compactMap { index in
            let kind: ChangeGroup.Kind
            switch keys[index] {
            case .alone: return ChangeGroup(kind: .single, changes: [self[index]])
            case .split: kind = .split
            case .merge: kind = .merge
            case .edit(let replacements, _, _): kind = .repeatedEdit(replacements)
            }
            guard let all = members[keys[index]], all.first == index else { return nil }
            return ChangeGroup(kind: kind, changes: all.map { self[$0] })
        }
    }

    /// How many links each requirement of one side has.
    private func counts(of side: (Change) -> Requirement?) -> [Slug: Int] {
        Dictionary(compactMap { side($0).map { ($0.id, 1) } }, uniquingKeysWith: +)
    }
}

extension [Edit] {
    /// What was replaced, each once, apart from punctuation and the numbers of sections.
    fileprivate var replacements: [ChangeGroup.Replacement] {
        var found: Set<ChangeGroup.Replacement> = []
        var (old, new, lastKept): ([Substring], [Substring], Substring) = ([], [], "")
        for edit in self + [Edit(.kept, "")] {
            switch edit.kind {
            case .removed: old = Self.words(of: edit.text)
            case .inserted: new = Self.words(of: edit.text)
            case .kept:
                let head = zip(old, new).prefix { $0 == $1 }.count
                let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
                let sides = [old, new].map { $0[head..<$0.count - tail].joined(separator: " ") }
                let isRenumbering = old.count == 1 && new.count == 1 && ChangeGroup.places.contains(Word(lastKept.utf8))
                if sides[0] != sides[1], !isRenumbering { found.insert(.init(old: sides[0], new: sides[1])) }
                (old, new, lastKept) = ([], [], Self.words(of: String(edit.text.suffix(12))).last ?? "")
            }
        }
        return found.sorted { ($0.old, $0.new) < ($1.old, $1.new) }
    }

    private static func words(of text: String) -> [Substring] {
        text.utf8.split(separator: .space).map { word in
            var word = word.drop { $0 == "(" }
            while word.last?.isOne(of: ".,;:)") == true { word = word.dropLast() }
            return Substring(word)
        }
    }
}

extension ChangeGroup {
    fileprivate static let places: WordSet = "section appendix figure table"
}
