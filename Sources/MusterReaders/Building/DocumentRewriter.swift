import MusterModel

/// Makes a document anew from the blocks of another, so that a pass can take text out and put blocks in whatever the
/// format was. Spans, marks, captions and lines stay with their text.
struct DocumentRewriter {
    /// For the blocks that a pass adds. They go in the section of the block that was copied last.
    var builder: DocumentBuilder
    private let old: Document
    private var copies: [(source: Range<Int>, destination: Int)] = []
    /// For each old block so far, the new blocks that it became: one or none.
    private var places: [Range<Int>] = []

    init(_ document: Document) {
        old = document
        builder = DocumentBuilder(capacity: document.text.count)
    }

    /// Copies the next block without the `cuts`, which are in order and within it.
    mutating func copyNextBlock(without cuts: ArraySlice<Range<Int>> = []) {
        let block = old.blocks[places.count]
        let first = builder.document.blocks.count
        builder.section = block.section
        var position = block.range.lowerBound
        for cut in cuts {
            copy(position..<max(position, cut.lowerBound))
            position = max(position, cut.upperBound)
        }
        copy(position..<block.range.upperBound)
        builder.itemLabel = block.label
        builder.closeBlock(block.kind, depth: block.depth, column: block.column)
        if builder.document.blocks.count > first { builder.document.blocks[first].isComment = block.isComment }
        places.append(first..<builder.document.blocks.count)
    }

    func finish() -> Document {
        var document = old
        (document.text, document.lines) = (builder.document.text, builder.document.lines)
        document.blocks = builder.document.blocks
        document.spans = old.spans.compactMap { span in
            let range = newRange(span.range)
            return range.isEmpty && !span.range.isEmpty ? nil : Span(span.kind, range)
        }
        document.marks = old.marks.map { Mark(name: $0.name, range: newRange($0.range)) }
        for (index, caption) in old.captions.enumerated() {
            let start =
                caption.blocks.lowerBound < places.count
                ? places[caption.blocks.lowerBound].lowerBound : document.blocks.count
            document.captions[index].blocks = start..<(caption.blocks.last.map { places[$0].upperBound } ?? start)
        }
        return document
    }

    private mutating func copy(_ range: Range<Int>) {
        guard !range.isEmpty else { return }
        let destination = builder.document.text.count
        copies.append((range, destination))
        builder.document.lines.append(old.lines, range, at: destination)
        builder.document.text.append(old.text, range)
    }

    private func newRange(_ range: Range<Int>) -> Range<Int> {
        let start = copies.destination(ofStart: range.lowerBound) ?? builder.document.text.count
        return start..<max(start, copies.destination(ofEnd: range.upperBound))
    }
}

/// Where pieces of one text went in another, in order.
extension [(source: Range<Int>, destination: Int)] {
    /// Where the first byte from `offset` on went.
    func destination(ofStart offset: Int) -> Int? {
        let index = partitionPoint { $0.source.upperBound > offset }
        return index < count ? self[index].destination + Swift.max(0, offset - self[index].source.lowerBound) : nil
    }

    /// The place after the last byte before `offset`.
    func destination(ofEnd offset: Int) -> Int {
        let index = partitionPoint { $0.source.lowerBound >= offset } - 1
        guard index >= 0 else { return 0 }
        return self[index].destination + Swift.min(offset - self[index].source.lowerBound, self[index].source.count)
    }
}
