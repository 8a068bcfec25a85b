import MusterModel

extension ExclusionRule {
    /// A change log tells of rules that stand elsewhere: under "Changes since draft 2", "A lid MUST now fit."
    static let changeLog: ExclusionRule = ExclusionRule(
        name: "change log", reason: .changeLog, scope: .section(title: isChangeLog, block: { _ in true }))
}

private func isChangeLog(_ title: SectionTitle) -> Bool {
    title.words.contains(where: logWords.contains) && (namesLog(title) || comparesVersions(title))
}

/// "Change Log", "Revision History" and "Changes since -03", but not "Change Log Format".
private func namesLog(_ title: SectionTitle) -> Bool {
    let words = title.words
    // In the body, "Revisions" can be something that the protocol has.
    if words == ["changes"] || words == ["revisions"] { return !title.isInBody }
    if words.last == "changelog" || words.suffix(2) == ["change", "log"] { return true }
    if words == ["version", "history"] { return true }
    if words.last == "history", words.dropLast().last.map(thingsWithHistory.contains) == true { return true }
    return zip(words, words.dropFirst()).contains { thingsSince.contains($0) && $1 == "since" }
}

/// In an appendix, "Changes from RFC 2616" is a log. In the body it can be what the document is there to say, as
/// "Changes to RFC 2616" and "Changes from HTTP/1.0" can anywhere.
private func comparesVersions(_ title: SectionTitle) -> Bool {
    let citesRFC = title.text.has("RFC", in: title.text.indices)
    guard let changes = title.words.firstIndex(of: "changes"), !(title.isInBody && citesRFC) else { return false }
    guard let link = title.words.dropFirst(changes + 1).first else { return summaries.contains(title.words[0]) }
    switch link {
    case "from", "between", "relative": return citesRFC || namesDraft(title)
    case "in": return !citesRFC && namesDraft(title)
    default: return false
    }
}

/// "draft-example-02", "-02" or "the previous version".
private func namesDraft(_ title: SectionTitle) -> Bool {
    let text = title.text
    return text.has("-0", in: text.indices)
        || Tokenizer.words(in: text, text.indices, joints: .none).contains { versionWords.contains(Word(text, $0)) }
}

private let logWords: WordSet = "changelog log changes revisions history"
private let thingsWithHistory: WordSet = "document revision change draft edit"
private let thingsSince: WordSet = "changes log changelog"
private let summaries: WordSet = "summary list document recent"
private let versionWords: WordSet = "draft drafts previous earlier version"
