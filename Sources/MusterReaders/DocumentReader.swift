import MusterModel

/// Turns the bytes of a specification into a document, telling the format from the content.
package enum DocumentReader {
    /// In the order in which they are asked. What none of them recognises is plain text.
    private static let readers: [any FormatReader.Type] = [HTMLReader.self, XMLReader.self, MarkdownReader.self]

    /// - Parameter comments: Whether the comments of code blocks are read as prose.
    package static func read(_ bytes: [UInt8], comments: Bool = false) throws(Diagnostic) -> Document {
        guard bytes.count <= ReadingLimits.fileSize else {
            throw .error(
                line: 1, "the file is larger than \(ReadingLimits.fileSize >> 20) MiB, which is muster's limit")
        }
        try ForeignFormat.refuseBySignature(bytes)
        let unicode = UnicodeInput(bytes)
        let source = try TextCleaner.clean(unicode.bytes)
        guard source.contains(where: { !$0.isBlank }) else { throw .error(line: 1, "the file is empty") }
        try checkPieces(of: source)

        var document = try reader(for: source).read(ReaderInput(unicode: unicode, source: source))
        document.source = source
        try ForeignMarkup.check(&document)
        finish(&document, comments: comments)
        return document
    }

    package static func read(_ pdf: PDFContent, comments: Bool = false) throws(Diagnostic) -> Document {
        var document = try PDFReader.read(pdf)
        finish(&document, comments: comments)
        return document
    }

    /// The passes that know no format.
    private static func finish(_ document: inout Document, comments: Bool) {
        if comments { CodeComments.read(in: &document) }
        WrittenMarks.take(from: &document)
    }

    private static func reader(for source: [UInt8]) throws(Diagnostic) -> any FormatReader.Type {
        for reader in readers where try reader.recognizes(source) { return reader }
        return TextReader.self
    }

    /// Lines and table cells are what a reader's memory grows with.
    private static func checkPieces(of source: [UInt8]) throws(Diagnostic) {
        guard source.count > ReadingLimits.tableBars else { return }
        if source.count(of: "|") > ReadingLimits.tableBars {
            throw .error(
                line: 1, "the file has more than \(ReadingLimits.tableBars) table bars (|), which is muster's limit")
        }
        guard source.count(of: "\n") > ReadingLimits.lines else { return }
        throw .error(
            line: ReadingLimits.lines, "the file has more than \(ReadingLimits.lines) lines, which is muster's limit")
    }
}
