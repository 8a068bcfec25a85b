import MusterModel

/// Some tables have rules only between groups of rows, or leave a first cell empty under its like. Read as one row, such
/// a group would give each keyword the names of all.
extension TextTable {
    struct Row {
        /// Of the cut. A cell is a piece of each of them.
        var lines: Range<Int>
        /// The first cell of the row that this one was parted from, where its own is empty.
        var sharedName: Range<Int>?
    }

    /// Cuts each row at the lines that are plainly rows of their own.
    static func partGroups(_ rows: [Range<Int>], headerRows: Int, of cut: Cut, in source: [UInt8]) -> [Row] {
        let groups = rows.dropFirst(headerRows).filter { $0.count > 1 }
        guard !groups.isEmpty else { return rows.map { Row(lines: $0) } }
        let layout = Layout(cut, source: source)
        var (named, starts): ([Int], Set<Int>) = ([], [])
        for group in groups {
            let columns = layout.columnsWithDuties(in: group)
            for line in group.dropFirst() where !layout.continuesDuty(line, in: columns) {
                if layout.opensWithOwnName(line) { named.append(line) }
                guard layout.repeatsLevel(at: line, since: group.lowerBound) else { continue }
                starts.insert(layout.endsWrappedName(line) && line - 1 > group.lowerBound ? line - 1 : line)
            }
        }
        // A name with a remark under it is no habit of the table.
        if named.count >= 3, named.count * 3 > groups.reduce(0, { $0 + $1.count - 1 }) { starts.formUnion(named) }
        return rows.flatMap { group in
            let edges = [group.lowerBound] + group.dropFirst().filter(starts.contains) + [group.upperBound]
            var name: Range<Int>?
            return zip(edges, edges.dropFirst()).map { start, end in
                guard let own = (start..<end).first(where: { !cut.piece($0, 0).isEmpty }) else {
                    return Row(lines: start..<end, sharedName: name)
                }
                // A keyword must count once.
                name = source.hasKeyword(in: cut.piece(own, 0)) ? nil : cut.piece(own, 0)
                return Row(lines: start..<end)
            }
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

        /// Those that have a keyword, and more than bare levels. The "NOT" under a "MUST" is more.
        func columnsWithDuties(in group: Range<Int>) -> [Int] {
            cut.columns(in: group).filter { column in
                group.contains { source.hasKeyword(in: cut.piece($0, column)) }
                    && group.contains { !cut.piece($0, column).isEmpty && !source.isOnlyKeyword(cut.piece($0, column)) }
            }
        }

        /// A sentence that may hold a keyword runs on from the line above.
        func continuesDuty(_ line: Int, in columns: [Int]) -> Bool {
            columns.contains { runsOn(to: line, $0) }
        }

        /// The first column's word would have fitted on the line above, and no other column wraps there.
        func opensWithOwnName(_ line: Int) -> Bool {
            let (name, others) = (cut.piece(line, 0), 1..<max(1, cut.lines[line].count))
            guard !name.isEmpty, !source[name.lowerBound].isOne(of: "(["), !isWrapped(line, 0) else { return false }
            return others.contains { !cut.piece(line, $0).isEmpty }
                && !others.contains { runsOn(to: line, $0) && cut.piece(line - 1, $0).count >= Self.shortestProse }
        }

        /// A second "MUST" under a first, each with nothing else in its cell, beside words of its own.
        func repeatsLevel(at line: Int, since first: Int) -> Bool {
            let columns = 0..<cut.lines[line].count
            let isUnderLevel = columns.contains { column in
                guard source.isOnlyKeyword(cut.piece(line, column)) else { return false }
                let above = (first..<line).suffix(Self.tallestCell).last { !cut.piece($0, column).isEmpty }
                return above.map { source.isOnlyKeyword(cut.piece($0, column)) } ?? false
            }
            return isUnderLevel
                && columns.contains { !cut.piece(line, $0).isEmpty && !source.isOnlyKeyword(cut.piece(line, $0)) }
        }

        /// The line above has nothing but the start of this line's name.
        func endsWrappedName(_ line: Int) -> Bool { cut.filledCount(inLine: line - 1) == 1 && isWrapped(line, 0) }

        /// A colon leads on to the next line, so it ends nothing here.
        private func runsOn(to line: Int, _ column: Int) -> Bool {
            let above = cut.piece(line - 1, column)
            guard !above.isEmpty, !cut.piece(line, column).isEmpty else { return false }
            return source[above.upperBound - 1] == ":" || !SentenceEnd.closes(source, above)
        }

        private func isWrapped(_ line: Int, _ column: Int) -> Bool {
            let (above, here) = (cut.piece(line - 1, column), cut.piece(line, column))
            let word = source.skip(in: here) { !$0.isBlank } - here.lowerBound
            return !above.isEmpty && !here.isEmpty && above.count + 1 + word > widths[column]
        }

        /// In bytes. A shorter piece is a number or a name.
        private static var shortestProse: Int { 12 }
        /// In lines. It only bounds the search.
        private static var tallestCell: Int { 8 }
    }
}
