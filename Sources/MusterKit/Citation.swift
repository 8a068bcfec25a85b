internal import MusterModel

/// A place in an implementation's own files that points to a specification.
public struct Citation: Codable, Hashable, Sendable {
    /// What the code says that it does about the text.
    public struct Kind: OpenEnumeration {
        /// It implements it.
        public static let implementation: Kind = Kind(rawValue: "implementation")
        /// It tests it.
        public static let test: Kind = Kind(rawValue: "test")
        /// It departs from it on purpose.
        public static let exception: Kind = Kind(rawValue: "exception")
        /// It has yet to implement it.
        public static let todo: Kind = Kind(rawValue: "todo")
        /// It meets it by construction, and needs no test.
        public static let implication: Kind = Kind(rawValue: "implication")

        /// The word.
        public let rawValue: String

        /// Makes the value for a word, known or not.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// What a citation turned out to point to.
    public struct State: OpenEnumeration {
        /// It names a requirement, or quotes its keyword.
        public static let requirement: State = State(rawValue: "requirement")
        /// It quotes other text of the document.
        public static let text: State = State(rawValue: "text")
        /// It names a section, and quotes nothing.
        public static let section: State = State(rawValue: "section")
        /// It quotes an earlier version.
        public static let outdated: State = State(rawValue: "outdated")
        /// What it names or quotes is not there.
        public static let broken: State = State(rawValue: "broken")

        /// The word.
        public let rawValue: String

        /// Makes the value for a word, known or not.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// Its file, relative to the project's folder.
    public let path: String
    /// The line where it names its target.
    public let line: Int
    /// What it says that it does.
    public let kind: Kind
    /// What it points to.
    public let state: State
    /// The ids of the requirements that it counts for.
    public let ids: [String]
    /// The section that it names, or else the one that it quotes.
    public let section: String?
    /// Why there is an exception, or what is left to do.
    public let reason: String?
    /// What is wrong with it, in words for a person.
    public let problem: String?
    /// The address of its line, where the project names its repository.
    public let link: String?

    init(_ citation: CodeCitation) {
        path = citation.path
        line = citation.line
        kind = Kind(rawValue: citation.kind.rawValue)
        state = State(rawValue: citation.state.rawValue)
        ids = citation.ids.map(\.text)
        (section, reason, problem, link) = (citation.section, citation.reason, citation.problem, citation.link)
    }
}
