import MusterModel

extension Passage {
    /// Text to put in the place of some markup.
    struct Edit {
        var range: Range<Int>
        var text: String = ""
        /// What the new text is.
        var span: Span.Kind?
    }

    /// Makes edits, which must be in order and must not overlap. Every other byte keeps its line and its spans.
    mutating func apply(_ edits: [Edit]) {
        guard !edits.isEmpty else { return }
        var output: [UInt8] = []
        output.reserveCapacity(bytes.count + 64)
        var added: [Annotation] = []
        var newEnds: [Int] = []
        var (copied, line, counted) = (0, firstLine, 0)
        for edit in edits {
            output.append(bytes, copied..<edit.range.lowerBound)
            let start = output.count
            output.append(contentsOf: edit.text.utf8)
            let breaks = bytes.lineBreakCount(in: edit.range)
            if let span = edit.span {
                line += bytes.lineBreakCount(in: counted..<edit.range.lowerBound)
                counted = edit.range.lowerBound
                added.append(Annotation(kind: .span(span), range: start..<output.count, lines: line...line + breaks))
            }
            if breaks > 0 { output.append(contentsOf: repeatElement(Self.silentBreak, count: breaks)) }
            copied = edit.range.upperBound
            if !annotations.isEmpty { newEnds.append(output.count) }
        }
        output.append(bytes, copied..<bytes.count)
        bytes = output
        guard !annotations.isEmpty else { return annotations = added }

        func newOffset(_ offset: Int) -> Int {
            let before = edits.partitionPoint { $0.range.lowerBound >= offset } - 1
            return before < 0 ? offset : newEnds[before] + max(0, offset - edits[before].range.upperBound)
        }
        for index in annotations.indices {
            let old = annotations[index].range
            annotations[index].range = newOffset(old.lowerBound)..<newOffset(old.upperBound)
        }
        guard !added.isEmpty else { return }
        annotations += added
        annotations.sort { $0.range.lowerBound < $1.range.lowerBound }
    }

    /// The passage with the typography that `TextCleaner` gives, which entities can have undone.
    func foldingTypography() -> Passage {
        var folded = self
        guard !annotations.isEmpty else {
            folded.bytes = TextCleaner.foldingTypography(bytes)
            return folded
        }
        var edits: [Edit] = []
        var position = 0
        while let start = TextCleaner.nextFoldable(in: bytes, from: position) {
            position = bytes.skip(in: start + 1..<bytes.count) { !$0.startsScalar }
            let scalar = TextCleaner.foldingTypography(Array(bytes[start..<position]))
            guard !scalar.elementsEqual(bytes[start..<position]) else { continue }
            edits.append(Edit(range: start..<position, text: scalar.string(scalar.indices)))
        }
        folded.apply(edits)
        return folded
    }
}
