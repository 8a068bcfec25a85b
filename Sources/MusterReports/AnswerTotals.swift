import Mustache
import MusterModel
import MusterTemplates

/// How many rows have each answer, for a sentence or a bar.
struct AnswerTotals {
    private let parts: [(count: Int, label: String)]

    /// - Parameter states: One of `TrackedRequirement.states` for each row.
    init(states: [String]) {
        parts = TrackedRequirement.states.map { state in (states.count { $0 == state }, state) }.filter { $0.0 > 0 }
    }

    /// "12 supported, 27 unanswered".
    var summary: String { tally(parts) }

    var variables: TemplateValue {
        ["answerTotals": summary, "bar": parts.map { ["state": $0.label, "count": $0.count] as TemplateValue }]
    }
}

extension Verdict {
    /// In plain words.
    var meaning: String {
        switch self {
        case .compliant: "Every MUST and every SHOULD is met or does not apply."
        case .conditionallyCompliant: "Every MUST is met or does not apply, and at least one SHOULD is not met."
        case .incomplete: "No MUST is known to fail, but some MUST or SHOULD still needs an answer that holds."
        case .notCompliant: "At least one MUST is not met."
        }
    }

    var variables: TemplateValue {
        ["verdict": rawValue, "verdictMeaning": meaning, "verdictClass": rawValue.asciiWords.joined(separator: "-")]
    }
}
