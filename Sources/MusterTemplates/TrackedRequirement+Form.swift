import Mustache
import MusterModel

extension TrackedRequirement {
    /// Nil for an item of the document's own checklist, which has none.
    package var shownKeyword: String? { isChecklistItem ? nil : requirement.keywordText }

    /// What a form asks, on one line, and unlike any other row of its section.
    package var question: String { Statement(requirement).plain + (distinction.map { " [\($0)]" } ?? "") }

    /// What it has as a row of a form.
    func formVariable(_ name: VariableName) -> TemplateValue? {
        Self.rowFields.value(name, of: self) ?? (form == nil ? nil : Self.entryFields.value(name, of: self))
    }

    private static let rowFields: TemplateFields<TrackedRequirement> = [
        "reference": { $0.reference }, "distinction": { $0.distinction }, "item": { $0.isChecklistItem },
        "keyword": { $0.shownKeyword },
    ]

    /// Only in a form that is to be filled in.
    private static let entryFields: TemplateFields<TrackedRequirement> = [
        "wording": { $0.form?.stamp.description }, "link": { $0.form?.link }, "question": { $0.question },
        "choices": { $0.choices },
        // The form has a field for the note, so it shows the rest of the answer without it.
        "withoutNote": { _ in ["note": TemplateValue.null] as TemplateValue },
    ]

    private var choices: [TemplateValue] {
        Assessment.allCases.map { ["value": $0.rawValue, "label": $0.label, "chosen": $0 == currentAssessment] }
    }
}
