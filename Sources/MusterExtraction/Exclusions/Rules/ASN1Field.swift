import MusterModel

extension ExclusionRule {
    /// ASN.1 that no reader could tell from prose: "Pot ::= SEQUENCE { lid BOOLEAN OPTIONAL }".
    static let asn1Field: ExclusionRule = ExclusionRule(
        name: "ASN.1 field", reason: .code,
        scope: .keyword { site in
            site.use.keyword == .optional && followsType(site) && endsField(site) && standsInModule(site)
        })
}

/// A type has a capital, or ends in its constraint or its members.
private func followsType(_ site: KeywordSite) -> Bool {
    let start = site.previous.range.lowerBound
    return site.previous.isEmpty ? site.text[orZero: start - 1].isOne(of: ")}") : site.text[start].isUppercaseLetter
}

private func endsField(_ site: KeywordSite) -> Bool {
    let rest = site.next.range.lowerBound ..<? site.block.upperBound
    return rest.isEmpty || site.following.isOne(of: ",}") || site.text.has(prefix: "--", in: rest)
}

private func standsInModule(_ site: KeywordSite) -> Bool {
    func isNear(_ sign: StaticString) -> Bool { site.text.has(sign, in: site.vicinity) }
    if isNear("::=") || isNear("}") { return true }
    // Blank lines can cut a few fields off from their braces. Those end in a comma, and have comments or aligned tags.
    guard site.following == "," else { return false }
    let endsBlock = site.next.range.lowerBound + 1 == site.block.upperBound
    let hasAlignedTags = isNear("]") && isNear("  ")
    return endsBlock || isNear("--") || hasAlignedTags
}
