import MusterModel

extension ExclusionRule {
    /// Legal terms bind the document's readers, not implementations: under "Copyright Notice", "Copies MUST keep this
    /// licence." A paragraph needs a legal word of its own, so that a notice cannot swallow the text after a heading
    /// that was not recognised.
    static let legalNotice: ExclusionRule = ExclusionRule(
        name: "legal notice", reason: .licence, scope: .section(title: isLegalTitle, block: hasLegalWord))
}

private func isLegalTitle(_ title: SectionTitle) -> Bool {
    let words = title.words
    guard let first = words.first, words.count <= 5 else { return false }
    if words.count == 1 { return first == "copyright" || !title.isInBody && legalTitles.contains(first) }
    if words.contains("copyright") { return words.contains("statement") || words.contains("notice") }
    return first == "intellectual" && words[1] == "property"
}

private func hasLegalWord(_ site: BlockSite) -> Bool {
    site.text.has("AS IS", in: site.block.range)
        || Tokenizer.words(in: site.text, site.block.range, joints: .none).contains {
            legalWords.contains(Word(site.text, $0))
        }
}

private let legalTitles: WordSet = "notices license licence disclaimer"

private let legalWords: WordSet = """
    copyright copyrights license licenses licensed licence licences warranty warranties patent patents rights liable \
    liability derivative distribute distributed distribution redistribution redistributions
    """
