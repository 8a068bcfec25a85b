import MusterModel

extension DialectPass {
    /// Takes a line that is all instruction, and leaves it blank.
    mutating func takeDirective(_ text: Range<Int>, index: Int) -> Bool {
        let omissionsBefore = notes.omissions.count
        guard isDirective(text, index: index) else { return false }
        if notes.omissions.count == omissionsBefore { omit(index, as: .markup) }
        return true
    }

    private mutating func isDirective(_ text: Range<Int>, index: Int) -> Bool {
        switch source[text.lowerBound] {
        case "-" where source.has(prefix: "--- ", in: text): return takePart(text, index: index)
        case "{": return takeInclude(text, index: index) || takeBraces(text, index: index)
        // An abbreviation: "*[MUST]: <bcp14>".
        case "*": return source.has(prefix: "*[", in: text) && source.has("]:", in: text) && !source.has("](", in: text)
        case "!" where source.equals("!---", in: text): return true
        case ":" where source.has(prefix: ":::", in: text), "!" where source.has(prefix: "!!! ", in: text):
            // A callout's own title may follow its kind.
            let kind = source.trimmed(source.skip(in: text) { $0.isOne(of: ":!") }..<text.upperBound)
            guard kind.count <= 80, !SentenceEnd.closes(source, kind) else { return false }
            omit(index, as: .heading)
            return true
        case "<": return takeTag(text, index: index)
        case ">":
            let callout = source.trimmed(text.dropFirst())
            return source.has(prefix: "[!", in: callout) && source.find("]", in: callout) == text.upperBound - 1
        case "i":
            let namesModule = source.has(prefix: "import ", in: text) && source.has(" from ", in: text)
            return namesModule && (source.has(" from '", in: text) || source.has(" from \"", in: text))
        case "e": return source.has(prefix: "export const ", in: text)
        default: return false
        }
    }

    /// kramdown-rfc's `--- middle`, `--- note_Title` and the like. It drops what stands under `--- fluff`.
    private mutating func takePart(_ text: Range<Int>, index: Int) -> Bool {
        let name = source.string(source.trimmed(text.dropFirst(4)))
        guard notes.frontMatter.lineCount > 0 || ["middle", "back"].contains(name), name.first?.isLetter == true,
            !name.contains(" ")
        else { return false }
        switch name {
        case "fluff": skipped = Skip(end: .nextPart, reason: .comment)
        case "middle": notes.parts.append((index + 1, .middle))
        case "back": notes.parts.append((index + 1, .back))
        default:
            let words = name.split(separator: "_")
            let title = words.firstIndex(of: "note").map { words[($0 + 1)...].joined(separator: " ") }
            notes.parts.append((index + 1, .front(title: title ?? name.capitalizingFirstLetter)))
        }
        return true
    }

    private mutating func takeTag(_ text: Range<Int>, index: Int) -> Bool {
        // mmark includes a file as code in this way.
        if source.has(prefix: "<{{", in: text) { return source.has("}}", in: text) }
        if let skip = unpublishedElement(opening: text) {
            omit(index, as: skip.reason)
            if case .text(let end) = skip.end, !source.has(end, in: text) { skipped = skip }
            return true
        }
        guard let tag = MarkupTag(source, text), tag.end == text.upperBound else { return false }
        guard tag.isComponent || ["aside", "div", "details", "section"].contains(tag.name) else { return false }
        if !source.has(suffix: "/>", in: text) { wrappers.cross(isClosing: tag.isClosing) }
        return true
    }

    /// RFC XML that a draft's source holds, and that may have blank lines in it.
    private func unpublishedElement(opening text: Range<Int>) -> Skip? {
        guard notes.frontMatter.isDraftSource, !source.has(suffix: "/>", in: text) else { return nil }
        if source.has(prefix: "<reference ", in: text) { return Skip(end: .text("</reference>"), reason: .reference) }
        let opensComment = source.has(prefix: "<cref", in: text) && !source.has("</cref>", in: text)
        return opensComment ? Skip(end: .text("</cref>"), reason: .comment) : nil
    }

