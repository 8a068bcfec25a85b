/// A run of text in a word diff. The kept and removed runs spell the old text, the kept and inserted ones the new,
/// when joined with single spaces.
package struct Edit: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case kept, removed, inserted
    }

    package var kind: Kind
    package var text: String

    package init(_ kind: Kind, _ text: String) {
        self.kind = kind
        self.text = text
    }
}

extension [Edit] {
    /// A word diff for people to read; empty where the texts are equal.
    package init(from old: String, to new: String) {
        self = []
        guard old != new else { return }
        let (before, after) = (SpacedWords(old), SpacedWords(new))
        var merged: [Alignment.Difference] = []
        for next in Alignment.differences(before.hashes, after.hashes) {
            if let last = merged.last, before.hasOnlyShortWord(between: last, and: next) {
                merged[merged.count - 1] = (
                    last.old.lowerBound..<next.old.upperBound, last.new.lowerBound..<next.new.upperBound
                )
            } else {
                merged.append(next)
            }
        }
        var position = 0
        for difference in merged {
            append(.kept, position..<difference.old.lowerBound, of: before)
            append(.removed, difference.old, of: before)
            append(.inserted, difference.new, of: after)
            position = difference.old.upperBound
        }
        append(.kept, position..<before.words.count, of: before)
    }

    private mutating func append(_ kind: Edit.Kind, _ run: Range<Int>, of source: SpacedWords) {
        guard let first = run.first, let last = run.last else { return }
        append(Edit(kind, source.text.string(source.words[first].lowerBound..<source.words[last].upperBound)))
    }
}

private struct SpacedWords {
    let text: [UInt8]
    private(set) var words: [Range<Int>] = []

    init(_ string: String) {
        text = Array(string.utf8)
        words.reserveCapacity(text.count / 5)
        var start = 0
        while start < text.count {
            let end = text.skip(in: start..<text.count) { !$0.isBlank }
            if end > start { words.append(start..<end) }
            start = end + 1
        }
    }

    var hashes: [UInt64] { words.map { Word(keepingCaseOf: text, $0).hash } }

    /// A lone "the" that two rewrites happen to share only chops them up.
    func hasOnlyShortWord(between one: Alignment.Difference, and next: Alignment.Difference) -> Bool {
        let areRewrites = one.old.count + one.new.count > 2 && next.old.count + next.new.count > 2
        return areRewrites && next.old.lowerBound - one.old.upperBound == 1 && words[one.old.upperBound].count <= 3
    }
}
