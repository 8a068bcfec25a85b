import MusterModel

/// Finds all that stands above a block and governs it: the conditions of its sections, and each level of lead-in.
struct LeadIns {
    struct Chain {
        /// Outermost first.
        var parts: [ContextPart] = []
        /// The lead-ins' sentences in the document's text, innermost first.
        var sentences: [Range<Int>] = []
    }

    private let document: Document
    private let structure: BlockStructure
    private var headingConditions: HeadingConditions
    /// What a block hands down to its list's entries, and to its other blocks. All of them share it.
    private var forEntries = HashedTable<Chain>()
    private var forParagraphs = HashedTable<Chain>()

    init(_ document: Document, structure: BlockStructure) {
        self.document = document
        self.structure = structure
        headingConditions = HeadingConditions(document)
    }

    mutating func chain(above index: Int) -> Chain {
        let block = document.blocks[index]
        guard let parent = introducer(of: index) else { return Chain(parts: headingConditions.parts(above: index)) }
        let key = UInt64(parent)
        if let known = block.opensListEntry ? forEntries[key] : forParagraphs[key] { return known }
        var chain = chain(above: parent)
        extend(&chain, with: parent, introducesList: block.opensListEntry)
        if block.opensListEntry {
            forEntries[key, default: chain] = chain
        } else {
            forParagraphs[key, default: chain] = chain
        }
        return chain
    }

    /// The block that a block hangs on: by its depth, or as the table or the paragraph after a colon.
    private func introducer(of index: Int) -> Int? {
        let isCell = document.blocks[index].isCell
        let start = isCell ? structure.startOfTable(at: index) : index
        if let before = structure.paragraph(before: start), before == start - 1,
            document.blocks[before].depth == document.blocks[start].depth, !document.blocks[start].opensListEntry
        {
            // Only a paragraph that is all condition governs the next one, so no chain grows from one to another.
            let phrasing = Phrasing(document.text, document.blocks[before].range)
            let isCondition = { phrasing.opensWithCondition && !endsInColon(start) }
            if phrasing.endsInColon, isCell || isCondition() { return before }
        }
        return structure.parent(of: index)
    }

    private func endsInColon(_ index: Int) -> Bool { document.text.has(suffix: ":", in: document.blocks[index].range) }

    private func extend(_ chain: inout Chain, with index: Int, introducesList: Bool) {
        let block = document.blocks[index]
        guard block.kind != .code, !block.isCell else { return }
        if block.kind == .term { return chain.parts.append(ContextPart(term: block.range, in: document)) }
        var sentences: [Range<Int>] = []
        document.sentences(in: block.range, into: &sentences)
        // A remark in parentheses at the end introduces nothing.
        if sentences.count > 1, let last = sentences.last, document.text[last.lowerBound] == "(",
            document.text.has(suffix: ")", in: last)
        {
            sentences.removeLast()
        }
        guard let first = sentences.first, let last = sentences.last else { return }

        let closing = Phrasing(document.text, last)
        let goesOn = (introducesList || block.opensListEntry) && closing.isUnfinished
        let leadsIn = closing.endsInColon || goesOn || introducesList && closing.pointsAhead
        // An item names what its own list is about, or sets the case for all that it holds, in its first sentence.
        let opening = Phrasing(document.text, first)
        let setsCase = opening.opensWithCondition || opening.opensWithAlternative
        let firstGoverns = block.opensListEntry && (setsCase || introducesList && !leadsIn)
        var chosen = firstGoverns ? [first] : []
        if leadsIn, chosen != [last] { chosen.append(last) }

        for sentence in chosen {
            let previous = sentence == first ? nil : sentences[sentences.count - 2]
            let phrasing = Phrasing(document.text, sentence)
            var text = document.spannedText(sentence)
            if phrasing.opensWithAlternative {
                let others = previous.map { [$0] } ?? alternatives(to: index)
                text = contrast(text, with: others)
            } else if phrasing.opensWithCaseJustNamed, let previous, !chosen.contains(previous) {
                chain.parts.append(ContextPart(.condition, document.spannedText(previous)))
            }
            chain.parts.append(ContextPart(.leadIn, text))
            chain.sentences.insert(sentence, at: 0)
        }
    }

    /// The first sentences of the entries that an "otherwise" is the alternative to, in order: the one before it, and
    /// further ones while those are "otherwise, if" themselves.
    func alternatives(to index: Int) -> [Range<Int>] {
        var found: [Range<Int>] = []
        var sentences: [Range<Int>] = []
        var current = index
        while found.count < Self.mostAlternatives,
            let before = structure.entry(before: current) ?? structure.paragraph(before: current)
        {
            document.sentences(in: document.blocks[before].range, into: &sentences)
            guard let first = sentences.first else { break }
            found.insert(first, at: 0)
            guard Phrasing(document.text, first).opensWithAlternative else { break }
            current = before
        }
        return found
    }

    /// `otherwise (as opposed to "if the deck is full"):`
    private func contrast(_ otherwise: SpannedText, with others: [Range<Int>]) -> SpannedText {
        guard !others.isEmpty else { return otherwise }
        let quotations = others.map { other -> SpannedText in
            let condition = Phrasing(document.text, other).openingCondition ?? other
            let end = document.text.skipBack(in: condition) { $0.isOne(of: ":,.") }
            return "\"" + document.spannedText(condition.lowerBound..<end) + "\""
        }
        let length = otherwise.plain.utf8.count
        let end = otherwise.plain.hasSuffix(":") ? length - 1 : length
        return otherwise[0..<end] + " (as opposed to " + quotations.joined(separator: " and ") + ")"
            + otherwise[end..<length]
    }

    /// Each entry repeats those before it, so a long run of them has to be cut somewhere.
    private static let mostAlternatives: Int = 8
}

extension ContextPart {
    /// "scope:", from a term with or without its quotes and colon.
    init(term: Range<Int>, in document: Document) {
        self.init(.term, document.spannedText(document.text.bareTerm(term)) + ":")
    }
}

extension [UInt8] {
    /// A term without its quotes and colon.
    func bareTerm(_ term: Range<Int>) -> Range<Int> {
        let term = trimmed(term.lowerBound..<skipBack(in: term) { $0 == ":" })
        let isQuoted =
            term.count > 2 && self[term.lowerBound].isOne(of: "\"'")
            && self[term.upperBound - 1] == self[term.lowerBound]
        return isQuoted ? term.dropFirst().dropLast() : term
    }
}
