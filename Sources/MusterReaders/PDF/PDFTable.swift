/// Follows a table cell by cell. An empty cell is no text, so only the headings above tell which columns a short row fills.
struct PDFTable {
    private(set) var isInHeader: Bool = false
    /// The right edges of the column headings.
    private var edges: [Int] = []
    private var isShortRow = false
    private var latest = (index: -2, place: 0, column: 0)

    /// The columns up to that of the cell, from the first that is not written yet.
    /// - Parameter place: How many cells stand before it in its row.
    mutating func advance(to index: Int, place: Int, in paragraphs: [PDFParagraph]) -> ClosedRange<Int> {
        let continuesTable = latest.index == index - 1
        if place == 0 {
            let row = [paragraphs[index]] + paragraphs[(index + 1)...].prefix { $0.column ?? 0 > 0 }
            // Headings stand first, and again on each further page.
            let opensPage = !continuesTable || paragraphs[index - 1].last.page != paragraphs[index].first.page
            isInHeader = opensPage && row.allSatisfy(\.isBold)
            if isInHeader { edges = row.map(\.first.box.right) } else if !continuesTable { edges = [] }
            isShortRow = row.count < edges.count
        }
        let isSameCell = place > 0 && place == latest.place
        let first = place == 0 ? 0 : latest.column + (isSameCell ? 0 : 1)
        let left = paragraphs[index].first.box.left
        let column = isShortRow && !isSameCell ? max(first, edges.dropLast().prefix(40).count { $0 <= left }) : first
        latest = (index, place, column)
        return first...column
    }
}
