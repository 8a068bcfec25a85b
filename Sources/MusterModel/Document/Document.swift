/// A specification as every reader delivers it: sections, and typed blocks that are ranges of one text.
package struct Document: Sendable {
    package var name: String = ""
    package var title: String = ""
    /// The input as UTF-8, line for line, against which keywords that reached no block are accounted for.
    package var source: [UInt8] = []
    /// The text of all blocks as UTF-8, with a line feed after each block. Only a code block has any inside it:
    /// it keeps its lines, less the indentation that they share.
    package var text: [UInt8] = []
    /// Ranges of `text`, in the order of their starts. Code spans do not overlap.
    package var spans: [Span] = []
    package var lines: LineMap = LineMap()
    package var sections: [Section] = []
    package var blocks: [Block] = []
    /// In the order of their blocks.
    package var captions: [Caption] = []
    /// In the order of their starts.
    package var marks: [Mark] = []
    package var omissions: [Omission] = []
    package var warnings: [Diagnostic] = []
    /// The input is a PDF, so each line that is given is the number of a page.
    package var isPaged: Bool = false

    package init() {}

    /// Before the first heading, a block goes by the document's title.
    package func heading(of block: Block) -> Heading {
        block.section.map { sections.heading(at: $0, documentTitle: title) } ?? Heading(number: title, title: title)
    }

    /// The spans that start in `range` of the text.
    package func spans(startingIn range: Range<Int>) -> ArraySlice<Span> {
        let first = spans.partitionPoint { $0.range.lowerBound >= range.lowerBound }
        return spans[first...].prefix { $0.range.lowerBound < range.upperBound }
    }

    package func isInCodeSpan(_ offset: Int) -> Bool { spans.isInCode(offset) }

    /// A range of the text with its spans, trimmed, and with each run of blanks as one space.
    package func spannedText(_ range: Range<Int>) -> SpannedText {
        let range = text.trimmed(range)
        let plain = text.collapsedString(range)
        let inside = spans(startingIn: range)
        guard !inside.isEmpty else { return SpannedText(plain) }
        var (position, length) = (range.lowerBound, 0)
        return SpannedText(
            plain,
            spans: inside.map { span in
                length += collapsedLength(of: position..<span.range.lowerBound)
                position = span.range.lowerBound
                return Span(span.kind, length..<length + collapsedLength(of: span.range.clamped(to: range)))
            })
    }

    package func sentences(in range: Range<Int>, into sentences: inout [Range<Int>]) {
        Sentences.split(text, range, into: &sentences) { [spans] in spans.isInCode($0) }
    }

    private func collapsedLength(of range: Range<Int>) -> Int {
        range.count { !(text[$0].isBlank && text[orZero: $0 - 1].isBlank) }
    }
}

extension [Span] {
    fileprivate func isInCode(_ offset: Int) -> Bool {
        let after = partitionPoint { $0.range.lowerBound > offset }
        // A link around the code span can start at the same place, and so come after it.
        return (Swift.max(0, after - 2)..<after).contains { self[$0].range.contains(offset) && self[$0].kind == .code }
    }
}

@usableFromInline
package struct Block: Hashable, Sendable {
    @usableFromInline
    package enum Kind: String, CaseIterable, Sendable {
        case paragraph
        /// The first paragraph of a list item.
        case item
        /// An item with a check box.
        case task
        /// The term of a definition, whose paragraphs follow it at a greater depth.
        case term
        case code
        case headerCell
        case cell

        // Other modules would make two calls for each comparison, and there are several for each block.
        @inlinable package static func == (one: Kind, other: Kind) -> Bool {
            unsafeBitCast(one, to: UInt8.self) == unsafeBitCast(other, to: UInt8.self)
        }

        @inlinable package static func != (one: Kind, other: Kind) -> Bool { !(one == other) }
    }

    @usableFromInline package var kind: Kind
    package var range: Range<Int>
    /// An index into the sections; nil before the first heading.
    package var section: Int?
    /// Only the order of depths has a meaning: an item or a term is deeper than the paragraph that introduces it,
    /// and less deep than its own later paragraphs.
    package var depth: Int
    /// A cell's place in its row, from 0.
    package var column: Int
    /// It was a comment in a listing, and its term is the field or the method that it is about.
    package var isComment: Bool = false
    /// An item's number, where it has one.
    package var label: ItemLabel?

    package init(kind: Kind, range: Range<Int>, section: Int?, depth: Int, column: Int = 0) {
        self.kind = kind
        self.range = range
        self.section = section
        self.depth = depth
        self.column = column
    }

    @inlinable package var isCell: Bool { kind == .cell || kind == .headerCell }
    @inlinable package var opensListEntry: Bool { kind == .item || kind == .task || kind == .term }
}

/// Lines of the input that hold text which a reader put in no block.
package struct Omission: Hashable, Sendable {
    package var lines: ClosedRange<Int>
    package var reason: Exclusion.Reason

    package init(lines: ClosedRange<Int>, reason: Exclusion.Reason) {
        self.lines = lines
        self.reason = reason
    }
}

/// Maps offsets in a document's text to lines of the input.
@usableFromInline
package struct LineMap: Sendable {
    @usableFromInline var marks: [(offset: Int32, line: Int32)] = []

    package init() {}

    package mutating func renumber(_ newLine: (Int) -> Int) {
        for index in marks.indices { marks[index].line = Int32(clamping: newLine(Int(marks[index].line))) }
    }

    package mutating func reserveCapacity(_ count: Int) { marks.reserveCapacity(count) }

    /// Offsets must be marked in rising order.
    @inlinable package mutating func mark(offset: Int, line: Int) {
        marks.append((Int32(clamping: offset), Int32(clamping: line)))
    }

    /// Marks the lines that `range` has in another text, for its copy at `destination`.
    package mutating func append(_ other: LineMap, _ range: Range<Int>, at destination: Int) {
        mark(offset: destination, line: other.line(at: range.lowerBound))
        let first = other.marks.partitionPoint { Int($0.offset) > range.lowerBound }
        for (offset, line) in other.marks[first...].prefix(while: { Int($0.offset) < range.upperBound }) {
            mark(offset: destination + Int(offset) - range.lowerBound, line: Int(line))
        }
    }

    /// The highest line that is marked.
    package var lastLine: Int { Int(marks.lazy.map(\.line).max() ?? 0) }

    /// Adds the marks of a text that follows this one's.
    package mutating func append(_ other: LineMap, afterOffset offset: Int, line: Int) {
        for entry in other.marks { mark(offset: Int(entry.offset) + offset, line: Int(entry.line) + line) }
    }

    package func line(at offset: Int) -> Int {
        let after = marks.partitionPoint { Int($0.offset) > offset }
        return after == 0 ? 1 : Int(marks[after - 1].line)
    }
}
