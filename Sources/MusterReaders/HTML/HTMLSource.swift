import MusterModel

/// A page made safe for libxml2, line for line. Before version 2.14 it knows only HTML 4: it leaks the text of scripts,
/// knows few entities, and leaves a `<section>` inside the paragraph before it.
struct HTMLSource {
    private(set) var html: [UInt8] = []
    private(set) var omissions: [Omission] = []
    private(set) var warnings: [Diagnostic] = []
    private let source: [UInt8]
    private var entities = HashedTable<[UInt8]>()
    /// Everything before this offset of the source is in `html`.
    private var copied = 0
    private var counted = (offset: 0, line: 1)

    init(_ source: [UInt8]) throws(Diagnostic) {
        self.source = source
        html.reserveCapacity(source.count + 1024)
        var position = 0
        while let hit = source.firstIndex(
            in: position..<source.count, matching: { here, _ in here .== "<" .| here .== "&" .| here .== 0x0C })
        {
            switch source[hit] {
            case "<": position = try readMarkup(at: hit)
            case "&": position = readEntity(at: hit)
            default: position = replace(hit..<hit + 1, with: " ".utf8)
            }
        }
        html.append(source, copied..<source.count)
    }

    /// Each of these returns the offset after what it has read.
    private mutating func readMarkup(at start: Int) throws(Diagnostic) -> Int {
        let rest = start..<source.count
        if let tag = HTMLTag(source, at: start) { return try read(tag) }
        if source.has(prefix: "<!--", in: rest) {
            let end = source.endOfComment(at: start)
            if end == nil { warnings.append(UnreadContent.neverClosed("comment", line: line(at: start))) }
            return remove(start..<(end ?? source.count), as: .comment)
        }
        if source.has(prefix: "<![CDATA[", in: rest) {
            let end = source.find(text: "]]>", in: rest) ?? source.count
            return replace(start..<min(end + 3, source.count), with: source.escapingMarkup(start + 9..<end))
        }
        // A doctype, a processing instruction, or a condition of Word's.
        if source[orZero: start + 1].isOne(of: "!?"), let end = source.find(">", in: rest.prefix(1000)) {
            return remove(start..<end + 1, as: .markup)
        }
        return replace(start..<start + 1, with: "&lt;".utf8)
    }

    private mutating func read(_ tag: HTMLTag) throws(Diagnostic) -> Int {
        let (start, end) = (tag.range.lowerBound, tag.range.upperBound)
        guard tag.isClosed else {
            warnings.append(UnreadContent.neverClosed("tag", line: line(at: start)))
            return remove(tag.range, as: .markup)
        }
        if tag.attributes > 0 { try checkAttributes(of: tag) }
        guard Self.special.contains(tag.name) else { return end }
        // libxml2 loses what follows the end of the body, which a browser shows.
        if tag.name == "body" || tag.name == "html" { return tag.isClosing ? remove(tag.range, as: .markup) : end }
        guard !tag.isClosing else { return end }
        guard Self.rawText.contains(tag.name) else {
            // A rule ends an open paragraph or head, as these elements should.
            replace(start..<start, with: "<hr>".utf8)
            return end
        }
        if source[end - 2] == "/" { return remove(tag.range, as: .markup) }
        let closing = tag.closing(in: source)
        if closing == nil { warnings.append(UnreadContent.neverClosed("element", line: line(at: start))) }
        let after = closing?.upperBound ?? source.count
        if tag.name == "script" || tag.name == "style" { return remove(start..<after, as: .script) }
        let attributes = source[source.skip(in: start + 1..<end) { $0.isLetter }..<end]
        let content = source.escapingMarkup(end..<(closing?.lowerBound ?? after))
        replace(start..<(closing?.lowerBound ?? after), with: Array("<pre".utf8) + attributes + content + "</pre>".utf8)
        return remove(copied..<after, as: .markup)
    }

    private static let rawText: WordSet = "script style xmp textarea"
    private static let special: WordSet =
        "script style xmp textarea body html section article aside nav main header footer figure figcaption details"

    private mutating func checkAttributes(of tag: HTMLTag) throws(Diagnostic) {
        // libxml2 compares each attribute with all before it.
        guard tag.attributes <= ReadingLimits.htmlAttributes else {
            throw .error(
                line: line(at: tag.range.lowerBound),
                "a tag has more than \(ReadingLimits.htmlAttributes) attributes, which is muster's limit")
        }
        guard source.hasKeyword(in: tag.range) else { return }
        let first = line(at: tag.range.lowerBound)
        omissions.append(Omission(lines: first...first + source.lineBreakCount(in: tag.range), reason: .markup))
        guard source.has("</", in: tag.range.dropFirst()) else { return }
        warnings.append(
            .warning(
                line: line(at: tag.range.lowerBound),
                "this tag holds text with a keyword, which is not read; is a quotation mark or a '>' missing?"))
    }

    private mutating func readEntity(at start: Int) -> Int {
        let name =
            start + 1..<source.skip(in: (start + 1..<source.count).prefix(40)) { $0.isLetterOrDigit || $0 == "#" }
        let isClosed = source[orZero: name.upperBound] == ";"
        let end = name.upperBound + (isClosed ? 1 : 0)
        let key = Word(keepingCaseOf: source, name)
        guard !name.isEmpty, isClosed || source[name.lowerBound] == "#" || Self.needNoSemicolon.contains(key) else {
            return replace(start..<start + 1, with: "&amp;".utf8)
        }
        if let known = entities[key.hash] { return replace(start..<end, with: known) }
        let characters = Self.characters(named: source.string(name)) ?? Array("&\(source.string(name));".utf8)
        let text = characters.escapingMarkup(characters.indices)
        entities[key.hash, default: text] = text
        return replace(start..<end, with: text)
    }

    private static let needNoSemicolon: WordSet = "amp lt gt quot nbsp copy reg"

    private static func characters(named name: String) -> [UInt8]? {
        var bytes: [UInt8]?
        if name.hasPrefix("#") {
            let isHexadecimal = name.hasPrefix("#x") || name.hasPrefix("#X")
            guard let code = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst()) else {
                return nil
            }
            // These numbers mean the characters of Windows-1252, which is how a byte that is not UTF-8 is read.
            let scalar: Unicode.Scalar = Unicode.Scalar(code) ?? "\u{FFFD}"
            bytes = (0x80..<0xA0).contains(code) ? [UInt8(code)] : Array(String(scalar).utf8)
        } else {
            bytes = NamedCharacter.text(of: name).map { Array($0.utf8) }
        }
        return bytes.flatMap { try? TextCleaner.clean($0.map { max($0, .space) }) }
    }

    @discardableResult
    private mutating func replace(_ range: Range<Int>, with text: some Sequence<UInt8>) -> Int {
        html.append(source, copied..<range.lowerBound)
        html.append(contentsOf: text)
        copied = range.upperBound
        return copied
    }

    /// A comment takes the place of the text, and holds its line feeds.
    private mutating func remove(_ range: Range<Int>, as reason: Exclusion.Reason) -> Int {
        let breaks = source.lineBreakCount(in: range)
        if source.hasKeyword(in: range) {
            let first = line(at: range.lowerBound)
            omissions.append(Omission(lines: first...first + breaks, reason: reason))
        }
        return replace(
            range,
            with: breaks == 0 ? [] : Array("<!--".utf8) + repeatElement(UInt8.lineFeed, count: breaks) + "-->".utf8)
    }

    /// Offsets must be asked for in rising order.
    private mutating func line(at offset: Int) -> Int {
        counted = (offset, counted.line + source.lineBreakCount(in: counted.offset..<offset))
        return counted.line
    }
}
