import MusterModel

extension ExclusionRule {
    /// The title of a cited work asks nothing: under "References", "[POTS] What Pots SHOULD Do".
    static let referenceEntry: ExclusionRule = ExclusionRule(
        name: "reference entry", reason: .reference,
        scope: .section(
            title: { $0.words.last == "references" || $0.words.last == "bibliography" },
            block: { site in
                let entry = site.reading.structure.term(of: site.index) ?? site.block.range
                return site.text[orZero: entry.lowerBound] == "["
            }))
}
