import MusterModel

/// The last part of a slug, where the words after the verb have no condition: what stands earlier and limits the rule.
extension SlugBuilder {
    /// - Parameter isNeeded: The rule would mislead even without a mere occasion, as a ban would.
    /// - Returns: Whether there was one.
    @discardableResult
    mutating func addEarlierCondition(_ source: SlugSource, isNeeded: Bool) -> Bool {
        // The condition of "If it is hot, it MUST whistle, and MUST NOT otherwise" is the first duty's.
        let keyword = source.clause.keyword
        if endsWithOtherwise(source), (0..<keyword.lowerBound).contains(where: source.wording.isModal),
            !(keyword.upperBound ..<? source.end).contains(where: { source.wording[$0].word == "or" })
        {
            return false
        }
        let (start, length) = (source.clause.start, slug.count)
        if (start - 4..<start).contains(where: {
            let pointer = source.wording[$0 - 1].word
            let isWithinSentence = $0 > 3 && source.wording[$0 - 2].word == "in" && !source.wording.opensCondition(0)
            return source.wording[$0].word == "case" && (pointer == "which" || pointer == "this" && isWithinSentence)
        }) {
            slug.add("in-that-case")
            return true
        }
        let reach = reachOfConditions(source)
        if addOpeningCondition(in: reach, source, isNeeded: isNeeded) {
            if isPartyNarrowed(source) { slug.addSignOfLimit() }
            return true
        }
        if addConditionOnParty(source, isNeeded: isNeeded) || addOpeningScope(source, isNeeded: isNeeded)
            || addInnerCondition(from: reach.lowerBound, source, isNeeded: isNeeded)
        {
            return true
        }
        if addMeaningValue(source) { return true }
        addConditionOfLeadIn(source, isNeeded: isNeeded)
        return slug.count > length || addPlaceOfParty(source) || isNeeded && addOpeningPurpose(source)
    }

    /// "A value of false means that the server MUST NOT stir" holds only for that value.
    private mutating func addMeaningValue(_ source: SlugSource) -> Bool {
        let wording = source.wording
        let subject = source.clause.link == .sharedSubject ? source.clause.subject.lowerBound : source.clause.start
        guard
            let verb = (0..<subject).suffix(3).first(where: {
                wording[$0].word == "means" || wording[$0].word == "indicates"
            }),
            wording[verb + 1].word == "that", wording[verb - 1].isContent
        else { return false }
        let start = wording.phrases.startOfWordRun(endingAt: verb, notBefore: 0)
        guard !(start..<verb).contains(where: { wording[$0].has([.demonstrative, .keyword]) }) else { return false }
        let length = slug.count
        slug.add("if")
        if !slug.addWhole(start..<verb, of: wording, room: 40) { slug.cut(to: length) }
        return slug.count > length
    }

    /// "The server with the larger pot", "a server that has no lid"
    func isPartyNarrowed(_ source: SlugSource) -> Bool {
        let modifier = source.clause.subjectModifier
        return source.party != nil && !source.clause.isPassive && modifier.count > 1
            && (source.wording[modifier.lowerBound].word == "with"
                || source.wording[modifier.lowerBound].word == "without"
                || modifier.prefix(4).contains(where: source.wording.isNegation))
    }

    /// "To stop the whistle, the server MUST set the flag to false" does not have it false always.
    private mutating func addOpeningPurpose(_ source: SlugSource) -> Bool {
        let (wording, start) = (source.wording, source.clause.start)
        guard source.force == .assigns, wording[start - 1].mark == "," else { return false }
        let run = wording.phrases.startOfWordRun(endingAt: start - 1, notBefore: 0)
        let opening = wording.phrases.skip([.coordinator, .connective, .subordinator], from: run, to: start)
        let to = wording[opening].word == "in" && wording[opening + 1].word == "order" ? opening + 2 : opening
        guard wording[to].word == "to", wording[to + 1].isContent else { return false }
        let length = slug.count
        slug.addWords(to..<start - 1, of: wording)
        return slug.count > length
    }

    /// The tokens before the clause in which a condition can be about it.
    private func reachOfConditions(_ source: SlugSource) -> Range<Int> {
        let (wording, clause) = (source.wording, source.clause)
        // The "if" that opens a sentence holds across a semicolon, until something takes its place.
        let segment =
            wording[0].word == "if" || wording[0].word == "when" && source.force.isRefusal
            ? 0 : wording.phrases.startOfSegment(endingAt: clause.keyword.lowerBound)
        let opening = wording.phrases.skip([.adverb, .punctuation, .coordinator], from: segment, to: clause.start)
        let otherCase = (opening ..<? clause.start).last(where: wording.opensOtherCase)
        return (otherCase.map { $0 + 1 } ?? opening) ..<? clause.start
    }

    /// Of "When it pours, if the cup is full, ..." the later one is the closer to the rule.
    private mutating func addOpeningCondition(in reach: Range<Int>, _ source: SlugSource, isNeeded: Bool) -> Bool {
        let wording = source.wording
        for index in reach.reversed() where wording.opensCondition(index) {
            let isException = index == 1 && wording[0].word == "except"
            let opensClause =
                wording.startOfCondition(openedAt: index) == reach.lowerBound || wording[index - 1].mark != 0
                || wording[index - 1].word == "but" || isException
                || wording[index - 1].word == "and"
                    && (wording[index - 2].mark == "," && wording[index + 2].isWord
                        && (0..<index).contains(where: wording.isModal)
                        || (index..<wording.endOfCondition(openedAt: index, before: reach.upperBound)).contains(
                            where: wording.isNegation))
            guard opensClause, !wording.concedes(index, before: reach.upperBound),
                isNeeded || isException || wording.singlesOutCase(index, before: reach.upperBound)
            else { continue }
            // "If present" says less than the condition that it stands in.
            let isAside =
                index > 0 && wording[0].word == "if" && wording[index - 1].mark == "," && wording[index + 2].mark == ","
            if isAside, reach.lowerBound == 0 { continue }
            if slug.addCondition(at: index, before: reach.upperBound, of: wording) { return true }
        }
        return false
    }

