/// A requirement with all that a project knows about it.
package struct TrackedRequirement: Hashable, Sendable {
    package enum TestVerdict: String, Sendable {
        case passed, failed, skipped
    }

    package var id: RequirementID
    /// With its roles as corrected.
    package var requirement: Requirement
    package var assessment: Assessment?
    package var note: String?
    /// The version that the note was written for, where the requirement has changed since and the note was kept.
    package var keptNoteVersion: String?
    /// The ids that it had before it was renamed. Tests of those names still count for it.
    package var formerIDs: [RequirementID] = []
    package var owner: String?
    package var evidence: String?
    /// The last day on which a gap is waived.
    package var until: Day?
    /// That day has passed, and the gap is still there.
    package var isExpired: Bool = false
    /// The first change since the assessment, where there is one.
    package var staleSince: Revision?
    /// Empty unless some role has an answer of its own. The fields above are then those of the worst.
    package var roleAnswers: [RoleAnswer] = []
    package var inherited: [InheritedAnswer] = []
    package var tests: [TestResult] = []
    package var citations: [CodeCitation] = []
    /// `path:line` of a test that outlived its requirement.
    package var orphan: String?
    /// Someone added it; the document has no keyword for it.
    package var isAdded: Bool = false
    /// It is an item of the document's own checklist.
    package var isChecklistItem: Bool = false
    /// Set where it is a row of a form.
    package var form: FormEntry?
    package var ignoreReason: String?
    /// For a retired requirement, those that took it over.
    package var successors: [RequirementID] = []

    package init(id: RequirementID, requirement: Requirement) {
        self.id = id
        self.requirement = requirement
    }

    /// A requirement outside any project.
    package init(_ requirement: Requirement) {
        self.init(id: RequirementID(requirement.id), requirement: requirement)
    }

    package var isStale: Bool { staleSince != nil }

    /// The assessment, unless it is stale.
    package var currentAssessment: Assessment? { isStale ? nil : assessment }

    /// A MUST or a SHOULD that is answered as not met.
    package var isDeviation: Bool { requirement.level != .may && currentAssessment?.isMet == false }

    /// A gap that a gate lets pass for now. It stays open, and counts in the verdict.
    package var isWaived: Bool {
        guard isDeviation, until != nil, !isExpired else { return false }
        return roleViews.allSatisfy { !$0.tracked.isOpen || $0.tracked.isWaived }
    }

    /// The worst of its tests' results. A stub that is still disabled does not count against a test written elsewhere.
    package var test: TestVerdict? {
        if tests.isEmpty { return nil }
        if tests.contains(where: { $0.outcome == .failed || $0.outcome == .knownIssue }) { return .failed }
        let written = tests.filter { $0.outcome != .skipped || !$0.isStub }
        return !written.isEmpty && written.allSatisfy { $0.outcome == .passed } ? .passed : .skipped
    }

    package var disagreesWithTest: Bool {
        (assessment == .supported && test == .failed) || (assessment == .unsupported && test == .passed)
    }

    /// A MUST that is called supported, with no passing test to show for it.
    package var isUntested: Bool { requirement.level == .must && currentAssessment == .supported && test != .passed }

    /// It keeps the implementation from complying: a MUST that is not met, a SHOULD that nobody has weighed, or either
    /// where a failing test contradicts the answer.
    package var isOpen: Bool {
        guard requirement.level != .may else { return false }
        guard let answer = currentAssessment else { return true }
        return (requirement.level == .must && !answer.isMet) || (answer == .supported && test == .failed)
    }
}

extension Roles {
    package init(members: [Role]) {
        self = members.reduce([]) { $0.union(Roles($1)) }
    }
}
