import MusterModel

/// Reads what a document says outright of its parties: their definitions, and their other names.
struct Statements {
    private let document: Document
    private let tagger: Tagger
    private let aliases: Aliases

    init(_ document: Document, tagger: Tagger, aliases: Aliases) {
        self.document = document
        self.tagger = tagger
        self.aliases = aliases
    }

    func apply(to candidates: inout [Candidate]) {
        var nouns = HashedTable<Void>()
        for noun in candidates.flatMap({ $0.keys.map(\.noun) }) + aliases.abbreviations {
            nouns[noun.hash, default: ()] = ()
        }
        let text = document.text
        for (index, block) in document.blocks.enumerated() where block.kind != .code {
            guard let (term, rest) = definition(in: index), nouns.contains(text.singular(lastWord(of: term)).hash)
            else { continue }
            define(term, as: rest, in: &candidates)
        }
        // One kind alone would pass for another name of the general party.
        for place in candidates.indices {
            guard let genus = candidates[place].statedGenus, candidates.count(where: { $0.statedGenus == genus }) > 1
            else { continue }
            candidates[place].genus = genus
        }
        var position = 0
        while let hit = text.firstRareIndex(in: position..<text.count, matching: { Self.mayBeSignOfOtherName($0, $1) })
        {
            position = hit + 2
            let rest = text.skipBack(in: (0..<hit).suffix(4)) { $0.isLetter }..<text.count
            guard let sign = Self.signsOfOtherName.first(where: { text.has(prefix: $0, in: rest) }) else { continue }
            addOtherName(around: rest.prefix(sign.utf8CodeUnitCount), to: &candidates)
        }
        StatedRoles(document, tagger: tagger, aliases: aliases).apply(to: &candidates)
    }

    private func lastWord(of range: Range<Int>) -> Range<Int> {
        document.text.skipBack(in: range) { $0.isLetterOrDigit }..<range.upperBound
    }

    /// A term with its paragraph, "Steward: one who checks tickets", or "A steward is a server".
    private func definition(in index: Int) -> (term: Range<Int>, rest: Range<Int>)? {
        let (text, block) = (document.text, document.blocks[index])
        if block.kind == .term {
            guard index + 1 < document.blocks.count else { return nil }
            return (withoutAbbreviation(text.bareTerm(block.range)), document.blocks[index + 1].range)
        }
        let opening = block.range.prefix(Self.longestTerm)
        if let colon = text.find(":", in: opening), colon + 2 < block.range.upperBound {
            return (withoutAbbreviation(text.bareTerm(opening.lowerBound..<colon)), colon + 1..<block.range.upperBound)
        }
        guard text[orZero: opening.lowerBound].isOne(of: "AT"), let verb = text.find(text: " is a", in: opening) else {
            return nil
        }
        return (withoutAbbreviation(opening.lowerBound..<verb), verb + 3..<block.range.upperBound)
    }

    private static let longestTerm: Int = 50

    private func withoutAbbreviation(_ term: Range<Int>) -> Range<Int> {
        document.text.trimmed(term.lowerBound..<(document.text.find("(", in: term) ?? term.upperBound))
    }

    private func read(_ range: Range<Int>) -> PartyReader {
        var phrases = Phrases()
        tagger.tag(document, range, into: &phrases.tokens)
        return PartyReader(text: document.text, phrases: phrases, vocabulary: tagger.vocabulary)
    }

    private func place(of name: PartyName, in candidates: [Candidate]) -> Int? {
        let key = aliases.resolve(name.key)
        return candidates.firstIndex { $0.keys.contains(key) || $0.keys.contains(name.key) }
    }

