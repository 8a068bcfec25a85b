import MusterModel

/// Where a sentence stands. Ranges are of the document's text.
struct SentencePlace {
    let block: Int
    var range: Range<Int>
    /// The sentence before it in its block.
    let previous: Range<Int>?
    /// The name in "scope: OPTIONAL."
    var inlineTerm: Range<Int>?
}

/// What a requirement needs from outside its sentence.
struct Setting {
    var term: String?
    var context: String?
    /// The parameter, field or row that the sentence is about.
    var name: Range<Int>?
    /// The sentence that introduces the list that it is in.
    var leadIn: Range<Int>?
}

/// Looks around a sentence for its term, its lead-in, its list and the party that a pronoun stands for.
struct Surroundings {
    private let blocks: [Block]
    private let text: [UInt8]
    private let structure: BlockStructure
    private let tagger: Tagger
    private var lastSentences: [Int: Range<Int>] = [:]
    private var subjects: [Int: Party?] = [:]
    private var latest: (end: Int, party: Party?) = (-1, nil)
    private var sentences: [Range<Int>] = []
    private var phrases = Phrases()

    init(_ document: Document, structure: BlockStructure, tagger: Tagger) {
        blocks = document.blocks
        text = document.text
        self.structure = structure
        self.tagger = tagger
    }

    /// The list that a sentence leads in to.
    func items(after place: SentencePlace, phrases: Phrases) -> [String] {
        let block = blocks[place.block]
        guard place.range.upperBound == block.range.upperBound, block.kind != .term, !block.isCell,
            place.block + 1 < blocks.count, blocks[place.block + 1].opensListEntry
        else { return [] }
        let pointsAhead = (0..<phrases.count).contains { index in
            let word = phrases[index].word
            return word == "follows" || word == "these" && index + 4 > phrases.count
                || word == "below" && phrases[index + 1].mark != 0
                || word == "following" && phrases[index - 1].word == "the"
        }
        guard text[block.range.upperBound - 1] == ":" || text[block.range.upperBound - 1].isLetter || pointsAhead else {
            return []
        }
        return structure.entries(after: place.block).map(structure.text)
    }

    mutating func setting(of clause: Clause, at place: SentencePlace, phrases: Phrases, opensWithLabel: Bool) -> Setting
    {
        var setting = Setting()
        let block = blocks[place.block]
        if block.isCell {
            setting.context = structure.rowContext(of: place.block)
            let first = blocks[structure.row(of: place.block).lowerBound]
            if first.column < block.column && !first.range.isEmpty { setting.name = first.range }
        } else {
            setting.name = place.inlineTerm ?? structure.term(of: place.block)
            setting.leadIn = leadIn(of: place.block)
        }
        if clause.form == .label, let name = nameBeforeParenthesis(clause, phrases: phrases) { setting.name = name }
        setting.name = setting.name.map(bare)
        if opensWithLabel || clause.form == .label {
            setting.term = setting.name.map(text.collapsedString)
            if setting.term != nil && !block.isCell { return setting }
        }

        var context = setting.context
        if context == nil, let name = setting.name {
            context = text.collapsedString(name) + ":"
        } else if context == nil, let leadIn = setting.leadIn, block.kind != .term {
            context = text.collapsedString(leadIn)
        }
        if !opensWithLabel, leansBack(clause, phrases: phrases), let previous = sentence(before: place),
            previous != setting.leadIn
        {
            context = (context.map { $0 + " " } ?? "") + text.collapsedString(previous)
        }
        setting.context = context
        return setting
    }

    /// "name (string, REQUIRED)"
    private func nameBeforeParenthesis(_ clause: Clause, phrases: Phrases) -> Range<Int>? {
        guard let open = (0..<clause.keyword.lowerBound).suffix(8).last(where: { phrases[$0].mark == "(" }), open > 0
        else { return nil }
        let start = phrases.startOfPiece(endingAt: phrases[open - 1].mark == ":" ? open - 1 : open, floor: 0)
        let name = open - start <= 4 ? start : open - 1
        return phrases[name].mark == 0 ? Int(phrases[name].start)..<Int(phrases[open - 1].end) : nil
    }

    /// A term without its quotes and colon.
    private func bare(_ term: Range<Int>) -> Range<Int> {
        var term = text.trimmed(term.lowerBound..<text.skipBack(in: term) { $0 == ":" })
        if term.count > 2, text[term.lowerBound].isOne(of: "\"'"), text[term.upperBound - 1] == text[term.lowerBound] {
            term = term.dropFirst().dropLast()
        }
        return term
    }

    /// Whether the clause points back: "It MUST", "This value MUST", "Otherwise, ...", "In that case, ...".
    private func leansBack(_ clause: Clause, phrases: Phrases) -> Bool {
        let opening = 0..<min(3, clause.keyword.lowerBound)
        if opening.contains(where: { phrases[$0].has(.connective) }) { return true }
        if phrases[0].word == "if" && phrases[2].mark == "," { return true }
        if clause.form != .extraposed, clause.subject.isEmpty && clause.form != .label { return true }
        if phrases[clause.subject.lowerBound].has(.pronoun), !clause.subject.isEmpty, clause.form != .extraposed {
            var hasAntecedent = false
            phrases.forEachParty(in: 0..<clause.subject.lowerBound) { _, _, _ in hasAntecedent = true }
            if !hasAntecedent { return true }
        }
        let reach = 0..<min(phrases.count, max(clause.keyword.lowerBound, (clause.verb ?? 0) + 2))
        return reach.contains { index in
            let next = phrases[index + 1].word
            let isOfDocument =
                next == "document" || next == "specification" || next == "profile" || next == "section"
                || next == "memo" || next == "best" || next == "standard" || next == "protocol" || next == "as"
                || next == "that"
            return phrases[index].has(.demonstrative) && !isOfDocument && phrases[index - 1].word != "as"
                || phrases[index].word == "that" && next == "case"
        }
    }

    private mutating func leadIn(of block: Int) -> Range<Int>? {
        guard let parent = structure.leadIn(of: block), blocks[parent].kind != .term,
            text.has(suffix: ":", in: blocks[parent].range)
        else { return nil }
        return lastSentence(of: parent)
    }

    private mutating func lastSentence(of block: Int) -> Range<Int>? {
        if let known = lastSentences[block] { return known }
        Sentences.split(text, blocks[block].range, into: &sentences)
        lastSentences[block] = sentences.last
        return sentences.last
    }

    private mutating func sentence(before place: SentencePlace) -> Range<Int>? {
        if let previous = place.previous { return previous }
        guard blocks[place.block].kind == .paragraph else { return nil }
        return structure.paragraph(before: place.block).flatMap { lastSentence(of: $0) }
    }

    mutating func remember(_ party: Party?, at place: SentencePlace) { latest = (place.range.upperBound, party) }

    /// The party that the sentence before is about.
    mutating func party(before place: SentencePlace) -> Party? {
        guard let previous = sentence(before: place) else { return nil }
        return previous.upperBound == latest.end ? latest.party : subject(of: previous)
    }

    mutating func subject(of sentence: Range<Int>) -> Party? {
        if let known = subjects[sentence.lowerBound] { return known }
        tagger.tag(text, sentence.prefix(2000), into: &phrases.tokens)
        let party = phrases.mainSubject().flatMap {
            $0.roles.isEmpty ? nil : Party($0.range, in: phrases, roles: $0.roles)
        }
        subjects[sentence.lowerBound] = party
        return party
    }
}
