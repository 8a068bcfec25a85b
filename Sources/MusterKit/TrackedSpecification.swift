internal import MusterModel

/// One of a project's specifications, with the answers to it.
public struct TrackedSpecification: Codable, Hashable, Sendable {
    /// The version of a document that a project follows.
    public struct Document: Codable, Hashable, Sendable {
        /// The name that it gives itself; empty where it has none.
        public let name: String
        /// Its title; empty where it has none.
        public let title: String
        /// A short name that tells this version from another.
        public let version: String
    }

    /// What the project calls it.
    public let name: String
    /// The version that the answers are to.
    public let document: Document
    /// What the answers and the test results add up to.
    public let verdict: Verdict
    /// Its requirements, in the document's order, without those that are retired or ignored.
    public let requirements: [TrackedRequirement]
    /// Every place in the code that points to it, the broken and the outdated included.
    public let citations: [Citation]

    init(_ status: SpecificationStatus) {
        name = status.name
        document = Document(name: status.document.name, title: status.document.title, version: status.document.version)
        verdict = Verdict(rawValue: status.requirements.verdict.rawValue)
        requirements = status.requirements.map(TrackedRequirement.init)
        citations = status.citations.map(Citation.init)
    }

    /// The requirement with that id; nil where there is none.
    public subscript(id: String) -> TrackedRequirement? { requirements.first { $0.id == id } }
}
