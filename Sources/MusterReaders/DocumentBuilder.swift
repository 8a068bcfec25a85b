import MusterModel

/// Text on its way to a block. A line feed in it is a line break of the input, and `silentBreak` is one that fell
/// inside markup, so each byte's line can be counted from the first.
struct Passage {
    static let silentBreak: UInt8 = 0x1C

    private(set) var bytes: [UInt8] = []
    private(set) var firstLine: Int
    private(set) var lastLine: Int

    init(line: Int, capacity: Int = 0) {
        if capacity > 0 { bytes.reserveCapacity(capacity) }
        firstLine = line
        lastLine = line
    }

    /// `bytes` may hold line breaks of either kind.
    init(_ bytes: [UInt8], line: Int) {
        self.bytes = bytes
        firstLine = line
        lastLine = line + bytes.count { $0 == "\n" || $0 == Self.silentBreak }
    }

    var isBlank: Bool { bytes.allSatisfy(\.isBlank) }
    var string: String {
        TextCleaner.foldingTypography(lastLine == firstLine ? bytes : bytes.filter { $0 != Self.silentBreak }).collapsed
    }

    /// `text` must hold no line break.
    @inline(__always) mutating func append(_ text: some Sequence<UInt8>) { bytes.append(contentsOf: text) }

    mutating func breakLine() {
        bytes.append(.lineFeed)
        lastLine += 1
    }

    mutating func advance(to line: Int) {
        guard line > lastLine else { return }
        if bytes.isEmpty { firstLine = line } else { append(repeatElement(Self.silentBreak, count: line - lastLine)) }
        lastLine = line
    }

    /// Adds text that starts on a later line.
    mutating func append(continuation: Passage) {
        if continuation.firstLine > lastLine { breakLine() } else { bytes.append(.space) }
        advance(to: continuation.firstLine)
        bytes += continuation.bytes
        lastLine += continuation.lastLine - continuation.firstLine
    }
}

extension [UInt8] {
    var collapsed: String { collapsedString(indices) }
}

/// Assembles a document in reading order.
struct DocumentBuilder {
    var document: Document = Document()
    private var blockStart: Int = 0
    private var section: Int?
    private var openSections: [(index: Int, level: Int)] = []

    init(capacity: Int) {
        document.text.reserveCapacity(capacity + 16)
        document.lines.reserveCapacity(capacity / 48)
        document.blocks.reserveCapacity(capacity / 200)
    }

    mutating func openSection(number: String?, title: String, level: Int) {
        while let last = openSections.last, last.level >= level { openSections.removeLast() }
        section = document.sections.count
        document.sections.append(Section(number: number, title: title, parent: openSections.last?.index))
        openSections.append((document.sections.count - 1, level))
    }

    /// Returns to the enclosing section, for text that follows a subsection.
    mutating func closeSection() {
        _ = openSections.popLast()
        section = openSections.last?.index
    }

    mutating func omit(lines first: Int, _ last: Int, as reason: Exclusion.Reason) {
        document.omissions.append(Omission(lines: first...max(first, last), reason: reason))
    }

    /// Adds a trimmed line to the open block.
    mutating func appendLine(_ source: [UInt8], _ range: Range<Int>, line: Int) {
        guard !range.isEmpty else { return }
        if document.text.count > blockStart {
            switch LineJoint(after: document.text, before: source, range) {
            case .space: document.text.append(.space)
            case .tight: break
            case .withoutHyphen: document.text.removeLast()
            }
        }
        document.lines.mark(offset: document.text.count, line: line)
        document.text.append(source, range)
    }

    /// Ends the open block. An empty one is dropped, unless it is a cell, which holds its column's place.
    mutating func closeBlock(_ kind: Block.Kind, depth: Int, column: Int = 0) {
        let block = Block(
            kind: kind, range: blockStart..<document.text.count, section: section, depth: depth, column: column)
        guard !block.range.isEmpty || block.isCell else { return }
        document.blocks.append(block)
        document.text.append(.lineFeed)
        blockStart = document.text.count
    }

    mutating func add(_ passage: Passage, as kind: Block.Kind, depth: Int, column: Int = 0) {
        let bytes = TextCleaner.foldingTypography(passage.bytes)
        var line = passage.firstLine
        var start = 0
        var continuesWord = false
        while start < bytes.count {
            let end =
                bytes.firstIndex(in: start..<bytes.count) { here, _ in
                    here .== .lineFeed .| here .== Passage.silentBreak
                }
                ?? bytes.count
            let content = bytes.trimmed(start..<end)
            if continuesWord && content.lowerBound == start {
                document.lines.mark(offset: document.text.count, line: line)
                document.text.append(bytes, content)
            } else {
                appendLine(bytes, content, line: line)
            }
            let endsInWord = start == end ? continuesWord : !bytes[end - 1].isBlank
            continuesWord = endsInWord && bytes[orZero: end] == Passage.silentBreak
            line += 1
            start = end + 1
        }
        closeBlock(kind, depth: depth, column: column)
    }
}
