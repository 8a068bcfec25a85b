import MusterModel

/// Some tables have rules only between groups of rows, or leave a first cell empty under its like. Read as one row, such
/// a group would give each keyword the names of all.
extension TextTable {
    /// Cuts each row at the lines that are plainly rows of their own.
    static func partGroups(_ rows: [Range<Int>], headerRows: Int, of cut: Cut, in source: [UInt8]) -> [Range<Int>] {
        let tall = rows.dropFirst(headerRows).filter { $0.count > 1 }
        guard !tall.isEmpty else { return rows }
        let layout = Layout(cut, source: source)
        let laterLines = tall.flatMap { $0.dropFirst() }
        let named = laterLines.filter(layout.opensWithOwnName)
        // A name with a remark under it is no habit of the table.
        let isListOfNames = named.count >= 3 && named.count * 3 > laterLines.count
        var starts = Set(isListOfNames ? named : [])
        for row in tall {
            for line in row.dropFirst() where layout.repeatsLevel(at: line, since: row.lowerBound) {
                starts.insert(layout.endsWrappedName(line) && line - 1 > row.lowerBound ? line - 1 : line)
            }
        }
        guard !starts.isEmpty else { return rows }
        return rows.flatMap { row in
            let edges = [row.lowerBound] + row.dropFirst().filter(starts.contains) + [row.upperBound]
            return zip(edges, edges.dropFirst()).map { $0..<$1 }
        }
    }

    private struct Layout {
        private let cut: Cut
        private let source: [UInt8]
        /// The longest piece of each column.
        private var widths: [Int] = []

        init(_ cut: Cut, source: [UInt8]) {
            (self.cut, self.source) = (cut, source)
            for line in cut.lines {
                for (column, piece) in cut.pieces[line].enumerated() {
                    if column == widths.count { widths.append(0) }
                    widths[column] = max(widths[column], piece.count)
                }
            }
        }

        /// The first column's word would have fitted on the line above, and no sentence runs on from there.
        func opensWithOwnName(_ line: Int) -> Bool {
            let (name, others) = (piece(line, 0), 1..<cut.lines[line].count)
            guard !name.isEmpty, !source[name.lowerBound].isOne(of: "(["), !isWrapped(line, 0) else { return false }
            return others.contains { !piece(line, $0).isEmpty } && !others.contains { continuesProse(line, $0) }
        }

        /// A second "MUST" under a first, each with nothing else in its cell, beside words of its own.
        func repeatsLevel(at line: Int, since first: Int) -> Bool {
            let columns = 0..<cut.lines[line].count
            let isUnderLevel = columns.contains { column in
                guard source.isOnlyKeyword(piece(line, column)) else { return false }
                let above = (first..<line).suffix(Self.tallestCell).last { !piece($0, column).isEmpty }
                return above.map { source.isOnlyKeyword(piece($0, column)) } ?? false
            }
            return isUnderLevel
                && columns.contains { !piece(line, $0).isEmpty && !source.isOnlyKeyword(piece(line, $0)) }
        }

        /// The line above has nothing but the start of this line's name.
        func endsWrappedName(_ line: Int) -> Bool { cut.filledCount(inLine: line - 1) == 1 && isWrapped(line, 0) }

        private func continuesProse(_ line: Int, _ column: Int) -> Bool {
            let above = piece(line - 1, column)
            guard !piece(line, column).isEmpty, !SentenceEnd.closes(source, above) else { return false }
            return above.count >= Self.shortestProse || SentenceEnd.dangles(source, above)
                || source.hasKeyword(in: above) && !source.isOnlyKeyword(piece(line, column))
        }

        private func isWrapped(_ line: Int, _ column: Int) -> Bool {
            let (above, here) = (piece(line - 1, column), piece(line, column))
            let word = source.skip(in: here) { !$0.isBlank } - here.lowerBound
            return !above.isEmpty && !here.isEmpty && above.count + 1 + word > widths[column]
        }

        private func piece(_ line: Int, _ column: Int) -> Range<Int> {
            column < cut.lines[line].count ? cut.pieces[cut.lines[line].lowerBound + column] : 0..<0
        }

        /// In bytes. A shorter piece is a number or a name.
        private static var shortestProse: Int { 12 }
        /// In lines. It only bounds the search.
        private static var tallestCell: Int { 8 }
    }
}
