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
}

extension [TrackedRequirement] {
    /// As the generated report's, except that a failing test also counts against an answer.
    package var verdict: Verdict {
        let open = filter(\.isOpen)
        if open.contains(where: { $0.currentAssessment != nil && $0.requirement.level == .must }) {
            return .notCompliant
        }
        if !open.isEmpty { return .incomplete }
        let meetsEveryShould = allSatisfy { $0.requirement.level == .may || $0.currentAssessment?.isMet == true }
        return meetsEveryShould ? .compliant : .conditionallyCompliant
    }
}
