import MusterModel

extension ExclusionRule {
    /// An index only points to words: under "Index", "MUST 4, 17". A whole sentence there is about some other index.
    static let indexEntry: ExclusionRule = ExclusionRule(
        name: "index entry", reason: .tableOfContents,
        scope: .section(
            title: { !$0.isNumbered && $0.words.count == 1 && $0.words[0] == "index" },
            block: { !$0.text.has(suffix: ".", in: $0.block.range) }))
}