    /// kramdown-rfc's `{::include file}` and mmark's `{{file}}[lines]`, which to kramdown-rfc is a reference.
    private mutating func takeInclude(_ text: Range<Int>, index: Int) -> Bool {
        var file: Range<Int>
        if source.has(prefix: "{::include", in: text), source.has(suffix: "}", in: text) {
            file = source.trimmed(source.skip(in: text) { !$0.isBlank }..<text.upperBound).dropLast()
        } else if source.has(prefix: "{{", in: text), let close = source.find(text: "}}", in: text) {
            file = text.lowerBound + 2..<close
            let standsAlone =
                close + 2 == text.upperBound || source[close + 2] == "[" && source.has(suffix: "]", in: text)
            let isFile = notes.frontMatter.isMmark || source.has(suffix: ".md", in: file)
            guard standsAlone, isFile, source.wordCount(in: file) == 1 else { return false }
        } else {
            return false
        }
        file = source.trimmed(file)
        let warning = UnreadContent.warning(
            "the include", source: source.string(file), isInReferences: false, line: index + 1)
        if let warning { notes.warnings.append(warning) }
        return true
    }

    private mutating func takeBraces(_ text: Range<Int>, index: Int) -> Bool {
        if source.has(prefix: "{::comment}", in: text) || source.has(prefix: "{/*", in: text) {
            let end: StaticString = source[text.lowerBound + 1] == "/" ? "*/}" : "{:/"
            if let close = source.find(text: end, in: text) {
                guard source.find("}", in: close..<text.upperBound) == text.upperBound - 1 else { return false }
            } else {
                skipped = Skip(end: .text(end), reason: .comment)
            }
            omit(index, as: .comment)
            return true
        }
        guard source.has(suffix: "}", in: text) else { return false }
        if source.equals("{mainmatter}", in: text) || source.equals("{backmatter}", in: text) {
            notes.parts.append((index + 1, source[text.lowerBound + 1] == "m" ? .middle : .back))
            return true
        }
        if source.has(prefix: "{{", in: text) {
            let isShortcode = source.has(prefix: "{{< ", in: text) || source.has(prefix: "{{%", in: text)
            return isShortcode && source.find("}", in: text) == text.upperBound - 2
        }
        let isAttributes =
            source[text.lowerBound + 1].isOne(of: ":#.%") || source.has("=\"", in: text)
            || source.equals("{frontmatter}", in: text)
        guard isAttributes, source.find("}", in: text) == text.upperBound - 1 else { return false }
        notes.attributes[index + 1] = source.string(text)
        omit(index, as: source.has("title=", in: text) ? .heading : .markup)
        if source.equals("{:cref}", in: text) || source.has("gi=\"cref\"", in: text) { commentOutQuote(above: index) }
        return true
    }

    /// kramdown-rfc makes an editor's comment of a block quote that has `{:cref}` under it.
    private mutating func commentOutQuote(above index: Int) {
        let quote = lines[..<index].reversed().prefix { !source.trimmed($0).isEmpty && source[$0.lowerBound] != "{" }
        for line in index - quote.count..<index { notes.commentLines.insert(line + 1) }
    }

    /// What is left of a line while a comment or the like is being skipped; nil if nothing is.
    mutating func rest(of line: Range<Int>, index: Int, skipping skip: Skip) -> Range<Int>? {
        let text = source.trimmed(line)
        var rest: Range<Int>?
        switch skip.end {
        case .nextPart:
            if source.equals("---", in: text) { rest = line.upperBound..<line.upperBound }
            if source.has(prefix: "--- ", in: line), source.wordCount(in: line) == 2 { rest = line }
        case .unindentedLine:
            let continues = source[orZero: line.lowerBound].isBlank || !source.trimmed(lines[index - 1]).isEmpty
            if !continues || source[orZero: line.lowerBound].isOne(of: "[#{-") { rest = line }
        case .text(let end):
            rest = source.find(text: end, in: line).map { close in
                let last = source.skip(in: close..<line.upperBound) { !$0.isOne(of: "}>") }
                return min(last + 1, line.upperBound)..<line.upperBound
            }
        }
        if rest != line { omit(index, as: skip.reason) }
        if rest != nil { skipped = nil }
        return rest
    }
}
