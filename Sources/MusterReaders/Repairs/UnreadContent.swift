import MusterModel

/// The warnings for text that muster does not read, such as a file that the document names.
enum UnreadContent {
    /// Nil for a bibliography entry, which can hold no requirement.
    static func warning(_ what: String, source: String, isInReferences: Bool, line: Int) -> Diagnostic? {
        let bytes = Array(source.utf8)
        let entry = bytes.find(text: "reference.", in: bytes.indices)
        if isInReferences || entry.map({ !bytes[orZero: $0 - 1].isLetterOrDigit }) == true { return nil }
        return .warning(
            line: line,
            "\(what) (\(bytes.collapsed)) is not read, so any requirements in it are missing; merge its text into the document"
        )
    }

    static func neverClosed(_ what: String, line: Int) -> Diagnostic {
        .warning(line: line, "this \(what) is never closed, so no requirement is taken from the text after it")
    }
}
