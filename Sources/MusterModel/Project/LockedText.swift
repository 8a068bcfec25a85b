/// A document's whole text as a lock keeps it, so that a project needs no file to show it or to compare it.
package struct LockedText: Hashable, Sendable {
    package struct Piece: Hashable, Sendable {
        /// Its range is that of `text`.
        package var block: Block
        package var line: Int
        /// Of the spans, only code is kept.
        package var text: SpannedText
        /// The sentence of each requirement that it holds, in order. Two keywords in a sentence make two entries.
        package var sentences: [Range<Int>]

        package init(block: Block, line: Int, text: SpannedText, sentences: [Range<Int>] = []) {
            self.block = block
            self.block.range = 0..<text.plain.utf8.count
            self.line = line
            self.text = text
            self.sentences = sentences
        }
    }

    /// One for each block. All their sentences, in turn, are those of the lock's requirements.
    package var pieces: [Piece]
    package var captions: [Caption]

    package init(pieces: [Piece], captions: [Caption]) {
        self.pieces = pieces
        self.captions = captions
    }

    /// Nil where the document is not at hand.
    package init?(_ specification: Specification) {
        guard let document = specification.document else { return nil }
        var waiting = specification.requirements.compactMap(\.range)[...]
        pieces = document.blocks.map { block in
            func inBlock(_ range: Range<Int>) -> Range<Int> {
                range.clamped(to: block.range).shifted(by: -block.range.lowerBound)
            }
            let own = waiting.prefix { $0.lowerBound < block.range.upperBound }
            waiting = waiting.dropFirst(own.count)
            let code = document.spans(startingIn: block.range).filter { $0.kind == .code }
            return Piece(
                block: block, line: document.lines.line(at: block.range.lowerBound),
                text: SpannedText(
                    document.text.string(block.range), spans: code.map { Span(.code, inBlock($0.range)) }),
                sentences: own.map(inBlock))
        }
        captions = document.captions.map { Caption(label: $0.label, title: $0.title, blocks: $0.blocks) }
    }
}

extension LockedSpecification {
    /// The text around the requirements. It is made anew on each use, and is nil where the lock has no text.
    package var passages: [TextPassage]? {
        guard let text else { return nil }
        var whole = Document()
        (whole.name, whole.title) = (document.name, document.title)
        (whole.sections, whole.captions) = (sections, text.captions)
        var sentences: [Range<Int>] = []
        for piece in text.pieces {
            let start = whole.text.count
            var block = piece.block
            block.range = block.range.shifted(by: start)
            whole.blocks.append(block)
            whole.lines.mark(offset: start, line: piece.line)
            whole.spans += piece.text.spans.map { Span($0.kind, $0.range.shifted(by: start)) }
            whole.text += piece.text.plain.utf8
            whole.text.append(.lineFeed)
            sentences += piece.sentences.map { $0.shifted(by: start) }
        }
        return PassageCutter(whole, sentences: sentences, headings: requirements.map(\.requirement.heading)).passages
    }
}

extension Range<Int> {
    fileprivate func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
