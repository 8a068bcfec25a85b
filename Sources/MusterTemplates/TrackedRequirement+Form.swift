import Mustache
import MusterModel

extension TrackedRequirement {
    /// Nil for an item of the document's own checklist, which has none.
    package var shownKeyword: String? { isChecklistItem ? nil : requirement.keywordText }

    /// What a form asks, on one line, and unlike any other row of its section.
    package var question: String { Statement(requirement).plain + (distinction.map { " [\($0)]" } ?? "") }

    /// What it has as a row of a form.
    var formVariables: TemplateValue {
        let own: TemplateValue = [
            "reference": reference, "distinction": distinction, "item": isChecklistItem, "keyword": shownKeyword,
        ]
        guard let form else { return own }
        let choices = Assessment.allCases.map { choice -> TemplateValue in
            ["value": choice.rawValue, "label": choice.label, "chosen": choice == currentAssessment]
        }
        return own.merging([
            "wording": form.stamp.description, "link": form.link, "question": question, "choices": choices,
            // The form has a field for the note, so it shows the rest of the answer without it.
            "withoutNote": ["note": TemplateValue.null] as TemplateValue,
        ])
    }
}
