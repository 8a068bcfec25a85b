import MusterModel

extension ExclusionRule {
    /// A keyword among other words in a code span is code: "Write `lid BOOLEAN OPTIONAL` there." A span that holds the
    /// keyword alone is how some authors stress it.
    static let codeSpan: ExclusionRule = ExclusionRule(
        name: "code span", reason: .code, scope: .keyword(isInLongerSpan))
}

private func isInLongerSpan(_ site: KeywordSite) -> Bool {
    let (spans, keyword) = (site.reading.document.spans, site.use.range)
    let after = spans.partitionPoint { $0.range.lowerBound > site.use.core }
    // A link around the code span can start at the same place, and so come after it.
    for index in max(0, after - 2)..<after where spans[index].range.contains(site.use.core) {
        guard case .code = spans[index].kind else { continue }
        let span = spans[index].range
        let rest = [span.lowerBound ..<? keyword.lowerBound, keyword.upperBound ..<? span.upperBound]
        return rest.contains { site.text[$0].contains(where: \.isLetterOrDigit) }
    }
    return false
}
