import MusterModel

/// Writes the Markdown blocks of a Bikeshed or ReSpec source as HTML, line for line. Unlike CommonMark, both read
/// Markdown inside HTML elements, and take no indented text for code.
struct MarkdownInHTML {
    private(set) var html: [UInt8] = []
    private let source: [UInt8]
    private let rankOfOneHash: Int
    private var lists: [(indent: Int, name: String, entry: String)] = []
    private var followsBlankLine = true

    init(_ source: [UInt8], rankOfOneHash: Int) {
        (self.source, self.rankOfOneHash) = (source, rankOfOneHash)
        html.reserveCapacity(source.count + source.count / 8)
        var start = 0
        while start < source.count {
            start = read(start..<endOfLine(from: start)) + 1
            html.append(.lineFeed)
        }
    }

    /// A tag, a comment or an element of code belongs to the line on which it starts.
    private func endOfLine(from start: Int) -> Int {
        var position = start
        while let hit = source.firstIndex(
            in: position..<source.count, matching: { here, _ in here .== "<" .| here .== .lineFeed })
        {
            if source[hit] == "\n" { return hit }
            position = hit + 1
            if source.has(prefix: "<!--", in: hit..<source.count) {
                position = source.endOfComment(at: hit) ?? source.count
            }
            guard let tag = HTMLTag(source, at: hit) else { continue }
            let isOpaque = !tag.isClosing && Shorthands.opaque.contains(tag.name)
            position = isOpaque ? tag.closing(in: source)?.upperBound ?? source.count : tag.range.upperBound
        }
        return source.count
    }

    /// Returns where the last line that it took ends.
    private mutating func read(_ line: Range<Int>) -> Int {
        let text = source.trimmed(line)
        defer { followsBlankLine = text.isEmpty }
        guard !text.isEmpty else { return line.upperBound }
        let indent = source[line.lowerBound..<text.lowerBound].reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
        let hashes = source.skip(in: text) { $0 == "#" } - text.lowerBound
        if (1...6).contains(hashes), source[orZero: text.lowerBound + hashes].isOne(of: " \t") {
            writeHeading(text.dropFirst(hashes), rank: hashes + rankOfOneHash - 1)
        } else if let (name, entry, content) = marker(of: text) {
            openEntry(entry, inList: name, indent: indent)
            html.append(source, content..<line.upperBound)
        } else if let (rank, end) = underline(after: line) {
            writeHeading(text, rank: rank)
            html.append(.lineFeed)
            return end
        } else {
            let tag = HTMLTag(source, at: text.lowerBound)
            if followsBlankLine || tag.map({ HTMLName($0.name).isBlock }) == true {
                closeLists(indentedAtLeast: indent)
            }
            if followsBlankLine { html += "<hr>".utf8 }
            let isRule = text.count >= 3 && source[text].allSatisfy { $0.isOne(of: "-*_") }
            let isQuoted = source.has(prefix: "> ", in: text) || source.equals(">", in: text)
            if isRule || isQuoted && text.count == 1 {
                html += "<hr>".utf8
            } else {
                html.append(source, isQuoted ? text.dropFirst() : line)
            }
        }
        return line.upperBound
    }

    private func marker(of text: Range<Int>) -> (list: String, entry: String, content: Int)? {
        let end = source.skip(in: text) { !$0.isBlank }
        let sign = text.lowerBound..<end
        if source.equals("::", in: sign) { return ("dl", "dd", end) }
        if source.equals(":", in: sign) { return ("dl", "dt", end) }
        if sign.count == 1, source[sign.lowerBound].isOne(of: "*+-") { return ("ul", "li", end) }
        let isNumber =
            (2...4).contains(sign.count) && source[end - 1] == "." && source[sign.dropLast()].allSatisfy(\.isDigit)
        return isNumber && end < text.upperBound ? ("ol", "li", end) : nil
    }

    private func underline(after line: Range<Int>) -> (rank: Int, end: Int)? {
        guard followsBlankLine, line.upperBound < source.count else { return nil }
        let end = source.find("\n", in: line.upperBound + 1..<source.count) ?? source.count
        let rule = source.trimmed(line.upperBound..<end)
        guard rule.count >= 3, source[rule.lowerBound].isOne(of: "=-"),
            source[rule].allSatisfy({ $0 == source[rule.lowerBound] })
        else { return nil }
        return (rankOfOneHash + (source[rule.lowerBound] == "=" ? 0 : 1), end)
    }

    /// `Title ## {#anchor}`
    private mutating func writeHeading(_ text: Range<Int>, rank: Int) {
        closeLists(indentedAtLeast: 0)
        var title = text
        html += "<h\(min(rank, 6))".utf8
        if source.has(suffix: "}", in: text), let brace = source.find(text: "{#", in: text) {
            html += Array(" id=\"".utf8) + source.escapingMarkup(brace + 2..<text.upperBound - 1) + "\"".utf8
            title = source.trimmed(text.lowerBound..<brace)
        }
        let end = source.skipBack(in: title) { $0 == "#" }
        html.append(UInt8(ascii: ">"))
        html.append(source, source[orZero: end - 1].isBlank ? title.lowerBound..<end : title)
        html += "</h\(min(rank, 6))>".utf8
    }

    private mutating func openEntry(_ entry: String, inList name: String, indent: Int) {
        closeLists(indentedAtLeast: indent + 1)
        if let last = lists.last, last.indent == indent, last.name != name { closeLists(indentedAtLeast: indent) }
        if let last = lists.last, last.indent == indent {
            html += "</\(last.entry)>".utf8
            lists.removeLast()
        } else {
            html += "<\(name)>".utf8
        }
        lists.append((indent, name, entry))
        html += "<\(entry)>".utf8
    }

    private mutating func closeLists(indentedAtLeast indent: Int) {
        while let last = lists.last, last.indent >= indent {
            html += "</\(last.entry)></\(last.name)>".utf8
            lists.removeLast()
        }
    }
}
