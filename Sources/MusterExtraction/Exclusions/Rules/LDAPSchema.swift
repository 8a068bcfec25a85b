import MusterModel

extension ExclusionRule {
    /// An LDAP schema that no reader could tell from prose: "( 1.2.3 NAME 'pot' MUST ( lid $ spout ) )".
    static let ldapSchema: ExclusionRule = ExclusionRule(name: "LDAP schema", reason: .code, scope: .keyword(isSchema))
}

private func isSchema(_ site: KeywordSite) -> Bool {
    guard site.isModal, site.use.keyword == .must || site.use.keyword == .may else { return false }
    func isNear(_ sign: StaticString) -> Bool { site.text.has(sign, in: site.vicinity) }
    let opensAttributeList = site.following == "("
    let isInParentheses = site.text[site.block.lowerBound] == "(" || site.text[site.block.upperBound - 1] == ")"
    guard opensAttributeList || isInParentheses else { return false }
    return isNear("NAME '") || isNear(" SUP ") || opensAttributeList && isNear(" $ ")
}
