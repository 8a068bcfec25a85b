import MusterModel

extension MarkdownBlockParser {
    /// A shorter text is parsed in about the time that it takes to start a thread.
    private static let shortestTextToShare: Int = 32 << 10

    /// In bytes, with its bracket. cmark takes no longer one.
    private static let longestLinkName: Int = 1002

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
        func isEscaped(_ index: Int) -> Bool { (index - text.skipBack(in: 0..<index) { $0 == "\\" }) % 2 == 1 }
        var position = 0
        while let close = text.find(text: "]:", in: position..<text.count) {
            position = close + 1
            guard !isEscaped(close) else { continue }
            let open = (0..<close).suffix(longestLinkName).last { text[$0].isOne(of: "[]") && !isEscaped($0) }
            guard let open, text[open] == "[" else { continue }
            let margin = text.skipBack(in: 0..<open) { $0.isOne(of: " \t>-+*.)") || $0.isDigit }
            if margin == 0 || text[margin - 1] == "\n" { return true }
        }
        return false
    }
}
