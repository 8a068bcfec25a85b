import MusterModel

/// Finds the places where a source says that another file's text belongs.
enum IncludeDirectives {
    typealias Found = (range: Range<Int>, target: String)

    /// In order. Those in a comment are left out.
    static func all(in text: [UInt8]) -> [Found] {
        var found: [Found] = []
        var comments: [Range<Int>] = []
        var entities: [String: String] = [:]
        var position = 0
        while let start = text.firstIndex(
            in: position..<text.count, matching: { here, _ in here .== "<" .| here .== "&" })
        {
            let rest = start..<text.count
            position = start + 1
            if text.has(prefix: "<!--", in: rest) {
                position = text.find(text: "-->", in: rest) ?? text.count
                comments.append(start..<position)
            } else if text[start] == "&" {
                let name = position..<text.skip(in: position..<text.count) { $0.isLetterOrDigit || $0.isOne(of: "._-") }
                guard text[orZero: name.upperBound] == ";", let target = entities[text.string(name)] else { continue }
                found.append((start..<name.upperBound + 1, target))
            } else if let close = text.find(">", in: rest.prefix(longestTag)) {
                let tag = start..<close + 1
                if let (name, target) = externalEntity(tag, in: text) { entities[name] = target }
                if let directive = directive(openedBy: tag, in: text) { found.append(directive) }
            }
        }
        found += inMarkdown(text).filter { directive in
            let after = comments.partitionPoint { $0.lowerBound > directive.range.lowerBound }
            return comments[..<after].last?.contains(directive.range.lowerBound) != true
        }
        return found.sorted { $0.range.lowerBound < $1.range.lowerBound }
    }

    /// kramdown-rfc's `{::include file}` and mmark's `{{file}}`, each on a line of its own.
    private static func inMarkdown(_ text: [UInt8]) -> [Found] {
        text.lineRanges().map(text.trimmed).compactMap { line in
            guard text.has(prefix: "{", in: line), text.has(suffix: "}", in: line) else { return nil }
            if text.has(prefix: "{::include", in: line) {
                let name = text.skip(in: line.dropLast()) { !$0.isBlank }..<line.upperBound - 1
                return (line, text.collapsedString(name))
            }
            guard text.has(prefix: "{{", in: line), text.has(suffix: "}}", in: line) else { return nil }
            return (line, text.collapsedString(line.dropFirst(2).dropLast(2)))
        }
    }

    /// `<!ENTITY terms SYSTEM "terms.xml">`
    private static func externalEntity(_ tag: Range<Int>, in text: [UInt8]) -> (name: String, target: String)? {
        guard text.has(prefix: "<!ENTITY", in: tag), let target = quoted(after: "SYSTEM", in: tag, of: text) else {
            return nil
        }
        let name = text.trimmed(tag.dropFirst("<!ENTITY".utf8.count))
        return (text.string(name.lowerBound..<text.skip(in: name) { !$0.isBlank }), target)
    }

    private static func directive(openedBy tag: Range<Int>, in text: [UInt8]) -> Found? {
        let after = (tag.upperBound..<text.count).prefix(longestTag)
        if text.has(prefix: "<?rfc", in: tag) { return quoted(after: "include=", in: tag, of: text).map { (tag, $0) } }
        // With parse="text", the file is an example, and no markup.
        if text.has(prefix: "<xi:include", in: tag), quoted(after: "parse=", in: tag, of: text) != "text" {
            let closing = text.has(suffix: "/>", in: tag) ? nil : text.find(text: "</xi:include>", in: after)
            let end = closing.map { $0 + "</xi:include>".utf8.count } ?? tag.upperBound
            return quoted(after: "href=", in: tag, of: text).map { (tag.lowerBound..<end, $0) }
        }
        // Bikeshed: <pre class=include> path: terms.bs </pre>
        if text.has(prefix: "<pre", in: tag), text.has("include", in: tag), !text.has("include-", in: tag),
            let end = text.find(text: "</pre>", in: after),
            let key = text.find(text: "path:", in: after.lowerBound..<end)
        {
            let path = key + "path:".utf8.count
            return (
                tag.lowerBound..<end + "</pre>".utf8.count,
                text.collapsedString(path..<text.skip(in: path..<end) { $0 != .lineFeed })
            )
        }
        // ReSpec fills the element, which stays.
        guard !text.has(prefix: "<pre", in: tag) else { return nil }
        return quoted(after: "data-include=", in: tag, of: text).map { (tag.upperBound..<tag.upperBound, $0) }
    }

    private static func quoted(after key: StaticString, in tag: Range<Int>, of text: [UInt8]) -> String? {
        guard let start = text.find(text: key, in: tag) else { return nil }
        let open = text.skip(in: start + key.utf8CodeUnitCount..<tag.upperBound) { $0.isBlank }
        guard open < tag.upperBound, text[open].isOne(of: "\"'") else { return nil }
        return text.string(open + 1..<text.skip(in: open + 1..<tag.upperBound) { $0 != text[open] })
    }

    /// Bounds the search from a "<" that opens no tag.
    private static let longestTag: Int = 1000
}
