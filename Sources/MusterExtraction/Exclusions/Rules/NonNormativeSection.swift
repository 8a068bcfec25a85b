import MusterModel

extension ExclusionRule {
    /// A section that markup or its heading calls non-normative binds nobody: under "Appendix B. Summary (informative)",
    /// "A lid MUST fit." The nearest such label counts, since a normative section can lie within an informative one.
    static let nonNormativeSection: ExclusionRule = ExclusionRule(
        name: "non-normative section", reason: .nonNormative,
        scope: .block { site in site.block.section.map { !site.reading.sectionsThatBind[$0] } ?? false })

    /// For each section, whether it is normative. A parent comes before its children.
    static func whichBind(_ sections: [Section]) -> [Bool] {
        var binds: [Bool] = []
        binds.reserveCapacity(sections.count)
        for index in sections.indices {
            let own = sections[index].isNormative ?? isNormative(title: sections[index].title)
            binds.append(own ?? sections[index].parent.map { $0 >= binds.count || binds[$0] } ?? true)
        }
        return binds
    }
}

/// Nil where the title has no label, as "Examples (Informative)" and "(normative) Profiles" have. In "Informative
/// Responses" the word is none.
private func isNormative(title: String) -> Bool? {
    guard title.utf8.count <= 300, title.hasCaseless("rmative") else { return nil }
    let text = Array(title.utf8)
    let opening = 1..<text.skip(in: 1..<text.count) { !$0.isOne(of: ")]") }
    if text[0].isOne(of: "(["), let meaning = meaning(of: text[opening]) { return meaning }
    let end = text.skipBack(in: text.indices) { $0.isOne(of: ")]. ") }
    let bracket = text.skipBack(in: 0..<end) { !$0.isOne(of: "([:") }
    if bracket > 0, let meaning = meaning(of: text[bracket..<end]) { return meaning }
    return text.find(text: " - ", in: 0..<end).flatMap { meaning(of: text[$0 + 3..<end]) }
}

private func meaning(of label: ArraySlice<UInt8>) -> Bool? {
    switch Word(label.lazy.filter(\.isLetter)) {
    case "normative": true
    case "nonnormative", "notnormative", "informative": false
    default: nil
    }
}
