import MusterModel

extension ExclusionRule {
    /// A keyword alone in quotes is talked about: `Few cooks like "MUST".`
    static let quotedKeyword: ExclusionRule = ExclusionRule(
        name: "quoted keyword", reason: .mention, scope: .keyword(isQuoted))
}

private func isQuoted(_ site: KeywordSite) -> Bool {
    // Old documents open a quotation with a backtick.
    guard site.byteBefore.isQuote || site.byteBefore == "`" else { return false }
    // A mark or two can stand inside the quotes, as in "SHOULD+,".
    let marks = (site.use.range.upperBound ..<? site.block.upperBound).prefix(2)
    return site.text[orZero: site.text.skip(in: marks) { $0.isOne(of: ",.+- ") }].isQuote
}
