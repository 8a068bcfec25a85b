import MusterModel

extension DialectPass {
    /// Writes a line of text, with CommonMark's marks in the place of those that open it.
    mutating func writeText(_ line: Range<Int>, text: Range<Int>, index: Int) {
        let indent = line.lowerBound..<text.lowerBound
        switch source[text.lowerBound] {
        case ":" where isDefinitionMark(text, colons: 2) && notes.termLines.count > 0:
            notes.bodyLines.insert(index + 1)
            writeBullet(indent: indent, rest: text.lowerBound + 2..<line.upperBound)
        case ":" where isDefinitionMark(text, colons: 1) && text.count > 1:
            if isBikeshedTerm(index) {
                notes.termLines.insert(index + 1)
            } else {
                notes.definitionLines.insert(index + 1)
            }
            writeBullet(indent: indent, rest: text.lowerBound + 1..<line.upperBound)
        case "." where source.has(prefix: ".#", in: text):
            notes.attributes[index + 2] = "numbered=\"false\""
            output.append(source, text.dropFirst())
        case "A" where source.has(prefix: "A> ", in: text) || source.equals("A>", in: text):
            output.append(source, indent)
            output.append(source, text.dropFirst())
        case "#" where notes.frontMatter.isDraftSource && indent.isEmpty:
            // kramdown needs no space after the marks.
            let marksEnd = source.skip(in: text) { $0 == "#" }
            output.append(source, text.lowerBound..<marksEnd)
            if source[orZero: marksEnd].isUppercaseLetter { output.append(.space) }
            output.append(source, marksEnd..<line.upperBound)
        case "[": writeBracketed(line, text: text, index: index)
        case "T" where isInTable && source.has(prefix: "Table: ", in: text):
            output.append(Sentinel.paragraphBreak)
            output.append(source, line)
        case "-", "+", "*":
            if indent.isEmpty && isWrappedSign(text, index: index) { output.append(UInt8(ascii: "\\")) }
            output.append(source, line)
        default: output.append(source, line)
        }
    }

    private func isDefinitionMark(_ text: Range<Int>, colons: Int) -> Bool {
        let end = source.skip(in: text) { $0 == ":" }
        return end - text.lowerBound == colons && source[orZero: end].isBlank
    }

    /// Bikeshed writes `: term` and then `:: text`, where kramdown writes the term bare and then `: text`.
    private func isBikeshedTerm(_ index: Int) -> Bool {
        let next = lines[(index + 1)...].prefix(8).lazy.map(source.trimmed).first {
            !$0.isEmpty && !isDefinitionMark($0, colons: 1)
        }
        return next.map { isDefinitionMark($0, colons: 2) } ?? false
    }

    /// A list item nests as a definition does. No author uses this bullet beside a definition list.
    private mutating func writeBullet(indent: Range<Int>, rest: Range<Int>) {
        output.append(source, indent)
        output.append(UInt8(ascii: "+"))
        if source.trimmed(rest).isEmpty { output += [.space, Sentinel.filler] } else { output.append(source, rest) }
    }

    /// A footnote is a paragraph like any other, but kramdown-rfc makes an editor's comment of it.
    private mutating func writeBracketed(_ line: Range<Int>, text: Range<Int>, index: Int) {
        guard let close = source.find("]", in: text), source[orZero: close + 1] == ":" else {
            return output.append(source, line)
        }
        guard source[text.lowerBound + 1] == "^" else {
            // cmark drops the definition of a link's address.
            omit(index, as: .markup)
            return output.append(source, line)
        }
        notes.footnotes.insert(source.string(text.lowerBound + 2..<close))
        if notes.frontMatter.isKramdown, source[close - 1] != "-" {
            omit(index, as: .comment)
            skipped = Skip(end: .unindentedLine, reason: .comment)
        } else {
            output.append(Sentinel.paragraphBreak)
            output.append(source, close + 2..<line.upperBound)
        }
    }

    /// To kramdown, the "- 1" that "2^16" wraps on to opens no list, since a list does not interrupt a paragraph.
    private func isWrappedSign(_ text: Range<Int>, index: Int) -> Bool {
        guard notes.frontMatter.isKramdown, source[orZero: text.lowerBound + 1] == " ", let start = paragraphStart,
            start < index, source[lines[start].lowerBound].isLetter, !hasListInParagraph
        else { return false }
        let next = index + 1 < lines.count ? source.trimmed(lines[index + 1]) : 0..<0
        let listGoesOn = !next.isEmpty && ListMarker(source, next) != nil
        return !listGoesOn && !SentenceEnd.closes(source, source.trimmed(lines[index - 1]))
    }

    private var hasListInParagraph: Bool {
        let recent = output.indices.suffix(400)
        let start = output.skipBack(in: recent.dropLast()) { $0 != "\n" }
        return !output[orZero: start].isLetterOrDigit && !output[orZero: start].isOne(of: "(\"{[`\\")
    }
}
