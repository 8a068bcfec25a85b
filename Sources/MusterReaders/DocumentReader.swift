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
        try checkLineCount(of: source)

        var document =
            switch try Format(detectedIn: source) {
            case .xml: try XMLReader.read(unicode)
            case .markdown: try MarkdownReader.read(source)
            case .text: TextReader.read(source)
            }
        document.source = source
        return document
    }

    private static func checkLineCount(of source: [UInt8]) throws(Diagnostic) {
        guard source.count > ReadingLimits.lines, source.count(where: { $0 == "\n" }) > ReadingLimits.lines else {
            return
        }
        throw .error(
            line: ReadingLimits.lines, "the file has more than \(ReadingLimits.lines) lines, which is muster's limit")
    }
}
