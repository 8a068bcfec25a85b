import MusterModel

extension ExclusionRule {
    /// The level that a rule once had, or was moved to, is history: "It went from OPTIONAL to a duty", "We changed it to
    /// SHOULD in the spring."
    static let changeOfLevel: ExclusionRule = ExclusionRule(
        name: "change of level", reason: .mention, scope: .keyword(tellsOfChange))
}

private func tellsOfChange(_ site: KeywordSite) -> Bool {
    guard !site.use.isInformal else { return false }
    if site.previous.word == "from" { return site.next.word == "to" }
    guard site.previous.word == "to", site.isModal, site.endsPhrase else { return false }
    let before = (site.sentence.lowerBound ..<? site.use.core).suffix(400)
    return Tokenizer.words(in: site.text, before, joints: .none).contains { changes.contains(Word(site.text, $0)) }
}

private let changes: WordSet = "changed raised lowered relaxed upgraded downgraded"
