import MusterModel

/// The first part of a slug: who must comply, where the subject names a party.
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
        let last = clause.keyword.lowerBound - 1
        // Nor does the "there" of "..., so there MUST be a lid".
        if wording[last].word == "there", !clause.subject.isEmpty || source.party != nil { return }
        if wording[last].word == "first", wording[last - 1].word == "the", !wording[last - 2].isWord {
            return slug.add("first")
        }
        if addChoiceOfThings(source) { return }
        addLimiter(source)
        if let noun = nounAfterTwoGerunds(source) { return slug.addSingular(wording.text, wording[noun].range) }
        guard let party = source.party, !clause.isPassive else { return addThing(source) }
        let isInSubject = clause.subject.last.map { wording[$0].range.upperBound == party.head.upperBound } ?? false
        let length = slug.count
        if isInSubject {
            addFellowParties(source, of: party)
        } else if let subject = subjectOfOpeningCondition(source), isFromElsewhere(party, source) {
            slug.addWords(subject.suffix(2), of: wording)
            return
        } else if isFromElsewhere(party, source) || isAgent(party, source) || statesAmount(source),
            describesThing(source)
        {
            return addThing(source)
        }
        if slug.count == length { addEarlierNames(of: party, in: wording.text) }
        addNoun(of: party, in: wording.text)
        // "Server B"
        if let letter = clause.subject.last,
            wording[letter].range == party.head.upperBound + 1..<party.head.upperBound + 2
        {
            slug.add(letter, of: wording)
        }
        // "Servers other than tea servers"
        if isInSubject, let link = clause.subjectModifier.first, wording.lengthOfException(at: link) > 0 {
            _ = slug.addException(in: clause.subjectModifier, of: wording)
        }
    }

    /// "At least one of the lid and the spout MUST be cool" asks it of neither.
    private mutating func addChoiceOfThings(_ source: SlugSource) -> Bool {
        let (wording, end) = (source.wording, source.clause.keyword.lowerBound)
        guard source.party == nil || source.clause.isPassive, source.clause.link == .ownSubject,
            let one = (0..<end).suffix(24).last(where: { wording[$0].word == "one" }),
            wording[one + 1].word == "of" || wording[one + 1].word == "or" && wording[one + 3].word == "of"
        else { return false }
        let start = wording[one - 2].word == "at" ? one - 2 : wording[one - 1].has(.adverb) ? one - 1 : one
        let members = one + 2 ..<? end
        guard !wording[start - 1].isWord || wording[start - 1].has(.connective),
            members.dropFirst().contains(where: { wording[$0].joinsEquals }),
            !members.contains(where: {
                wording.isFiniteVerb($0) || wording[$0].isBoundary || wording[$0].has([.relative, .subordinator])
            })
        else { return false }
        for index in start..<one { slug.add(index, of: wording) }
        if !slug.addWhole(one..<end, of: wording) {
            slug.addWords(one..<end, of: wording)
            slug.add("etc")
        }
        return true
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
        if wording[link].word == "of", addPartitive(before: link, in: wording) { return }
        // "Any previously filled cup"
        let hasManner =
            wording.isManner(first - 1) && !wording.isFiller(first - 1) && wording[first - 2].has(.determiner)
        if hasManner && source.clause.subject.count > 1 { return slug.add(first - 1, of: wording) }
        // The grammar stops at the "optional" of "Unknown optional flags".
        if source.refusesSubject, wording[first - 1].has(.keyword), wording[first - 2].isContent {
            let start = wording[first - 3].isContent ? first - 3 : first - 2
            if !wording[start - 1].isWord {
                for index in start...first - 2 { slug.add(index, of: wording) }
                return
            }
        }
        let index = wording[first - 1].word == "the" || wording[first - 1].word == "a" ? first - 2 : first - 1
        if Self.limiters.contains(wording[index].word), wording[index - 1].word != "not" {
            // "A tea only kettle"
            if source.clause.isSubjectInDoubt, wording[index - 1].isContent, wording[index].word == "only" {
                slug.add(index - 1, of: wording)
            }
            slug.add(index, of: wording)
        }
    }

    /// The words before the "of" in "exactly one of the cups" and "both or neither of the cups".
    /// - Returns: Whether they name a share.
    private mutating func addPartitive(before link: Int, in wording: Wording) -> Bool {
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
        guard isPair, first + 4 == source.clause.keyword.lowerBound else { return nil }
        // "Leading and trailing spaces" are not all spaces.
        let acts = !source.clause.isPassive && source.clause.verb.flatMap(wording.phrases.doer) != .thing
        return wording[first + 3].namesParty || acts && wording[first + 3].isContent ? first + 3 : nil
    }

    /// The "clients and" of a "clients and servers" that a pronoun or a lead-in stands for.
    private mutating func addEarlierNames(of party: SlugSource.Party, in text: [UInt8]) {
        guard party.names.count > 1, let last = party.names.last, !last.isOwnerOfSubject else { return }
        let length = slug.count
        for name in party.names.dropLast() where name.key.noun != last.key.noun && !slug.has(text, name.noun) {
            slug.addSingular(text, name.noun)
        }
        guard slug.count > length else { return }
        let between = party.names[party.names.count - 2].noun.upperBound ..<? last.noun.lowerBound
        slug.add(text.has(" or ", in: between) || text.has("/", in: between) ? "or" : "and")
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
        if let joint, let first = wording.noun(joinedAt: joint, in: subject) {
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
        let opening = wording[subject.lowerBound].range
        if joint == nil, wording.text.has(caselessPrefix: "non-", in: opening) {
            slug.add(subject.lowerBound, of: wording)
            if subject.count == 2 { return }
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

    /// "It MUST be at least 30" is said of no party.
    private func statesAmount(_ source: SlugSource) -> Bool {
        guard let verb = source.clause.verb else { return false }
        let wording = source.wording
        return wording.isNumber(verb + 1) || wording[verb + 1].word == "zero" || wording[verb + 3].word == "than"
            || wording[verb + 1].word == "the" && wording.isProperName(verb + 2) && !wording[verb + 2].namesParty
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

    private static let limiters: WordSet = "no neither only other another some first further"
}

extension Wording {
    /// A noun with no role counts where it ends a name: "the brewer and the taster", "pots and tea kettles". In "home and
    /// foreign agents" it does not.
    fileprivate func noun(joinedAt joint: Int, in subject: Range<Int>) -> Int? {
        if let noun = (subject.lowerBound..<joint).last(where: { !self[$0].roles.isEmpty }) { return noun }
        let last = self[joint - 1].mark == "," ? joint - 2 : joint - 1
        let isNoun =
            self[last].has([.party, .endsInS]) || self[joint + 1].has([.party, .determiner])
            || last > subject.lowerBound && WordUse.of(self[last].word).isActingNoun
        return subject.contains(last) && self[last].isContent && isNoun ? last : nil
    }
}
