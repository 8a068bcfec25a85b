import MusterModel

/// Light markup languages that muster does not read. They pass for Markdown or plain text, with more or less damage.
enum ForeignMarkup: CaseIterable {
    case asciiDoc, reStructuredText, mediaWiki

    /// Warns of a document in such a language. It is refused only if reading it lost more than a tenth of its keywords.
    static func check(_ document: inout Document) throws(Diagnostic) {
        guard let (markup, line) = recognize(document.source) else { return }
        let written = document.source.keywordCount(in: document.source.indices)
        let read = document.blocks.reduce(0) { $0 + ($1.kind == .code ? 0 : document.text.keywordCount(in: $1.range)) }
        if (written - read) * 10 > written {
            throw .error(line: line, "this is \(markup.name), which muster does not read; \(markup.advice)")
        }
        document.warnings.append(
            .warning(
                line: line, "this is \(markup.name), so its sections, lists and markup may be misread; \(markup.advice)"
            ))
    }

    private var name: String {
        switch self {
        case .asciiDoc: "AsciiDoc"
        case .reStructuredText: "reStructuredText"
        case .mediaWiki: "MediaWiki markup"
        }
    }

    private var advice: String {
        switch self {
        case .asciiDoc: "convert it with `asciidoctor -b docbook -o - FILE | pandoc -f docbook -t gfm`"
        case .reStructuredText: "convert it with `pandoc -f rst -t gfm`"
        case .mediaWiki: "convert it with `pandoc -f mediawiki -t gfm`"
        }
    }

    /// Takes two signs of a language in the first pages, and more of them than of Markdown.
    private static func recognize(_ source: [UInt8]) -> (markup: ForeignMarkup, line: Int)? {
        let head = source.indices.prefix(1 << 15)
        let opening = source.trimmed(head)
        let isOfOtherFormat = ["<?", "<!D", "<!d", "<rfc", "<html", "---", "%%%"].contains {
            source.has(prefix: $0, in: opening)
        }
        guard !isOfOtherFormat, !source.has("[Page ", in: head) else { return nil }
        var signs: [ForeignMarkup: [Int]] = [:]
        var markdownSigns = 0
        var isFenced = false
        var (start, number) = (0, 0)
        var previous = 0..<0
        while start < head.upperBound {
            let end = source.find("\n", in: start..<source.count) ?? source.count
            let line = start..<source.skipBack(in: start..<end) { $0.isBlank }
            defer { (start, previous) = (end + 1, line) }
            number += 1
            guard !line.isEmpty, source[start].isOne(of: "=.:[{~^`#") else { continue }
            if source.has(prefix: "```", in: line) { isFenced.toggle() }
            guard !isFenced else { continue }
            if let markup = sign(in: line, under: previous, of: source) {
                signs[markup, default: []].append(number)
            } else if source.has(prefix: "```", in: line) || source.has(prefix: "## ", in: line) && previous.isEmpty {
                markdownSigns += 1
            }
        }
        let best = allCases.max { signs[$0]?.count ?? 0 < signs[$1]?.count ?? 0 }
        guard let best, let lines = signs[best], lines.count >= 2, lines.count > markdownSigns else { return nil }
        return (best, lines[0])
    }

    private static func sign(in line: Range<Int>, under previous: Range<Int>, of source: [UInt8]) -> ForeignMarkup? {
        let first = source[line.lowerBound]
        let rest = source.skip(in: line) { $0 == first }..<line.upperBound
        let repeats = rest.lowerBound - line.lowerBound
        switch first {
        // "==Title==" and "== Title"
        case "=" where repeats <= 6 && source[rest].contains(where: \.isLetter):
            if source.has(suffix: "=", in: rest) { return .mediaWiki }
            return source[rest.lowerBound] == " " && previous.isEmpty || source.has(prefix: "[", in: previous)
                ? .asciiDoc : nil
        // ".. note::" and ".. _label:"
        case "." where repeats == 2 && source.has(prefix: " ", in: rest):
            return source.has("::", in: rest) || source.has(prefix: " _", in: rest) ? .reStructuredText : nil
        case "~", "^":
            return rest.isEmpty && repeats > 3 && repeats == previous.count && !source.has(suffix: ":", in: previous)
                ? .reStructuredText : nil
        case ":":
            return source.has(prefix: ":toc:", in: line) || source.has(prefix: ":sectnums:", in: line) ? .asciiDoc : nil
        case "[": return source.has(prefix: "[source", in: line) || source.equals("[NOTE]", in: line) ? .asciiDoc : nil
        case "{": return source.has(prefix: "{|", in: line) ? .mediaWiki : nil
        default: return nil
        }
    }
}
