/// A requirement's answer and its evidence, in one word. The best come first.
package enum Coverage: String, CaseIterable, Sendable {
    /// It is called supported, and its tests pass.
    case proven
    case supported
    /// Nobody has answered, but both code and a test point to it.
    case traced
    /// Nobody has answered, but code or a test points to it.
    case cited
    case notApplicable = "not-applicable"
    /// A MAY that is called unsupported.
    case declined
    /// Nobody has answered, but the code makes an exception for it.
    case excepted
    /// Nobody has answered, but the code says that it is still to do.
    case todo
    case partial, stale, unsupported
    /// Its test fails, and no answer says that it would.
    case failing
    case unanswered

    package init(_ tracked: TrackedRequirement) {
        switch (tracked.assessment, tracked.test) {
        case _ where tracked.isStale: self = .stale
        case (.supported, .failed), (nil, .failed): self = .failing
        case (.supported, .passed): self = .proven
        case (.supported, _): self = .supported
        case (.notApplicable, _): self = .notApplicable
        case (.partial, _): self = .partial
        case (.unsupported, _): self = tracked.requirement.level == .may ? .declined : .unsupported
        case (nil, let test):
            let kinds = Set(tracked.citations.filter { $0.state == .requirement }.map(\.kind))
            self.init(citedAs: kinds, hasPassed: test == .passed)
        }
    }

    /// A gap that the code admits outweighs the code beside it.
    private init(citedAs kinds: Set<CodeCitation.Kind>, hasPassed: Bool) {
        let isInCode = !kinds.isDisjoint(with: [.implementation, .implication])
        let isInTests = hasPassed || kinds.contains(.test)
        self =
            if kinds.contains(.todo) { .todo } else if kinds.contains(.exception) {
                .excepted
            } else if isInCode, isInTests { .traced } else if isInCode || isInTests { .cited } else { .unanswered }
    }

    /// An answer or a citation says that it is met, or that it need not be, and nothing says otherwise.
    package var isCovered: Bool { [.proven, .supported, .traced, .cited, .notApplicable, .declined].contains(self) }

    package var label: String {
        switch self {
        case .proven: "supported, test passes"
        case .traced: "in code and tests"
        case .notApplicable: "not applicable"
        case .declined: "option not taken"
        case .excepted: "exception"
        case .todo: "to do"
        case .failing: "test fails"
        case .supported, .cited, .partial, .stale, .unsupported, .unanswered: rawValue
        }
    }
}
