import MusterModel

extension ExclusionRule {
    /// A modal stands between a subject and a plain verb. Where a noun would stand, it is talked about: "Test every MUST
    /// below", "a SHOULD requirement", "stronger than MAY."
    static let keywordAsNoun: ExclusionRule = ExclusionRule(
        name: "keyword as a noun", reason: .mention,
        scope: .keyword { $0.isModal && (noPlainVerbs.contains($0.next.word) || followsWordThatTakesNoun($0)) })
}

/// Nouns that a keyword describes, and verbs that it is the subject of.
private let noPlainVerbs: WordSet = """
    level requirement requirements keyword keywords statement statements into means is was are were
    """

private func followsWordThatTakesNoun(_ site: KeywordSite) -> Bool {
    switch site.previous.word {
    case "a", "an", "the": return site.next.word != "be" && !isNameOfSubject(site) && !isStatedAsNecessity(site)
    case "every": return true
    // "The pot it is sent to MUST in turn be warm."
    case "to", "of", "from", "than", "with", "as", "was": return site.endsPhrase && site.next.word != "in"
    default: return false
    }
}

/// The A of "kettle A MUST boil" and of "option a MUST appear" is no article.
private func isNameOfSubject(_ site: KeywordSite) -> Bool {
    guard site.previous.word == "a" else { return false }
    let start = site.previous.range.lowerBound
    if site.text[start] == "A" { return start > site.sentence.lowerBound || !site.endsPhrase }
    let noun = site.word(before: site.previous)
    return !site.endsPhrase && !noun.isEmpty && site.traits(of: noun).isDisjoint(with: .functionWord)
}

/// "A lid is a MUST" is plain English for a demand. "The rule is a SHOULD" tells the level of a rule that stands
/// elsewhere, unless it is said of support for something.
private func isStatedAsNecessity(_ site: KeywordSite) -> Bool {
    let verb = site.word(before: site.previous)
    guard verb.word == "is" || verb.word == "are" else { return false }
    let subject = (site.sentence.lowerBound..<verb.range.lowerBound).suffix(200)
    return site.use.keyword.level == .must
        || Tokenizer.words(in: site.text, subject, joints: .none).contains { uses.contains(Word(site.text, $0)) }
}

private let uses: WordSet = "support supporting use using implementation implementing"
