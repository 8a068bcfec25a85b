import MusterModel

/// "They MUST be treated so" has no word that tells it from any other rule, so its slug takes some from around it.
extension SlugBuilder {
    /// The nearest words are taken, as they are the likeliest to stay with the rule.
    mutating func addSurroundingsIfBare(_ source: SlugSource) {
        guard isBare(source) else { return addTopicIfUnnamed(source) }
        let (wording, clause) = (source.wording, source.clause)
        // "Client MUST, server MAY" in a form gives the level of what the entry before describes.
        if clause.form == .verbal, let entry = source.entryBefore,
            addEntry(wording.text.string(entry.prefix(400)), atLeast: 4)
        {
            return
        }
        if let item = source.firstItem {
            // Where the keyword has no verb, the slug has the entry already.
            guard clause.verb.map({ $0 < source.end }) ?? (clause.form != .verbal) else { return }
            if addEntry(item) { return }
        }
        if slug.addNewPhrase(in: clause.keyword.upperBound ..<? source.end, of: wording) { return }
        if !slug.ends(in: "if-so"), !slug.ends(in: "in-that-case"), addEarlierCondition(source, isNeeded: true) {
            return
        }
        if addNameAsTopic(source) { return }
        if slug.addNewPhrase(in: 0..<clause.keyword.lowerBound, of: wording) { return }
        if let earlier = source.earlier, addNewPhrase(of: earlier, isName: false) { return }
        if source.party == nil || clause.isPassive, slug.wordCount <= 2 {
            _ = addNewPhrase(of: source.title, isName: true)
        } else {
            addTitleOrEarlierPhrase(source)
        }
    }

    /// "This header MUST be included in the response" has words enough, and none that says which header.
    private mutating func addTopicIfUnnamed(_ source: SlugSource) {
        guard isThin, source.clause.form != .label, source.citation == nil, !slug.ends(in: "in-some-cases"),
            leavesTopicOpen(source), !hasName(source)
        else { return }
        if !addNameAsTopic(source) { addTitleOrEarlierPhrase(source) }
    }

    /// The slug has the noun of a "this header" or a "following", or no subject for its "it".
    private mutating func leavesTopicOpen(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        if source.firstItem != nil, slug.wordCount <= 4 { return true }
        if lacksSubject, clause.form == .verbal, clause.subject.first.map({ wording[$0].has(.pronoun) }) == true {
            // The "it" of "It MUST be possible to" stands for nothing, and one after a condition for a word of that.
            if !wording.opensCondition(0), wording[(clause.verb ?? 0) + 1].word != "possible" { return true }
        }
        return source.words.contains { index in
            let token = wording[index]
            if token.word == "following" || token.word == "follows" { return slug.has(wording.text, token.range) }
            guard token.word == "this" || token.word == "these" else { return false }
            let phrase = wording.phrases.nounPhrase(from: index, to: source.end)
            guard let noun = phrase.last, noun > index else { return wording[index + 1].has(.keyword) }
            return phrase.count <= 2 && !wording[index + 1].has(.adverb) && !wording[noun].namesParty
                && slug.has(wording.text, wording.spelling(noun))
        }
    }

    private mutating func hasName(_ source: SlugSource) -> Bool {
        let wording = source.wording
        if let name = source.name, slug.has(wording.text, name.prefix(40)) { return true }
        return source.words.contains {
            wording.isProperName($0) && !wording[$0].namesParty && !wording.isNumber($0)
                && slug.has(wording.text, wording.spelling($0))
        }
    }

    private mutating func addNameAsTopic(_ source: SlugSource) -> Bool {
        guard let name = source.name, !source.wording.isFormLabel(name) else { return false }
        return addNewPhrase(of: source.wording.text.string(name.prefix(80)), isName: true)
    }

    /// A title can change while the rule stands, but it names the topic more surely than any phrase of the sentence before.
    private mutating func addTitleOrEarlierPhrase(_ source: SlugSource) {
        guard !slug.ends(in: "otherwise"), !source.wording.speaksOfThisDocument(source.words) else { return }
        outside.read(source.title, with: tagger)
        let isCustomary = (0..<outside.count).allSatisfy {
            !outside[$0].isContent || outside[$0].namesParty || Self.customaryWords.contains(outside[$0].word)
        }
        let (length, words) = (slug.count, slug.wordCount)
        if !isCustomary, slug.addNewPhrase(in: 0..<outside.count, of: outside, isName: true) {
            // One word of a longer title is seldom its topic.
            if slug.wordCount > words + 2 || outside.count <= 2 { return }
            slug.cut(to: length)
        }
        guard let earlier = source.earlier ?? source.previous.map({ source.wording.text.string($0.prefix(400)) }) else {
            return
        }
        _ = addNewPhrase(of: earlier, isName: false)
    }

