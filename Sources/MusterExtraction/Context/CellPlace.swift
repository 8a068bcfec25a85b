import MusterModel

/// What a table says of a cell by its row and its column. Ranges are of the document's text.
struct CellPlace {
    /// The first of the row's other cells that has words of its own, as a number or a keyword has not.
    let topic: Range<Int>?
    let heading: Range<Int>?
    /// The cell holds no word but its keyword.
    let isLevel: Bool
    /// So does another of its row, and then only the heading tells the two apart.
    let hasFellowLevel: Bool

    init(_ cell: Int, in document: Document, structure: BlockStructure) {
        let text = document.text
        let others = structure.row(of: cell).lazy.map { document.blocks[$0] }.filter {
            $0.column != document.blocks[cell].column
        }
        topic = others.first { !text.isAnswer($0.range) && !text.holdsOnlyKeywords($0.range) }?.range
        heading = structure.columnHeading(of: cell)
        isLevel = text.holdsOnlyKeywords(document.blocks[cell].range)
        hasFellowLevel = isLevel && others.contains { text.holdsOnlyKeywords($0.range) }
    }
}

extension [UInt8] {
    /// A number, a sign, "yes" or "N/A".
    fileprivate func isAnswer(_ cell: Range<Int>) -> Bool {
        self[cell].count(where: \.isLetter) <= 1
            || cell.count <= 3
                && ["yes", "no", "n/a"].contains {
                    has(caselessPrefix: $0, in: cell) && cell.count == $0.utf8CodeUnitCount
                }
    }

    func holdsOnlyKeywords(_ range: Range<Int>) -> Bool {
        // Room for three keywords.
        guard range.count <= 48 else { return false }
        let words = Tokenizer.words(in: self, range, joints: .none).map { Word(self, $0) }
        return !words.isEmpty && words.allSatisfy { Keyword($0) != nil || $0 == "not" }
    }
}
