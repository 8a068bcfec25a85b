/// The name that a project keeps for a requirement for good. It starts as a slug, and does not follow the wording.
package struct RequirementID: Hashable, Comparable, Sendable, CustomStringConvertible {
    package let text: String

    package init(_ slug: Slug) {
        text = slug.text
    }

    /// Nil unless `text` is lower-case ASCII words joined by hyphens, which every output can hold unescaped.
    package init?(validating text: String) {
        let words = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        guard words.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isLowercaseLetter || $0.isDigit } }) else {
            return nil
        }
        self.text = text
    }

    package var description: String { text }

    package static func < (lhs: RequirementID, rhs: RequirementID) -> Bool { lhs.text < rhs.text }
}

/// How far an implementation meets a requirement.
package enum Assessment: String, CaseIterable, Sendable {
    case supported, partial, unsupported
    case notApplicable = "not-applicable"

    package var isMet: Bool { self == .supported || self == .notApplicable }
}

/// A change to a requirement after which an earlier answer no longer counts.
package struct Revision: Hashable, Sendable {
    package enum Cause: String, CaseIterable, Sendable {
        case reversed, stronger, changed, doubtful, merged, split, relinked
    }

    /// What an answer names to say that it was given after this change.
    package var token: String
    package var cause: Cause
    /// The version of the document that brought it.
    package var version: String
    /// The requirement until then, where that is known.
    package var before: Requirement?

    package init(token: String, cause: Cause, version: String, before: Requirement?) {
        self.token = token
        self.cause = cause
        self.version = version
        self.before = before
    }
}

/// The answer of a requirement that was split or merged into this one.
package struct InheritedAnswer: Hashable, Sendable {
    package var source: RequirementID
    package var assessment: Assessment?
    package var note: String?

    package init(source: RequirementID, assessment: Assessment?, note: String?) {
        self.source = source
        self.assessment = assessment
        self.note = note
    }
}

/// One test's result.
package struct TestResult: Hashable, Sendable {
    /// Worst first. Only `passed` is a pass.
    package enum Outcome: String, CaseIterable, Sendable {
        case failed
        case knownIssue = "known issue"
        case cancelled, skipped, passed
    }

    package var name: String
    /// The module, suite or class.
    package var container: String
    package var outcome: Outcome

    package init(name: String, container: String = "", outcome: Outcome) {
        self.name = name
        self.container = container
        self.outcome = outcome
    }
}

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
    /// The first change since the assessment, where there is one.
    package var staleSince: Revision?
    package var inherited: [InheritedAnswer] = []
    package var tests: [TestResult] = []
    /// `path:line` of a test that outlived its requirement.
    package var orphan: String?
    /// Someone added it; the document has no keyword for it.
    package var isAdded: Bool = false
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

    /// The worst of its tests' results. A stub that is still disabled does not count against a test written elsewhere.
    package var test: TestVerdict? {
        if tests.isEmpty { return nil }
        if tests.contains(where: { $0.outcome == .failed || $0.outcome == .knownIssue }) { return .failed }
        let written = tests.filter { $0.outcome != .skipped || $0.name != "`\(id)`()" }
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

/// Which document a set of requirements came from.
package struct DocumentIdentity: Hashable, Sendable {
    /// As the document names itself, or empty.
    package var name: String
    package var title: String
    /// Without its folder.
    package var file: String
    package var sha256: String

    package init(name: String, title: String, file: String = "", sha256: String = "") {
        self.name = name
        self.title = title
        self.file = file
        self.sha256 = sha256
    }

    /// A short name that tells this version from another. Every working copy of a draft calls itself `-latest`.
    package var version: String { name.isEmpty || name.hasSuffix("-latest") ? file : name }
}

/// One specification's requirements with their answers, which is what checklists, packages and reports are made from.
package struct SpecificationStatus: Hashable, Sendable {
    /// The Swift module's name.
    package var name: String
    package var document: DocumentIdentity
    /// The roles that the requirements were narrowed to; empty for all.
    package var roles: Roles
    /// In document order.
    package var requirements: [TrackedRequirement]
    package var retired: [TrackedRequirement] = []
    package var ignored: [TrackedRequirement] = []
    package var checklists: [DocumentChecklist]
    /// It comes from a project, so there can be answers.
    package var isTracked: Bool = true

    package init(
        name: String, document: DocumentIdentity, roles: Roles, requirements: [TrackedRequirement],
        checklists: [DocumentChecklist]
    ) {
        self.name = name
        self.document = document
        self.roles = roles
        self.requirements = requirements
        self.checklists = checklists
    }

    /// A specification outside any project.
    package init(_ specification: Specification, name: String, roles: Roles = []) {
        self.init(
            name: name, document: DocumentIdentity(name: specification.name, title: specification.title), roles: roles,
            requirements: specification.requirements.filter { $0.concerns(anyOf: roles) }.map(TrackedRequirement.init),
            checklists: specification.checklists)
        isTracked = false
    }
}

extension Requirement {
    /// As `concerns(_:)`. No roles stand for every role.
    package func concerns(anyOf wanted: Roles) -> Bool {
        wanted.isEmpty || roles.isEmpty || !roles.isDisjoint(with: wanted)
    }
}

extension Roles {
    package init(members: [Role]) {
        self = members.reduce([]) { $0.union(Roles($1)) }
    }
}
