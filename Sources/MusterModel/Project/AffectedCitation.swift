/// A citation whose text an update changed or removed.
package struct AffectedCitation: Hashable, Sendable {
    package enum Change: String, Sendable {
        /// Its requirement is another now, or the text that it quotes is no longer there as it was.
        case changed
        /// Its requirements are retired, or its section is gone.
        case removed
    }

    /// As it was tied before the update.
    package var citation: CodeCitation
    package var change: Change

    package init(_ citation: CodeCitation, change: Change) {
        self.citation = citation
        self.change = change
    }
}
