import Mustache
import MusterModel

extension Checklist {
    package var variables: TemplateValue {
        let own = documentChecklists.map { checklist -> TemplateValue in
            let items = checklist.items.map { item -> TemplateValue in
                ["text": item.text, "citedSections": item.sections.joined(separator: ", ")]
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
