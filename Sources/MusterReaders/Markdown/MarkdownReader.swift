import MusterModel

/// Reads Markdown: CommonMark, the dialects that specifications are written in, and conversions from PDF.
struct MarkdownReader {
    private struct SectionStart {
        var number: String?
        var title: String
        var level: Int
        var line: Int
        var anchor: String?
    }

    private let notes: DialectNotes
    private let blocks: [MarkdownBlock]
    private let figures: MarkdownCaptions
    private var builder: DocumentBuilder
    private var anchors = AutomaticAnchors()
    private var dialects: InlineDialects
    /// By the index of the block that each stands at or before.
    private var sectionStarts: [Int: SectionStart] = [:]

    static func read(_ source: [UInt8]) throws(Diagnostic) -> Document {
        let (commonMark, notes) = try DialectPass.run(source)
        var parser = MarkdownBlockParser(notes: notes)
        try parser.parse(commonMark)
        var builder = DocumentBuilder(capacity: source.count)
        builder.document.name = notes.frontMatter.name
        builder.document.title = notes.frontMatter.title
        builder.document.omissions = notes.omissions + parser.omissions
        builder.document.warnings = notes.warnings + parser.warnings
        var blocks = parser.blocks
        WrappedCells.join(in: &blocks)
        if !notes.numbersSections {
            let repairs = ConversionRepairs(blocks, furnitureLines: notes.furnitureLines)
            blocks = repairs.blocks
            builder.document.omissions += repairs.omissions
            builder.document.warnings += repairs.warnings
        }
        var reader = MarkdownReader(
            notes: notes, blocks: blocks, figures: MarkdownCaptions(blocks, notes: notes), builder: builder,
            dialects: InlineDialects(notes: notes))
        if notes.numbersSections { reader.countSections() } else { reader.takeWrittenNumbers() }
        try reader.writeBlocks(limit: source.count + ReadingLimits.entityExpansion)
        reader.builder.document.omissions += reader.dialects.omissions
        return reader.builder.document
    }

    /// Numbers the sections as the tool chain will, and labels what references can point to.
    private mutating func countSections() {
        var counter = SectionCounter()
        var parts = notes.parts[...]
        var isInFront = parts.contains { if case .middle = $0.part { true } else { false } }
        var unnumberedLevel = Int.max
        for caption in figures.captions {
            if let anchor = caption.anchor {
                dialects.references.targets[anchor] = .init(
                    label: caption.label, title: String(caption.title.prefix(200)))
            }
        }
        for (index, block) in blocks.enumerated() {
            while !parts.isEmpty, parts[parts.startIndex].line < block.passage.firstLine {
                let next = parts.removeFirst()
                switch next.part {
                case .front(let title):
                    isInFront = true
                    sectionStarts[index] = SectionStart(number: nil, title: title, level: 1, line: next.line)
                case .middle:
                    isInFront = false
                    counter.resumeBody()
                case .back:
                    isInFront = false
                    counter.startAppendices()
                }
            }
            guard case .heading(let level) = block.kind else { continue }
            let (title, inline) = BlockAttributes.split(block.passage.string)
            let below =
                notes.attributes[block.passage.lastLine + 1] ?? notes.attributes[block.passage.lastLine + 2] ?? ""
            // kramdown's attributes close the block before, where there is one that near.
            let closesPrevious = index > 0 && blocks[index - 1].passage.lastLine + 2 >= block.passage.firstLine
            let above =
                notes.attributes[block.passage.firstLine - 1].flatMap {
                    $0.hasPrefix("{:") && closesPrevious ? nil : $0
                } ?? ""
            let attributes = above.isEmpty && below.isEmpty ? inline : inline + " " + above + " " + below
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
            let anchor = BlockAttributes(attributes).anchor ?? anchors.next(for: title, asGitHub: false)
            sectionStarts[index] = SectionStart(
                number: number, title: title, level: level, line: block.passage.firstLine, anchor: anchor)
            guard dialects.references.targets[anchor] == nil else { continue }
            let name = title.utf8.count <= 200 ? title : String(title.prefix(200))
            dialects.references.targets[anchor] = .init(
                label: number.map(SectionCounter.citation) ?? "\"\(name)\"", title: name)
        }
    }

    private mutating func takeWrittenNumbers() {
        var titleIndex: Int?
        var lastNumbered: (marks: Int, level: Int) = (0, 0)
        for (index, block) in blocks.enumerated() {
            guard case .heading(let level) = block.kind else { continue }
            let (title, attributes) = BlockAttributes.split(block.passage.string)
            let anchor = BlockAttributes(attributes).anchor ?? anchors.next(for: title, asGitHub: true)
            let line = block.passage.firstLine
            let text = Array(title.utf8)
            // OASIS sets captions as headings, and the text after one is still its section's.
            if level > 3, LooseCaption(text) != nil { continue }
            if let heading = NumberedHeading(text, text.indices) {
                // Converters mark headings at any level, so the number tells the depth.
                sectionStarts[index] = SectionStart(
                    number: heading.number, title: text.string(heading.title), level: heading.path.count + 1,
                    line: line, anchor: anchor)
                lastNumbered = (level, heading.path.count + 1)
            } else {
                if sectionStarts.isEmpty && level == 1 { titleIndex = index }
                // Its marks count from the numbered heading before it, but only more of them put it deeper than written.
                let relative = lastNumbered.level + level - lastNumbered.marks
                let depth = level > lastNumbered.marks ? relative : min(level, max(2, relative))
                sectionStarts[index] = SectionStart(number: nil, title: title, level: depth, line: line, anchor: anchor)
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

    /// - Parameter limit: The size past which references and entities must not swell the text.
    private mutating func writeBlocks(limit: Int) throws(Diagnostic) {
        var nextCaption = 0
        var upcomingSections = sectionStarts.keys.sorted()[...]
        var firstOfFigure = 0
        for index in blocks.indices {
            if index == upcomingSections.first, let start = sectionStarts[upcomingSections.removeFirst()] {
                builder.openSection(
                    number: start.number, title: start.title, level: start.level, line: start.line, anchor: start.anchor
                )
            }
            let block = blocks[index]
            guard case .text(let kind) = block.kind, !isCaption(index) else {
                builder.omit(lines: block.passage.firstLine, block.passage.lastLine, as: .heading)
                continue
            }
            let figure = nextCaption < figures.captions.count ? figures.captions[nextCaption].blocks : 0..<0
            if figure.first == index { firstOfFigure = builder.document.blocks.count }
            var passage = block.passage
            if notes.commentLines.contains(passage.firstLine) {
                builder.omit(lines: passage.firstLine, passage.lastLine, as: .comment)
                passage.removeAll()
            }
            if kind != .code { try dialects.resolve(in: &passage, room: limit - builder.document.text.count) }
            builder.itemLabel = block.label
            builder.add(passage, as: kind, depth: block.depth, column: block.column)
            if figure.last == index {
                let caption = figures.captions[nextCaption]
                nextCaption += 1
                builder.caption(from: firstOfFigure, label: caption.label, title: caption.title, anchor: caption.anchor)
            }
        }
    }

    /// mmark also captions a picture, which is no block.
    private func isCaption(_ index: Int) -> Bool {
        if figures.paragraphs.contains(index) { return true }
        let text = blocks[index].passage.bytes
        let hasNoNumber =
            text.has(prefix: "Figure: ", in: text.indices) || text.has(prefix: "Table: ", in: text.indices)
        return notes.numbersSections && hasNoNumber
    }
}
