import MusterModel

/// Compares the documents' own checklists. Their words are seldom keywords, so "should" to "must" is a change of
/// wording here.
struct ChecklistDiff {
    let judge: Judge

    func changes(from old: [DocumentChecklist], to new: [DocumentChecklist]) -> [ChecklistChange] {
        changes(
            in: .leadIn, Self.entries(old) { $0.leadIn.map { [$0] } ?? [] },
            Self.entries(new) { $0.leadIn.map { [$0] } ?? [] })
            + changes(in: .item, Self.entries(old) { $0.items.map(\.text) }, Self.entries(new) { $0.items.map(\.text) })
    }

    /// The texts in the shape that the matcher follows from one version to another.
    private static func entries(_ checklists: [DocumentChecklist], texts: (DocumentChecklist) -> [String])
        -> [Requirement]
    {
        checklists.flatMap { checklist in
            texts(checklist).map {
                Requirement(
                    id: Slug(""), section: checklist.section, sectionTitle: checklist.title, keyword: .must,
                    sentence: $0, keywordOffset: 0, clause: $0)
            }
        }
    }

    private func changes(in part: ChecklistChange.Part, _ old: [Requirement], _ new: [Requirement]) -> [ChecklistChange]
    {
        let matcher = Matcher(old: Side(old), new: Side(new))
        let heading = { (entry: Requirement) in Heading(number: entry.section, title: entry.sectionTitle) }
        let present = new.indices.compactMap { index -> ChecklistChange? in
            let after = new[index].sentence
            guard let before = matcher.new.partners[index].map({ old[$0].sentence }) else {
                return ChecklistChange(part: part, heading: heading(new[index]), old: nil, new: after)
            }
            let wording =
                Self.keywords(in: before) == Self.keywords(in: after) ? judge.wording(of: before, after) : .changed
            guard wording != .same else { return nil }
            return ChecklistChange(
                part: part, heading: heading(new[index]), old: before, new: after, wording: wording,
                edits: Alignment.edits(from: before, to: after))
        }
        return present
            + matcher.old.unmatched.map {
                ChecklistChange(part: part, heading: heading(old[$0]), old: old[$0].sentence, new: nil)
            }
    }

    /// With their NOTs. `Wording` takes all keywords for one word, since a requirement's is judged as its strength.
    static func keywords(in text: String) -> [String] {
        text.plainWords.filter {
            ["must", "shall", "should", "may", "required", "recommended", "optional", "not"].contains($0)
        }
    }
}
