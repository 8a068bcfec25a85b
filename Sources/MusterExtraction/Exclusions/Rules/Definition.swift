import MusterModel

extension ExclusionRule {
    /// Many groups define the keywords in their own words: "SHALL denotes a rule with no exception", "MAY: This word
    /// leaves a choice."
    static let definition: ExclusionRule = ExclusionRule(
        name: "definition", reason: .boilerplate, scope: .keyword(isBeingDefined))
}

private func isBeingDefined(_ site: KeywordSite) -> Bool {
    guard !site.use.isInformal else { return false }
    let opening = site.next.isEmpty ? wordAfterMarks(site) : site.next
    if opening.word == "this" {
        // "name: REQUIRED. This term is ..." is about the name.
        return site.following != "." && TalkOfKeywords.names.contains(site.word(after: opening).word)
    }
    // After a subject, "MUST indicates" is a slip of the pen, and a requirement.
    guard site.previous.isEmpty || site.traits(of: site.previous).contains(.coordinator),
        TalkOfKeywords.definingVerbs.contains(opening.word)
    else { return false }
    guard site.use.isAdjective else { return true }
    // "OPTIONAL. Indicates the size" labels a parameter, and "OPTIONAL means of escape" is a noun phrase.
    return site.following.isLowercaseLetter && site.word(after: opening).word != "of"
}

/// The word after "MUST:", "SHOULD+" or "MAY --".
private func wordAfterMarks(_ site: KeywordSite) -> KeywordSite.Neighbour {
    let marks = (site.use.range.upperBound ..<? site.sentence.upperBound).prefix(12)
    return site.word(after: site.text.skip(in: marks) { $0.isOne(of: ":+- ") || !Unicode.ASCII.isASCII($0) })
}
