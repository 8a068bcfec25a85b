import MusterModel

/// Walks the sentences that hold keywords, and makes a requirement of each real use. Who must comply, and slugs that
/// collide, are left to later passes.
///
/// It is large, and cannot be copied so that the compiler does not do so for each sentence.
struct RequirementFinder: ~Copyable {
    private(set) var evidence: [Evidence] = []
    private var requirements: [Requirement] = []
    private let document: Document
    private let text: [UInt8]
    private let structure: BlockStructure
    private let tagger: Tagger
    private var surroundings: Surroundings
    private var filter: ExclusionFilter
    private var resultSize = 0
    // Kept between sentences for their capacity.
    private var sentences: [Range<Int>] = []
    private var phrases = Phrases()
    private var clauses: [Clause] = []
    private var anchors: [Int] = []
    private var live: [KeywordUse] = []
    private var slug: SlugBuilder

    init(_ document: Document, structure: BlockStructure, tagger: Tagger) {
        self.document = document
        self.structure = structure
        self.tagger = tagger
        text = document.text
        filter = ExclusionFilter(document, structure: structure, tagger: tagger)
        slug = SlugBuilder(tagger: tagger)
        surroundings = Surroundings(document, structure: structure, tagger: tagger)
    }

    mutating func takeRequirements() -> [Requirement] {
        defer { requirements = [] }
        return requirements
    }

    /// Also records in each use that is no requirement why it is none.
    mutating func read(_ uses: inout [KeywordUse]) throws(Diagnostic) {
        requirements.reserveCapacity(min(uses.count, ExtractionLimits.requirements))
        evidence.reserveCapacity(requirements.capacity)
        var first = 0
        var blockIndex = 0
        while first < uses.count {
            while document.blocks[blockIndex].range.upperBound <= uses[first].core { blockIndex += 1 }
            let block = document.blocks[blockIndex]
            var end = first
            while end < uses.count, uses[end].core < block.range.upperBound { end += 1 }
            if let reason = filter.reason(forBlock: blockIndex) {
                for index in first..<end { uses[index].exclusion = reason }
            } else {
                try read(block: blockIndex, &uses, first..<end)
            }
            first = end
        }
    }

    private mutating func read(block index: Int, _ uses: inout [KeywordUse], _ members: Range<Int>) throws(Diagnostic) {
        let block = document.blocks[index].range
        document.sentences(in: block, into: &sentences)
        var first = members.lowerBound
        var position = 0
        var inlineTerm: Range<Int>?
        while first < members.upperBound {
            while sentences[position].upperBound <= uses[first].core { position += 1 }
            var place = SentencePlace(
                block: index, range: sentences[position], previous: position > 0 ? sentences[position - 1] : nil)
            takeLabel(uses[first], &place, next: position + 1 < sentences.count ? sentences[position + 1] : nil)
            // The later sentences of "scope: OPTIONAL. ..." are about the same parameter.
            inlineTerm = place.inlineTerm ?? inlineTerm
            place.inlineTerm = inlineTerm
            var end = first
            while end < members.upperBound, uses[end].core < place.range.upperBound { end += 1 }
            guard end - first <= ExtractionLimits.keywordsInSentence else {
                throw .error(
                    line: document.lines.line(at: uses[first].core),
                    "a sentence has \(end - first) keywords, and muster's limit is \(ExtractionLimits.keywordsInSentence)"
                )
            }
            guard place.range.count <= ExtractionLimits.sentenceSize else {
                throw .error(
                    line: document.lines.line(at: uses[first].core),
                    "a sentence is longer than \(ExtractionLimits.sentenceSize >> 20) MiB, which is muster's limit")
            }
            filter.classify(&uses, first..<end, sentence: place.range, block: block)
            live.removeAll(keepingCapacity: true)
            for use in uses[first..<end] where use.exclusion == nil { live.append(use) }
            if !live.isEmpty { try read(place) }
            first = end
        }
    }

    /// A bare "REQUIRED." takes the next sentence with it, and a name before it is its term, not part of it.
    private func takeLabel(_ use: KeywordUse, _ place: inout SentencePlace, next: Range<Int>?) {
        guard use.isAdjective, use.range.lowerBound >= place.range.lowerBound else { return }
        let before = text.trimmed(place.range.lowerBound..<use.range.lowerBound)
        let isBare =
            text.skip(in: min(use.range.upperBound, place.range.upperBound)..<place.range.upperBound) {
                $0.isOne(of: ".)]")
            } == place.range.upperBound
        if before.count > 1, before.count <= 60, place.previous == nil {
            let name = text.trimmed(before.lowerBound..<text.skipBack(in: before) { $0.isOne(of: ":-") || $0 >= 0x80 })
            let words = text.wordCount(in: name)
            let isSetOff =
                name.upperBound < before.upperBound && (1...4).contains(words)
                || words == 1 && isBare && text[name.upperBound - 1] != "("
                    && text[name].contains { $0.isOne(of: "_\"") }
            guard isSetOff,
                isBare || !text[orZero: use.range.upperBound + 1].isLetter
                    || text.has(prefix: " if ", in: use.range.upperBound..<text.count)
                    || text.has(prefix: " when ", in: use.range.upperBound..<text.count)
            else { return }
            place.inlineTerm = name
            place.range = use.range.lowerBound..<place.range.upperBound
        } else if before.count > 1 {
            return
        }
        if isBare, let next { place.range = place.range.lowerBound..<next.upperBound }
    }

