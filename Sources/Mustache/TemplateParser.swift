/// A piece of a parsed template.
enum Node: Sendable {
    case text(ArraySlice<UInt8>)
    /// The path is empty for `{{.}}`.
    case variable(path: [VariableName], isEscaped: Bool)
    case section(path: [VariableName], isInverted: Bool, body: [Node], line: Int)
    case partial(name: String, indentation: [UInt8], line: Int)
}

struct TemplateParser {
    private struct Tag {
        /// The byte after the opening delimiter where that says what kind of tag this is, else a space.
        var sigil: Unicode.Scalar
        var content: String
        var range: Range<Int>
    }

    private let name: String
    private let source: [UInt8]
    private var cursor = 0
    private var line = 1
    private var opening = Array("{{".utf8)
    private var closing = Array("}}".utf8)

    static func parse(_ source: [UInt8], named name: String) throws(TemplateError) -> [Node] {
        var parser = TemplateParser(name: name, source: source)
        return try parser.nodes(inside: nil, depth: 0)
    }

    private init(name: String, source: [UInt8]) {
        self.name = name
        self.source = source
    }

    private mutating func nodes(inside section: (name: String, line: Int)?, depth: Int) throws(TemplateError) -> [Node]
    {
        guard depth <= Mustache.nestingLimit else {
            throw error("sections are nested more than \(Mustache.nestingLimit) deep", at: line)
        }
        var nodes: [Node] = []
        while let start = find(opening, from: cursor) {
            let tagLine = line + lineBreaks(in: cursor..<start)
            let tag = try tag(at: start, line: tagLine)
            let span = standaloneLine(around: tag) ?? tag.range
            if span.lowerBound > cursor { nodes.append(.text(source[cursor..<span.lowerBound])) }
            line += lineBreaks(in: cursor..<span.upperBound)
            cursor = span.upperBound
            let path = tag.content.split(separator: ".").map { VariableName(String($0)) }
            switch tag.sigil {
            case "!":
                break
            case "=":
                try setDelimiters(tag.content, line: tagLine)
            case ">":
                let indentation = Array(source[span.lowerBound..<start])
                nodes.append(.partial(name: tag.content, indentation: indentation, line: tagLine))
            case "#", "^":
                let body = try self.nodes(inside: (tag.content, tagLine), depth: depth + 1)
                nodes.append(.section(path: path, isInverted: tag.sigil == "^", body: body, line: tagLine))
            case "/":
                if tag.content == section?.name { return nodes }
                let open = section.map { "the open section is '\($0.name)', from line \($0.line)" } ?? "none is open"
                throw error("this closes the section '\(tag.content)', but \(open)", at: tagLine)
            default:
                nodes.append(.variable(path: path, isEscaped: tag.sigil == " "))
            }
        }
        if let section { throw error("the section '\(section.name)' is never closed", at: section.line) }
        return nodes + [.text(source[cursor...])]
    }

    private func tag(at start: Int, line: Int) throws(TemplateError) -> Tag {
        var contentStart = start + opening.count
        var sigil: Unicode.Scalar = " "
        if contentStart < source.count, "!=>#^/&{".utf8.contains(source[contentStart]) {
            sigil = Unicode.Scalar(source[contentStart])
            contentStart += 1
        }
        let end = Array((sigil == "{" ? "}" : sigil == "=" ? "=" : "").utf8) + closing
        guard let contentEnd = find(end, from: contentStart) else {
            throw error("the tag is never closed with '\(String(decoding: end, as: UTF8.self))'", at: line)
        }
        let words = source[contentStart..<contentEnd].split { $0 <= UInt8(ascii: " ") }
        guard words.count == 1 || sigil == "!" || sigil == "=" else {
            throw error("a tag must hold one name, and this holds \(words.count)", at: line)
        }
        let content = String(decoding: words.joined(separator: " ".utf8).map { $0 }, as: UTF8.self)
        return Tag(sigil: sigil, content: content, range: start..<contentEnd + end.count)
    }

    /// The whole line, where the tag stands alone on it and is of a kind that then leaves no trace of the line.
    private func standaloneLine(around tag: Tag) -> Range<Int>? {
        guard "!=>#^/".unicodeScalars.contains(tag.sigil) else { return nil }
        func isBlank(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }
        var (start, end) = (tag.range.lowerBound, tag.range.upperBound)
        while start > cursor, isBlank(source[start - 1]) { start -= 1 }
        while end < source.count, isBlank(source[end]) { end += 1 }
        guard start == 0 || source[start - 1] == UInt8(ascii: "\n") else { return nil }
        if end == source.count { return start..<end }
        return ["\n", "\r\n"].first { source[end...].starts(with: $0.utf8) }.map { start..<end + $0.utf8.count }
    }

    private mutating func setDelimiters(_ content: String, line: Int) throws(TemplateError) {
        let parts = content.utf8.split(separator: UInt8(ascii: " ")).map(Array.init)
        guard parts.count == 2, parts.allSatisfy({ $0.count <= 16 }) else {
            throw error("a delimiter tag needs two short delimiters, as in {{=<% %>=}}", at: line)
        }
        (opening, closing) = (parts[0], parts[1])
    }

    private func find(_ needle: [UInt8], from start: Int) -> Int? {
        var index = start
        while index + needle.count <= source.count {
            if source[index] == needle[0], source[index...].starts(with: needle) { return index }
            index += 1
        }
        return nil
    }

    private func lineBreaks(in range: Range<Int>) -> Int {
        source[range].count { $0 == UInt8(ascii: "\n") }
    }

    private func error(_ message: String, at line: Int) -> TemplateError {
        TemplateError(template: name, line: line, message: message)
    }
}
