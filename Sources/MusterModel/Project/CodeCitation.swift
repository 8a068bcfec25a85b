/// A place in an implementation's own files that points to the specification.
package struct CodeCitation: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case implementation, test, exception, todo, implication
    }

    package enum State: String, CaseIterable, Sendable {
        /// It names a requirement, or quotes its keyword.
        case requirement
        /// It quotes other text of the document.
        case text
        /// It quotes nothing.
        case section
        /// It quotes an earlier version.
        case outdated
        case broken
    }

    /// From the project's folder.
    package var path: String
    /// Where it names its target.
    package var line: Int
    /// The last line of its quote, or of whatever else belongs to it.
    package var lastLine: Int
    package var kind: Kind
    package var state: State
    package var ids: [RequirementID]
    /// The section that it names, or else the one that it quotes.
    package var section: String?
    /// Why there is an exception, or what is left to do.
    package var reason: String?
    /// Why it is broken or outdated, or what else its author should know.
    package var problem: String?
    /// Where its line can be read, if the project has a repository.
    package var link: String?
    /// It is a `muster: ID`, which follows its requirement through every wording.
    package var namesID: Bool = false

    package init(path: String, line: Int, kind: Kind, state: State, ids: [RequirementID] = []) {
        self.path = path
        self.line = line
        lastLine = line
        self.kind = kind
        self.state = state
        self.ids = ids
    }

    package var place: String { "\(path):\(line)" }

    /// It points to something that the document has today.
    package var isSound: Bool { state != .outdated && state != .broken }
}
