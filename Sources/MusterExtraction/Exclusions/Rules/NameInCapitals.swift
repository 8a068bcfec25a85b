import MusterModel

extension ExclusionRule {
    /// The last word of a message in capitals belongs to the message: `It shows "WATER REQUIRED"`, "It answers 499 WATER
    /// REQUIRED". Quotes or a status code must mark it, since "TLS REQUIRED" in a table is a requirement.
    static let nameInCapitals: ExclusionRule = ExclusionRule(
        name: "name in capitals", reason: .identifier, scope: .keyword(endsNameInCapitals))
}

private func endsNameInCapitals(_ site: KeywordSite) -> Bool {
    guard site.use.isAdjective, !site.use.isInformal, site.isInCapitals(site.previous) else { return false }
    let text = site.text
    let before = (site.sentence.lowerBound ..<? site.use.range.lowerBound).suffix(60)
    let start = text.skipBack(in: before) { $0.isUppercaseLetter || $0 == " " }
    if text[orZero: start - 1] == "\"" && text[start] != " " { return site.byteAfter.isOne(of: "\".,") }
    let code = site.word(before: start)
    let isStatusCode = code.range.count == 3 && text[code.range].allSatisfy(\.isDigit)
    // A table's row can open with a number too, but not in the midst of a sentence.
    let verb = site.word(before: code)
    let isInProse =
        !verb.isEmpty && text[verb.range.lowerBound].isLowercaseLetter
        && !text.has("  ", in: verb.range.upperBound..<site.use.core)
    return isStatusCode && isInProse
}
