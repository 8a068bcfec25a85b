import MusterModel

/// Tells the ids of statements from citations, which look the same, and finds the text that each id names.
struct BracketedIDs {
    private let document: Document
    private let text: [UInt8]

    init(_ document: Document) {
        self.document = document
        text = document.text
    }

    func find(at openings: [Int]) -> [WrittenMarks.Found] {
        let candidates = openings.compactMap { text[$0] == "[" ? BracketedID(text, at: $0 + 1) : nil }.filter(isInProse)
        guard candidates.contains(where: { $0.countsWithinSection || $0.isFirst }) else { return [] }
        var ids: [BracketedID] = []
        for members in Dictionary(grouping: candidates, by: \.family).values where namesStatements(members) {
            ids += members
        }
        guard !ids.isEmpty else { return [] }
        ids = (ids + unopened(ofFamilies: Set(ids.map(\.family)))).sorted { $0.range.lowerBound < $1.range.lowerBound }

        var found: [WrittenMarks.Found] = []
        var sentences: (block: Int, ranges: [Range<Int>]) = (-1, [])
        for (position, id) in ids.enumerated() {
            let index = document.blockIndex(at: id.range.lowerBound)
            if sentences.block != index {
                sentences.block = index
                document.sentences(in: document.blocks[index].range, into: &sentences.ranges)
            }
            let floor = position > 0 ? min(ids[position - 1].range.upperBound, id.range.lowerBound) : 0
            var place = place(id, inBlock: index, sentences: sentences.ranges, after: floor)
            // "[A-1.1-1] [A-1.1-2]" both name the statement before them.
            if let last = found.last, floor > document.blocks[index].range.lowerBound,
                text.skip(in: floor..<id.range.lowerBound, while: { $0.isOne(of: ", ") }) == id.range.lowerBound
            {
                place.mark.range = last.mark.range
                place.cut = floor..<place.cut.upperBound
            }
            found.append(place)
        }
        return found
    }

    private func isInProse(_ id: BracketedID) -> Bool {
        let start = id.range.lowerBound
        let isCited = document.spans(startingIn: start..<start + 2).contains {
            guard case .reference(let target) = $0.kind else { return false }
            return target == id.name || !id.countsWithinSection
        }
        return !isCited && document.blocks[document.blockIndex(at: start)].kind != .code
            && !document.isInCodeSpan(start)
    }

    /// A cited document has an entry among the references. Ids with a plain count, as in `[REQ-12]`, are known by being
    /// several, and by standing at the edge of a sentence in a paragraph that has a keyword.
    private func namesStatements(_ family: [BracketedID]) -> Bool {
        guard !family.contains(where: opensReferenceEntry) else { return false }
        if family.count(where: \.countsWithinSection) * 2 > family.count { return true }
        let besideRules = family.filter { id in
            let block = document.blocks[document.blockIndex(at: id.range.lowerBound)]
            let near = (id.range.lowerBound - 600..<id.range.upperBound + 600).clamped(to: block.range)
            let isAtEdge =
                id.range.lowerBound == block.range.lowerBound || text[orZero: id.range.upperBound].isOne(of: ".\n")
                || text[orZero: id.range.lowerBound - 2] == "."
            return isAtEdge
                && text.hasKeyword(in: block.kind == .term ? (near.lowerBound..<text.count).prefix(600) : near)
        }
        return family.contains { $0.isFirst } && Set(besideRules.map(\.name)).count >= 3
            && besideRules.count * 2 > family.count
    }

    private func opensReferenceEntry(_ id: BracketedID) -> Bool {
        let block = document.blocks[document.blockIndex(at: id.range.lowerBound)]
        guard block.range.lowerBound == id.range.lowerBound, let section = block.section else { return false }
        let words = document.sections[section].title.plainWords
        return words.contains("references") || words.contains("bibliography")
    }

    /// Ids whose opening bracket is missing, or belongs to the id before them.
    private func unopened(ofFamilies families: Set<Word>) -> [BracketedID] {
        var ids: [BracketedID] = []
        var position = 0
        while let start = text.firstIndex(in: position..<text.count, matching: { here, _ in (here &- 0x41) .< 26 }) {
            position = text.skip(in: start..<text.count) { $0.isUppercaseLetter }
            guard text[orZero: start - 1] != "[", families.contains(Word(text, start..<position)),
                let id = BracketedID(text, at: start), isInProse(id)
            else { continue }
            ids.append(id)
        }
        return ids
    }