    /// A party that is defined as a server or a client has that role.
    private func define(_ term: Range<Int>, as definition: Range<Int>, in candidates: inout [Candidate]) {
        let reader = read(term)
        let phrase = reader.phrases.nounPhrase(from: 0, to: reader.phrases.count)
        guard !phrase.isEmpty, phrase.upperBound == reader.phrases.count,
            let place = place(of: reader.name(phrase), in: candidates)
        else { return }
        candidates[place].isDefined = true
        guard candidates[place].roles.isEmpty || candidates[place].roles == .other else { return }
        let words = read(definition.prefix(6 * Self.longestTerm))
        let noun = reader.phrases[phrase.upperBound - 1].word
        let restatement = (0..<words.phrases.count).first {
            words.phrases[$0].word == noun && words.phrases[$0 + 1].word == "is"
        }
        if let role = Self.role(at: 0, in: words.phrases)
            ?? restatement.flatMap({ Self.role(at: $0 + 2, in: words.phrases) })
        {
            candidates[place].roles = role
        } else if words.phrases[0].has(.determiner) {
            // "Leader: The aggregator that starts the job."
            let genus = words.phrases.subjectOfPlainClause(at: 0, to: words.phrases.count)
            guard words.phrases.namesParty(genus), let other = self.place(of: words.name(genus), in: candidates),
                other != place, candidates[other].hasOwnNoun, candidates[other].roles.isEmpty
            else { return }
            candidates[place].statedGenus = candidates[other].keys[0].noun
        }
    }

    /// "a server", "a special case of an OAuth client"
    private static func role(at start: Int, in words: Phrases) -> Roles? {
        guard words[start].has(.determiner) else { return nil }
        var phrase = words.nounPhrase(from: start, to: words.count)
        if sorts.contains(words[phrase.upperBound - 1].word), words[phrase.upperBound].word == "of" {
            phrase = words.nounPhrase(from: phrase.upperBound + 1, to: words.count)
        }
        let roles = words.describe(phrase).roles
        return roles == .client || roles == .server || roles == .intermediary ? roles : nil
    }

    private static let sorts: WordSet = "case kind type form"

    private static let signsOfOtherName: [StaticString] = ["known as ", "also called ", "referred to as "]

    /// The rarest pair of letters in each: "kn", "ls" and "rr".
    @inline(__always) private static func mayBeSignOfOtherName(
        _ here: SIMD16<UInt8>, _ next: SIMD16<UInt8>
    ) -> SIMDMask<SIMD16<Int8>> {
        let known = here .== 0x6B .& next .== 0x6E
        let also = here .== 0x6C .& next .== 0x73
        return known .| also .| (here .== 0x72 .& next .== 0x72)
    }

    /// "A steward, also known as a purser, ..."
    private func addOtherName(around sign: Range<Int>, to candidates: inout [Candidate]) {
        let text = document.text
        let start = text.skipBack(in: (0..<sign.lowerBound).suffix(2 * Self.longestTerm)) { $0 != "\n" }
        let end = text.skip(in: (sign.upperBound..<text.count).prefix(Self.longestTerm)) { !$0.isOne(of: "\n)") }
        let (before, after) = (
            read(start..<text.skipBack(in: start..<sign.lowerBound) { $0.isLetter }), read(sign.upperBound..<end)
        )
        var nounEnd = before.phrases.count
        while nounEnd > 0,
            before.phrases[nounEnd - 1].has([.adverb, .copula, .punctuation, .relative])
                || before.phrases[nounEnd - 1].word == "sometimes"
        { nounEnd -= 1 }
        let first = before.phrases.nounPhrase(
            from: before.phrases.startOfPhrase(endingAt: nounEnd, notBefore: 0), to: nounEnd)
        let second = after.phrases.nounPhrase(from: 0, to: after.phrases.count)
        guard !first.isEmpty, !second.isEmpty, before.phrases[first.lowerBound - 1].word != "of",
            !before.phrases[first.lowerBound - 2].has(.preposition)
        else { return }
        let names = [before.name(first), after.name(second)]
        let places = Set(names.compactMap { place(of: $0, in: candidates) }).sorted()
        guard let kept = places.first, !places.contains(where: { candidates[$0].isUmbrella }) else { return }
        if places.count == 2 { candidates[kept].absorb(candidates.remove(at: places[1])) }
        for name in names {
            candidates[kept].add(.init(text: text.plainName(name.spelling), count: 0))
        }
    }
}
