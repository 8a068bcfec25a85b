import MusterModel

/// Bytes that the cleaned input cannot hold, with which the passes before cmark leave marks for those after it.
enum Sentinel {
    static let paragraphBreak: UInt8 = 0x1D
    static let rowStart: UInt8 = 0x1E
    static let cellBreak: UInt8 = 0x1F
    static let headerRowStart: UInt8 = 0x1B
    static let itemStart: UInt8 = 0x1A
    static let listStart: UInt8 = 0x19
    static let listEnd: UInt8 = 0x18
    /// Keeps a line from being blank to cmark; to every later pass it is a space.
    static let filler: UInt8 = 0x16
}

/// What the dialect pass took out of the text, by line.
struct DialectNotes {
    enum Part {
        case front(title: String)
        case middle, back
    }

    var frontMatter: FrontMatter
    var parts: [(line: Int, part: Part)] = []
    /// kramdown's `{: …}` under a block, and mmark's `{…}` over one.
    var attributes: [Int: String] = [:]
    var definitionLines: Set<Int> = []
    var omissions: [Omission] = []
    var warnings: [Diagnostic] = []
    var furnitureLines: [Int] = []

    var numbersSections: Bool { frontMatter.isDraftSource || !parts.isEmpty }
}

/// Rewrites kramdown-rfc, mmark, GitHub tables and MDX as CommonMark, line for line.
struct DialectPass {
    private let source: [UInt8]
    private let lines: [Range<Int>]
    private var output: [UInt8] = []
    private var notes: DialectNotes
    private var fence: (mark: UInt8, length: Int)?
    private var isInTable = false
    private var wrappers = WrapperIndentation()
    /// Where the open fence or comment began.
    private var openingLine = 1
    /// What ends the comment, or the statement, that is being skipped.
    private var awaitedEnd: StaticString?

    static func run(_ source: [UInt8]) throws(Diagnostic) -> (commonMark: [UInt8], notes: DialectNotes) {
        let lines = source.lineRanges()
        var pass = DialectPass(
            source: source, lines: lines, notes: DialectNotes(frontMatter: FrontMatter(source, lines: lines)))
        var budget = MarkdownBudget()
        pass.output.reserveCapacity(source.count + 64)
        let furniture = pass.notes.frontMatter.isDraftSource ? [] : ConvertedFurniture.find(in: source, lines: lines)
        for index in lines.indices {
            let start = pass.output.count
            if index < pass.notes.frontMatter.lineCount {
                pass.omit(index, as: .frontMatter)
            } else if !furniture.isEmpty, furniture.contains(index), pass.fence == nil {
                pass.omit(index, as: .pageFurniture)
                pass.notes.furnitureLines.append(index + 1)
            } else {
                pass.rewrite(index)
            }
            pass.defuseControlEntities(from: start)
            try budget.spend(on: pass.output, start..<pass.output.count, line: index + 1, isCode: pass.fence != nil)
            pass.output.append(.lineFeed)
        }
        if pass.fence != nil || pass.awaitedEnd != nil {
            pass.notes.warnings.append(
                UnreadContent.neverClosed(pass.fence == nil ? "comment" : "code fence", line: pass.openingLine))
        }
        return (pass.output, pass.notes)
    }

