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
    package var kind: Kind
    package var state: State
    package var ids: [RequirementID]
    /// The section that it names, or else the one that it quotes.
    package var section: String?
    /// Why there is an exception, or what is left to do.
    package var reason: String?

    package init(path: String, line: Int, kind: Kind, state: State, ids: [RequirementID] = []) {
        self.path = path
        self.line = line
        self.kind = kind
        self.state = state
        self.ids = ids
    }

    package var place: String { "\(path):\(line)" }
}
