import MusterModel

extension ExclusionRule {
    /// MAY before a year or a day is the month: "It dates from MAY 1999."
    static let month: ExclusionRule = ExclusionRule(name: "month", reason: .date, scope: .keyword(isMonth))
}

private func isMonth(_ site: KeywordSite) -> Bool {
    let (text, number) = (site.text, site.next.range)
    guard site.use.keyword == .may, site.following.isDigit, text[number].allSatisfy(\.isDigit) else { return false }
    if number.count == 4 { return site.following.isOne(of: "12") }
    // In a table, "MAY   12" is two cells, and "MAY 4.2" points to a section.
    let isNextCell = text[orZero: number.lowerBound - 2] == " "
    let isSectionNumber = text[orZero: number.upperBound + 1].isDigit
    return number.count <= 2 && !isNextCell && !isSectionNumber
}