    /// A title of these alone could stand over any rule.
    private static let customaryWords: WordSet = """
        introduction overview general security considerations requirements conformance behavior behaviour operation \
        operations processing procedures rules details description format formats syntax semantics usage protocol \
        definitions terminology summary specification iana notes background
        """

    private mutating func addNewPhrase(of text: String, isName: Bool) -> Bool {
        outside.read(text, with: tagger)
        return slug.addNewPhrase(in: 0..<outside.count, of: outside, isName: isName)
    }

    /// Whether a short slug lacks a noun that its sentence only points to. "Servers MUST whistle" needs none, while "Servers
    /// MUST support this" and "It MUST be zero" do.
    private mutating func isBare(_ source: SlugSource) -> Bool {
        guard slug.count <= Self.longestBare else { return false }
        let allWords = slug.wordCount
        let words = allWords - (source.isNegated ? 1 : 0)
        guard words <= 4 else { return false }
        let (wording, clause) = (source.wording, source.clause)
        if allWords <= 1 || clause.form == .label { return words <= 1 }
        if clause.form == .attributive { return words <= 2 && clause.link != .relative }
        if source.citation != nil || source.name.map({ slug.has(wording.text, $0.prefix(40)) }) == true { return false }
        var pointsElsewhere = source.firstItem != nil
        for index in min(clause.subject.lowerBound, clause.keyword.lowerBound) ..<? source.end
        where index != clause.verb {
            let token = wording[index]
            if token.has(.demonstrative) && !wording[index + 1].isContent || token.word == "them"
                || token.word == "it" && index - 1 == clause.verb
            {
                pointsElsewhere = true
            }
            guard wording.isTelling(index), token.range.upperBound != source.party?.head.upperBound else { continue }
            if Self.placeholders.contains(token.word) || wording.isPointedBackTo(index) {
                pointsElsewhere = true
            } else if slug.has(wording.text, wording.spelling(index)) {
                return false
            }
        }
        // Any further word has come from what its pronoun stands for.
        return wording[clause.subject.lowerBound].has(.pronoun) && source.party == nil ? words <= 2 : pointsElsewhere
    }

    /// In bytes. Only a name makes four words longer than this.
    private static var longestBare: Int { 44 }

    /// They stand for something that the sentence does not name.
    private static let placeholders: WordSet = "following one value values way procedure procedures rules support zero"
}

extension Wording {
    /// The noun of "this flag", "such an order" and "behave that way".
    fileprivate func isPointedBackTo(_ noun: Int) -> Bool {
        let article = self[noun - 1].has(.determiner) && self[noun - 2].word == "such" ? noun - 2 : noun - 1
        return self[article].has(.demonstrative) || self[article].word == "that" && !self[noun + 1].isWord
    }
}

extension SlugText {
    /// In tokens. It is a bound on the work.
    private static var mostSearched: Int { 40 }

    /// Adds the first noun phrase that has a word which the slug lacks, and says more than one plain noun does.
    /// - Parameter isName: The words are a name or a title, in which any one will do.
    /// - Returns: Whether there was one.
    fileprivate mutating func addNewPhrase(in words: Range<Int>, of wording: Wording, isName: Bool = false) -> Bool {
        for start in words.prefix(Self.mostSearched) where wording.isTelling(start) {
            let previous = wording[start - 1]
            guard
                previous.has([.determiner, .preposition]) && previous.word != "to" || !previous.isWord
                    || wording.infinitive(openedAt: start - 2) == start - 1
            else {
                continue
            }
            let phrase =
                start..<(start..<words.upperBound).prefix(5).prefix {
                    wording.isTelling($0) && !wording.isFiniteVerb($0)
                        && !($0 > start && wording[$0].has(.participle) && wording[$0 + 1].has(.preposition))
                }.endIndex
            let isTelling =
                isName || phrase.count > 1 || wording.text[Int(wording[start].start)].isUppercaseLetter && start > 0
            guard isTelling,
                phrase.contains(where: { !wording[$0].namesParty && !has(wording.text, wording.spelling($0)) })
            else { continue }
            // "Pots without lids" is not about lids.
            let isDenied = (words.lowerBound..<start).suffix(3).contains {
                wording.isNegation($0) || wording.lengthOfException(at: $0) > 0 || wording[$0].word == "without"
                    || wording[$0].word == "unlike"
            }
            if isDenied { return false }
            if !isEmpty { add("for") }
            addWords(isName ? start..<words.upperBound : phrase, of: wording)
            return true
        }
        return false
    }
}
