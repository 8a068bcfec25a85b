import MusterModel

/// Compares the documents' own checklists. Their words are seldom keywords, so "should" to "must" is a change of
/// wording here.
struct ChecklistDiff {
    private typealias Entry = (heading: Heading, text: String, wording: Wording)

    let renames: Renames

    func changes(from old: [DocumentChecklist], to new: [DocumentChecklist]) -> [ChecklistChange] {
        [.leadIn, .item].flatMap { changes(in: $0, Self.entries($0, of: old), Self.entries($0, of: new)) }
    }

    private static func entries(_ part: ChecklistChange.Part, of checklists: [DocumentChecklist]) -> [Entry] {
        checklists.flatMap { checklist in
            let texts = part == .item ? checklist.items.map(\.text) : checklist.leadIn.map { [$0] } ?? []
            return texts.map { (Heading(number: checklist.section, title: checklist.title), $0, Wording($0)) }
        }
    }

    private static func side(_ entries: [Entry]) -> Side {
        let units = zip(entries, Place.each(of: entries.map(\.heading))).map { Unit($0.wording, place: $1) }
        return Side(units, vectors: entries.map { TermVector($0.wording) })
    }

    private func changes(in part: ChecklistChange.Part, _ old: [Entry], _ new: [Entry]) -> [ChecklistChange] {
        var matcher = Matcher(old: Self.side(old), new: Self.side(new))
        matcher.linkEqualUnits()
        matcher.linkSimilarUnits(.thorough)
        let present = zip(new, matcher.new.partners).compactMap { after, partner -> ChecklistChange? in
            guard let before = partner.map({ old[$0] }) else {
                return ChecklistChange(part: part, heading: after.heading, old: nil, new: after.text)
            }
            let wording = Rewording(renames: renames).verdictWithKeywords(before.wording, after.wording)
            guard wording != .same else { return nil }
            return ChecklistChange(
                part: part, heading: after.heading, old: before.text, new: after.text, wording: wording,
                edits: [Edit](from: before.text, to: after.text))
        }
        return present
            + matcher.old.unmatched.map {
                ChecklistChange(part: part, heading: old[$0].heading, old: old[$0].text, new: nil)
            }
    }
}
