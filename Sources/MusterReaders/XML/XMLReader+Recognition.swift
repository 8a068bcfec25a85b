import MusterModel

extension XMLReader: FormatReader {
    static func read(_ input: ReaderInput) throws(Diagnostic) -> Document { try read(input.unicode) }

    static func recognizes(_ source: [UInt8]) -> Bool {
        var rest = source.trimmed(source.indices)
        // Markdown too may open with a comment or a tag.
        while source.has(prefix: "<!--", in: rest), let end = source.find(text: "-->", in: rest) {
            rest = source.trimmed(end + 3..<rest.upperBound)
        }
        guard source.has(prefix: "<", in: rest) else { return false }
        let tag = rest.lowerBound + 1..<rest.upperBound
        let name = source.string(tag.lowerBound..<source.skip(in: tag) { $0.isLetterOrDigit || $0.isOne(of: ":-_") })
        if source.has(prefix: "?", in: tag) || source.has(prefix: "!DOCTYPE", in: tag) || name == "rfc" { return true }
        return !name.isEmpty && source.has(suffix: ">", in: rest) && !source.has("\n#", in: rest)
    }
}
