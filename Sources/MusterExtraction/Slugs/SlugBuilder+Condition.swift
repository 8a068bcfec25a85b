import MusterModel

/// The last part of a slug, where the words after the verb have no condition: what stands earlier and limits the rule.
extension SlugBuilder {
    /// - Parameter isNeeded: The rule would mislead even without a mere occasion, as a ban would.
    mutating func addEarlierCondition(_ source: SlugSource, isNeeded: Bool) {
        let start = source.clause.start
        if (start - 4..<start).contains(where: {
            source.wording[$0].word == "case" && source.wording[$0 - 1].word == "which"
        }) {
            return slug.add("in-that-case")
        }
        if addOpeningCondition(source, isNeeded: isNeeded) || addConditionOnParty(source, isNeeded: isNeeded) { return }
        if !addOpeningScope(source, isNeeded: isNeeded) { addConditionOfLeadIn(source, isNeeded: isNeeded) }
    }

    /// Of "When it pours, if the cup is full, ..." the later one is the closer to the rule.
    private mutating func addOpeningCondition(_ source: SlugSource, isNeeded: Bool) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        // The "if" that opens a sentence holds across a semicolon, until something takes its place.
        let segment = wording[0].word == "if" ? 0 : wording.phrases.startOfSegment(endingAt: clause.keyword.lowerBound)
        let opening = wording.phrases.skip([.adverb, .punctuation, .coordinator], from: segment, to: clause.start)
        for index in (opening ..<? clause.start).reversed() {
            let opensClause = wording[index - 1].mark != 0 || wording[index - 1].word == "but"
            if Self.contrasts.contains(wording[index].word), opensClause || wording[index - 1].has(.coordinator) {
                return false
            }
            if wording[index].word == "other", wording.namesCase(index + 1) { return false }
            // An opening "while" most often means "although".
            guard index == opening || opensClause, wording.opensCondition(index), wording[index].word != "while",
                isNeeded || wording.singlesOutCase(index, before: clause.start)
            else { continue }
            if slug.addCondition(at: index, before: clause.start, of: wording) { return true }
        }
        return false
    }

    private static let contrasts: WordSet = "otherwise else however whereas"

    /// "A server that boils milk MUST ...", and "a client resolving a name MUST discard ...".
    private mutating func addConditionOnParty(_ source: SlugSource, isNeeded: Bool) -> Bool {
        let (wording, modifier) = (source.wording, source.clause.subjectModifier)
        guard source.party != nil, !source.clause.isPassive, let first = modifier.first,
            !wording.speaksOfThisDocument(modifier)
        else { return false }
        if wording[first].has(.relative) {
            let isOccasion = !isNeeded && wording.isOccasion(modifier)
            return !isOccasion && slug.addCondition(at: first, before: modifier.upperBound, of: wording)
        }
        // "A server not supporting milk"
        if wording.isNegation(first) {
            slug.add("if")
            return slug.addLateNegation(in: modifier, of: wording)
        }
        let isOccasion = wording[first].word == "receiving" || wording[first].word == "sending"
        guard isNeeded || wording[first].has(.gerund) && !isOccasion, wording[first].has([.gerund, .participle]),
            wording[first].isContent, modifier.count > 1,
            !wording[modifier.upperBound - 1].has(.coordinator)
        else { return false }
        slug.add("if")
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 24)
        picker.pick(modifier, into: &slug)
        return true
    }

    /// "In a refill request, the size MUST be zero" is not true of every request, nor "In this case, it MUST stop" always.
    private mutating func addOpeningScope(_ source: SlugSource, isNeeded: Bool) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        let start = wording.phrases.skip([.adverb, .punctuation], from: 0, to: clause.start)
        let isOfTime = isNeeded && wording[start].word == "after"
        guard start + 1 < clause.start, wording.opensScope(start) || isOfTime else { return false }
        if (start..<clause.start).contains(where: { wording[$0].word == "otherwise" }) { return false }
        let other = wording.phrases.skip(.determiner, from: start + 1, to: clause.start) - 1
        if wording[other].word == "other", wording.namesCase(other + 1), wording[other + 2].mark == "," {
            slug.add("otherwise")
            return true
        }
        if wording[start + 1].word == "that" || wording[start + 1].has(.demonstrative) {
            let noun = wording[start + 2].has(.determiner) ? start + 3 : start + 2
            guard wording.namesCase(noun) else { return false }
            slug.add("in-that-case")
            return true
        }
        let fixesValue =
            source.force == .assigns
            || clause.verb.map { wording[$0].has(.copula) || wording[$0].word == "equal" } == true
        let end = (start..<clause.start).first { wording[$0].mark != 0 } ?? clause.start
        if let opener = (start..<end).first(where: wording.opensCase) {
            return slug.addCondition(at: opener, before: end, of: wording)
        }
        guard isNeeded || fixesValue || wording[start].word != "in", end > start + 1,
            !Self.idioms.contains(wording[start + 1].word), !Self.idioms.contains(wording[end - 1].word)
        else { return false }
        let length = slug.count
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 24)
        picker.pick(start..<end, into: &slug)
        return slug.count > length
    }

    /// What follows "in" or "for" without naming a part of the protocol: "in addition", "for security reasons".
    private static let idioms: WordSet = """
        addition particular general order example instance practice fact summary short contrast turn other all any either \
        both reason reasons purpose purposes compatibility interoperability simplicity efficiency clarity document \
        specification
        """

    private mutating func addConditionOfLeadIn(_ source: SlugSource, isNeeded: Bool) {
        guard let leadIn = source.leadIn else { return }
        let text = source.wording.text
        // Where the entry is a sentence of its own, a condition further on in the lead-in is seldom about it.
        let opensWithIf = text.has(caselessPrefix: "if ", in: leadIn)
        guard source.clause.subject.isEmpty || opensWithIf else { return }
        outside.text = text
        tagger.tag(text, leadIn.prefix(400), into: &outside.phrases.tokens)
        guard let start = (0..<outside.count).first(where: outside.opensCondition),
            isNeeded || outside.singlesOutCase(start, before: outside.count)
        else { return }
        slug.addCondition(at: start, before: outside.count, of: outside)
    }
}

