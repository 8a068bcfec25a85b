/// The stretches in which two sequences differ, by their longest common subsequence.
package enum Alignment {
    package typealias Difference = (old: Range<Int>, new: Range<Int>)

    /// Past this many cells the table is not worth its cost, and the middle counts as one difference.
    private static let largestTable: Int = 1_000_000

    /// Swapping the arguments swaps the sides of the result, and changes nothing else.
    package static func differences(_ old: [UInt64], _ new: [UInt64]) -> [Difference] {
        if new.lexicographicallyPrecedes(old) { return differences(new, old).map { ($0.new, $0.old) } }
        let shorter = min(old.count, new.count)
        let head = (0..<shorter).first { old[$0] != new[$0] } ?? shorter
        let tail = (0..<shorter - head).first { old[old.count - 1 - $0] != new[new.count - 1 - $0] } ?? shorter - head
        let (rows, columns) = (old.count - head - tail, new.count - head - tail)
        if rows == 0 && columns == 0 { return [] }
        guard rows * columns <= largestTable else { return [(head..<head + rows, head..<head + columns)] }

        let width = columns + 1
        let common = commonLengths(old[head..<head + rows], new[head..<head + columns])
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

    /// For each place in `old` a row, with the length of the longest common subsequence from there and from each place
    /// in `new`. A last row and a last column hold zeros.
    private static func commonLengths(_ old: ArraySlice<UInt64>, _ new: ArraySlice<UInt64>) -> [Int32] {
        let width = new.count + 1
        var table = [Int32](repeating: 0, count: (old.count + 1) * width)
        table.withUnsafeMutableBufferPointer { table in
            new.withUnsafeBufferPointer { new in
                for row in (0..<old.count).reversed() {
                    let (word, start) = (old[old.startIndex + row], row * width)
                    var length: Int32 = 0
                    for column in new.indices.reversed() {
                        let below = start &+ width &+ column
                        length = word == new[column] ? table[below &+ 1] &+ 1 : max(table[below], length)
                        table[start &+ column] = length
                    }
                }
            }
        }
        return table
    }
}
