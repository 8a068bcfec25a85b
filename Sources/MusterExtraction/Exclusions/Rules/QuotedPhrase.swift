import MusterModel

extension ExclusionRule {
    /// A few quoted words that open with a modal and have no subject are talked about: `"MUST NOT pour" here covers
    /// dripping too.` With a subject before it, as in `a cook "MUST NOT pour"`, the quotation states a rule.
    static let quotedPhrase: ExclusionRule = ExclusionRule(
        name: "quoted phrase", reason: .mention, scope: .keyword(isQuotedPhrase))
}

private func isQuotedPhrase(_ site: KeywordSite) -> Bool {
    guard site.byteBefore == "\"", site.isModal else { return false }
    let rest = (site.use.range.upperBound ..<? site.sentence.upperBound).prefix(40)
    guard let close = site.text.find("\"", in: rest), (1...2).contains(site.text.wordCount(in: rest.lowerBound..<close))
    else {
        return false
    }
    let open = site.use.range.lowerBound - 1
    // A quotation that is all of its cell or item is the rule itself.
    if open == site.sentence.lowerBound { return !site.word(after: close + 1).isEmpty }
    let lead = site.word(before: open)
    return lead.word == "the" || lead.word == "phrase" || site.traits(of: lead).contains(.preposition)
}
