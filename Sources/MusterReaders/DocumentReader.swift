import MusterModel

/// Turns the bytes of a specification into a document, telling the format from the content.
package enum DocumentReader {
    package static func read(_ bytes: [UInt8]) throws(Diagnostic) -> Document {
        guard bytes.count <= ReadingLimits.fileSize else {
            throw .error(
                line: 1, "the file is larger than \(ReadingLimits.fileSize >> 20) MiB, which is muster's limit")
        }
        try ForeignFormat.refuseBySignature(bytes)
        let unicode = UnicodeInput(bytes)
        let source = try TextCleaner.clean(unicode.bytes)
        guard source.contains(where: { !$0.isBlank }) else { throw .error(line: 1, "the file is empty") }
        try checkPieces(of: source)

        var document =
            switch try Format(detectedIn: source) {
            case .xml: try XMLReader.read(unicode)
            case .markdown: try MarkdownReader.read(source)
            case .text: try TextReader.read(source)
            }
        document.source = source
        return document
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
