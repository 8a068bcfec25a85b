import MusterModel

/// Takes out the inline markup that CommonMark does not know and cmark has left as text.
struct InlineDialects {
    var references: MarkdownReferences
    private(set) var omissions: [Omission] = []
    private let notes: DialectNotes
    // Of the passage at hand. A search for an end that has failed once is not made again.
    private var text: [UInt8] = []
    private var mayCloseStrike = true
    private var mayCloseComment = true
    private var lineMark = (offset: 0, line: 0)

    init(notes: DialectNotes) {
        self.notes = notes
        references = MarkdownReferences(frontMatter: notes.frontMatter)
    }

    /// - Parameter room: How many bytes the references and entities may come to.
    mutating func resolve(in passage: inout Passage, room: Int) throws(Diagnostic) {
        guard var start = Self.nextOpening(in: passage.bytes, from: 0) else { return }
        (text, mayCloseStrike, mayCloseComment, lineMark) = (passage.bytes, true, true, (0, passage.firstLine))
        var edits: [Passage.Edit] = []
        var added = 0
        while true {
            var position = start + 1
            if !passage.isInCode(start), let edit = edit(at: start, in: passage) {
                added += edit.text.utf8.count
                guard added <= room else { throw ReadingLimits.tooMuchExpansion(line: passage.firstLine) }
                edits.append(edit)
                position = edit.range.upperBound
                noteKeywords(lostTo: edit)
            }
            guard let next = Self.nextOpening(in: text, from: position) else { break }
            start = next
        }
        passage.apply(edits)
    }

    private static func nextOpening(in text: [UInt8], from start: Int) -> Int? {
        text.firstIndex(in: start..<text.count) { here, next in
            // Setting this bit turns `[` into `{` and `^` into `~`. All that can follow the `(` sorts before `)`.
            let folded = here | SIMD16<UInt8>(repeating: 0x20)
            return folded .== "{" .| folded .== "~" .| here .== "&" .| here .== "\\"
                .| (here .== "(" .& next .< UInt8(ascii: ")"))
        }
    }

    private mutating func edit(at start: Int, in passage: Passage) -> Passage.Edit? {
        let rest = start..<text.count
        if text.has(prefix: "~~", in: rest) { return struckOut(at: start, in: passage) }
        if text.has(prefix: "[^", in: rest) {
            return enclosed(at: start, by: 2, "]").flatMap {
                notes.footnotes.contains($0.body) ? Passage.Edit(range: $0.range) : nil
            }
        }
        if text.has(prefix: "[!", in: rest), start == 0 {
            let callout = enclosed(at: start, by: 2, "]")
            return callout.flatMap { $0.body.allSatisfy(\.isLetter) ? Passage.Edit(range: $0.range) : nil }
        }
        guard notes.numbersSections else { return nil }
        if text.has(prefix: "{{{", in: rest) {
            let person = enclosed(at: start, by: 3, "}}}")
            return person.map { Passage.Edit(range: $0.range, text: String($0.body.prefix { $0 != "}" })) }
        }
        if text.has(prefix: "{{", in: rest) { return enclosed(at: start, by: 2, "}}").map { references.kramdown($0) } }
        if text.has(prefix: "{::comment}", in: rest), let comment = comment(at: start) { return comment }
        if text.has(prefix: "{:", in: rest) {
            return enclosed(at: start, by: 2, "}").map { Passage.Edit(range: $0.range) }
        }
        if text.has(prefix: "[@", in: rest) { return enclosed(at: start, by: 1, "]").map(references.citations) }
        return notes.frontMatter.isKramdown ? kramdownEdit(at: start) : mmarkEdit(at: start)
    }

    private func kramdownEdit(at start: Int) -> Passage.Edit? {
        if text.has(prefix: "(((", in: start..<text.count) {
            return enclosed(at: start, by: 3, ")))").map { Passage.Edit(range: $0.range) }
        }
        guard text[start] == "&", text[orZero: start + 1].isLetter, let entity = enclosed(at: start, by: 1, ";") else {
            return nil
        }
        return notes.frontMatter.entities[entity.body].map { Passage.Edit(range: entity.range, text: $0) }
    }

    private func mmarkEdit(at start: Int) -> Passage.Edit? {
        let next = text[orZero: start + 1]
        switch text[start] {
        case "(" where next == "#": return enclosed(at: start, by: 2, ")").flatMap(references.mmark)
        // An entry for the index.
        case "(" where next == "!": return enclosed(at: start, by: 2, ")").map { Passage.Edit(range: $0.range) }
        case "\\" where next == " ": return Passage.Edit(range: start..<start + 1)
        case "^", "~":
            let end = text.skip(in: (start + 1..<text.count).prefix(40)) { !$0.isBlank && $0 != text[start] }
            let followsBase = !text[orZero: start - 1].isBlank
            guard followsBase, end > start + 1, text[orZero: end] == text[start] else { return nil }
            let content = text.string(start + 1..<end)
            if text[start] == "~" {
                return text[orZero: end + 1].isDigit ? nil : Passage.Edit(range: start..<end + 1, text: "_" + content)
            }
            let exponent = Superscript.needsParentheses(text, start + 1..<end) ? "(\(content))" : content
            return Passage.Edit(range: start..<end + 1, text: "^" + exponent, span: .superscript)
        default: return nil
        }
    }

    private func enclosed(at start: Int, by opening: Int, _ closer: StaticString) -> MarkdownReferences.Written? {
        text.find(text: closer, in: (start + opening..<text.count).prefix(200)).map { close in
            (start..<close + closer.utf8CodeUnitCount, text.collapsedString(start + opening..<close))
        }
    }

    /// GitHub's `~~text~~`, which has two tildes on each side, and no blank inside them.
    private mutating func struckOut(at start: Int, in passage: Passage) -> Passage.Edit? {
        let first = text[orZero: start + 2]
        guard mayCloseStrike, text[orZero: start - 1] != "~", first != "~", !first.isBlank else { return nil }
        var position = start + 3
        while let close = text.find(text: "~~", in: position..<text.count) {
            position = text.skip(in: close..<text.count) { $0 == "~" }
            guard position == close + 2, !text[close - 1].isBlank, !passage.isInCode(close) else { continue }
            return Passage.Edit(range: start..<position, span: .struckOut(text.collapsedString(start + 2..<close)))
        }
        mayCloseStrike = false
        return nil
    }

    private mutating func comment(at start: Int) -> Passage.Edit? {
        guard mayCloseComment, let close = text.find(text: "{:/", in: start..<text.count),
            let end = text.find("}", in: close..<text.count)
        else {
            mayCloseComment = false
            return nil
        }
        return Passage.Edit(range: start..<end + 1)
    }

    private mutating func noteKeywords(lostTo edit: Passage.Edit) {
        if case .struckOut = edit.span { return }
        guard text.hasKeyword(in: edit.range) else { return }
        lineMark = (
            edit.range.lowerBound, lineMark.line + text.lineBreakCount(in: lineMark.offset..<edit.range.lowerBound)
        )
        let reason: Exclusion.Reason = text.has(prefix: "{::comment}", in: edit.range) ? .comment : .markup
        omissions.append(
            Omission(lines: lineMark.line...lineMark.line + text.lineBreakCount(in: edit.range), reason: reason))
    }
}
