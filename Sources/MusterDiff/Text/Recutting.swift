import MusterModel

/// Finds the passages that have the same characters in both versions and are only cut otherwise. A page break hides
/// whether a blank line stood there, so it can part a paragraph, make a definition of two words, or turn the upper half
/// of a drawing into prose.
struct Recutting {
    typealias Runs = (old: Range<Int>, new: Range<Int>)

    let old: TextSide
    let new: TextSide

    /// How many passages one version can make of what is one in the other, such as the rows of a table.
    static let mostPieces: Int = 64
    /// How many passages may have come or gone before the two versions are in step again.
    private static let mostSkipped: Int = 8

    /// Only within a section that has its titles and its number in both versions.
    var runs: [Runs] {
        let sections = Dictionary(Self.sections(of: old)) { first, _ in first }
        var seen: Set<Word> = []
        return Self.sections(of: new).flatMap { key, after -> [Runs] in
            guard let before = sections[key], seen.insert(key).inserted else { return [] }
            return runs(within: (before, after))
        }
    }

    private static func sections(of text: TextSide) -> [(Word, Range<Int>)] {
        let units = text.side.units
        let starts = units.indices.filter { $0 == 0 || units[$0].place.identity != units[$0 - 1].place.identity }
        return zip(starts, starts.dropFirst() + [units.count]).map {
            (units[$0].place.path.followed(by: units[$0].place.number), $0..<$1)
        }
    }

    private func runs(within section: Runs) -> [Runs] {
        var (rest, found): (Runs, [Runs]) = (section, [])
        while !rest.old.isEmpty, !rest.new.isEmpty {
            var step = Pair(old: 1, new: 1)
            if !areEqual(rest.old.lowerBound, rest.new.lowerBound) {
                if let runs = runs(opening: rest) {
                    found.append(runs)
                    step = Pair(old: runs.old.count, new: runs.new.count)
                } else {
                    step = distanceToEqualPassages(in: rest) ?? step
                }
            }
            rest = (rest.old.dropFirst(step.old), rest.new.dropFirst(step.new))
        }
        return found
    }

    private func areEqual(_ before: Int, _ after: Int) -> Bool {
        old.side.units[before].fingerprint == new.side.units[after].fingerprint
    }

    private func distanceToEqualPassages(in rest: Runs) -> Pair? {
        for before in rest.old.prefix(Self.mostSkipped) {
            guard let after = rest.new.prefix(Self.mostSkipped).first(where: { areEqual(before, $0) }) else { continue }
            return Pair(old: before - rest.old.lowerBound, new: after - rest.new.lowerBound)
        }
        return nil
    }

    /// The shortest runs that stop at the same character.
    private func runs(opening rest: Runs) -> Runs? {
        var before = Cursor(old.passages[rest.old.prefix(Self.mostPieces)])
        var after = Cursor(new.passages[rest.new.prefix(Self.mostPieces)])
        guard before.takePassage(), after.takePassage() else { return nil }
        while before.next != nil || after.next != nil {
            if before.next == after.next {
                before.advance()
                after.advance()
            } else if before.isAtLayout(beside: after) {
                before.advance()
            } else if after.isAtLayout(beside: before) {
                after.advance()
            } else {
                guard before.next == nil ? before.takePassage() : after.next == nil && after.takePassage() else {
                    return nil
                }
            }
        }
        let (one, other) = (old.passages[before.run], new.passages[after.run])
        let captions = [one, other].map { $0.compactMap(\.caption) }
        guard one.count + other.count > 2, captions[0] == captions[1] || captions.contains([]) else { return nil }
        // Between two figures or two tables the blanks and the bars count, and those have been passed over.
        let kinds = Set((one + other).map(\.kind))
        return kinds == [.figure] || kinds == [.table] ? nil : (before.run, after.run)
    }
}

/// Reads a growing run of passages a word or a mark at a time.
private struct Cursor {
    private let passages: ArraySlice<TextPassage>
    private(set) var run: Range<Int>
    private var text: [UInt8] = []
    private var range: Range<Int> = 0..<0

    init(_ passages: ArraySlice<TextPassage>) {
        (self.passages, run) = (passages, passages.startIndex..<passages.startIndex)
    }

    /// Nil at the end of a passage.
    var next: ArraySlice<UInt8>? { range.isEmpty ? nil : text[range] }

    private var passage: TextPassage { passages[run.upperBound - 1] }

    mutating func takePassage() -> Bool {
        guard run.upperBound < passages.endIndex else { return false }
        run = run.lowerBound..<run.upperBound + 1
        (text, range) = (Array(passage.text.plain.utf8), 0..<0)
        advance()
        return true
    }

    mutating func advance() {
        let start = text.skip(in: range.upperBound..<text.count) { $0.isBlank }
        range = start..<min(text.count, max(start + 1, text.skip(in: start..<text.count) { $0.isLetterOrDigit }))
    }

    /// At a mark that reading put there, or took out of the other version: the colon after a term, a table's lines.
    func isAtLayout(beside other: Cursor) -> Bool {
        guard let mark = next?.first else { return false }
        if mark == ":" { return passage.isListEntry && text.find(":", in: text.indices) == range.lowerBound }
        guard passage.kind == .table || other.passage.kind == .table else { return false }
        let isDoubled = [range.lowerBound - 1, range.upperBound].contains { text[orZero: $0].isOne(of: "-=+") }
        return mark == "|" || mark.isOne(of: "-=+") && isDoubled && passage.kind != .table
    }
}
