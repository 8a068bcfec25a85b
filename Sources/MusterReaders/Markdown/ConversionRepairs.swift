import MusterModel

/// Mends Markdown that a converter made from a PDF or from paginated text.
struct ConversionRepairs {
    var blocks: [MarkdownBlock]
    private(set) var omissions: [Omission] = []
    private(set) var warnings: [Diagnostic] = []
    /// The entries of the table of contents, in order.
    private var contents: [(path: [Int], number: String, title: String)] = []

    init(_ blocks: [MarkdownBlock], furnitureLines: [Int]) {
        self.blocks = blocks
        removeContents()
        promoteUnmarkedHeadings()
        joinSplitParagraphs(furnitureLines: furnitureLines)
        restoreLostHeadings()
    }

    private func isHeading(_ block: MarkdownBlock) -> Bool {
        if case .heading = block.kind { true } else { false }
    }

    /// A block's text as the page showed it: with an item's number, and without the LaTeX that converters wrap
    /// underlined numbers in.
    private func shownText(_ block: MarkdownBlock) -> [UInt8] {
        var text = Array(block.passage.string.utf8)
        if text.has(prefix: "$\\underline{", in: text.indices), let end = text.find(text: "}$", in: text.indices) {
            text = text[..<end].filter { $0.isDigit || $0.isUppercaseLetter || $0 == "." } + text[(end + 2)...]
        }
        return (block.loneItemNumber.map { Array("\($0). ".utf8) } ?? []) + text
    }

    private mutating func removeContents() {
        guard
            let title = blocks.prefix(200).firstIndex(where: {
                $0.passage.bytes.count < 24 && CustomaryTitle.isContents($0.passage.string)
            })
        else { return }
        var end = title + 1
        let titles = Set(blocks.filter(isHeading).map(\.passage.string))
        while end < blocks.count, !isHeading(blocks[end]) {
            let block = blocks[end]
            let text = shownText(block)
            let entry = NumberedHeading(text, text.indices)
            // The body has begun where the first number stands again, or a sentence does.
            if let entry, let first = contents.first, !first.path.lexicographicallyPrecedes(entry.path) { break }
            let hasLeader = text.has(". . .", in: text.indices) || text.has("....", in: text.indices)
            let isShort = text.wordCount(in: text.indices) <= 2
            let looksListed =
                entry != nil || text.last?.isDigit == true || text.has("underline{", in: text.indices)
                || titles.contains(text.string(text.indices))
            guard hasLeader || isShort || looksListed && !SentenceEnd.closes(text, text.indices) else { break }
            for line in block.passage.bytes.split(separator: .lineFeed) {
                let line = shownText(
                    MarkdownBlock(
                        kind: block.kind, passage: Passage(Array(line), line: 1), loneItemNumber: block.loneItemNumber))
                guard let entry = NumberedHeading(line, line.indices) else { continue }
                let leader =
                    line.find(text: " . .", in: entry.title) ?? line.find(text: "..", in: entry.title)
                    ?? entry.title.upperBound
                contents.append((entry.path, entry.number, line.collapsedString(entry.title.lowerBound..<leader)))
            }
            omissions.append(
                Omission(lines: block.passage.firstLine...block.passage.lastLine, reason: .tableOfContents))
            end += 1
        }
        blocks.removeSubrange(title + 1..<end)
    }

    private mutating func promoteUnmarkedHeadings() {
        var candidates: [Outline.Candidate] = []
        var places: [Int] = []
        var marked = (numbered: 0, all: 0)
        for (index, block) in blocks.enumerated() where block.passage.bytes.count <= 200 {
            guard isHeading(block) || block.kind == .text(.paragraph) && block.depth == 0 || block.loneItemNumber != nil
            else { continue }
            let text = shownText(block)
            let heading = NumberedHeading(text, text.indices)
            if isHeading(block) { marked = (marked.numbered + (heading == nil ? 0 : 1), marked.all + 1) }
            guard let heading,
                isHeading(block)
                    || NumberedHeading.isTitle(text, heading.title) && !SentenceEnd.closes(text, heading.title)
            else { continue }
            candidates.append(
                Outline.Candidate(path: heading.path, weight: isHeading(block) ? 3 * Outline.gapPenalty : 3))
            places.append(index)
        }
        // Among headings that have no numbers, a numbered line is a step or an item.
        guard marked.numbered * 2 >= marked.all || marked.all <= 2 || !contents.isEmpty else { return }
        let chosen = Outline.choose(from: candidates)
        for choice in chosen where !isHeading(blocks[places[choice]]) {
            promote(places[choice], level: candidates[choice].path.count)
        }
        guard marked.numbered < chosen.count else { return }
        for index in blocks.indices
        where blocks[index].kind == .text(.paragraph) && blocks[index].passage.bytes.count < 32 {
            if CustomaryTitle.isKnown(blocks[index].passage.string) { promote(index, level: 1) }
        }
    }

