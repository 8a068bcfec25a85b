import MusterModel

/// Turns text into Markdown that shows exactly that text, in a paragraph, a heading, a list item or a table cell.
package enum Markdown {
    package static func escape(_ text: String) -> String {
        let source = Array(Printable.line(text).utf8)
        let blockMark = blockMark(in: source)
        let isPlain = source.allSatisfy { $0.isLetterOrDigit || $0 == " " || $0.isOne(of: ".,-():;'\"/") }
        if isPlain, blockMark == nil { return source.string(source.indices) }
        var citationEnd: Int?
        var mentionEnd = 0
        var result: [UInt8] = []
        result.reserveCapacity(source.count + 8)
        for (index, byte) in source.enumerated() where index >= mentionEnd {
            let isAfterWord = source[orZero: index - 1].isLetterOrDigit
            let isBeforeWord = source[orZero: index + 1].isLetterOrDigit
            switch Unicode.Scalar(byte) {
            case "<": result += "&lt;".utf8
            case ">": result += "&gt;".utf8
            case "&" where isBeforeWord: result += "&amp;".utf8
            // In a pull request's comment, only a code span keeps `@method` from notifying someone of that name.
            case "@" where isBeforeWord && !isAfterWord:
                let end = source.skip(in: index + 1..<source.count, while: isInName)
                mentionEnd = source.skipBack(in: index..<end) { !$0.isLetterOrDigit }
                result += "`\(source.string(index..<mentionEnd))`".utf8
            case "[" where endOfCitation(at: index, in: source) != nil:
                citationEnd = endOfCitation(at: index, in: source)
                result.append(byte)
            case "]" where index == citationEnd: result.append(byte)
            case "\\", "`", "*", "[", "]", "|", "~", "$", "#": result += [UInt8(ascii: "\\"), byte]
            // An underscore inside a word, as in redirect_uri, marks nothing.
            case "_" where !(isAfterWord && isBeforeWord): result += [UInt8(ascii: "\\"), byte]
            case _ where index == blockMark: result += [UInt8(ascii: "\\"), byte]
            default: result.append(byte)
            }
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// As `escape(_:)`, with the code spans as code.
    package static func render(_ text: SpannedText) -> String {
        text.runs.map { $0.isCode ? code($0.text) : escape($0.text) }.joined()
    }

    private static func code(_ text: String) -> String {
        // Between backticks, a bar would end a table's cell, and a blank at either end would be dropped.
        let needsTag = text.utf8.contains { $0.isOne(of: "`|<") } || text.hasPrefix(" ") || text.hasSuffix(" ")
        return needsTag ? "<code>\(escape(text))</code>" : "`\(Printable.line(text))`"
    }

    /// Whether `term` looks like a parameter's name, and not like a word or a phrase of the prose.
    package static func isParameterName(_ term: String) -> Bool {
        guard term.utf8.allSatisfy(isInName), let first = term.utf8.first else { return false }
        return first.isLowercaseLetter || term.utf8.contains { $0 == "_" }
    }

    private static func isInName(_ byte: UInt8) -> Bool { byte.isLetterOrDigit || byte.isOne(of: "_-") }

    /// `line`, which is Markdown already, kept from starting a list or a rule where wrapping has put it first.
    package static func continuingParagraph(_ line: String) -> String {
        guard line.utf8.first?.isLetter != true else { return line }
        var bytes = Array(line.utf8)
        if let mark = blockMark(in: bytes) { bytes.insert(UInt8(ascii: "\\"), at: mark) }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Where a citation such as `[RFC6749]` closes, if one opens at `start` and what follows makes no link of it.
    private static func endOfCitation(at start: Int, in text: [UInt8]) -> Int? {
        let end = text[(start + 1)...].firstIndex { !$0.isLetterOrDigit && !$0.isOne(of: ".-") }
        guard let end, end > start + 2, text[end] == "]" else { return nil }
        return text[orZero: end + 1].isOne(of: "([:") ? nil : end
    }

    /// The place of the byte that would make a list or a rule of a line that starts with `text`.
    private static func blockMark(in text: [UInt8]) -> Int? {
        guard let start = text.firstIndex(where: { $0 != " " }) else { return nil }
        if text[start].isOne(of: "-+=") { return start }
        guard let end = text[start...].firstIndex(where: { !$0.isDigit }), end > start else { return nil }
        let endsWord = end + 1 == text.count || text[end + 1] == " "
        return endsWord && text[end].isOne(of: ".)") ? end : nil
    }
}
