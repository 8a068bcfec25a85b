import MusterModel

/// Finds the figures and tables among Markdown's blocks, with the captions that each dialect gives them.
struct MarkdownCaptions {
    /// Their ranges are indices of the Markdown blocks.
    private(set) var captions: [Caption] = []
    /// The indices of the paragraphs that are captions.
    private(set) var paragraphs: Set<Int> = []
    private let blocks: [MarkdownBlock]
    private let notes: DialectNotes
    private var counts = (figures: 0, tables: 0)

    init(_ blocks: [MarkdownBlock], notes: DialectNotes) {
        self.blocks = blocks
        self.notes = notes
        var start = 0
        while start < blocks.count {
            var end = start + 1
            while blocks[start].kind.isCell, end < blocks.count, blocks[end].kind.isCell, !startsTable(end) { end += 1 }
            if blocks[start].kind.isCell || blocks[start].kind.isCode {
                if !takeWritten(for: start..<end), notes.numbersSections { number(start..<end) }
            }
            start = end
        }
    }

    private func startsTable(_ index: Int) -> Bool {
        let followsBody = blocks[index].kind == .text(.headerCell) && blocks[index - 1].kind == .text(.cell)
        // A row's last cell can end on the next row's line, and then the attributes are below both.
        let below = blocks[index - 1].passage.lastLine + 1
        let followsAttributes = notes.attributes[below] != nil && below < blocks[index].passage.firstLine
        return blocks[index].column == 0 && (followsBody || followsAttributes)
    }

    private func paragraph(_ index: Int) -> [UInt8]? {
        guard blocks.indices.contains(index), blocks[index].kind == .text(.paragraph), !paragraphs.contains(index)
        else { return nil }
        return blocks[index].passage.bytes
    }

    /// "Figure 3: Title" under the figure, or else over it.
    private mutating func takeWritten(for figure: Range<Int>) -> Bool {
        for index in [figure.upperBound, figure.lowerBound - 1] {
            guard let text = paragraph(index), let written = WrittenCaption(text, text.trimmed(text.indices)) else {
                continue
            }
            // A table's caption between a figure and a table is the table's.
            let next = blocks.indices.contains(index + 1) ? blocks[index + 1] : nil
            if index == figure.upperBound, written.isOfTable, !blocks[index - 1].kind.isCell, next?.kind.isCell == true
            {
                continue
            }
            captions.append(Caption(label: written.label, title: written.title, blocks: figure))
            paragraphs.insert(index)
            return true
        }
        return false
    }

    /// The tool chains number every table, and each figure that has a title or an anchor.
    private mutating func number(_ figure: Range<Int>) {
        let isTable = blocks[figure.lowerBound].kind.isCell
        let below = blocks[figure.upperBound - 1].passage.lastLine + 1
        let above = blocks[figure.lowerBound].passage.firstLine - (isTable ? 1 : 2)
        let written =
            notes.attributes[below] ?? (isTable ? notes.attributes[below + 1] : nil) ?? notes.attributes[above]
        var attributes = BlockAttributes(written ?? "")
        var title = attributes.value(of: "title")
        if let text = paragraph(figure.upperBound), text.has(prefix: isTable ? "Table: " : "Figure: ", in: text.indices)
        {
            let (words, inline) = BlockAttributes.split(blocks[figure.upperBound].passage.string)
            title = String(words.drop { $0 != " " }.dropFirst())
            if !inline.isEmpty { attributes = BlockAttributes(inline) }
            paragraphs.insert(figure.upperBound)
        }
        guard isTable || title != nil || attributes.anchor != nil else { return }
        if isTable { counts.tables += 1 } else { counts.figures += 1 }
        let label = isTable ? "Table \(counts.tables)" : "Figure \(counts.figures)"
        captions.append(Caption(label: label, title: title ?? "", blocks: figure, anchor: attributes.anchor))
    }
}
