import MusterModel

extension ExclusionRule {
    /// A keyword that heads a table's column names the column: "| Part | MUST | MAY |".
    static let columnHeading: ExclusionRule = ExclusionRule(
        name: "column heading", reason: .heading, scope: .block(isColumnHeading))
}

private func isColumnHeading(_ site: BlockSite) -> Bool {
    guard site.block.kind == .headerCell, site.holdsOnlyKeywords else { return false }
    let blocks = site.reading.document.blocks
    let cells = (site.index + 1..<blocks.count).prefix(widestTable).prefix { blocks[$0].isCell }
    guard let below = cells.first(where: { blocks[$0].column == site.block.column }) else { return false }
    // A table with no header has its first row taken for one, and then the next row has a keyword there too.
    return KeywordScanner.scan(Array(site.text[blocks[below].range])).isEmpty
}

/// In cells. It only bounds the search.
private let widestTable: Int = 64
