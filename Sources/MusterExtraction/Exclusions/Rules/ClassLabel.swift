import MusterModel

extension ExclusionRule {
    /// An adjective that only picks out things by the label that they were given elsewhere asks nothing itself: "Wash
    /// each part marked as REQUIRED." Said of the subject, as in "The lid is marked as REQUIRED", it gives the label.
    static let classLabel: ExclusionRule = ExclusionRule(
        name: "class label", reason: .mention,
        scope: .keyword { $0.use.isAdjective && !$0.use.isInformal && (followsLabellingVerb($0) || endsSubject($0)) })
}

private func followsLabellingVerb(_ site: KeywordSite) -> Bool {
    let verb = site.previous.word == "as" ? site.word(before: site.previous) : site.previous
    guard labellingVerbs.contains(verb.word) else { return false }
    var lead = site.word(before: verb)
    if site.traits(of: lead).contains(.adverb) { lead = site.word(before: lead) }
    if site.traits(of: lead).contains(.copula) { return site.word(before: lead).word == "that" }
    return !lead.isEmpty && !site.traits(of: lead).contains(.coordinator)
}

/// "Parts that are not OPTIONAL MUST be washed."
private func endsSubject(_ site: KeywordSite) -> Bool {
    guard Keyword(opening: site.next.range, of: site.text)?.isAdjective == false else { return false }
    let verb = site.previous.word == "not" ? site.word(before: site.previous) : site.previous
    return site.traits(of: verb).contains(.copula) && site.traits(of: site.word(before: verb)).contains(.relative)
}

private let labellingVerbs: WordSet = """
    marked listed labeled labelled tagged flagged designated identified described defined specified declared shown
    """
