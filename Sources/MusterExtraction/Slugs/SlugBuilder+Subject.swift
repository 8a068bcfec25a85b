import MusterModel

/// The first part of a slug: who must comply, or else what the rule is about.
extension SlugBuilder {
    mutating func addSubject(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        if let first = clause.subject.first, wording[first - 1].word == "at", wording.lengthOfLimit(at: first - 1) > 0 {
            slug.add("at")
            slug.addWords(
                first ..<? max(clause.subject.upperBound, clause.subjectModifier.upperBound), of: wording, atLeast: 2)
            return
        }
        // The "it" of "It MUST be possible to pour" stands for nothing.
        if let verb = clause.verb, wording[verb + 1].word == "possible", wording[clause.subject.lowerBound].word == "it"
        {
            return
        }
        addLimiter(source)
        if let noun = nounAfterTwoGerunds(source) { return slug.addSingular(wording.text, wording[noun].range) }
        guard let party = source.party, !clause.isPassive else { return addThing(source) }
        let isInSubject = clause.subject.last.map { wording[$0].range.upperBound == party.head.upperBound } ?? false
        if isInSubject {
            addFellowParties(source, of: party)
        } else if let subject = subjectOfOpeningCondition(source), isFromElsewhere(party, source) {
            slug.addWords(subject.suffix(2), of: wording)
            return
        } else if isFromElsewhere(party, source) || isAgent(party, source), describesThing(source) {
            return addThing(source)
        }
        addNoun(of: party, in: wording.text)
        // "Servers other than tea servers"
        if isInSubject, let link = clause.subjectModifier.first, wording.lengthOfException(at: link) > 0 {
            _ = slug.addException(in: clause.subjectModifier, of: wording)
        }
    }

    /// "No kettle MUST boil", "Only the owner MAY pour" and "Other pots MUST wait" turn on their first word.
    private mutating func addLimiter(_ source: SlugSource) {
        guard let first = source.clause.subject.first else { return }
        let wording = source.wording
        // "At least one of the cups MUST ..." does not bind every cup.
        let opensSentence =
            wording[0].word == "at" && !(0..<first).contains { wording.isModal($0) || wording.isFiniteVerb($0) }
        let words = opensSentence ? 0 : wording.phrases.startOfWordRun(endingAt: first, notBefore: max(0, first - 8))
        if words + 2 < first, wording[words].word == "at", wording.lengthOfLimit(at: words) == 2 {
            for index in words...words + 2 { slug.add(index, of: wording) }
            return
        }
        let link = wording[first - 1].has(.determiner) ? first - 2 : first - 1
        if wording[link].word == "of", addShare(before: link, in: wording) { return }
        // "Any previously filled cup"
        let hasManner =
            wording.isManner(first - 1) && !wording.isFiller(first - 1) && wording[first - 2].has(.determiner)
        if hasManner && source.clause.subject.count > 1 { return slug.add(first - 1, of: wording) }
        // The grammar stops at the "optional" of "Unknown optional flags".
        if source.refusesSubject, wording[first - 1].has(.keyword), wording[first - 2].isContent,
            !wording[first - 3].isWord
        {
            return slug.add(first - 2, of: wording)
        }
        let index = wording[first - 1].word == "the" || wording[first - 1].word == "a" ? first - 2 : first - 1
        if Self.limiters.contains(wording[index].word) { slug.add(index, of: wording) }
    }

    /// The words before the "of" in "exactly one of the cups" and "both or neither of the cups".
    /// - Returns: Whether they name a share.
    private mutating func addShare(before link: Int, in wording: Wording) -> Bool {
        if wording[link - 2].word == "or", wording[link - 3].has(.determiner) {
            for index in link - 3...link { slug.add(index, of: wording) }
            return true
        }
        switch wording[link - 1].word {
        case "one": slug.add("one-of")
        case "none": slug.add("no")
        case "some": slug.add("some")
        default: return false
        }
        return true
    }

    /// "Sending and receiving agents" are all agents.
    private func nounAfterTwoGerunds(_ source: SlugSource) -> Int? {
        let wording = source.wording
        guard source.clause.subject.count == 1, let first = source.clause.subject.first else { return nil }
        let isPair =
            wording[first].has(.gerund) && wording[first + 1].has(.coordinator) && wording[first + 2].has(.gerund)
        return isPair && wording[first + 3].isContent && first + 4 == source.clause.keyword.lowerBound ? first + 3 : nil
    }

    private mutating func addNoun(of party: SlugSource.Party, in text: [UInt8]) {
        let head = party.head
        // "AS" would read as a conjunction. Three letters, as in "KDC", say more than a role does.
        let letters = text[head.upperBound - 1] == "s" ? head.count - 1 : head.count
        let isAbbreviation = letters <= 2 && text[head.lowerBound + letters / 2].isUppercaseLetter
        // An agent, as a "UA" is, can be on either side.
        guard isAbbreviation, text[head.upperBound - 1] != "A", party.roles == .client || party.roles == .server else {
            return slug.addSingular(text, head)
        }
        let role = Array(party.roles.members[0].rawValue.utf8)
        slug.add(role, role.indices)
    }

