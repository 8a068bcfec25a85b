import MusterModel

/// Finds the headings among a PDF's paragraphs, by their type and their numbers.
struct PDFHeadings {
    struct Entry {
        var number: String?
        var title: String
    }

    /// By the index of the paragraph.
    private(set) var entries: [Int: Entry] = [:]
    private(set) var titleIndex: Int?

    init(_ paragraphs: [PDFParagraph], body: PDFBody) {
        var numbered: [(index: Int, entry: Entry, path: [Int], weight: Int)] = []
        var unnumbered: [(index: Int, title: String)] = []
        for (index, paragraph) in paragraphs.enumerated() where paragraph.lines.count <= 3 && !paragraph.isCode {
            let size = paragraph.first.box.style.size
            let isLarge = size * 10 >= body.size * 11
            guard paragraph.column == nil, isLarge || paragraph.isBold || paragraph.lines.count == 1 else { continue }
            let text = paragraph.text
            guard !Self.isContentsEntry(text), LooseCaption(text) == nil else { continue }
            let isRule = text.hasKeyword(in: text.indices) && SentenceEnd.closes(text, text.indices)
            if let heading = NumberedHeading(text, text.indices), let written = WrittenNumber(text) {
                guard !isRule, isLarge || NumberedHeading.isTitle(text, heading.title) else { continue }
                // Large type stands even out of sequence. Bold type could be that of a list's item.
                let weight =
                    isLarge || paragraph.isBold && heading.path.count > 1
                    ? Outline.gapPenalty + 1 : paragraph.isBold ? 2 : 1
                numbered.append((index, Entry(number: written.number, title: written.title), heading.path, weight))
            } else if isLarge || paragraph.isBold, !isRule, NumberedHeading.isTitle(text, text.indices) {
                unnumbered.append((index, text.collapsed))
            }
        }
        // Where headings have a type of their own, a number in plain type opens none.
        if numbered.reduce(0, { $0 + ($1.weight > 1 ? $1.weight : 0) }) > 2 { numbered.removeAll { $0.weight == 1 } }
        // A table of contents names each heading before it comes.
        let lastPlaces = Dictionary(numbered.map { ([$0.entry.number ?? "", $0.entry.title], $0.index) }) { $1 }
        numbered.removeAll { lastPlaces[[$0.entry.number ?? "", $0.entry.title]] != $0.index && $0.weight <= 2 }
        var styles: [PDFFragment.Style] = []
        for chosen in Outline.choose(from: numbered.map { Outline.Candidate(path: $0.path, weight: $0.weight) }) {
            entries[numbered[chosen].index] = numbered[chosen].entry
            let style = paragraphs[numbered[chosen].index].first.box.style
            if styles.count < 16, !styles.contains(style) { styles.append(style) }
        }

        let onFirstPage = unnumbered.prefix { paragraphs[$0.index].first.page == 1 }.map(\.index)
        titleIndex = onFirstPage.max {
            (paragraphs[$0].first.box.style.size, $1) < (paragraphs[$1].first.box.style.size, $0)
        }
        if let index = titleIndex, CustomaryTitle.isKnown(paragraphs[index].text.collapsed) { titleIndex = nil }
        for (index, title) in unnumbered where index != titleIndex {
            let style = paragraphs[index].first.box.style
            let standsOut = style.size * 100 >= body.size * 115 || style.color != body.color && styles.contains(style)
            if standsOut || CustomaryTitle.isKnown(title) { entries[index] = Entry(number: nil, title: title) }
        }
    }

    /// "4.2 Framing ........ 17"
    static func isContentsEntry(_ text: [UInt8]) -> Bool {
        let page = text.skipBack(in: text.indices) { $0.isDigit || $0.isOne(of: "ivx ") }
        return page < text.count && (text.has(suffix: "...", in: 0..<page) || text.has(suffix: ". . .", in: 0..<page))
    }
}