    private mutating func promote(_ index: Int, level: Int) {
        let passage = Passage(shownText(blocks[index]), line: blocks[index].passage.firstLine)
        blocks[index] = MarkdownBlock(kind: .heading(level: level), passage: passage)
    }

    private mutating func joinSplitParagraphs(furnitureLines: [Int]) {
        var joined: [MarkdownBlock] = []
        var furniture = furnitureLines[...]
        for block in blocks {
            let crossesPage = furniture.first ?? .max < block.passage.firstLine
            furniture = furniture.drop { $0 < block.passage.firstLine }
            if block.kind == .text(.paragraph), !joined.isEmpty,
                runsOn(joined[joined.count - 1], into: block.passage.bytes, crossesPage: crossesPage)
            {
                joined[joined.count - 1].passage.append(continuation: block.passage)
            } else {
                joined.append(block)
            }
        }
        blocks = joined
    }

    private func runsOn(_ block: MarkdownBlock, into next: [UInt8], crossesPage: Bool) -> Bool {
        guard block.kind == .text(.paragraph) || block.kind == .text(.item) else { return false }
        let text = block.passage.bytes
        let tail = text.trimmed(text.indices.suffix(200))
        guard !tail.isEmpty, !SentenceEnd.closes(text, tail) else { return false }
        if crossesPage { return true }
        // A tracing tool's marker opens a rule.
        guard !next.has(prefix: "r[", in: next.indices), !next.has("~", in: next.indices.prefix(8)) else {
            return false
        }
        guard text.wordCount(in: tail) >= 3 else { return false }
        let startsLow =
            next[orZero: 0].isLowercaseLetter && next.wordCount(in: next.indices.prefix(200)) > 1
            || next[orZero: 0].isLowercaseLetter && SentenceEnd.closes(next, next.indices)
        let dangles = block.kind == .text(.paragraph) && SentenceEnd.dangles(text, tail)
        return startsLow || dangles || next.has(prefix: "NOT ", in: next.indices)
    }

    /// A heading that the contents list and the body lacks goes before the paragraph that best echoes its title.
    private mutating func restoreLostHeadings() {
        guard !contents.isEmpty else { return }
        var places: [String: Int] = [:]
        for (index, block) in blocks.enumerated() where isHeading(block) {
            let text = shownText(block)
            if let heading = NumberedHeading(text, text.indices) { places[heading.number] = index }
        }
        var restored: [Int: MarkdownBlock] = [:]
        for entry in contents.indices.dropFirst().dropLast() where places[contents[entry].number] == nil {
            guard let before = places[contents[entry - 1].number], let after = places[contents[entry + 1].number],
                before < after,
                !blocks[before + 1..<after].contains(where: isHeading)
            else { continue }
            let lost = contents[entry]
            let title = lost.title.plainWords
            let echoes = (before + 1..<after).dropFirst().map {
                (length: Self.longestSharedRun(title, blocks[$0].passage.string.plainWords), index: $0)
            }
            let place = echoes.filter { $0.length >= min(2, title.count) }.max { $0 < $1 }?.index ?? after
            let line = blocks[place].passage.firstLine
            let label = lost.path[0] >= NumberedHeading.firstAppendix ? "Appendix " : ""
            restored[place] = MarkdownBlock(
                kind: .heading(level: lost.path.count),
                passage: Passage(Array("\(label)\(lost.number). \(lost.title)".utf8), line: line))
            warnings.append(
                .warning(
                    line: line,
                    "the heading of section \(lost.number) stands only in the table of contents; the section is taken to start here"
                ))
        }
        blocks = blocks.indices.flatMap { index in [restored[index], blocks[index]].compactMap { $0 } }
    }

    private static func longestSharedRun(_ title: [String], _ text: [String]) -> Int {
        var longest = 0
        for start in title.indices.prefix(20) {
            for position in text.indices where text[position] == title[start] {
                longest = max(longest, zip(title[start...].prefix(20), text[position...]).prefix { $0 == $1 }.count)
            }
        }
        return longest
    }
}
