import MusterModel

/// The subject of a slug, where that is what the rule is about, and no party.
extension SlugBuilder {
    /// "The value" and "it" say less than the name of the parameter that they stand under.
    mutating func addThing(_ source: SlugSource) {
        let (wording, subject, modifier) = (source.wording, source.clause.subject, source.clause.subjectModifier)
        // "Note that there MUST be a lid"
        if subject == 0..<1, wording[0].word == "note", wording[1].word == "that" { return }
        let head = subject.last.map { wording[$0] } ?? .edge
        let isVague =
            !head.isContent || !subject.isEmpty && subject.allSatisfy(wording.isNumber)
            || subject.count == 1 && Self.vagueNouns.contains(head.word)
        let ownName = subject.isEmpty ? wording.nameBeforeColon(at: source.clause.keyword.lowerBound) : nil
        // "A value of 0 MUST be used" is about that value.
        if isVague, head.isContent, modifier.count == 2, wording[modifier.lowerBound].word == "of",
            wording.isNumber(modifier.upperBound - 1), source.clause.isPassive
        {
            slug.addWords(subject.lowerBound..<modifier.upperBound, of: wording)
            return
        }
        if isVague, let name = ownName ?? source.name, !wording.isFormLabel(name) {
            addName(name, source)
            // "Values outside the range MUST be ignored"
            if head.isContent, source.refusesSubject, !modifier.isEmpty, wording[modifier.lowerBound].word != "of" {
                slug.add(subject.lowerBound, of: wording)
                addRestriction(modifier, source)
            }
            return
        }
        if subject.isEmpty, source.clause.verb != nil,
            let name = wording.nameBeforeDash(at: source.clause.keyword.lowerBound)
        {
            return addName(name, source)
        }
        if let citation = source.citation ?? (subject.count == 2 ? wording.numberedRFC(at: subject.lowerBound) : nil) {
            return slug.add(wording.text, citation)
        }
        // "The above check"
        if head.has(.determiner), wording[modifier.lowerBound].word == "above", modifier.count > 1,
            !modifier.contains(where: { wording[$0].word == "that" })
        {
            slug.addWords(
                wording.phrases.nounPhrase(from: modifier.lowerBound + 1, to: modifier.upperBound), of: wording)
            return
        }
        if addNumberedSubject(source) { return }
        // "All or none of the cups"
        if head.has(.determiner), !modifier.isEmpty, wording[modifier.lowerBound].word == "or" {
            slug.add(subject.lowerBound, of: wording)
            slug.addWords(modifier, of: wording)
            return
        }
        guard head.isContent else { return subject.isEmpty ? addSubjectOfLeadIn(source) : addAntecedent(source) }
        // "The cup being filled" is a cup.
        if subject.count == 1, head.has(.participle), wording[subject.lowerBound - 1].word == "being" {
            let end = subject.lowerBound - 1
            slug.addWords(
                wording.phrases.startOfPhrase(endingAt: end, notBefore: max(0, end - 3)) ..<? end, of: wording)
            slug.add("being")
        }

        // "The lid extension or the cup extension" is one subject to the grammar, which takes both for documents.
        if subject.count > 3, source.clause.subjectRoles == .other,
            subject.contains(where: { wording[$0].joinsEquals }),
            slug.addWhole(subject, of: wording, room: 56)
        {
            return addRestriction(modifier, source)
        }

        var next = subject.upperBound
        let link = wording[modifier.lowerBound]
        let hasOwner = subject.count == 1 && !modifier.isEmpty && (isVague ? link.has(.preposition) : link.word == "of")
        let owner =
            hasOwner ? wording.phrases.nounPhrase(from: modifier.lowerBound + 1, to: modifier.upperBound) : 0..<0
        if isVague, owner.count > 1 {
            // "The value of the brew timer"
            next = slug.addWords(lastWords(of: owner, in: wording), of: wording)
        } else {
            let words = lastWords(of: subject, in: wording)
            if words.lowerBound > subject.lowerBound, isFirstWordTelling(source) {
                slug.add(subject.lowerBound, of: wording)
            }
            let last = slug.addWords(words, of: wording)
            // "Further processing" ends in a noun, though it looks like a verb.
            if last == subject.upperBound - 1, head.has(.gerund) { slug.add(last, of: wording) }
            // "The length of the nonce"
            if link.word == "of", owner.last.map(wording.isTelling) == true {
                slug.add("of")
                next = slug.addWords(lastWords(of: owner, in: wording), of: wording)
            }
        }
        addRestriction(addFellowThings(next ..<? modifier.upperBound, source) ..<? modifier.upperBound, source)
    }

