import MusterModel

extension HTMLReader: FormatReader {
    static func recognizes(_ source: [UInt8]) -> Bool {
        if BikeshedMetadata(source) != nil { return true }
        var rest = source.trimmed(source.indices)
        var isXML = false
        // Markdown too may open with a comment or a tag.
        while source.has(prefix: "<!--", in: rest) || source.has(prefix: "<?", in: rest) {
            let isComment = source[rest.lowerBound + 1] == "!"
            guard
                let end = isComment
                    ? source.endOfComment(at: rest.lowerBound) : source.find(">", in: rest).map({ $0 + 1 })
            else { return false }
            isXML = isXML || !isComment
            rest = source.trimmed(end..<rest.upperBound)
        }
        guard source.has(prefix: "<", in: rest) else { return false }
        let tag = rest.dropFirst()
        if source.has(caselessPrefix: "!doctype", in: tag) {
            return source.has(caselessPrefix: "html", in: source.trimmed(tag.dropFirst(8)))
        }
        let name = source.string(tag.lowerBound..<source.skip(in: tag) { $0.isLetterOrDigit || $0.isOne(of: ":-_") })
            .lowercased()
        if ["html", "head", "body"].contains(name) { return true }
        // The RFC Editor's pages of older RFCs are bare <pre> elements.
        let isElement = MarkupTag.isHTML(name) && name != "svg" || ["meta", "title", "link"].contains(name)
        return isElement && !isXML && source.has(suffix: ">", in: rest) && !source.has("\n#", in: rest)
    }

    static func read(_ input: ReaderInput) throws(Diagnostic) -> Document {
        var source = try protectingQuotes(in: input)
        let metadata = BikeshedMetadata(source)
        let dialect = metadata != nil ? HTMLDialect.bikeshed : HTMLDialect(source)
        if dialect != .published {
            let readsMarkdown = dialect != .respec
            source = Shorthands(source, readsMarkdown: readsMarkdown, macros: metadata?.macros ?? [:]).html
            if readsMarkdown { source = MarkdownInHTML(source, rankOfOneHash: dialect == .bikeshed ? 2 : 1).html }
        }
        let page = try HTMLSource(source)
        let tree = try HTMLTreeParser.parse(page.html)
        var document =
            try PreformattedPage(tree).map { page throws(Diagnostic) in try TextReader.read(page.text) }
            ?? read(tree, dialect: dialect)
        if let metadata { document.title = metadata.title ?? document.title }
        document.omissions += page.omissions
        document.warnings = (document.warnings + page.warnings).sorted { $0.line < $1.line }
        return document
    }

    /// Cleaning straightens curly quotation marks, and in an attribute a straight one would end the value.
    private static func protectingQuotes(in input: ReaderInput) throws(Diagnostic) -> [UInt8] {
        let bytes = input.unicode.bytes
        var protected: [UInt8] = []
        var (copied, position, isInTag) = (0, 0, false)
        while let hit = TextCleaner.nextFoldable(in: bytes, from: position) {
            let bracket = bytes.skipBack(in: position..<hit) { $0 != "<" && $0 != ">" }
            if bracket > position { isInTag = bytes[bracket - 1] == "<" && bytes[bracket].isLetter }
            position = bytes.skip(in: hit + 1..<bytes.count) { bytes[hit] >= 0xC2 && !$0.startsScalar }
            guard isInTag, let plain = try? TextCleaner.clean(Array(bytes[hit..<position])), plain.count == 1,
                plain[0].isOne(of: "\"'")
            else { continue }
            protected.append(bytes, copied..<hit)
            protected += "&#\(plain[0]);".utf8
            copied = position
        }
        return copied == 0 ? input.source : try TextCleaner.clean(protected + bytes[copied...])
    }
}

extension Document {
    package var isHTML: Bool { HTMLReader.recognizes(source) }
}
