/// The stretches in which two sequences differ, by their longest common subsequence.
package enum Alignment {
    package typealias Difference = (old: Range<Int>, new: Range<Int>)

    /// Past this many cells the table is not worth its cost, and the middle counts as one difference.
    private static let largestTable: Int = 1_000_000

    /// Swapping the arguments swaps the sides of the result, and changes nothing else.
    package static func differences(_ old: [UInt64], _ new: [UInt64]) -> [Difference] {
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
}