    /// "The lid and the spout MUST be cool" is no rule on the lid alone. Of a long list there is room only for a sign.
    /// - Returns: The token after the last that the slug has now.
    private mutating func addFellowThings(_ modifier: Range<Int>, _ source: SlugSource) -> Int {
        let (wording, start) = (source.wording, modifier.lowerBound)
        // "The lid and the spout used for tea"
        let description = modifier.first {
            wording[$0].has(.preposition) && wording[$0].word != "of"
                || wording[$0].has(.participle) && wording[$0 + 1].has(.preposition)
        }
        let rest = start..<(description ?? modifier.upperBound)
        func isInList(_ index: Int) -> Bool {
            let token = wording[index]
            // "The lid or the pot holding tea"
            if token.has(.gerund), wording[index - 1].isContent, index + 1 < rest.upperBound { return false }
            return token.isContent && !token.namesParty && !wording.isFiniteVerb(index) || token.joinsEquals
                || token.mark == "," || token.word == "the" || token.word == "a" || token.word == "an"
                || wording.isName(index)
        }
        guard wording[start].joinsEquals || wording[start].mark == ",", !source.refusesSubject,
            source.clause.link == .ownSubject, slug.wordCount <= 4, wording[start - 1].isContent,
            rest.contains(where: { wording[$0].joinsEquals }), rest.allSatisfy(isInList),
            wording[rest.upperBound - 1].isContent
        else { return start }
        if !slug.addWhole(rest, of: wording, room: 32) {
            guard wording[start].mark == "," || !slug.isOneWord else { return start }
            slug.add("etc")
        }
        return rest.upperBound
    }

    /// Of a long subject. "The guest's green tea cup" is not the host's, nor the "Extended Steam Level option" the "Steam
    /// Level option".
    private func isFirstWordTelling(_ source: SlugSource) -> Bool {
        let (wording, index) = (source.wording, source.clause.subject.lowerBound)
        let first = wording[index]
        let isCapital = wording.text[Int(first.start)].isUppercaseLetter
        return wording.text.has(suffix: "'s", in: first.range) || first.word == "last"
            || first.word == "multiple" || first.word == "default"
            || source.refusesSubject && isCapital
            || first.has(.participle) && (wording.isManner(index - 1) || isCapital && index > 0)
    }

    /// Neither the "1" nor the "3" of "Cup sizes 1, 2, and 3" is the whole subject.
    private mutating func addNumberedSubject(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        guard let head = clause.subject.last, wording.isNumber(head) else { return false }
        func isInList(_ index: Int) -> Bool {
            wording.isNumber(index) || wording[index].has(.coordinator) || wording[index].mark == ","
                || wording[index].word == "to"
        }
        let start = (0..<head).reversed().prefix(while: isInList).last ?? head
        let end = (head ..<? clause.keyword.lowerBound).prefix(while: isInList).last(where: wording.isNumber) ?? head
        guard start < end, wording.isNumber(start), wording[start - 1].isContent else { return false }
        let noun = wording.phrases.startOfPhrase(endingAt: start, notBefore: max(0, start - 2))
        return slug.addWhole(noun..<end + 1, of: wording, room: 40)
    }

    /// Up to three words before a phrase's end, and the word that a number among them belongs to: "phase 2 stop message".
    private func lastWords(of phrase: Range<Int>, in wording: Wording) -> Range<Int> {
        let last = phrase.suffix(3)
        let opensWithNumber = phrase.count == 4 && wording.isNumber(phrase.lowerBound)
        return wording.isNumber(last.lowerBound) || opensWithNumber ? phrase.suffix(4) : last
    }

