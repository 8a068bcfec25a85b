import MusterModel

extension ExclusionRule {
    /// In a disclaimer every word has capitals: "IN NO CASE SHALL ANY COOK BE LIABLE."
    static let disclaimer: ExclusionRule = ExclusionRule(
        name: "disclaimer", reason: .licence, scope: .keyword(isInDisclaimer))
}

private func isInDisclaimer(_ site: KeywordSite) -> Bool {
    guard site.isInCapitals(site.previous), site.isInCapitals(site.next) else { return false }
    let near = site.vicinity.clamped(to: site.sentence)
    return disclaimerWords.contains { site.text.has($0, in: near) }
}

private let disclaimerWords: [StaticString] = ["WARRANTY", "WARRANTIES", "LIABLE", "LIABILITY", "DAMAGES"]
