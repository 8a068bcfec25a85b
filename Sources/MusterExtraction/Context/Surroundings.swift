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
    /// Outermost first.
    var context: [ContextPart] = []
    /// The last part of the context says what the clause's "it" or "this" is.
    var explainsPronoun: Bool = false
    /// The parameter, field or row that the sentence is about.
    var name: Range<Int>?
    /// The sentences that introduce the lists that it is in, innermost first.
    var leadIns: [Range<Int>] = []
    var cell: CellPlace?
    /// The sentence before it in its block.
    var previous: Range<Int>?
    /// For a keyword with no verb, the text of the definition before its own.
    var entryBefore: Range<Int>?

    /// Where "it" is a party, the requirement names that party itself, so the sentence before only helps the reader.
    func contextParts(namesParty: Bool) -> [ContextPart] {
        guard explainsPronoun, !namesParty, let last = context.last else { return context }
        return context.dropLast() + [ContextPart(.referent, last.text)]
    }
}

/// Looks around a sentence for its term, its lead-in, its list and the party that a pronoun stands for.
struct Surroundings {
    private let document: Document
    private let blocks: [Block]
    private let text: [UInt8]
    private let structure: BlockStructure
    private let tagger: Tagger
    private var leadIns: LeadIns
    private var lastSentences = HashedTable<Range<Int>?>()
    private var subjects = HashedTable<NamedParty?>()
    private var latest: (end: Int, party: NamedParty?) = (-1, nil)
    private var sentences: [Range<Int>] = []
    private var phrases = Phrases()

    init(_ document: Document, structure: BlockStructure, tagger: Tagger) {
        self.document = document
        leadIns = LeadIns(document, structure: structure)
        blocks = document.blocks
        text = document.text
        self.structure = structure
        self.tagger = tagger
    }

    /// The list that a sentence leads in to.
    func list(after place: SentencePlace) -> [ListItem] {
        let block = blocks[place.block]
        guard place.range.upperBound == block.range.upperBound, block.kind != .term, !block.isCell,
            place.block + 1 < blocks.count, blocks[place.block + 1].opensListEntry
        else { return [] }
        let phrasing = Phrasing(text, place.range)
        let leadsIn = phrasing.endsInColon || text[block.range.upperBound - 1].isLetter || phrasing.pointsAhead
        return leadsIn ? structure.list(after: place.block) : []
    }

    mutating func setting(of clause: Clause, at place: SentencePlace, phrases: Phrases, opensWithLabel: Bool) -> Setting
    {
        let block = blocks[place.block]
        let chain = leadIns.chain(above: place.block)
        var setting = Setting(context: chain.parts, leadIns: chain.sentences, previous: place.previous)
        let definedTerm = structure.term(of: place.block)
        if definedTerm != nil, clause.verb == nil { setting.entryBefore = structure.definition(before: place.block) }
        let labelled = clause.form == .label ? nameBeforeParenthesis(clause, phrases: phrases) : nil
        setting.name = (labelled ?? (block.isCell ? nameOfRow(at: place.block) : place.inlineTerm ?? definedTerm))
            .map(text.bareTerm)
        if opensWithLabel || clause.form == .label || block.isComment {
            setting.term = setting.name.map(text.collapsedString)
        }

        if block.isCell {
            setting.cell = CellPlace(place.block, in: document, structure: structure)
            if let row = structure.rowContext(of: place.block) { setting.context.append(ContextPart(.row, row)) }
        } else if setting.term != nil {
            // The requirement's own `term` says it already.
            if setting.name == definedTerm.map(text.bareTerm), setting.context.last?.kind == .term {
                setting.context.removeLast()
            }
            return setting
        } else if let inlineTerm = place.inlineTerm {
            setting.context.append(ContextPart(term: inlineTerm, in: document))
        }
        if !opensWithLabel { addEarlierText(to: &setting, BackReference(clause, phrases: phrases), at: place) }
        return setting
    }

    /// The first cell of the row, unless that is the cell itself.
    private func nameOfRow(at cell: Int) -> Range<Int>? {
        let first = blocks[structure.row(of: cell).lowerBound]
        return first.column < blocks[cell].column && !first.range.isEmpty ? first.range : nil
    }

