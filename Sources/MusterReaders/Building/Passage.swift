import MusterModel

/// Text on its way to a block. A line feed in it is a line break of the input, and `silentBreak` is one that fell
/// inside markup, so each byte's line can be counted from the first.
struct Passage {
    static let silentBreak: UInt8 = 0x1C
    /// A space in a code span that must outlast the collapsing of blanks. It reaches the text as a no-break space.
    static let keptSpace: UInt8 = 0x7F

    var bytes: [UInt8] = []
    /// In the order of their starts.
    var annotations: [Annotation] = []
    /// The index of the annotation that was opened last, and is not closed yet.
    var innermostOpen: Int?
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
        lastLine = line + bytes.lineBreakCount(in: bytes.indices)
    }

    var isBlank: Bool { bytes.skip(in: bytes.indices) { $0.isBlank } == bytes.count }
    var string: String {
        TextCleaner.foldingTypography(lastLine == firstLine ? bytes : bytes.filter { $0 != Self.silentBreak }).collapsed
    }

    /// `text` must hold no line break.
    @inline(__always) mutating func append(_ text: some Sequence<UInt8>) { bytes.append(contentsOf: text) }

    /// Adds text that is no text of the input, such as an attribute's value, on the current line.
    mutating func append(label: String) {
        let start = bytes.count
        bytes.append(contentsOf: label.utf8)
        for index in start..<bytes.count where bytes[index] < .space { bytes[index] = .space }
    }

    /// Adds text whose line feeds are line breaks of the input.
    mutating func append(lines text: [UInt8], _ range: Range<Int>) {
        bytes.append(text, range)
        var position = range.lowerBound
        while let end = text.find("\n", in: position..<range.upperBound) {
            lastLine += 1
            position = end + 1
        }
    }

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
        let shift = bytes.count
        annotations += continuation.annotations.map { $0.moved(by: shift) }
        bytes += continuation.bytes
        lastLine += continuation.lastLine - continuation.firstLine
    }

    /// Empties the passage for the next block, and keeps its memory.
    mutating func removeAll() {
        bytes.removeAll(keepingCapacity: true)
        if !annotations.isEmpty { annotations.removeAll(keepingCapacity: true) }
        innermostOpen = nil
        firstLine = lastLine
    }

    /// The bytes in `range`, which starts on `line`, with the annotations that start there.
    func part(_ range: Range<Int>, line: Int) -> Passage {
        var part = Passage(Array(bytes[range]), line: line)
        let first = annotations.partitionPoint { $0.range.lowerBound >= range.lowerBound }
        for var annotation in annotations[first...].prefix(while: { $0.range.lowerBound <= range.upperBound }) {
            annotation.range = annotation.range.clamped(to: range)
            part.annotations.append(annotation.moved(by: -range.lowerBound))
        }
        return part
    }
}

extension [UInt8] {
    var collapsed: String { collapsedString(indices) }

    @inline(__always) func nextLineBreak(in range: Range<Int>) -> Int? {
        firstIndex(in: range) { here, _ in here .== .lineFeed .| here .== Passage.silentBreak }
    }

    func count(of character: Unicode.Scalar, from start: Int) -> Int {
        var (found, position) = (0, start)
        while let hit = find(character, in: position..<count) { (found, position) = (found + 1, hit + 1) }
        return found
    }

    func lineBreakCount(in range: Range<Int>) -> Int {
        var (found, position) = (0, range.lowerBound)
        while let hit = nextLineBreak(in: position..<range.upperBound) { (found, position) = (found + 1, hit + 1) }
        return found
    }
}
