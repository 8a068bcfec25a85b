import MusterModel

/// The warning for a file that a document names and muster does not open.
enum UnreadContent {
    /// Nil for a bibliography entry, which can hold no requirement.
    static func warning(_ what: String, source: String, isInReferences: Bool, line: Int) -> Diagnostic? {
        let bytes = Array(source.utf8)
        if isInReferences || bytes.has("reference.", in: bytes.indices) { return nil }
        return .warning(
            line: line,
            "\(what) (\(bytes.collapsed)) is not read, so any requirements in it are missing; merge its text into the document"
        )
    }
}
