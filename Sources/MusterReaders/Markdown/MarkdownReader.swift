import MusterModel

/// Reads Markdown: CommonMark, the dialects that specifications are written in, and conversions from PDF.
struct MarkdownReader {
    private struct SectionStart {
        var number: String?
        var title: String
        var level: Int
    }

    private let notes: DialectNotes
    private let blocks: [MarkdownBlock]
    private var builder: DocumentBuilder
    private var references = MarkdownReferences()
    /// By the index of the block that each stands at or before.
    private var sectionStarts: [Int: SectionStart] = [:]

    static func read(_ source: [UInt8]) throws(Diagnostic) -> Document {
        let (commonMark, notes) = try DialectPass.run(source)
        var parser = MarkdownBlockParser(definitionLines: notes.definitionLines)
        try parser.parse(commonMark)
        var builder = DocumentBuilder(capacity: source.count)
        builder.document.name = notes.frontMatter.name
        builder.document.title = notes.frontMatter.title
        builder.document.omissions = notes.omissions + parser.omissions
        builder.document.warnings = notes.warnings + parser.warnings
        var blocks = parser.blocks
        if !notes.numbersSections {
            let repairs = ConversionRepairs(blocks, furnitureLines: notes.furnitureLines)
            blocks = repairs.blocks
            builder.document.omissions += repairs.omissions
            builder.document.warnings += repairs.warnings
        }
        var reader = MarkdownReader(notes: notes, blocks: blocks, builder: builder)
        if notes.numbersSections { reader.countSections() } else { reader.takeWrittenNumbers() }
        reader.writeBlocks()
        return reader.builder.document
    }

    /// Numbers the sections as the tool chain will, and labels what references can point to.
    private mutating func countSections() {
        references.readsMmark = !notes.frontMatter.isYAML || !notes.frontMatter.isDraftSource
        var counter = SectionCounter()
        var parts = notes.parts[...]
        var isInFront = parts.contains { if case .middle = $0.part { true } else { false } }
        var unnumberedLevel = Int.max
        var captions = (figures: 0, tables: 0)
        for (index, block) in blocks.enumerated() {
            while let next = parts.first, next.line < block.passage.firstLine {
                switch parts.removeFirst().part {
                case .front(let title):
                    isInFront = true
                    sectionStarts[index] = SectionStart(number: nil, title: title, level: 1)
                case .middle: isInFront = false
                case .back:
                    isInFront = false
                    counter.startAppendices()
                }
            }
            guard case .heading(let level) = block.kind else {
                label(figureOrTable: block, captions: &captions)
                continue
            }
            let (title, inline) = Self.splitAttributes(block.passage.string)
            let below =
                notes.attributes[block.passage.lastLine + 1] ?? notes.attributes[block.passage.lastLine + 2] ?? ""
            // kramdown's attributes close the block before, where there is one that near.
            let closesPrevious = index > 0 && blocks[index - 1].passage.lastLine + 2 >= block.passage.firstLine
            let above =
                notes.attributes[block.passage.firstLine - 1].flatMap {
                    $0.hasPrefix("{:") && closesPrevious ? nil : $0
                } ?? ""
            let attributes = inline + " " + above + " " + below
            let words =
                attributes.utf8.count > inline.utf8.count + 2 || inline.utf8.contains(.space) || inline.hasPrefix("{.")
                ? attributes.plainWords : []
            if level <= unnumberedLevel { unnumberedLevel = .max }
            if isInFront || words.contains("unnumbered")
                || zip(words, words.dropFirst()).contains(where: { $0 == "numbered" && ["false", "no"].contains($1) })
            {
                unnumberedLevel = min(unnumberedLevel, level)
            }
            let number = unnumberedLevel == .max ? counter.next(level: level) : nil
            sectionStarts[index] = SectionStart(number: number, title: title, level: level)
            let anchor = Self.anchor(in: attributes) ?? Self.automaticAnchor(title)
            references.labels[anchor] =
                references.labels[anchor] ?? number.map(SectionCounter.citation) ?? "\"\(title.prefix(200))\""
        }
    }

