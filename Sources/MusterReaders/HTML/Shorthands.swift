import MusterModel

/// Writes the inline shorthands of ReSpec and Bikeshed as the HTML that they stand for, line for line.
struct Shorthands {
    private(set) var html: [UInt8] = []
    private let source: [UInt8]
    private let readsMarkdown: Bool
    private let macros: [String: String]
    /// The second halves of the emphasis and the links that are open, with what takes their place.
    private var closings: [(range: Range<Int>, text: String)] = []

    /// How far a shorthand can reach. It bounds the search for the end of one that has none.
    private static let reach: Int = 400

    init(_ source: [UInt8], readsMarkdown: Bool, macros: [String: String]) {
        (self.source, self.readsMarkdown, self.macros) = (source, readsMarkdown, macros)
        html.reserveCapacity(source.count + source.count / 8)
        var position = 0
        while position < source.count {
            while let closing = closings.last, closing.range.lowerBound <= position {
                closings.removeLast()
                write(closing.text)
                guard closing.range.lowerBound == position else { continue }
                keepLines(of: closing.range)
                position = closing.range.upperBound
            }
            guard position < source.count else { break }
            if source[position].isOne(of: "<`~[{|*_\\"), let end = expand(at: position) {
                position = end
            } else {
                html.append(source[position])
                position += 1
            }
        }
    }

    /// Returns the offset after the shorthand, or nil where none starts.
    private mutating func expand(at start: Int) -> Int? {
        let rest = (start..<source.count).prefix(Self.reach)
        switch source[start] {
        case "<": return term(rest, "<{", "}>", asCode: true) ?? copyMarkup(at: start)
        case "`", "~": return fence(at: start) ?? codeSpan(rest)
        case "{": return term(rest, "{{", "}}", asCode: true)
        case "|": return variable(rest)
        case "[":
            return citation(rest) ?? term(rest, "[=", "=]", asCode: false) ?? term(rest, "[$", "$]", asCode: false)
                ?? term(rest, "[^", "^]", asCode: true) ?? term(rest, "[:", ":]", asCode: true) ?? link(rest)
                ?? macro(rest)
        case "\\":
            let escaped = source[orZero: start + 1]
            guard escaped == "[" || readsMarkdown && escaped.isOne(of: "*_`{|<#") else { return nil }
            write("&#\(escaped);")
            return start + 2
        default: return emphasis(rest)
        }
    }

    /// Nothing is a shorthand in a tag, a comment or an element that holds code.
    private mutating func copyMarkup(at start: Int) -> Int? {
        var end =
            source.has(prefix: "<!--", in: start..<source.count) ? source.endOfComment(at: start) ?? source.count : nil
        if let tag = HTMLTag(source, at: start) {
            let holdsCode = !tag.isClosing && (Self.opaque.contains(tag.name) || tag.name == "code")
            end = holdsCode ? tag.closing(in: source)?.upperBound ?? source.count : tag.range.upperBound
        }
        guard let end else { return nil }
        html.append(source, start..<end)
        return end
    }

    static let opaque: WordSet = "pre xmp script style"

    private mutating func fence(at start: Int) -> Int? {
        let mark = source[start]
        guard readsMarkdown, source[orZero: start + 1] == mark, source[orZero: start + 2] == mark, startsLine(start)
        else { return nil }
        let opening = source.find("\n", in: start..<source.count) ?? source.count
        let length = source.skip(in: start..<opening) { $0 == mark } - start
        guard !source[start + length..<opening].contains(mark) else { return nil }
        var end = opening
        while end < source.count {
            let next = source.find("\n", in: end + 1..<source.count) ?? source.count
            let line = source.trimmed(end..<next)
            if line.count >= length, source[line].allSatisfy({ $0 == mark }) {
                html += Array("<pre>".utf8) + source.escapingMarkup(opening..<end) + "\n</pre>".utf8
                return next
            }
            end = next
        }
        // With no end tag, the pass after this one warns of it.
        html += "<xmp>".utf8
        html.append(source, opening..<source.count)
        return source.count
    }

    private func startsLine(_ offset: Int) -> Bool {
        let start = source.skipBack(in: 0..<offset) { $0.isOne(of: " \t") }
        return start == 0 || source[start - 1] == "\n"
    }

    private mutating func codeSpan(_ rest: Range<Int>) -> Int? {
        let start = source.skip(in: rest.prefix(2)) { $0 == "`" }
        let marks = start - rest.lowerBound
        guard marks > 0, let end = source.find(text: marks == 1 ? "`" : "``", in: start..<rest.upperBound), end > start,
            isInOneParagraph(start..<end)
        else { return nil }
        // ReSpec sees a span after the browser has read its entities and tags, and Bikeshed before.
        html +=
            Array("<code>".utf8) + (readsMarkdown ? source.escapingMarkup(start..<end) : Array(source[start..<end]))
            + "</code>".utf8
        return end + marks
    }

    private func isInOneParagraph(_ range: Range<Int>) -> Bool {
        source.lineBreakCount(in: range) <= 4 && !source.has("\n\n", in: range) && !source.has("\n\r\n", in: range)
            && !source.has("</p>", in: range)
    }