    private mutating func rewrite(_ index: Int) {
        var line = lines[index]
        if source.has(suffix: "\r", in: line) { line = line.dropLast() }
        if let end = awaitedEnd {
            omit(index, as: .comment)
            guard let close = source.find(text: end, in: line) else { return }
            awaitedEnd = nil
            line = (source.find("}", in: close..<line.upperBound).map { $0 + 1 } ?? line.upperBound)..<line.upperBound
        }
        line = wrappers.removed(from: line, in: source)
        let text = source.trimmed(line)
        if fence == nil { openingLine = index + 1 }
        if text.isEmpty { isInTable = false }
        if text.isEmpty || trackFence(text) { return output.append(source, line) }

        let first = source[text.lowerBound]
        if !first.isLetter, takeDirective(text, index: index) { return }
        if isModuleStatement(line) { return }
        if rewriteTableLine(line, index: index) { return }
        if isInTable, source.has(prefix: "Table: ", in: text) { output.append(Sentinel.paragraphBreak) }
        let start = output.count
        output.append(source, line)
        let position = start + text.lowerBound - line.lowerBound
        if first == ":", source[orZero: text.lowerBound + 1].isOne(of: " \t") {
            // A list item nests as a definition does. No author uses this bullet beside a definition list.
            output[position] = UInt8(ascii: "+")
            notes.definitionLines.insert(index + 1)
        } else if source.has(prefix: ".#", in: text) {
            output.remove(at: position)
            notes.attributes[index + 2] = "numbered=\"false\""
        } else if source.has(prefix: "A> ", in: text) {
            output.remove(at: position)
        } else if first == "#", notes.frontMatter.isDraftSource {
            // kramdown needs no space after the marks.
            let marksEnd = output.skip(in: position..<output.count) { $0 == "#" }
            if position == start, output[orZero: marksEnd].isUppercaseLetter { output.insert(.space, at: marksEnd) }
        }
    }

    /// cmark would turn `&#31;` into one of the sentinels.
    private mutating func defuseControlEntities(from start: Int) {
        var position = start
        while let entity = output.find(text: "&#", in: position..<output.count) {
            let isHex = output[orZero: entity + 2].lowercasedLetter == "x"
            let digits = entity + (isHex ? 3 : 2)
            position = output.skip(in: digits..<output.count) { $0.isLetterOrDigit }
            guard output[orZero: position] == ";",
                let value = Int(output.string(digits..<position), radix: isHex ? 16 : 10), value < 0x20
            else { continue }
            for index in entity...position { output[index] = Sentinel.filler }
        }
    }

    /// Whether the line is in fenced code, or is one of its fences.
    private mutating func trackFence(_ text: Range<Int>) -> Bool {
        var start = source.skip(in: text) { $0.isOne(of: "> ") }
        if fence == nil, !source[orZero: start].isLetter, let marker = ListMarker(source, start..<text.upperBound) {
            start = marker.content
        }
        let mark = source[orZero: start]
        guard mark == "`" || mark == "~" else { return fence != nil }
        let end = source.skip(in: start..<text.upperBound) { $0 == mark }
        if let open = fence {
            if mark == open.mark && end - start >= open.length && end == text.upperBound { fence = nil }
            return true
        }
        guard end - start >= 3, mark == "~" || !source.has("`", in: end..<text.upperBound) else { return false }
        fence = (mark, end - start)
        return true
    }

    /// Takes a line that is all instruction, and leaves it blank.
    private mutating func takeDirective(_ text: Range<Int>, index: Int) -> Bool {
        switch source[text.lowerBound] {
        case "-" where source.has(prefix: "--- ", in: text):
            let name = source.string(source.trimmed(text.dropFirst(4)))
            guard notes.frontMatter.lineCount > 0 || ["middle", "back"].contains(name), name.first?.isLetter == true,
                !name.contains(" ")
            else { return false }
            let title =
                name.hasPrefix("note_")
                ? name.dropFirst(5).split(separator: "_").joined(separator: " ")
                : name.prefix(1).uppercased() + name.dropFirst()
            notes.parts.append((index + 1, name == "middle" ? .middle : name == "back" ? .back : .front(title: title)))
            return true
        case "{": return takeBraces(text, index: index)
        case ":" where source.has(prefix: ":::", in: text), "!" where source.has(prefix: "!!! ", in: text):
            // A callout's own title may follow its kind.
            let kind = source.trimmed(source.skip(in: text) { $0.isOne(of: ":!") }..<text.upperBound)
            omit(index, as: .heading)
            return kind.count <= 80 && !SentenceEnd.closes(source, kind)
        case "<":
            guard let tag = MarkupTag(source, text), tag.end == text.upperBound else { return false }
            guard tag.isComponent || ["aside", "div", "details", "section"].contains(tag.name) else { return false }
            if !source.has(suffix: "/>", in: text) { wrappers.cross(isClosing: tag.isClosing) }
            return true
        case ">":
            let callout = source.trimmed(text.dropFirst())
            return source.has(prefix: "[!", in: callout) && source.find("]", in: callout) == text.upperBound - 1
        default: return false
        }
    }

