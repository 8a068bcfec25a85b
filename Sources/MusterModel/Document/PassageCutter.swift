/// Cuts a document into the passages that a comparison reads beside its requirements.
struct PassageCutter {
    private let document: Document
    /// The requirements' sentences, in order.
    private let sentences: [Range<Int>]
    /// For each section, whether it is about the document and not part of it.
    private var isApparatus: [Bool] = []
    /// What stands before the first heading of an RFC or a draft is its title page. In other documents it is text.
    private let hasTitlePage: Bool
    /// By the first block that each names.
    private var captions: [Int: Caption] = [:]

    /// The `sentences` and the `headings` are those of the requirements.
    init(_ document: Document, sentences: [Range<Int>], headings: [Heading]) {
        self.document = document
        self.sentences = sentences.sorted { $0.lowerBound < $1.lowerBound }
        hasTitlePage =
            !document.name.isEmpty && !document.sections.isEmpty && headings.allSatisfy { $0.index != nil }
        let binding = Set(headings.compactMap(\.index))
        for (index, section) in document.sections.enumerated() {
            let isInApparatus = section.parent.map { isApparatus[$0] } ?? false
            isApparatus.append(!binding.contains(index) && (isInApparatus || Self.isApparatus(section.title)))
        }
        for caption in document.captions where !caption.blocks.isEmpty { captions[caption.blocks.lowerBound] = caption }
    }

    var passages: [TextPassage] {
        var passages: [TextPassage] = []
        passages.reserveCapacity(document.blocks.count)
        var lone = document.captions.filter { $0.blocks.isEmpty && !$0.title.isEmpty }[...]
        var start = 0
        while start < document.blocks.count {
            let run = start..<end(ofPassageAt: start)
            let isRead = document.blocks[start].section.map { !isApparatus[$0] } ?? !hasTitlePage
            if isRead, let passage = passage(of: run) { passages.append(passage) }
            // A caption just after the abstract or the references may open the next section, so it waits for that.
            while let caption = lone.first, caption.blocks.lowerBound < run.upperBound + (isRead ? 1 : 0) {
                if isRead { passages.append(passage(of: caption, beside: document.blocks[run.upperBound - 1])) }
                lone.removeFirst()
            }
            start = run.upperBound
        }
        return passages
    }

    /// The caption of a picture, or of a table that was read as prose, is compared by itself. It has no line of its own.
    private func passage(of caption: Caption, beside block: Block) -> TextPassage {
        TextPassage(
            kind: .prose, section: block.section, line: document.lines.line(at: block.range.lowerBound),
            text: SpannedText(caption.title), label: caption.label.nonEmpty)
    }

    /// A term goes with its definition, a cell with its table, and code with the code after it, which a page break or
    /// a blank line may have cut off.
    private func end(ofPassageAt start: Int) -> Int {
        let (blocks, first) = (document.blocks, document.blocks[start])
        if let caption = captions[start] { return min(caption.blocks.upperBound, blocks.count) }
        func continues(at index: Int) -> Bool {
            guard index < blocks.count, blocks[index].section == first.section else { return false }
            switch first.kind {
            case .term:
                return index == start + 1 && blocks[index].kind == .paragraph && blocks[index].depth > first.depth
            case .code: return blocks[index].kind == .code && captions[index] == nil
            case .cell, .headerCell: return blocks[index].isCell && captions[index] == nil
            case .paragraph, .item, .task: return false
            }
        }
        var end = start + 1
        while continues(at: end) { end += 1 }
        return end
    }

    private func passage(of run: Range<Int>) -> TextPassage? {
        let first = document.blocks[run.lowerBound]
        var text: SpannedText = ""
        for index in run {
            let block = document.blocks[index]
            if index > run.lowerBound { text.plain += Self.joint(before: block, after: text) }
            if block.kind == .code {
                text.plain += document.text.string(block.range)
            } else {
                append(block.range, to: &text)
            }
        }
        let kind: TextPassage.Kind = first.kind == .code ? .figure : first.isCell ? .table : .prose
        guard kind != .prose || text.plain.withUTF8({ $0.contains(where: Tokenizer.startsWord) }) else { return nil }
        let caption = kind == .prose ? nil : captions[run.lowerBound]
        return TextPassage(
            kind: kind, section: first.section, line: document.lines.line(at: first.range.lowerBound), text: text,
            isListEntry: first.opensListEntry, label: caption?.label.nonEmpty, caption: caption?.title.nonEmpty)
    }

    private static func joint(before block: Block, after text: SpannedText) -> String {
        if block.isCell { return block.column == 0 ? "\n" : " | " }
        return block.kind == .code ? "\n\n" : text.plain.hasSuffix(":") ? " " : ": "
    }

    /// Adds a block's text with a gap for each run of requirements.
    private func append(_ block: Range<Int>, to text: inout SpannedText) {
        var (position, hasGap) = (block.lowerBound, false)
        func appendProse(upTo end: Int) {
            let range = document.text.trimmed(position..<max(position, end))
            guard !range.isEmpty else { return }
            if hasGap { text.plain += " " }
            let hasCode = document.spans(startingIn: range).contains { $0.kind == .code }
            var part = hasCode ? document.spannedText(range) : SpannedText(document.text.collapsedString(range))
            if hasCode { part.spans.removeAll { $0.kind != .code } }
            if text.plain.isEmpty { text = part } else { text += part }
            if end < block.upperBound { text.plain += " " }
            hasGap = false
        }
        var index = sentences.partitionPoint { $0.lowerBound >= block.lowerBound }
        while index < sentences.count, sentences[index].lowerBound < block.upperBound {
            appendProse(upTo: sentences[index].lowerBound)
            if !hasGap { text.plain += TextPassage.gap }
            (position, hasGap) = (min(max(position, sentences[index].upperBound), block.upperBound), true)
            index += 1
        }
        appendProse(upTo: block.upperBound)
    }

    /// Front matter, references, addresses and the index, which each format and each publication renders anew.
    private static func isApparatus(_ title: String) -> Bool {
        apparatus.contains(Word(title.utf8.lazy.filter(\.isLetter)))
    }

    /// Titles, without their blanks and apostrophes.
    private static let apparatus: WordSet = """
        abstract statusofthismemo statusofthisdocument copyrightnotice fullcopyrightstatement tableofcontents contents \
        references normativereferences informativereferences nonnormativereferences bibliography index authors contributors \
        authorsaddress authorsaddresses editorsaddress editorsaddresses
        """
}

extension String {
    fileprivate var nonEmpty: String? { isEmpty ? nil : self }
}
