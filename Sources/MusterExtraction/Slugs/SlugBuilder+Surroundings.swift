import MusterModel

/// "They MUST be treated so" has no word that tells it from any other rule, so its slug takes some from around it.
extension SlugBuilder {
    /// The nearest words are taken, as they are the likeliest to stay with the rule.
    mutating func addSurroundingsIfBare(_ source: SlugSource) {
        guard isBare(source) else { return }
        let (wording, clause) = (source.wording, source.clause)
        if let item = source.firstItem {
            // Where the keyword has no verb, the slug has the entry already.
            guard clause.verb.map({ $0 < source.end }) ?? (clause.form != .verbal) else { return }
            if addEntry(item) { return }
        }
        if slug.addNewPhrase(in: clause.keyword.upperBound ..<? source.end, of: wording) { return }
        if addEarlierCondition(source, isNeeded: true) { return }
        if let name = source.name, !wording.isFormLabel(name),
            addNewPhrase(of: wording.text.string(name.prefix(80)), isName: true)
        {
            return
        }
        if slug.addNewPhrase(in: 0..<clause.keyword.lowerBound, of: wording) { return }
        if let earlier = source.earlier, addNewPhrase(of: earlier, isName: false) { return }
        // A title can change while the rule stands, so it is only for a slug that would else say nothing at all.
        if source.party == nil || clause.isPassive, slug.wordCount <= 2 {
            _ = addNewPhrase(of: source.title, isName: true)
        }
    }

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
                }.endIndex
            let isTelling =
                isName || phrase.count > 1 || wording.text[Int(wording[start].start)].isUppercaseLetter && start > 0
            guard isTelling,
                phrase.contains(where: { !wording[$0].namesParty && !has(wording.text, wording.spelling($0)) })
            else { continue }
            if !isEmpty { add("for") }
            addWords(isName ? start..<words.upperBound : phrase, of: wording)
            return true
        }
        return false
    }
}