    private mutating func read(_ place: SentencePlace) throws(Diagnostic) {
        parse(place.range)
        let sentence = document.spannedText(place.range)
        let block = document.blocks[place.block]
        // The requirements of a section share one list of its parents.
        let heading =
            requirements.last.flatMap { $0.heading.index == block.section ? $0.heading : nil }
            ?? document.heading(of: block)
        let items = surroundings.list(after: place)
        let reader = PartyReader(text: text, phrases: phrases, vocabulary: tagger.vocabulary)
        var named: NamedParty?
        for (index, use) in live.enumerated() {
            let clause = clauses[index]
            let setting = surroundings.setting(
                of: clause, at: place, phrases: phrases, opensWithLabel: clauses[0].form == .label)
            named = PartyFinder(reader, clause: clause).find(
                previous: named, setting: setting, place: place, surroundings: &surroundings)
            let party = named?.standing == .possible ? nil : named
            let governsList =
                !items.isEmpty
                && (index == live.count - 1 || clause.form == .label
                    || (clause.keyword.upperBound..<clause.end).contains { phrases[$0].word == "following" })
            let offset = scalarOffset(of: use.range.lowerBound, in: place.range)
            let isEitherWay =
                use.keyword == .mayNot && Reversal(of: .mayNot, at: offset, in: sentence.plain) == .eitherWay
            let source = SlugSource(
                wording: Wording(text: text, phrases: phrases), clauses: clauses[index...], party: party,
                setting: setting,
                isNegated: use.keyword.isNegated && !isEitherWay,
                isWaived: use.keyword == .notRequired || isEitherWay,
                firstItem: governsList ? items.first?.text.plain : nil,
                title: heading.title)
            let requirement = Requirement(
                id: slug.make(from: source),
                heading: heading,
                line: document.lines.line(at: use.range.lowerBound), range: place.range, keyword: use.keyword,
                isInformal: use.isInformal,
                text: sentence, keywordOffset: offset,
                clause: ClauseText(text: text, sentence: place.range, phrases: phrases, clauses: clauses).text(
                    of: index) ?? sentence.plain,
                actor: party?.name.map(text.collapsedString), term: setting.term,
                list: governsList ? items : [], contextParts: setting.contextParts(namesParty: party != nil))
            try add(requirement)
            evidence.append(
                Evidence(
                    reader, clause: clause, party: named, place: place,
                    isOnParameter: setting.name != nil || clauses[0].form == .label))
            if party == nil {
                evidence[evidence.count - 1].leadInParty = surroundings.subject(ofLeadIns: setting.leadIns)
            }
        }
        surroundings.remember(named, at: place)
    }

    private mutating func parse(_ sentence: Range<Int>) {
        anchors.removeAll(keepingCapacity: true)
        for use in live { anchors.append(use.core) }
        tagger.tag(document, sentence, keeping: anchors, into: &phrases.tokens)
        clauses.removeAll(keepingCapacity: true)
        var first = 0
        for use in live {
            while first + 1 < phrases.count, phrases[first].end <= use.range.lowerBound { first += 1 }
            var end = first + 1
            while end < phrases.count, phrases[end].start < use.range.upperBound { end += 1 }
            // Two keywords can be one token, as in "MUST/SHOULD".
            let previous = clauses.last.flatMap { $0.keyword.upperBound <= first ? $0 : nil }
            var clause = phrases.clause(at: first..<end, isAdjective: use.isAdjective, after: previous)
            if previous == nil && !clauses.isEmpty { clause.form = .label }
            clause.end = phrases.count
            if let last = clauses.last { clauses[clauses.count - 1].end = max(last.keyword.upperBound, clause.start) }
            clauses.append(clause)
        }
    }

    /// The offset as it will be once the sentence's blanks are collapsed.
    private func scalarOffset(of offset: Int, in sentence: Range<Int>) -> Int {
        let before = sentence.lowerBound..<max(offset, sentence.lowerBound)
        let irregular = text.firstIndex(in: before) { here, next in here .>= 0x80 .| (here .< 0x21 .& next .< 0x21) }
        if irregular == nil, !text[orZero: before.lowerBound].isBlank { return before.count }
        var count = 0
        var followsBlank = true
        _ = text.skip(in: before) { byte in
            count &+= byte.startsScalar && !(byte.isBlank && followsBlank) ? 1 : 0
            followsBlank = byte.isBlank
            return true
        }
        return count
    }

    private mutating func add(_ requirement: consuming Requirement) throws(Diagnostic) {
        resultSize +=
            requirement.sentence.utf8.count + requirement.clause.utf8.count + (requirement.term?.utf8.count ?? 0)
        resultSize += requirement.section.utf8.count + requirement.sectionTitle.utf8.count
        // Each piece also costs the room of its own record.
        for parent in requirement.heading.parents { resultSize += parent.utf8.count + 16 }
        for part in requirement.contextParts { resultSize += part.text.plain.utf8.count + 32 }
        for item in requirement.list { resultSize += item.text.plain.utf8.count + 32 }
        guard requirements.count < ExtractionLimits.requirements else {
            throw .error(
                line: requirement.line,
                "more than \(ExtractionLimits.requirements) requirements, which is muster's limit")
        }
        guard resultSize <= ExtractionLimits.resultSize else {
            throw .error(
                line: requirement.line,
                "the requirements' text comes to more than \(ExtractionLimits.resultSize >> 20) MiB, which is muster's limit"
            )
        }
        requirements.append(requirement)
    }
}
