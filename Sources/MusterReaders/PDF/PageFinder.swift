import MusterModel

/// Gives a document that was read from a PDF's embedded XML the pages on which its words are printed.
struct PageFinder {
    private typealias Words = [(word: Word, offset: Int)]

    /// The page of each printed word.
    private var pages: [Int] = []
    /// Where each run of `runLength` words is printed, in rising order.
    private var places = HashedTable<[Int]>()

    private static let runLength: Int = 4

    init(_ allPages: [PDFPage]) {
        var printed = allPages
        PDFFurniture.remove(from: &printed)
        var words: Words = []
        for index in printed.indices {
            for line in PDFLine.lines(of: printed[index], number: index + 1) { words += Self.words(in: line.text) }
            pages += repeatElement(index + 1, count: words.count - pages.count)
        }
        for index in words.indices { places[Self.run(at: index, in: words), default: []].append(index) }
    }

    /// Whether the document is the one that is printed, and not just something attached to it.
    func isPrint(of document: Document) -> Bool {
        let words = Self.words(in: document.text)
        let printed = words.indices.count { places.contains(Self.run(at: $0, in: words)) }
        return printed > 0 && printed * 3 >= words.count && words.count * 5 >= pages.count
    }

    /// Follows the text through the print. Of several places with the same words, the nearest to the last is taken.
    func paginate(_ document: inout Document) {
        let words = Self.words(in: document.text)
        var (map, place, page) = (LineMap(), 0, 1)
        for index in words.indices {
            if let found = places[Self.run(at: index, in: words)] {
                let after = found.partitionPoint { $0 >= place }
                place =
                    found[max(0, after - 1)..<min(after + 1, found.count)].min { abs($0 - place) < abs($1 - place) }
                    ?? place
                if pages[place] != page { map.mark(offset: words[index].offset, line: pages[place]) }
                page = pages[place]
            }
            place += 1
        }
        document.lines = map
        // What the XML holds besides its text is on no page, so only the text and the headings are accounted for.
        var texts = [[UInt8]](repeating: [], count: pages.last ?? 1)
        for (index, word) in words.enumerated() {
            let end = index + 1 < words.count ? words[index + 1].offset : document.text.count
            texts[map.line(at: word.offset) - 1] += document.text[word.offset..<end].lazy.map { max($0, .space) }
        }
        document.omissions = []
        var firstPages: [Int: Int] = [:]
        for block in document.blocks.reversed() {
            if let section = block.section { firstPages[section] = map.line(at: block.range.lowerBound) }
        }
        for index in document.sections.indices.reversed() {
            page = firstPages[index] ?? page
            document.sections[index].line = page
            guard document.sections[index].title.hasKeyword else { continue }
            texts[page - 1] += " \(document.sections[index].title)".utf8
            document.omissions.append(Omission(lines: page...page, reason: .heading))
        }
        document.source = texts.flatMap { $0 + [.lineFeed] }
    }

    private static func words(in text: [UInt8]) -> Words {
        var words: Words = []
        var start = text.skip(in: text.indices) { !$0.isLetterOrDigit }
        while start < text.count {
            let end = text.skip(in: start..<text.count) { $0.isLetterOrDigit }
            words.append((Word(text, start..<end), start))
            start = text.skip(in: end..<text.count) { !$0.isLetterOrDigit }
        }
        return words
    }

    private static func run(at index: Int, in words: Words) -> UInt64 {
        words[index...].prefix(runLength).reduce(Word()) { $0.followed(by: $1.word) }.hash
    }
}
