import MusterModel

extension ExclusionRule {
    /// A keyword that is the term of a definition is being defined: "SHALL: Indicates a rule with no exception."
    static let definedTerm: ExclusionRule = ExclusionRule(
        name: "defined term", reason: .boilerplate, scope: .block(isDefinedTerm))
}

private func isDefinedTerm(_ site: BlockSite) -> Bool {
    guard site.block.kind == .term, site.holdsOnlyKeywords else { return false }
    let text = site.text
    let definition = (site.block.range.upperBound..<text.count).prefix(40)
    let opening = Tokenizer.words(in: text, definition, joints: .none).prefix(2).map { Word(text, $0) }
    guard opening.count == 2 else { return false }
    if opening[0] == "this" && TalkOfKeywords.names.contains(opening[1]) { return true }
    // Under a parameter's name, "OPTIONAL" can well be followed by "Indicates the size".
    let isAdjective = KeywordScanner.scan(Array(text[site.block.range])).contains(where: \.isAdjective)
    return !isAdjective && (opening[0] == "this" || TalkOfKeywords.definingVerbs.contains(opening[0]))
}
