import MusterModel

extension MarkdownBlockParser {
    /// A shorter text is parsed in about the time that it takes to start a thread.
    private static let shortestTextToShare: Int = 32 << 10

    /// Parses the halves of a long text at once where there is a spare core. Nothing is open after a heading at the
    /// margin, so what follows one can be parsed alone.
    static func parse(_ text: [UInt8], notes: DialectNotes, on core: SpareCore?) throws(Diagnostic) -> Self {
        @Sendable func parsed(_ text: [UInt8], firstLine: Int = 1) throws(Diagnostic) -> Self {
            var parser = Self(notes: notes)
            try parser.parse(text, firstLine: firstLine)
            return parser
        }
        guard let core, text.count >= Self.shortestTextToShare, !mayDefineLinks(text),
            let heading = text.find(text: "\n#", in: text.count / 2..<text.count),
            let end = text.find("\n", in: heading + 1..<text.count)
        else { return try parsed(text) }
        let opening = Array(text[...end])
        let line = opening.count(of: "\n")
        var later = Aside(on: core) { try? parsed(Array(text[(end + 1)...]), firstLine: line + 1) }
        var parser = try parsed(opening)
        // The line may be in a block of code or of HTML, and the second half may have an error to tell.
        guard parser.lineOfLastHeading == line, let rest = later.value() else { return try parsed(text) }
        parser.append(rest)
        return parser
    }

    /// "[name]: address" at the start of a line, of a quotation or of an item. A link in the other half could use it.
    private static func mayDefineLinks(_ text: [UInt8]) -> Bool {
        var position = 0
        while let close = text.find(text: "]:", in: position..<text.count) {
            defer { position = close + 1 }
            if text[orZero: close - 1] == "\\" && text[orZero: close - 2] != "\\" { continue }
            // A name can hold a bracket that is escaped.
            let open = text.skipBack(in: position..<close) { $0 != "[" } - 1
            let margin = text.skipBack(in: 0..<max(open, 0)) { $0.isOne(of: " \t>-+*.)") || $0.isDigit }
            if open < position || margin == 0 || text[margin - 1].isOne(of: "\n\\") { return true }
        }
        return false
    }
}