    /// What stands before the party's own noun, and would be missed: "clients and" servers, a "relay" resource, the
    /// "receiving" node.
    private mutating func addFellowParties(_ source: SlugSource, of party: SlugSource.Party) {
        let (wording, subject) = (source.wording, source.clause.subject)
        guard subject.count > 1, wording[subject.upperBound - 1].range == party.head else { return }
        let joint = subject.first { wording[$0].has(.coordinator) }
        if let joint, let first = (subject.lowerBound..<joint).last(where: { !wording[$0].roles.isEmpty }) {
            guard wording[first].word != wording[subject.upperBound - 1].word else { return }
            for member in subject.lowerBound..<first where wording[member].namesParty && wording[member + 1].mark == ","
            {
                let noun = wording[member]
                if noun.word != wording[first].word { slug.addSingular(wording.text, noun.range) }
            }
            slug.addSingular(wording.text, wording[first].range)
            return slug.add(joint, of: wording)
        }
        // "Non tea servers" are all the others.
        if wording[subject.lowerBound].word == "non" {
            for index in subject.dropLast().prefix(2) { slug.add(index, of: wording) }
            return
        }
        let modifier = wording[subject.upperBound - 2]
        let tellsSide = modifier.word == "sending" || modifier.word == "receiving"
        let holdsRole = modifier.hasOwnRole && !wording[subject.upperBound - 1].hasOwnRole
        if joint == nil, tellsSide || holdsRole || wording.tellsKind(subject.upperBound - 2) {
            slug.add(subject.upperBound - 2, of: wording)
        }
    }

    /// In "If the target is busy, it SHOULD wait", "it" is the target, and no party of an earlier sentence.
    private func subjectOfOpeningCondition(_ source: SlugSource) -> Range<Int>? {
        let wording = source.wording
        guard !source.clause.subject.isEmpty, wording.opensCondition(0), wording[1].has(.determiner) else { return nil }
        let subject = wording.phrases.nounPhrase(from: 1, to: source.clause.start)
        guard let head = subject.last.map({ wording[$0] }), head.isContent, !head.has(.thing) else { return nil }
        // In "If the pot leaks, ...", the phrase has run on into its verb.
        guard wording[subject.upperBound].isWord else { return nil }
        // What "is received" or "is missing" is a message.
        let complement = wording.phrases.skip([.copula, .adverb], from: subject.upperBound, to: wording.count)
        let isDescribed = wording[subject.upperBound].has(.copula) && !wording[complement + 1].has(.preposition)
        let isPassive = wording[subject.upperBound].has(.copula) && wording[complement].has(.participle)
        return isDescribed || isPassive || !wording[subject.upperBound].has(.phraseBreak) ? nil : subject
    }

    /// "It MAY be empty" is said of a thing, whoever has to see to it. "It MUST be able to pour" is said of a party.
    private func describesThing(_ source: SlugSource) -> Bool {
        guard let verb = source.clause.verb, let subject = source.clause.subject.first else { return false }
        let wording = source.wording
        return wording[subject].has(.pronoun) && wording[verb].has(.copula)
            && !wording[verb + 1].has([.trailingAdjective, .readiness]) && !wording[verb + 2].has(.preposition)
    }

    /// The server of "A lid MAY be sent by the server".
    private func isAgent(_ party: SlugSource.Party, _ source: SlugSource) -> Bool {
        let wording = source.wording
        guard
            let head = (0..<source.clause.start).first(where: { wording[$0].range.upperBound == party.head.upperBound })
        else { return false }
        return wording[wording.phrases.startOfPhrase(endingAt: head + 1, notBefore: 0) - 1].word == "by"
    }

    private func isFromElsewhere(_ party: SlugSource.Party, _ source: SlugSource) -> Bool {
        party.head.lowerBound < source.wording[0].range.lowerBound
    }

    /// "The value" and "it" say less than the name of the parameter that they stand under.
    private mutating func addThing(_ source: SlugSource) {
        let (wording, subject, modifier) = (source.wording, source.clause.subject, source.clause.subjectModifier)
        let head = subject.last.map { wording[$0] } ?? .edge
        let isVague =
            !head.isContent || !subject.isEmpty && subject.allSatisfy(wording.isNumber)
            || subject.count == 1 && Self.vagueNouns.contains(head.word)
        if isVague, let name = source.name, !wording.isFormLabel(name) {
            addName(name, source)
            // "Values outside the range MUST be ignored"
            if head.isContent, source.refusesSubject, !modifier.isEmpty, wording[modifier.lowerBound].word != "of" {
                slug.add(subject.lowerBound, of: wording)
                addRestriction(modifier, source)
            }
            return
        }
        if let citation = source.citation { return slug.add(wording.text, citation) }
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
        addRestriction(next ..<? modifier.upperBound, source)
    }

    /// Of a long subject. "The guest's green tea cup" is not the host's, nor the "Extended Steam Level option" the "Steam
    /// Level option".
    private func isFirstWordTelling(_ source: SlugSource) -> Bool {
        let (wording, index) = (source.wording, source.clause.subject.lowerBound)
        let first = wording[index]
        let isCapital = wording.text[Int(first.start)].isUppercaseLetter
        return wording.text.has(suffix: "'s", in: first.range) || first.word == "last"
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
        // "Tea cups other than the mug"
        if wording.lengthOfException(at: first) > 0, slug.addException(in: modifier, of: wording) > first { return }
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
        var picker = WordPicker(wording, atLeast: 2, room: slug.count + 20)
        unreadOfSubject = picker.pick(modifier.lowerBound..<end, into: &slug) ..<? end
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

    private static let limiters: WordSet = "no neither only other another some first further"
    /// After a subject, these say what it has, or add another.
    private static let tellingLinks: WordSet = "or with containing carrying having using"
    private static let vagueNouns: WordSet = "value values parameter field member claim"
}
