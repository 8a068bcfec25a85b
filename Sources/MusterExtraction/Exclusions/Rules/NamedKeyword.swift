import MusterModel

extension ExclusionRule {
    /// A keyword that is introduced as a word is talked about: "Avoid the word OPTIONAL."
    static let namedKeyword: ExclusionRule = ExclusionRule(
        name: "named keyword", reason: .mention,
        scope: .keyword { !$0.use.isInformal && (isCalledWord($0) || isExplained($0)) })
}

/// "The key words MAY and MUST", but not "the keyword MUST be unique".
private func isCalledWord(_ site: KeywordSite) -> Bool {
    guard TalkOfKeywords.names.contains(site.previous.word) else { return false }
    let introduction = site.word(before: site.previous).word
    guard introduction == "the" || introduction == "key" else { return false }
    return site.endsPhrase || site.next.word == "is" || TalkOfKeywords.definingVerbs.contains(site.next.word)
}

/// "The meaning of OPTIONAL.", but not "the meaning of OPTIONAL fields".
private func isExplained(_ site: KeywordSite) -> Bool {
    site.previous.word == "of" && senses.contains(site.word(before: site.previous).word) && site.endsPhrase
}

private let senses: WordSet = "meaning meanings definition definitions sense interpretation"
