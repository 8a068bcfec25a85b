import Mustache
import MusterModel

extension Checklist {
    package var variables: TemplateValue {
        let own = ownChecklists.map { checklist, rows -> TemplateValue in
            let items = zip(checklist.items, rows).map { item, row in
                // The lead-in stands once, above them all.
                row.variables.merging([
                    "text": item.text, "markdown": Markdown.escape(item.text),
                    "html": "<p>\(HTML.escape(item.text))</p>",
                    "citedSections": item.sections.joined(separator: ", "),
                ])
            }
            let heading = Heading(number: checklist.section, title: checklist.title)
            return ["sectionLabel": heading.label, "leadIn": checklist.leadIn, "items": items]
        }
        return specification.variables.merging((requirements + unassigned).totals).merging([
            "role": addressee.name, "roleTitle": addressee.title, "others": others,
            "sections": requirements.sectionVariables(),
            "unassigned": unassigned.sectionVariables(), "hasUnassigned": !unassigned.isEmpty,
            "documentChecklists": own, "hasDocumentChecklists": !own.isEmpty,
            "uncovered": uncovered.map(\.variables), "hasUncovered": !uncovered.isEmpty,
        ])
    }

    /// The rows that may be the addressee's too, by whose they seem to be. Those of nobody come first.
    private var others: [TemplateValue] {
        let groups = Dictionary(grouping: unassigned) { Self.group(of: $0.requirement) }
        return groups.sorted { ($0.key.rank, $0.key.title) < ($1.key.rank, $1.key.title) }
            .map { ["heading": $0.title, "reason": $0.reason, "sections": $1.sectionVariables()] }
    }

    private struct Group: Hashable {
        var rank: Int
        var title: String
        var reason: String
    }

    private static func group(of requirement: Requirement) -> Group {
        if requirement.parties.isEmpty && requirement.roles.isEmpty {
            return Group(
                rank: 0, title: "Unassigned requirements",
                reason: "The document does not say who must comply with these, so they stand on every role's checklist."
            )
        }
        guard requirement.isCertain else {
            return Group(
                rank: 1, title: "Probably for: " + requirement.owners,
                reason: "The document does not say who must comply with these. This is a guess, so they stand here too."
            )
        }
        return Group(
            rank: 2, title: "For: " + requirement.owners,
            reason: "The document does not say whether that is you, so these stand here too.")
    }
}
