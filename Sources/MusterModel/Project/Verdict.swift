/// What the answers to a specification's requirements add up to.
package enum Verdict: String, CaseIterable, Sendable {
    /// Every MUST and every SHOULD is met.
    case compliant
    /// Every MUST is met, and some SHOULD was weighed and is not.
    case conditionallyCompliant = "conditionally compliant"
    /// No MUST is known to fail, but some MUST or SHOULD has no current answer.
    case incomplete
    /// Some MUST is not met, or its test fails.
    case notCompliant = "not compliant"

    package init(_ answers: [(level: Level, answer: Assessment?)]) {
        let binding = answers.filter { $0.level != .may }
        if binding.contains(where: { $0.level == .must && $0.answer?.isMet == false }) {
            self = .notCompliant
        } else if binding.contains(where: { $0.answer == nil }) {
            self = .incomplete
        } else {
            self = binding.allSatisfy { $0.answer?.isMet == true } ? .compliant : .conditionallyCompliant
        }
    }
}

extension [TrackedRequirement] {
    /// As the generated report's, except that a failing test also counts against an answer.
    package var verdict: Verdict {
        Verdict(
            map { tracked in
                let (level, answer) = (tracked.requirement.level, tracked.currentAssessment)
                guard answer == .supported, tracked.isOpen else { return (level, answer) }
                return (level, level == .must ? .unsupported : nil)
            })
    }
}
