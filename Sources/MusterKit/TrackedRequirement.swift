internal import MusterModel

/// A requirement with all that a project knows about it.
public struct TrackedRequirement: Hashable, Identifiable, Sendable {
    /// The requirement, with the project's id and its corrections.
    public let requirement: Requirement
    /// The answer, which may be stale; nil where there is none. Where roles have their own, it is the worst.
    public let assessment: Assessment?
    /// What was said with the answer.
    public let note: String?
    /// Who looks after it.
    public let owner: String?
    /// Where to find the proof of the answer.
    public let evidence: String?
    /// Whether the requirement has changed since it was answered.
    public let isStale: Bool
    /// Whether it keeps the implementation from complying: a MUST or SHOULD with no current answer, a MUST that is not
    /// met, or either where a failing test contradicts the answer.
    public let isOpen: Bool
    /// Whether its gap is waived for now. It stays open, but `muster status --fail-on open` lets it pass.
    public let isWaived: Bool
    /// The last day of its waiver, as `YYYY-MM-DD`.
    public let until: String?
    /// Whether that day has passed, and the gap is still there.
    public let isExpired: Bool
    /// What its tests add up to, which is passed, failed or skipped; nil where it has no result.
    public let test: TestResult.Outcome?
    /// The result of each of its tests.
    public let tests: [TestResult]
    /// The places in the code that point to it.
    public let citations: [Citation]

    /// The id that the project keeps for it from one version of the document to the next.
    public var id: String { requirement.id }

    init(_ tracked: MusterModel.TrackedRequirement) {
        requirement = Requirement(tracked.requirement, id: tracked.id.text)
        assessment = tracked.assessment.map { Assessment(rawValue: $0.rawValue) }
        note = tracked.note
        owner = tracked.owner
        evidence = tracked.evidence
        isStale = tracked.isStale
        isOpen = tracked.isOpen
        isWaived = tracked.isWaived
        until = tracked.until?.description
        isExpired = tracked.isExpired
        test = tracked.test.map { TestResult.Outcome(rawValue: $0.rawValue) }
        tests = tracked.tests.map(TestResult.init)
        citations = tracked.citations.map(Citation.init)
    }
}

extension TrackedRequirement: Codable {
    private enum CodingKeys: String, CodingKey {
        case assessment, note, owner, evidence, until, test, tests, citations
        case isStale = "stale"
        case isOpen = "open"
        case isWaived = "waived"
        case isExpired = "expired"
    }

    /// Decodes the requirement and the answer from one object, as `muster status --format json` has them.
    public init(from decoder: any Decoder) throws {
        requirement = try Requirement(from: decoder)
        let container = try decoder.container(keyedBy: CodingKeys.self)
        assessment = try container.decodeIfPresent(Assessment.self, forKey: .assessment)
        note = try container.decodeIfPresent(String.self, forKey: .note)
        owner = try container.decodeIfPresent(String.self, forKey: .owner)
        evidence = try container.decodeIfPresent(String.self, forKey: .evidence)
        isStale = try container.decode(Bool.self, forKey: .isStale)
        isOpen = try container.decode(Bool.self, forKey: .isOpen)
        isWaived = try container.decode(Bool.self, forKey: .isWaived)
        until = try container.decodeIfPresent(String.self, forKey: .until)
        isExpired = try container.decode(Bool.self, forKey: .isExpired)
        test = try container.decodeIfPresent(TestResult.Outcome.self, forKey: .test)
        tests = try container.decode([TestResult].self, forKey: .tests)
        citations = try container.decode([Citation].self, forKey: .citations)
    }

    /// Encodes the requirement and the answer as one object.
    public func encode(to encoder: any Encoder) throws {
        try requirement.encode(to: encoder)
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encodeIfPresent(assessment, forKey: .assessment)
        try container.encodeIfPresent(note, forKey: .note)
        try container.encodeIfPresent(owner, forKey: .owner)
        try container.encodeIfPresent(evidence, forKey: .evidence)
        try container.encode(isStale, forKey: .isStale)
        try container.encode(isOpen, forKey: .isOpen)
        try container.encode(isWaived, forKey: .isWaived)
        try container.encodeIfPresent(until, forKey: .until)
        try container.encode(isExpired, forKey: .isExpired)
        try container.encodeIfPresent(test, forKey: .test)
        try container.encode(tests, forKey: .tests)
        try container.encode(citations, forKey: .citations)
    }
}
