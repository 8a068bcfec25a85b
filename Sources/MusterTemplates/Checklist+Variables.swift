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
            "role": role.rawValue, "roleTitle": role.rawValue.capitalizingFirstLetter,
            "sections": requirements.sectionVariables(),
            "unassigned": unassigned.sectionVariables(), "hasUnassigned": !unassigned.isEmpty,
            "documentChecklists": own, "hasDocumentChecklists": !own.isEmpty,
            "uncovered": uncovered.map(\.variables), "hasUncovered": !uncovered.isEmpty,
        ])
    }
}
