import MusterModel

/// The stretches in which two sequences differ, by their longest common subsequence.
enum Alignment {
    typealias Difference = (old: Range<Int>, new: Range<Int>)

    /// Past this many cells the table is not worth its cost, and the middle counts as one difference.
    private static let largestTable: Int = 1_000_000

    /// Swapping the arguments swaps the sides of the result, and changes nothing else.
    static func differences(_ old: [UInt64], _ new: [UInt64]) -> [Difference] {
        if new.lexicographicallyPrecedes(old) { return differences(new, old).map { ($0.new, $0.old) } }
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        let (rows, columns) = (old.count - head - tail, new.count - head - tail)
        if rows == 0 && columns == 0 { return [] }
        guard rows * columns <= largestTable else { return [(head..<head + rows, head..<head + columns)] }

        let width = columns + 1
        var common = [Int32](repeating: 0, count: (rows + 1) * width)
        for row in (0..<rows).reversed() {
            for column in (0..<columns).reversed() {
                let cell = row * width + column
                common[cell] =
                    old[head + row] == new[head + column]
                    ? common[cell + width + 1] + 1 : max(common[cell + width], common[cell + 1])
            }
        }
        var differences: [Difference] = []
        var (row, column, startRow, startColumn) = (0, 0, 0, 0)
        while true {
            let isEnd = row == rows && column == columns
            if isEnd || row < rows && column < columns && old[head + row] == new[head + column] {
                if row > startRow || column > startColumn {
                    differences.append((head + startRow..<head + row, head + startColumn..<head + column))
                }
                if isEnd { return differences }
                (row, column, startRow, startColumn) = (row + 1, column + 1, row + 1, column + 1)
            } else if column == columns
                || row < rows && common[(row + 1) * width + column] >= common[row * width + column + 1]
            {
                row += 1
            } else {
                column += 1
            }
        }
    }

    /// A word diff for people to read; empty where the texts are equal.
    static func edits(from old: String, to new: String) -> [Edit] {
        guard old != new else { return [] }
        let (before, after) = (SpacedWords(old), SpacedWords(new))
        var merged: [Difference] = []
        for next in differences(before.hashes, after.hashes) {
            // A lone "the" that two rewrites happen to share only chops them up.
            if let last = merged.last, next.old.lowerBound - last.old.upperBound == 1,
                before.words[last.old.upperBound].count <= 3, last.old.count + last.new.count > 2,
                next.old.count + next.new.count > 2
            {
                merged[merged.count - 1] = (
                    last.old.lowerBound..<next.old.upperBound, last.new.lowerBound..<next.new.upperBound
                )
            } else {
                merged.append(next)
            }
        }
        var edits: [Edit] = []
        var position = 0
        for difference in merged {
            edits +=
                before.edit(.kept, position..<difference.old.lowerBound) + before.edit(.removed, difference.old)
                + after.edit(.inserted, difference.new)
            position = difference.old.upperBound
        }
        return edits + before.edit(.kept, position..<before.words.count)
    }
}

private struct SpacedWords {
    let text: [UInt8]
    private(set) var words: [Range<Int>] = []

    init(_ string: String) {
        text = Array(string.utf8)
        var start = 0
        while start < text.count {
            let end = text.find(" ", in: start..<text.count) ?? text.count
            if end > start { words.append(start..<end) }
            start = end + 1
        }
    }

    /// Unlike `Wording`'s, these keep case.
    var hashes: [UInt64] { words.map { $0.reduce(UInt64(17)) { ($0 ^ UInt64(text[$1])) &* 0x100_0000_01B3 } } }

    func edit(_ kind: Edit.Kind, _ run: Range<Int>) -> [Edit] {
        run.isEmpty
            ? [] : [Edit(kind, text.string(words[run.lowerBound].lowerBound..<words[run.upperBound - 1].upperBound))]
    }
}
