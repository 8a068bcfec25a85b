import MusterModel

/// One document made of several files' documents, each under a section of its own.
package struct JoinedDocument: Sendable {
    package private(set) var document: Document = Document()
    package private(set) var files: FileMap = FileMap()
    private var lineCount = 0

    package init() {}

    /// A folder has no name or title of its own, unless one file includes all the others.
    package mutating func name(_ name: String, title: String) { (document.name, document.title) = (name, title) }

    /// - Parameter lines: Where the part's own lines come from, which is more than its file where it includes others.
    package mutating func append(_ part: Document, of file: String, lines: FileMap) {
        var part = part
        Self.giveOneRoot(to: &part, titled: part.title.isEmpty ? file : part.title)
        let (offset, firstSection, firstBlock) = (document.text.count, document.sections.count, document.blocks.count)
        let before = lineCount
        func shifted(_ range: Range<Int>, by shift: Int) -> Range<Int> {
            range.lowerBound + shift..<range.upperBound + shift
        }

        document.text += part.text
        document.lines.append(part.lines, afterOffset: offset, line: before)
        document.spans += part.spans.map { Span($0.kind, shifted($0.range, by: offset)) }
        document.marks += part.marks.map { Mark(name: $0.name, range: shifted($0.range, by: offset)) }
        for var section in part.sections {
            (section.parent, section.line) = (section.parent.map { $0 + firstSection }, section.line + before)
            document.sections.append(section)
        }
        for var block in part.blocks {
            (block.range, block.section) = (shifted(block.range, by: offset), block.section.map { $0 + firstSection })
            document.blocks.append(block)
        }
        for var caption in part.captions {
            caption.blocks = shifted(caption.blocks, by: firstBlock)
            document.captions.append(caption)
        }
        for var omission in part.omissions {
            omission.lines = omission.lines.lowerBound + before...omission.lines.upperBound + before
            document.omissions.append(omission)
        }
        for var warning in part.warnings {
            warning.line += before
            document.warnings.append(warning)
        }
        files.append(lines, after: before)
        appendSource(of: part)
    }

    /// The source has to stay line for line with the blocks, also for a format whose lines are not its file's.
    private mutating func appendSource(of part: Document) {
        let breaks = part.source.count(of: "\n")
        let length = max(breaks, part.lines.lastLine) + 1
        document.source += part.source
        document.source += repeatElement(.lineFeed, count: length - breaks)
        lineCount += length
    }

    /// Without one, a file's first paragraphs would be in no section, and its "Introduction" like any other's.
    private static func giveOneRoot(to part: inout Document, titled title: String) {
        let hasOneRoot = part.sections.count { $0.parent == nil } == 1 && part.blocks.allSatisfy { $0.section != nil }
        guard !hasOneRoot else { return }
        for index in part.sections.indices { part.sections[index].parent = (part.sections[index].parent ?? -1) + 1 }
        for index in part.blocks.indices { part.blocks[index].section = (part.blocks[index].section ?? -1) + 1 }
        // A heading that is the file's title already would else stand twice in every path.
        let repeatsTitle = part.sections.first?.title == title
        part.sections.insert(Section(number: nil, title: repeatsTitle ? "" : title), at: 0)
    }
}