    private func content(_ rest: Range<Int>, _ opening: StaticString, _ closing: StaticString) -> Range<Int>? {
        guard source.has(prefix: opening, in: rest) else { return nil }
        let start = rest.lowerBound + opening.utf8CodeUnitCount
        return source.find(text: closing, in: start..<rest.upperBound).flatMap {
            isInOneParagraph(start..<$0) && $0 > start ? start..<$0 : nil
        }
    }

    /// `[=term=]`, `[=scope/term|shown text=]`, `{{Interface/member}}`
    private mutating func term(_ rest: Range<Int>, _ opening: StaticString, _ closing: StaticString, asCode: Bool)
        -> Int?
    {
        guard let content = content(rest, opening, closing) else { return nil }
        let start = source.find("|", in: content).map { $0 + 1 } ?? source.skipBack(in: content) { $0 != "/" }
        let shown = source.trimmed(
            start..<(source.find(text: "!!", in: start..<content.upperBound) ?? content.upperBound))
        keepLines(of: content.lowerBound..<shown.lowerBound)
        if asCode { write("<code>") }
        html += source[shown].filter { $0 != "`" }
        if asCode { write("</code>") }
        keepLines(of: shown.upperBound..<content.upperBound)
        return content.upperBound + 2
    }

    /// `[[RFC9110]]`, `[[!RFC9110]]`, `[[[RFC9110]]]`, `[[#section]]`, `[[RFC9110#section|shown text]]`
    private mutating func citation(_ rest: Range<Int>) -> Int? {
        let expanded = content(rest, "[[[", "]]]")
        guard let content = expanded ?? content(rest, "[[", "]]") else { return nil }
        let bar = source.find("|", in: content)
        let target = source.trimmed(source.skip(in: content) { $0.isOne(of: "!?") }..<(bar ?? content.upperBound))
        guard !target.isEmpty, source[target].allSatisfy({ $0.isLetterOrDigit || $0.isOne(of: "#-_./+:") }) else {
            return nil
        }
        keepLines(of: content.lowerBound..<target.lowerBound)
        write("<a href=\"\(source.string(target))\">")
        keepLines(of: target.upperBound..<(bar ?? content.upperBound))
        if let bar {
            html.append(source, bar + 1..<content.upperBound)
        } else if source[target.lowerBound] != "#" {
            write("[\(source.string(target.lowerBound..<source.skip(in: target) { $0 != "#" }))]")
        }
        write("</a>")
        return content.upperBound + (expanded == nil ? 2 : 3)
    }

    private mutating func link(_ rest: Range<Int>) -> Int? {
        guard readsMarkdown, closings.count < 8, let text = content(rest, "[", "]"),
            let address = content(text.upperBound + 1..<rest.upperBound, "(", ")")
        else { return nil }
        let target = source.trimmed(address)
        html +=
            Array("<a href=\"".utf8)
            + source.escapingMarkup(target.lowerBound..<source.skip(in: target) { !$0.isBlank }) + "\">".utf8
        closings.append((text.upperBound..<address.upperBound + 1, "</a>"))
        return text.lowerBound
    }

    private mutating func macro(_ rest: Range<Int>) -> Int? {
        guard !macros.isEmpty, let name = content(rest.prefix(40), "[", "]"), let text = macros[source.string(name)]
        else { return nil }
        write(text)
        return name.upperBound + 1
    }

    /// `|request|` and `|request: Request|`
    private mutating func variable(_ rest: Range<Int>) -> Int? {
        guard !source[orZero: rest.lowerBound - 1].isLetterOrDigit, source[orZero: rest.lowerBound + 1].isLetter,
            let content = content(rest.prefix(60), "|", "|"), !source[content.upperBound - 1].isBlank,
            source[content].allSatisfy({ $0.isLetterOrDigit || $0.isOne(of: " _-:?") })
        else { return nil }
        html.append(source, content.lowerBound..<source.skip(in: content) { $0 != ":" })
        return content.upperBound + 1
    }

    private mutating func emphasis(_ rest: Range<Int>) -> Int? {
        let mark = source[rest.lowerBound]
        let start = source.skip(in: rest.prefix(3)) { $0 == mark }
        let opens = !source[orZero: rest.lowerBound - 1].isLetterOrDigit && !source[orZero: start].isBlank
        guard readsMarkdown, opens, closings.count < 8,
            let end = source.find(Unicode.Scalar(mark), in: start..<rest.upperBound)
        else { return nil }
        let closing = end..<source.skip(in: (end..<source.count).prefix(4)) { $0 == mark }
        let closes =
            closing.count == start - rest.lowerBound && !source[end - 1].isBlank
            && !source[orZero: closing.upperBound].isLetterOrDigit
        guard end > start, closes, isInOneParagraph(start..<end) else { return nil }
        // An element keeps a number in bold type from being taken for a list's.
        write("<em>")
        closings.append((closing, "</em>"))
        return start
    }

    private mutating func write(_ text: String) { html += text.utf8 }

    private mutating func keepLines(of dropped: Range<Int>) {
        let breaks = source.lineBreakCount(in: dropped)
        if breaks > 0 { write("<!--" + String(repeating: "\n", count: breaks) + "-->") }
    }
}
