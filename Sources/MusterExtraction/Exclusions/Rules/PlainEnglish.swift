import MusterModel

extension ExclusionRule {
    /// Some uses in lower case ask nothing of anyone: "Should the lid leak, dry it as required."
    static let plainEnglish: ExclusionRule = ExclusionRule(
        name: "plain English", reason: .mention, scope: .keyword(asksNothing))
}

private func asksNothing(_ site: KeywordSite) -> Bool {
    guard site.use.isInformal else { return false }
    if site.use.isAdjective { return site.previous.word == "as" }
    return site.text[site.use.core] == "S" && site.traits(of: site.next).contains(.determiner)
}
