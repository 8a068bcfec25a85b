import MusterModel

/// Takes running headers, footers and line numbers off the pages. It never takes a keyword.
enum PDFFurniture {
    /// The fragments of a page that stand at one height, near its top or its bottom.
    private struct Row {
        var members: [Int]
        var text: [UInt8]
        /// Its distance from the top, in steps of a few pixels.
        var band: Int
        /// What another page's row has too, if both are furniture.
        var signatures: [Word]
    }

    static func remove(from pages: inout [PDFPage]) {
        removeRunningRows(from: &pages)
        removeLineNumbers(from: &pages)
    }

    private static func removeRunningRows(from pages: inout [PDFPage]) {
        let rows = pages.indices.map { edgeRows(of: pages[$0], number: $0 + 1) }
        var repeats = HashedTable<Int>()
        for signature in rows.joined().flatMap(\.signatures) { repeats[signature.hash, default: 0] += 1 }
        // Left and right pages can differ, and the front matter can have none.
        let least = max(2, pages.count / 3)
        func isRepeated(_ row: Row) -> Bool { row.signatures.contains { repeats[$0.hash] ?? 0 >= least } }
        var bands: [Int: Int] = [:]
        for row in rows.joined() where isRepeated(row) { bands[row.band, default: 0] += 1 }
        for page in pages.indices {
            let running = rows[page].filter { isRepeated($0) || bands[$0.band, default: 0] * 3 >= pages.count * 2 }
            let removed = Set(running.flatMap(\.members))
            pages[page].furniture += running.map(\.text)
            pages[page].fragments = pages[page].fragments.enumerated().filter { !removed.contains($0.offset) }.map(
                \.element)
        }
    }

    private static func edgeRows(of page: PDFPage, number: Int) -> [Row] {
        let fragments = page.fragments
        let atEdges = fragments.indices.filter {
            fragments[$0].top * 8 < page.height || fragments[$0].bottom * 6 > page.height * 5
        }
        var groups: [[Int]] = []
        for index in atEdges.sorted(by: { (fragments[$0].top, $0) < (fragments[$1].top, $1) }) {
            if let first = groups.last?.first, fragments[first].isLevel(with: fragments[index]) {
                groups[groups.count - 1].append(index)
            } else {
                groups.append([index])
            }
        }
        let outermost = groups.count <= 6 ? groups : Array(groups.prefix(3) + groups.suffix(3))
        return outermost.compactMap { group in
            let members = group.sorted { (fragments[$0].left, $0) < (fragments[$1].left, $1) }
            let text = Array(members.map { fragments[$0].text }.joined(separator: [.space]))
            guard !text.hasKeyword(in: text.indices) else { return nil }
            let band = (fragments[group[0]].top + 2) / 4
            let place = Word(String(band).utf8)
            // A footer that names the chapter changes with it, but its number keeps in step with the page's.
            let words = text.split(separator: .space)
            let offsets = Set(
                [words.first, words.last].compactMap {
                    $0.flatMap { Int(String(decoding: $0.prefix(6), as: UTF8.self)) }
                })
            let isAtFoot = fragments[group[0]].top * 2 > page.height
            let counted = isAtFoot || members.count > 2 ? offsets.map { Word("+\($0 - number)".utf8) } : []
            let signatures = [Word(text.lazy.filter { !$0.isDigit && !$0.isBlank })] + counted
            return Row(members: members, text: text, band: band, signatures: signatures.map { $0.followed(by: place) })
        }
    }

    /// Line numbers stand in the margin, beside most lines, and count upwards one by one.
    private static func removeLineNumbers(from pages: inout [PDFPage]) {
        var starts = Histogram()
        for fragment in pages.lazy.flatMap(\.fragments) where fragment.text.count > 20 { starts.add(fragment.left) }
        guard let margin = starts.commonest else { return }
        func lineNumber(_ fragment: PDFFragment) -> Int? {
            fragment.right <= margin && fragment.text.count <= 8 ? Int(fragment.text.string(fragment.trimmed)) : nil
        }
        let numbers = pages.flatMap { $0.fragments.compactMap(lineNumber) }
        let inSequence = zip(numbers, numbers.dropFirst()).count { $0 + 1 == $1 }
        let lines = pages.reduce(0) { $0 + Set($1.fragments.map { $0.bottom / 8 }).count }
        guard inSequence >= 3, inSequence * 10 >= numbers.count * 7, numbers.count * 4 >= lines else { return }
        for page in pages.indices { pages[page].fragments.removeAll { lineNumber($0) != nil } }
    }
}
