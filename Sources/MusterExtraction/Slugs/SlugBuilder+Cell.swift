import MusterModel

/// A cell that says only "MUST" is named by its row and its column.
extension SlugBuilder {
    /// - Returns: Whether it is such a cell, in a row that has a name.
    mutating func addCell(_ source: SlugSource) -> Bool {
        guard let cell = source.cell, cell.isLevel, let topic = cell.topic else { return false }
        let text = source.wording.text
        if let party = source.party { slug.addSingular(text, party.head) }
        let isLabel = source.clause.form == .label
        if source.isNegated, !isLabel { slug.add("no") }
        addName(text.bareTerm(topic), source)
        // A heading in capitals is a message's name, where "Status" only says that the column has levels.
        if source.party == nil, let heading = cell.heading,
            cell.hasFellowLevel || !isLabel && !text[heading].contains(where: \.isLowercaseLetter)
        {
            slug.add("for")
            addName(heading, source)
        }
        if isLabel { slug.add(source.isNegated ? "absence" : "presence") }
        return true
    }
}