    /// A condition that is no opening "if": "Note that if it leaks, ...", "A server MUST, if it leaks, ...", "Where tea
    /// is scarce, ...", "Once the pot is empty, ...", "Upon a cold order, ...".
    private mutating func addInnerCondition(from start: Int, _ source: SlugSource, isNeeded: Bool) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        let end =
            switch clause.form {
            case .verbal: clause.verb ?? clause.keyword.lowerBound
            // "It is RECOMMENDED that, if it leaks, the pot be mended."
            case .extraposed: max(clause.keyword.lowerBound, clause.subject.lowerBound)
            default: clause.keyword.lowerBound
            }
        for index in (start ..<? end).reversed() where wording[index].has([.subordinator, .preposition]) {
            let (previous, word) = (wording[index - 1], wording[index].word)
            let opensSentence =
                index == start || previous.isBoundary || previous.has(.adverb) && previous.word != "even"
            let isSetOff = previous.has(.coordinator) || previous.word == "that" || previous.mark == ","
            guard opensSentence || isSetOff else { continue }
            let limit = index < clause.start ? clause.start : end
            if wording.opensCondition(index) {
                guard !wording.concedes(index, before: limit), isNeeded || wording.singlesOutCase(index, before: limit)
                else { continue }
            } else if word == "where" {
                // After a comma it explains a term, and "where possible" only softens the rule.
                guard opensSentence, index < clause.start, wording[index + 2].isWord else { continue }
            } else if word == "once" {
                guard isNeeded else { continue }
            } else {
                let event = wording.event(after: index, before: limit)
                guard !event.isEmpty, isNeeded || wording.isDescribed(event) else { continue }
                return slug.addEvent(event, of: wording)
            }
            if slug.addCondition(at: index, before: limit, of: wording) { return true }
        }
        return false
    }

    /// "A server that boils milk MUST ...", and "a client resolving a name MUST discard ...".
    private mutating func addConditionOnParty(_ source: SlugSource, isNeeded: Bool) -> Bool {
        let wording = source.wording
        var modifier = source.clause.subjectModifier
        guard source.party != nil, !source.clause.isPassive, !modifier.isEmpty else { return false }
        // "Implementations of the protocol using milk"
        if wording[modifier.lowerBound].word == "of" {
            let owner = wording.phrases.nounPhrase(from: modifier.lowerBound + 1, to: modifier.upperBound)
            modifier = owner.upperBound ..<? modifier.upperBound
            guard wording[modifier.lowerBound].has([.relative, .gerund]) else { return false }
        }
        guard let first = modifier.first, !wording.speaksOfThisDocument(modifier) else { return false }
        if wording[first].has(.relative) {
            let isOccasion = !isNeeded && wording.isOccasion(modifier)
            return !isOccasion && slug.addCondition(at: first, before: modifier.upperBound, of: wording)
        }
        // "A server not supporting milk"
        if wording.isNegation(first) {
            slug.add("if")
            return slug.addLateNegation(in: modifier, of: wording)
        }
        let isOccasion =
            wording[first].word == "sending" || wording[first].word == "receiving" && wording.isOccasion(modifier)
        // "A server configured for milk", "a server able to froth milk"
        let isState = wording[first].has(.trailingAdjective) || wording[first].word == "configured"
        guard
            isState || wording[first].has(.gerund) && !isOccasion
                || isNeeded && wording[first].has([.gerund, .participle]),
            wording[first].isContent, modifier.count > 1, !wording[modifier.upperBound - 1].has(.coordinator)
        else { return false }
        slug.add("if")
        if slug.addWhole(wording.description(in: modifier), of: wording) { return true }
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 24)
        slug.addLateNegation(in: picker.pick(modifier, into: &slug) ..<? modifier.upperBound, of: wording)
        return true
    }

    private mutating func addConditionOfLeadIn(_ source: SlugSource, isNeeded: Bool) {
        guard let range = source.leadIn else { return }
        let text = source.wording.text
        // Where the entry is a sentence of its own, a condition further on in the lead-in is seldom about it.
        let opensWithCondition =
            text.has(caselessPrefix: "if ", in: range) || text.has(prefix: "However, if ", in: range)
            || text.has(caselessPrefix: "when ", in: range) || text.has(caselessPrefix: "unless ", in: range)
        guard source.clause.subject.isEmpty || opensWithCondition else { return }
        let wording = readLeadIn(range, of: source)
        // Of "If it leaks, then, if it is full:" the later one is the closer to the rule.
        let later = (0..<wording.count).last {
            wording[$0].word == "if" && wording[$0 - 1].mark == "," && wording[$0 + 2].isWord
        }
        guard let start = later ?? (0..<wording.count).first(where: wording.opensCondition),
            isNeeded || wording.singlesOutCase(start, before: wording.count)
        else { return }
        slug.addCondition(at: start, before: wording.count, of: wording)
    }
}
