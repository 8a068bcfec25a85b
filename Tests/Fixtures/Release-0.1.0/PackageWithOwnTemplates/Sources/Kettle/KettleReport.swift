// swift-format-ignore-file
// Property of the kettle team.

/// A checklist's answers, and what they add up to.
public struct KettleReport: Hashable, Sendable {
    public enum Verdict: String, CaseIterable, Sendable {
        /// Every MUST and every SHOULD is met.
        case compliant
        /// Every MUST is met, and some SHOULD was weighed and is not.
        case conditionallyCompliant = "conditionally compliant"
        /// No MUST is known to fail, but some MUST or SHOULD has no current answer.
        case incomplete
        /// Some MUST is unsupported or only partly supported.
        case notCompliant = "not compliant"
    }

    /// A requirement with its answer.
    public struct Entry: Hashable, Sendable {
        public let requirement: KettleRequirement
        public let answer: KettleAnswer

        init(_ requirement: KettleRequirement, _ answer: KettleAnswer) {
            self.requirement = requirement
            self.answer = answer
        }

        /// Whether this is a MUST that is not met, or a SHOULD that has no current answer.
        public var isOpen: Bool {
            switch requirement.level {
            case .must: !answer.isMet
            case .should: !answer.isGiven
            case .may: false
            }
        }
    }

    /// In the document's order.
    public let entries: [Entry]

    /// The requirements that stand in the way of complying.
    public var openRequirements: [KettleRequirement] {
        entries.filter(\.isOpen).map(\.requirement)
    }

    public var verdict: Verdict {
        let open = entries.filter(\.isOpen)
        if open.contains(where: \.answer.isGiven) { return .notCompliant }
        if !open.isEmpty { return .incomplete }
        let meetsEveryShould = entries.allSatisfy { $0.requirement.level == .may || $0.answer.isMet }
        return meetsEveryShould ? .compliant : .conditionallyCompliant
    }
}

extension KettleReport: CustomStringConvertible {
    /// The verdict, then a line for each open requirement.
    public var description: String {
        let open = entries.filter(\.isOpen).map { "\($0.answer.status.rawValue): \($0.requirement)" }
        return ([verdict.rawValue] + open).joined(separator: "\n")
    }
}
