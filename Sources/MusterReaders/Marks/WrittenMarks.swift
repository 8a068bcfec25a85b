import MusterModel

/// Finds the ids that a document writes beside its statements, in any format, and moves them from its text to its marks.
enum WrittenMarks {
    /// An id, and what to take out of the text for it.
    struct Found {
        var mark: Mark
        var cut: Range<Int> = 0..<0
    }

    static func take(from document: inout Document) {
        let openings = openings(in: document.text)
        let found =
            TracingMarkers(document).find(at: openings) + BracketedIDs(document).find(at: openings)
            + LabelledStatements(document).find()
        guard !found.isEmpty || !document.marks.isEmpty else { return }
        document.marks = (document.marks + found.map(\.mark)).sorted { $0.range.lowerBound < $1.range.lowerBound }
        var cuts = found.map(\.cut).filter { !$0.isEmpty }.sorted { $0.lowerBound < $1.lowerBound }[...]
        guard !cuts.isEmpty else { return }
        var rewriter = DocumentRewriter(document)
        for block in document.blocks {
            let inside = cuts.prefix { $0.lowerBound < block.range.upperBound }
            cuts = cuts.dropFirst(inside.count)
            rewriter.copyNextBlock(without: inside)
        }
        document = rewriter.finish()
    }

    /// Where a `[` or a `~` stands. Every written id has one, or a closing bracket after one that has.
    private static func openings(in text: [UInt8]) -> [Int] {
        var openings: [Int] = []
        var position = 0
        while let hit = text.find("[", in: position..<text.count) {
            if !text.has(prefix: "[RFC", in: hit..<text.count) { openings.append(hit) }
            position = hit + 1
        }
        position = 0
        while let hit = text.find("~", in: position..<text.count) {
            if text[orZero: hit - 1].isLowercaseLetter { openings.append(hit) }
            position = hit + 1
        }
        return openings.sorted()
    }
}

extension Document {
    /// The index of the block that holds the byte at `offset`.
    func blockIndex(at offset: Int) -> Int {
        min(blocks.partitionPoint { $0.range.upperBound > offset }, blocks.count - 1)
    }

    /// The end of a block's text together with the list or the definition that hangs under it.
    func endOfStatement(at index: Int) -> Int {
        let head = blocks[index]
        let under = blocks[(index + 1)...].prefix(200).prefix { $0.section == head.section && $0.depth > head.depth }
        return (under.last ?? head).range.upperBound
    }

    /// The end of the text of a block's section, short of its subsections.
    func endOfSection(at index: Int) -> Int {
        (blocks[index...].prefix(200).prefix { $0.section == blocks[index].section }.last ?? blocks[index]).range
            .upperBound
    }
}