extension Wording {
    /// Whether a rule would read as the general one without this condition. "If the lid is open" singles out a case,
    /// while "when it sends an order" and "if it receives an order" only say when the rule comes into play.
    func singlesOutCase(_ opener: Int, before limit: Int) -> Bool {
        let condition = opener + 1 ..<? endOfCondition(openedAt: opener, before: limit)
        if isOccasion(condition) { return false }
        guard self[opener].word == "when" || self[opener].word == "whenever" || self[opener].word == "while" else {
            return true
        }
        // What a party does is an occasion, and what a thing has or does is a case.
        if !condition.prefix(4).contains(where: { self[$0].has([.party, .pronoun, .gerund]) }) { return true }
        return condition.contains { isNegation($0) || self[$0].has(.copula) && !self[$0 + 1].has(.gerund) }
    }

    /// Something is received, and nothing more is said of it.
    fileprivate func isOccasion(_ condition: Range<Int>) -> Bool {
        let verb = condition.first { self[$0].word == "receives" || self[$0].word == "received" }
        guard let verb else { return false }
        return !condition.contains { index in
            let describes = self[index].has([.relative, .coordinator, .gerund]) || self[index].word == "with"
            return isNegation(index) || index > verb && (describes || self[index].word == "without")
        }
    }

    /// "That implements this specification" is true of every reader.
    fileprivate func speaksOfThisDocument(_ modifier: Range<Int>) -> Bool {
        !modifier.contains(where: isNegation)
            && modifier.contains { self[$0].word == "this" && Self.documentNouns.contains(self[$0 + 1].word) }
    }

    private static let documentNouns: WordSet = "specification document memo standard profile"
}