    private func place(_ id: BracketedID, inBlock index: Int, sentences: [Range<Int>], after floor: Int)
        -> WrittenMarks.Found
    {
        let block = document.blocks[index]
        let after = text.skip(in: min(id.range.upperBound, block.range.upperBound)..<block.range.upperBound) {
            $0.isOne(of: ".: ")
        }
        let opensBlock = id.range.lowerBound == block.range.lowerBound
        let isAlone = opensBlock && after == block.range.upperBound
        if isAlone, block.isCell || block.kind == .term {
            let row = document.blocks[(index + 1)...].prefix(12).prefix { $0.isCell && $0.column > 0 }
            let end = block.isCell ? (row.last ?? block).range.upperBound : document.endOfStatement(at: index)
            let before = document.blocks[..<index].suffix(block.column).first ?? block
            return WrittenMarks.Found(mark: Mark(name: id.name, range: before.range.lowerBound..<end))
        }
        if opensBlock && !isAlone {
            let mark = Mark(name: id.name, range: after..<document.endOfStatement(at: index))
            return WrittenMarks.Found(mark: mark, cut: block.range.lowerBound..<after)
        }
        let textEnd = text.skipBack(in: block.range.lowerBound..<id.range.lowerBound) { $0 == " " }
        // "It MUST close. [ID]." has one full stop too many.
        let repeatsStop = text[orZero: textEnd - 1] == "." && text[orZero: id.range.upperBound] == "."
        let cutEnd = isAlone ? after : min(id.range.upperBound + (repeatsStop ? 1 : 0), block.range.upperBound)
        let range = statement(endingAt: textEnd, inBlock: index, sentences: sentences, after: floor)
        return WrittenMarks.Found(mark: Mark(name: id.name, range: range), cut: textEnd..<cutEnd)
    }

    /// The sentence before the id. Where that has no keyword, the id reaches back to one that has: in its paragraph, or
    /// at the head of the list that it ends. It never reaches past the id before it, which ends at `floor`.
    private func statement(endingAt end: Int, inBlock index: Int, sentences: [Range<Int>], after floor: Int) -> Range<
        Int
    > {
        let own = sentences.partitionPoint { $0.upperBound >= end }
        let block = document.blocks[index]
        let head = headOfList(endingAt: index, after: floor)
        if let head, end >= block.range.upperBound - 64, own >= sentences.count - 2 { return head..<end }
        for sentence in sentences[..<min(own + 1, sentences.count)].reversed() where sentence.upperBound > floor {
            let range = min(max(sentence.lowerBound, floor), end)..<min(sentence.upperBound, end)
            if text.hasKeyword(in: range) { return range.lowerBound..<end }
            // "If the lid is open [ID], it MUST NOT heat."
            if sentence.upperBound > end, end > block.range.lowerBound,
                text.hasKeyword(in: (end..<sentence.upperBound).prefix(600))
            {
                return range.lowerBound..<sentence.upperBound
            }
        }
        guard index > 0, floor <= document.blocks[index - 1].range.lowerBound,
            document.blocks[index - 1].section == block.section
        else { return end..<end }
        let previous = document.blocks[index - 1].range
        let runsOn = end == block.range.lowerBound || !text.has(suffix: ".", in: previous)
        return runsOn ? lastSentence(of: previous).lowerBound..<end : end..<end
    }

    /// Where the sentence starts that leads in to a list, if the block ends that list, the sentence has a keyword, and no
    /// earlier id stands in between.
    private func headOfList(endingAt index: Int, after floor: Int) -> Int? {
        let blocks = document.blocks
        let isAfterList = !blocks[index].opensListEntry && blocks[index].range.count < 40
        let last = isAfterList ? index - 1 : index
        guard last > 0, blocks[last].opensListEntry else { return nil }
        if index + 1 < blocks.count, blocks[index + 1].opensListEntry, !isAfterList { return nil }
        var depth = blocks[last].depth
        for above in (0..<last).suffix(200).reversed() where blocks[above].depth < depth {
            guard blocks[above].section == blocks[index].section, blocks[above].range.upperBound > floor else {
                return nil
            }
            let leadIn = lastSentence(of: blocks[above].range)
            if text.hasKeyword(in: leadIn) { return leadIn.lowerBound >= floor ? leadIn.lowerBound : nil }
            guard blocks[above].opensListEntry else { return nil }
            depth = blocks[above].depth
        }
        return nil
    }

    private func lastSentence(of block: Range<Int>) -> Range<Int> {
        var sentences: [Range<Int>] = []
        document.sentences(in: block.suffix(2000), into: &sentences)
        return sentences.last ?? block
    }
}