    /// Adds the sentence that a clause points back to.
    private mutating func addEarlierText(to setting: inout Setting, _ reference: BackReference, at place: SentencePlace)
    {
        let phrasing = Phrasing(text, place.range)
        if phrasing.opensWithAlternative {
            for other in alternatives(to: place) where !setting.leadIns.contains(other) {
                // What is to be done in the other case is that sentence's own requirement, and no part of this one.
                let condition = Phrasing(text, other).openingCondition ?? other
                setting.context.append(ContextPart(.condition, document.spannedText(condition)))
                guard condition != other else { continue }
                setting.context.append(
                    ContextPart(.reminder, document.spannedText(condition.upperBound..<other.upperBound)))
            }
            return
        }
        let namesCase = phrasing.opensWithCaseJustNamed
        guard namesCase || reference.pointsBack, let previous = sentence(before: place),
            !setting.leadIns.contains(previous)
        else { return }
        let earlier = document.spannedText(previous)
        guard setting.context.last?.text.plain != earlier.plain else { return }
        setting.context.append(ContextPart(namesCase ? .condition : .reminder, earlier))
        setting.explainsPronoun = !namesCase && reference.opensWithPronounAsSubject
    }

    /// What an "Otherwise" is the alternative to: the nearest "If" of the last few sentences, or else the very last.
    private mutating func alternatives(to place: SentencePlace) -> [Range<Int>] {
        if place.previous == nil, blocks[place.block].opensListEntry { return leadIns.alternatives(to: place.block) }
        guard let previous = sentence(before: place) else { return [] }
        guard place.previous != nil, !text.has(" if ", in: previous) else { return [previous] }
        let nearby = (blocks[place.block].range.lowerBound..<previous.upperBound).suffix(Self.reachOfOtherwise)
        document.sentences(in: nearby, into: &sentences)
        let whole = sentences.dropFirst(nearby.lowerBound == blocks[place.block].range.lowerBound ? 0 : 1)
        return [whole.suffix(3).last { Phrasing(text, $0).opensWithCondition } ?? previous]
    }

    /// In bytes: room for three long sentences.
    private static let reachOfOtherwise: Int = 1200

    /// "name (string, REQUIRED)"
    private func nameBeforeParenthesis(_ clause: Clause, phrases: Phrases) -> Range<Int>? {
        guard let open = (0..<clause.keyword.lowerBound).suffix(8).last(where: { phrases[$0].mark == "(" }), open > 0
        else { return nil }
        let start = phrases.startOfWordRun(endingAt: phrases[open - 1].mark == ":" ? open - 1 : open, notBefore: 0)
        let name = open - start <= 4 ? start : open - 1
        return phrases[name].mark == 0 ? Int(phrases[name].start)..<Int(phrases[open - 1].end) : nil
    }

    private mutating func lastSentence(of block: Int) -> Range<Int>? {
        if let known = lastSentences[UInt64(block)] { return known }
        document.sentences(in: blocks[block].range, into: &sentences)
        lastSentences[UInt64(block), default: nil] = sentences.last
        return sentences.last
    }

    private mutating func sentence(before place: SentencePlace) -> Range<Int>? {
        if let previous = place.previous { return previous }
        guard blocks[place.block].kind == .paragraph else {
            // Among items, only "In this case" reaches back to the entry before.
            let reachesBack = Phrasing(text, place.range).opensWithCaseJustNamed
            return reachesBack ? structure.entry(before: place.block).flatMap { lastSentence(of: $0) } : nil
        }
        return structure.paragraph(before: place.block).flatMap { lastSentence(of: $0) }
    }

    mutating func remember(_ party: NamedParty?, at place: SentencePlace) { latest = (place.range.upperBound, party) }

    /// The party that the sentence before is about.
    mutating func party(before place: SentencePlace) -> NamedParty? {
        guard let previous = sentence(before: place) else { return nil }
        return previous.upperBound == latest.end ? latest.party : subject(of: previous)
    }

    /// The party of the nearest lead-in that names one, or else the outermost noun that could be one.
    mutating func subject(ofLeadIns leadIns: [Range<Int>]) -> NamedParty? {
        var possible: NamedParty?
        for sentence in leadIns {
            guard let party = subject(of: sentence) else { continue }
            if party.standing > .possible { return party }
            possible = party
        }
        return possible
    }

    /// The party that a table's heading or a row's first cell names, with nothing else to say: "Client", "Server support".
    mutating func party(calling label: Range<Int>) -> NamedParty? {
        guard label.count <= 48 else { return nil }
        tagger.tag(document, label, into: &phrases.tokens)
        return PartyReader(text: text, phrases: phrases, vocabulary: tagger.vocabulary).partyOfLabel()
    }

    mutating func subject(of sentence: Range<Int>) -> NamedParty? {
        if let known = subjects[UInt64(sentence.lowerBound)] { return known }
        tagger.tag(document, sentence.prefix(2000), into: &phrases.tokens)
        let party = PartyReader(text: text, phrases: phrases, vocabulary: tagger.vocabulary).subjectOfSentence()
        subjects[UInt64(sentence.lowerBound), default: nil] = party
        return party
    }
}