    private mutating func takeBraces(_ text: Range<Int>, index: Int) -> Bool {
        if source.has(prefix: "{::comment}", in: text) || source.has(prefix: "{/*", in: text) {
            let end: StaticString = source[text.lowerBound + 1] == "/" ? "*/}" : "{:/"
            if let close = source.find(text: end, in: text) {
                guard source.find("}", in: close..<text.upperBound) == text.upperBound - 1 else { return false }
            } else {
                awaitedEnd = end
            }
            omit(index, as: .comment)
            return true
        }
        guard source.has(suffix: "}", in: text) else { return false }
        if source.has(prefix: "{::include", in: text) {
            let file = source.string(source.trimmed(source.skip(in: text) { !$0.isBlank }..<text.upperBound).dropLast())
            if let warning = UnreadContent.warning("the include", source: file, isInReferences: false, line: index + 1)
            {
                notes.warnings.append(warning)
            }
            return true
        }
        if source.equals("{mainmatter}", in: text) || source.equals("{backmatter}", in: text) {
            notes.parts.append((index + 1, source[text.lowerBound + 1] == "m" ? .middle : .back))
            return true
        }
        if source.has(prefix: "{{", in: text) {
            return source.has(prefix: "{{< ", in: text) && source.find("}", in: text) == text.upperBound - 2
                || source.has(prefix: "{{%", in: text) && source.find("}", in: text) == text.upperBound - 2
        }
        let isAttributes =
            source[text.lowerBound + 1].isOne(of: ":#.%") || source.has("=\"", in: text)
            || source.equals("{frontmatter}", in: text)
        guard isAttributes, source.find("}", in: text) == text.upperBound - 1 else { return false }
        notes.attributes[index + 1] = source.string(text)
        omit(index, as: source.has("title=", in: text) ? .heading : .markup)
        return true
    }

    private func isModuleStatement(_ line: Range<Int>) -> Bool {
        source.has(prefix: "import ", in: line) && (source.has(" from '", in: line) || source.has(" from \"", in: line))
            || source.has(prefix: "export const ", in: line)
    }

    private mutating func rewriteTableLine(_ line: Range<Int>, index: Int) -> Bool {
        guard source.find("|", in: line) != nil else { return false }
        let start = source.skip(in: line) { $0.isOne(of: "> \t") }
        var text = source.trimmed(start..<line.upperBound)
        let isHeader = !isInTable && index + 1 < lines.count && isDelimiterRow(lines[index + 1])
        // kramdown also has tables with no header.
        guard isInTable || isHeader || source.has(prefix: "|", in: text) && notes.numbersSections else { return false }
        isInTable = true
        output.append(source, line.lowerBound..<start)
        if isDelimiterRow(text) {
            output.append(Sentinel.paragraphBreak)
            return true
        }
        output.append(isHeader ? Sentinel.headerRowStart : Sentinel.rowStart)
        if source.has(prefix: "|", in: text) { text = text.dropFirst() }
        if source.has(suffix: "|", in: text), !source.has(suffix: "\\|", in: text) { text = text.dropLast() }
        output.append(.space)
        for position in text where !source.has(prefix: "\\|", in: position..<text.upperBound) {
            // The spaces keep emphasis at a cell's edge flanked as it was.
            if source[position] == "|" && source[position - 1] != "\\" {
                output += [.space, Sentinel.cellBreak, .space]
            } else {
                output.append(source[position])
            }
        }
        return true
    }

    private func isDelimiterRow(_ line: Range<Int>) -> Bool {
        source.skip(in: line) { $0.isBlank || $0.isOne(of: "|-:=+>") } == line.upperBound && source.has("|", in: line)
            && (source.has("-", in: line) || source.has("=", in: line))
    }

    private mutating func omit(_ index: Int, as reason: Exclusion.Reason) {
        notes.omissions.append(Omission(lines: index + 1...index + 1, reason: reason))
    }
}
