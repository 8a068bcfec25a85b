import MusterModel

/// A file's content, in the forms that readers start from.
struct ReaderInput {
    /// As it was saved, for a format that declares its own encoding.
    let unicode: UnicodeInput
    /// Clean UTF-8, line for line.
    let source: [UInt8]
}

/// Reads one format. Each has a folder, and a place in `DocumentReader.readers`.
protocol FormatReader: SendableMetatype {
    /// Throws for a format that it can name and muster does not read.
    static func recognizes(_ source: [UInt8]) throws(Diagnostic) -> Bool
    static func read(_ input: ReaderInput) throws(Diagnostic) -> Document
}
