import MusterModel

/// A caption that stands by itself, above or below what it names. Word sets no colon: "Table 2-1 Packet types".
struct LooseCaption {
    let label: String
    let title: String
    var anchor: String?
    /// The number of blocks before it.
    var place: Int = 0
    /// Its blocks, where markup tells them.
    var blocks: Range<Int>?

    init(label: String, title: String) {
        (self.label, self.title) = (label, title)
    }

    /// - Parameter isMarked: Markup says that the text is a caption.
    init?(_ text: [UInt8], isMarked: Bool = false) {
        let whole = text.trimmed(text.indices)
        guard text.has(prefix: "Figure", in: whole) || text.has(prefix: "Table", in: whole) else { return nil }
        let plain = Array(text.filter { $0 != Passage.silentBreak }.collapsed.utf8)
        if let written = WrittenCaption(plain, plain.indices) {
            (label, title) = (written.label, written.title)
            return
        }
        let number = plain.trimmed(plain.skip(in: plain.indices) { $0.isLetter }..<plain.count)
        let end = plain.skip(in: number) { !$0.isBlank }
        let readsAsTitle =
            plain.count <= 200 && plain[orZero: end + 1].isUppercaseLetter && !SentenceEnd.closes(plain, plain.indices)
            && !plain.hasKeyword(in: plain.indices)
        guard plain[number.lowerBound..<end].contains(where: \.isDigit), isMarked || readsAsTitle else { return nil }
        label = plain.string(0..<plain.skipBack(in: 0..<end) { $0.isOne(of: ".:") })
        title = plain.collapsedString(end..<plain.count)
    }

    /// Gives each caption the cells or the code beside it. A document puts its captions on one side, so where there are
    /// some on both, the side that most captions have them on wins.
    static func place(_ captions: [LooseCaption], among blocks: [Block]) -> [Caption] {
        func isFigure(_ index: Int) -> Bool {
            blocks.indices.contains(index) && (blocks[index].isCell || blocks[index].kind == .code)
        }
        let standAbove = captions.count { isFigure($0.place) } > captions.count { isFigure($0.place - 1) }
        var floor = 0
        return captions.indices.map { index in
            let caption = captions[index]
            let ceiling = index + 1 < captions.count ? captions[index + 1].place : blocks.count
            var (start, end) = (max(floor, caption.place), max(floor, caption.place))
            if let marked = caption.blocks {
                (start, end) = (max(floor, marked.lowerBound), max(floor, marked.upperBound))
            } else if standAbove || !isFigure(start - 1) {
                while end < ceiling, isFigure(end), blocks[end].isCell == blocks[start].isCell { end += 1 }
            } else {
                while start > floor, isFigure(start - 1), blocks[start - 1].isCell == blocks[end - 1].isCell {
                    start -= 1
                }
            }
            floor = end
            return Caption(label: caption.label, title: caption.title, blocks: start..<end, anchor: caption.anchor)
        }
    }
}
