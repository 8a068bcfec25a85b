import MusterModel

/// The sections of a plain text that are printed line for line as before, though the pages break elsewhere. A break
/// hides whether a blank line stood there, so a drawing can be read in two ways, and only its lines show that it is
/// the same.
struct Reprint {
    private var oldSections: Set<Int> = []
    private var newSections: Set<Int> = []

    /// - Parameter partners: For each old section, the new one in its place.
    init(old: Document?, new: Document?, partners: [Int?]) {
        // With markup, equal lines can still differ by what a reference or an entity stands for.
        guard let old, let new, [old, new].allSatisfy({ $0.spans.isEmpty && !$0.isPaged && !$0.source.isEmpty }),
            [old, new].contains(where: { $0.omissions.contains { $0.reason == .pageFurniture } })
        else { return }
        let (before, after) = (Self.hashes(ofSectionsIn: old), Self.hashes(ofSectionsIn: new))
        for (index, partner) in zip(before.indices, partners) {
            guard let partner, partner < after.count, before[index] == after[partner] else { continue }
            oldSections.insert(index)
            newSections.insert(partner)
        }
    }

    /// Whether a difference between these two passages can only come from the pages.
    func covers(old: TextPassage?, new: TextPassage?) -> Bool {
        (old.map { $0.section.map(oldSections.contains) == true } ?? true)
            && (new.map { $0.section.map(newSections.contains) == true } ?? true)
    }

    /// Of the lines with their indentation, but for blank ones, headers and footers.
    private static func hashes(ofSectionsIn document: Document) -> [Word] {
        let (source, sections) = (document.source, document.sections)
        let furniture = Set(document.omissions.lazy.filter { $0.reason == .pageFurniture }.flatMap(\.lines))
        var hashes: [Word] = []
        for (number, line) in zip(1..., source.lineRanges()) {
            while hashes.count < sections.count, sections[hashes.count].line <= number { hashes.append(Word()) }
            let start = source.skip(in: line) { $0 == "\u{C}" }
            let text = start..<source.skipBack(in: start..<line.upperBound) { $0.isBlank }
            guard let hash = hashes.last, !text.isEmpty, !furniture.contains(number) else { continue }
            hashes[hashes.count - 1] = hash.followed(by: Word(keepingCaseOf: source, text))
        }
        return hashes
    }
}