    private mutating func label(figureOrTable block: MarkdownBlock, captions: inout (figures: Int, tables: Int)) {
        guard block.kind == .text(.code) || block.kind == .text(.cell) && block.column == 0 else { return }
        let lines = [block.passage.lastLine + 1, block.passage.firstLine - 2]
        guard let anchor = lines.compactMap({ notes.attributes[$0].flatMap(Self.anchor) }).first,
            references.labels[anchor] == nil
        else { return }
        if block.kind == .text(.code) { captions.figures += 1 } else { captions.tables += 1 }
        references.labels[anchor] =
            block.kind == .text(.code) ? "Figure \(captions.figures)" : "Table \(captions.tables)"
    }

    private mutating func takeWrittenNumbers() {
        var titleIndex: Int?
        for (index, block) in blocks.enumerated() {
            guard case .heading(let level) = block.kind else { continue }
            let title = Self.splitAttributes(block.passage.string).title
            let text = Array(title.utf8)
            if let heading = NumberedHeading(text, text.indices) {
                // Converters mark headings at any level, so the number tells the depth.
                sectionStarts[index] = SectionStart(
                    number: heading.number, title: text.string(heading.title), level: heading.path.count + 1)
            } else {
                if sectionStarts.isEmpty && level == 1 { titleIndex = index }
                sectionStarts[index] = SectionStart(number: nil, title: title, level: level)
            }
        }
        let opening = blocks.prefix(12).prefix { $0.passage.bytes.count < 160 }
        let named = opening.lazy.compactMap { block in
            DocumentName.draft(in: block.passage.bytes, block.passage.bytes.indices).map {
                (name: $0, line: block.passage.string)
            }
        }.first
        if builder.document.title.isEmpty {
            builder.document.title =
                titleIndex.flatMap { sectionStarts[$0]?.title } ?? named.map {
                    $0.line.split(separator: " ").filter { !$0.hasPrefix("draft-") }.joined(separator: " ")
                } ?? ""
        }
        if builder.document.name.isEmpty {
            builder.document.name = DocumentName.rfc(inTitle: builder.document.title) ?? named?.name ?? ""
        }
    }

    private mutating func writeBlocks() {
        for (index, block) in blocks.enumerated() {
            if let start = sectionStarts[index] {
                builder.openSection(number: start.number, title: start.title, level: start.level)
            }
            let text = block.passage.bytes
            let isCaption =
                notes.numbersSections
                && (text.has(prefix: "Figure: ", in: text.indices) || text.has(prefix: "Table: ", in: text.indices))
            guard case .text(let kind) = block.kind, !isCaption else {
                builder.omit(lines: block.passage.firstLine, block.passage.lastLine, as: .heading)
                continue
            }
            let passage = notes.numbersSections && kind != .code ? references.resolve(block.passage) : block.passage
            builder.add(passage, as: kind, depth: block.depth, column: block.column)
        }
    }

    /// Parts "Title {#anchor}".
    private static func splitAttributes(_ heading: String) -> (title: String, attributes: String) {
        let text = Array(heading.utf8)
        guard text.last == UInt8(ascii: "}"), let open = text.lastIndex(of: UInt8(ascii: "{")),
            text[open + 1].isOne(of: "#:.")
        else { return (heading, "") }
        let title = text.trimmed(0..<open)
        return (text.collapsedString(0..<text.skipBack(in: title) { $0 == "#" }), text.string(open..<text.count))
    }

    private static func anchor(in attributes: String) -> String? {
        let text = Array(attributes.utf8)
        guard let mark = text.find("#", in: text.indices) else { return nil }
        return text.string(mark + 1..<text.skip(in: mark + 1..<text.count) { !$0.isBlank && $0 != "}" })
    }

    /// The anchor that kramdown and mmark derive from a title.
    private static func automaticAnchor(_ title: String) -> String {
        let kept = Array(title.utf8).drop { !$0.isLetter }.filter { $0.isLetterOrDigit || $0.isOne(of: " -") }
        return String(decoding: kept.map { $0 == " " ? UInt8(ascii: "-") : $0.lowercasedLetter }, as: UTF8.self)
    }
}
