import MusterModel

/// One version's passages, each hashed as it stands. Most are equal in the other version, and need no more work.
struct TextSide {
    let specification: Specification
    let passages: [TextPassage]
    /// For each section, and last for what stands before the first.
    let places: [Place]
    let side: Side

    init(_ specification: Specification, passages: [TextPassage]) {
        (self.specification, self.passages) = (specification, passages)
        let places = (0...specification.sections.count).map {
            Place(specification.heading(ofSection: $0), identity: $0)
        }
        self.places = places
        let units = passages.map { passage in
            Unit(fingerprint: Self.hash(passage), place: places[min(passage.section ?? .max, places.count - 1)])
        }
        side = Side(units, vectors: Array(repeating: TermVector(), count: units.count))
    }

    func title(ofSection index: Int) -> TextPassage {
        let section = specification.sections[index]
        return TextPassage(
            kind: .prose, section: index, line: section.line, text: SpannedText(section.title), label: "heading")
    }

    private static func hash(_ passage: TextPassage) -> Word {
        var text = passage.text.plain
        var hash = text.withUTF8 { Word(keepingCaseOf: $0) }
        if let caption = passage.caption { hash = hash.followed(by: Word(caption.utf8)) }
        return hash
    }

    /// The pairs of an old section and a new one that have a paragraph in common, which stands nowhere else.
    static func sectionsSharingProse(_ old: TextSide, _ new: TextSide) -> HashedTable<Void> {
        let (before, after) = (old.side.units, new.side.units)
        let copies = (
            old: old.side.counts(among: before.indices, by: \.fingerprint),
            new: new.side.counts(among: after.indices, by: \.fingerprint)
        )
        var homes = HashedTable<Int>(capacity: before.count)
        for unit in before { homes[unit.fingerprint.hash, default: 0] = unit.place.identity }
        var pairs = HashedTable<Void>()
        for (unit, passage) in zip(after, new.passages) where passage.kind == .prose && !passage.isListEntry {
            let key = unit.fingerprint.hash
            guard let home = homes[key], copies.old[key] == 1, copies.new[key] == 1 else { continue }
            pairs[Pair(old: home, new: unit.place.identity).key, default: ()] = ()
        }
        return pairs
    }
}

extension TextPassage {
    /// It says the same wherever it stands. A figure, a field's description or a line such as "This is always zero."
    /// is about the section that it is in.
    var standsAlone: Bool { kind == .prose && !isListEntry && text.plain.utf8.count >= Self.lengthOfOwnSentence }

    /// In bytes: some ten words.
    private static let lengthOfOwnSentence: Int = 60
}

extension Specification {
    /// An index past the last section stands for what comes before the first.
    func heading(ofSection index: Int) -> Heading {
        index < sections.count
            ? sections.heading(at: index, documentTitle: title) : Heading(number: title, title: title)
    }
}