    /// "Cups that have no handle MUST be rejected" does not reject all cups, nor does "cups with cracks". One word says
    /// too little with any verb, and so does one side of an "or".
    private mutating func addRestriction(_ modifier: Range<Int>, _ source: SlugSource) {
        let wording = source.wording
        // In "the cup is not hot and MUST be ...", what follows the subject is a statement of its own.
        guard let first = modifier.first, !wording[first].has([.copula, .auxiliary, .finiteVerb]) else { return }
        let picksOutSome = source.refusesSubject || modifier.contains { wording[$0].has(.relative) }
        if picksOutSome, slug.addWhole(wording.description(in: modifier), of: wording) { return }
        guard
            !slug.addLateNegation(
                in: modifier.dropFirst(source.isSubjectMoved && wording[first].word == "where" ? 1 : 0), of: wording)
        else { return }
        // "Cup sizes of at least 8 ounces"
        if wording[first].word == "of", wording.lengthOfLimit(at: first + 1) == 2 || wording[first + 2].word == "than",
            slug.addWhole(wording.description(in: modifier), of: wording, room: 40)
        {
            return
        }
        // "Tea cups other than the mug"
        if modifier.prefix(3).contains(where: { wording.lengthOfException(at: $0) > 0 }),
            slug.addException(in: modifier, of: wording) > first
        {
            return
        }
        let isTelling =
            source.isSubjectMoved || wording[first].has(.relative) || Self.tellingLinks.contains(wording[first].word)
        guard slug.isOneWord || isTelling || source.refusesSubject else { return }
        // "Such as" gives examples, and "to be sent" tells no cups apart.
        if wording[first].word == "such" || wording.endsStatement(first) && !source.isSubjectMoved { return }
        if wording[first].word == "to", !wording[first + 1].has(.determiner) {
            unreadOfSubject = modifier
            return
        }
        let end = modifier.dropFirst().first(where: wording.endsStatement) ?? modifier.upperBound
        // "The pipe between the pot and the cup"
        if wording[first].word == "between", slug.addWhole(first..<end, of: wording, room: 40) { return }
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 20)
        unreadOfSubject = picker.pick(modifier.lowerBound..<end, into: &slug) ..<? end
        addValueOfSubject(in: wording)
    }

    /// "With the steam flag set to 0" is the opposite of "with the steam flag set".
    private mutating func addValueOfSubject(in wording: Wording) {
        let (next, end) = (unreadOfSubject.lowerBound, unreadOfSubject.upperBound)
        let set = wording[next].word == "set" ? next : next - 1
        guard wording[set].word == "set", wording[set + 1].word == "to" else { return }
        var value = wording.phrases.nounPhrase(from: set + 2, to: end)
        if wording[value.upperBound].word == "or" {
            value = wording.phrases.nounPhrase(from: value.upperBound + 1, to: end)
        }
        if slug.addWhole(next ..<? value.upperBound, of: wording, room: 28) {
            unreadOfSubject = value.upperBound ..<? end
        }
    }

    /// Whether a negation or a "with" after the subject has found no room: "Cups, mugs, or pots with no handle MUST be
    /// dropped."
    mutating func lacksLimitOfSubject(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        guard clause.isPassive, !wording[clause.subjectModifier.lowerBound].has([.copula, .auxiliary, .finiteVerb])
        else { return false }
        return clause.subjectModifier.contains { index in
            let word = wording[index].word
            guard wording.isNegation(index) || word == "with" || word == "without",
                let telling = (index..<clause.subjectModifier.upperBound).first(where: wording.isTelling)
            else { return false }
            return !slug.has(wording.text, wording.spelling(telling))
        }
    }

    /// After a subject, these say what it has, or add another.
    private static let tellingLinks: WordSet = "or with containing carrying having using"
    private static let vagueNouns: WordSet = "value values parameter field member claim"
}
