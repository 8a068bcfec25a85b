import MusterModel

/// Goes on where the first words of an object leave its thought open.
extension SlugBuilder {
    /// - Returns: The token after the last that the slug has now.
    mutating func finishThought(of begun: KeptObject, _ source: SlugSource) -> Int {
        guard !begun.unread.isEmpty else { return begun.next }
        let (wording, object) = (source.wording, begun.words)
        var (next, verb) = (begun.next, begun.verb)
        while let inner = wording.innerVerb(after: verb, before: object.upperBound) {
            if next <= inner.verb {
                slug.add(inner.link, of: wording)
                if wording.isNegation(inner.verb - 1) || wording[inner.verb - 1].word == "only" {
                    slug.add(inner.verb - 1, of: wording)
                }
                slug.add(inner.verb, of: wording)
                next = inner.verb + 1
            }
            verb = inner.verb
            if !(verb + 1 ..<? next).contains(where: {
                wording.isTelling($0) && !Wording.lightWords.contains(wording[$0].word)
            }) {
                next = addMore(next ..<? object.upperBound, of: wording, reach: Force(ofVerb: wording[verb].word).reach)
            }
        }
        let (kept, rest) = (verb + 1 ..<? next, next ..<? object.upperBound)
        guard !kept.isEmpty, !rest.isEmpty else { return next }
        if wording[kept.lowerBound].word == "that" { return finishStatement(kept, with: rest, of: wording) }
        guard wording.isLeftOpen(kept) || wording.repeatsSubject(kept, of: source.clause) else { return next }
        let whole = next..<wording.endOfPhrase(from: next, before: object.upperBound)
        if slug.addWhole(whole, of: wording, room: 40) { return whole.upperBound }
        return addMore(rest, of: wording, atLeast: wording[next].has(.relative) ? 3 : 2)
    }

    /// "Ensure that any cup on the tray in the kitchen is clean" is about being clean.
    private mutating func finishStatement(_ kept: Range<Int>, with rest: Range<Int>, of wording: Wording) -> Int {
        let words = kept.lowerBound..<(rest.first { wording[$0].isBoundary } ?? rest.upperBound)
        guard let verb = wording.verb(ofStatement: words.dropFirst()), verb + 1 >= rest.lowerBound else {
            return rest.lowerBound
        }
        let end = (verb..<words.upperBound).first { wording[$0].has(.coordinator) && $0 > verb + 2 } ?? words.upperBound
        return addMore(max(verb, rest.lowerBound) ..<? end, of: wording, atLeast: 3)
    }

    mutating func addMore(_ words: Range<Int>, of wording: Wording, atLeast: Int = 2, reach: WordPicker.Reach = .plain)
        -> Int
    {
        let length = slug.count
        let end = words.first { wording[$0].isBoundary || wording.opensCondition($0) } ?? words.upperBound
        var picker = WordPicker(wording, atLeast: atLeast, reach: reach, room: slug.count + 28)
        let next = picker.pick(words.lowerBound..<end, into: &slug)
        return slug.count > length ? next : words.lowerBound
    }

    /// "MUST hold a cup, a mug, or both" asks for no cup, and "only tea, milk, and sugar" allows more than tea.
    mutating func addRestOfList(after object: KeptObject, _ source: SlugSource) {
        let (wording, next, kept) = (source.wording, object.next, object.kept)
        guard wording[next].mark == ",", !source.isNegated, !kept.isEmpty,
            !kept.contains(where: { wording.lengthOfException(at: $0) > 0 })
        else { return }
        let words = (next ..<? source.end).prefix(14).prefix {
            !wording[$0].isBoundary && !wording[$0].has([.subordinator, .relative, .keyword, .copula])
        }
        guard let joint = words.first(where: { wording[$0].has(.coordinator) }), joint + 1 < words.upperBound,
            wording[joint - 1].mark == ",", !wording[next + 1].has([.adverb, .preposition, .gerund, .demonstrative])
        else { return }
        let end = wording.endOfPhrase(from: joint + 1, before: words.upperBound)
        if wording[joint].word == "or" {
            // In "MAY pour tea, or offer milk" the other is a duty of its own.
            guard source.force != .restricts, joint > next + 1 || !wording.isPlainVerb(joint + 1) else { return }
            if !slug.addWhole(next..<end, of: wording, room: 32) { slug.add("or-alternative") }
        } else if joint > next + 1, kept.contains(where: { wording[$0].word == "only" }) {
            slug.add("etc")
        }
    }
}

extension Wording {
    /// Whether the words that were kept of an object stop short of what they lead up to.
    fileprivate func isLeftOpen(_ kept: Range<Int>) -> Bool {
        let (last, next) = (self[kept.upperBound - 1], self[kept.upperBound])
        // "One or more", "a large number of", "the same as"
        if Self.lightWords.contains(last.word) {
            return next.isContent || next.word == "of" || next.word == "than" || next.word == "for"
                || infinitive(openedAt: kept.upperBound) != nil
                || next.word == "as" && !self[kept.upperBound + 1].has(.participle)
        }
        // "Use a size of 0", "mark it as Cold"
        if next.word == "of", isQuoted(kept.upperBound + 1) || isNumber(kept.upperBound + 1) { return kept.count <= 3 }
        if next.word == "as" {
            let value = self[kept.upperBound + 1]
            return value.isContent && !isCitation(kept.upperBound + 1) && !Self.idiomsAfterAs.contains(value.word)
                && kept.count(where: isTelling) <= 2 && self[kept.upperBound + 2].word != "as"
        }
        // "Accept values that are large", "set any flags that are spare"
        let hasAny = kept.suffix(4).contains { self[$0].word == "any" || self[$0].word == "first" }
        if hasAny, next.has(.participle) || self[kept.upperBound + 1].word == "which" {
            return !pointsElsewhere(kept.upperBound)
        }
        let picksOutSome = next.has(.relative) || opensDescription(kept.upperBound) && next.has(.gerund)
        guard picksOutSome, last.isContent else { return false }
        return kept.count(where: isTelling) == 1 || hasAny
            || Self.emptyNouns.contains(last.word)
    }

    /// "The size of the cup MUST equal the size" needs its "of the mug".
    fileprivate func repeatsSubject(_ kept: Range<Int>, of clause: Clause) -> Bool {
        guard let head = clause.subject.last, self[head].isContent, !self[head].namesParty,
            self[kept.upperBound].has(.preposition)
        else {
            return false
        }
        let last = self[kept.upperBound - 1].word
        return clause.subject.suffix(2).contains { self[$0].word == last }
    }

    /// The first verb that is not a relative clause's: "the cup that leaks is mended".
    func verb(ofStatement words: Range<Int>) -> Int? {
        var isInRelative = false
        for index in words.dropFirst() {
            let token = self[index]
            if token.has(.relative) || token.has(.pronoun) && self[index - 1].isContent {
                isInRelative = true
            } else if self[index - 1].has([.auxiliary, .copula]) {
                continue
            } else if isFiniteVerb(index) && !token.has(.keyword) || isVerbWithS(index) {
                if !isInRelative { return index }
                isInRelative = false
            }
        }
        return nil
    }

    /// "Conforms", but not "requests", which is a noun as often.
    private func isVerbWithS(_ index: Int) -> Bool {
        guard self[index].has(.endsInS), self[index].isContent, !self[index - 1].has([.determiner, .preposition])
        else { return false }
        let use = WordUse.of(text.singular(self[index].range))
        return use.subject != nil && !use.isPassiveNoun && !use.isActingNoun
    }

    /// They only count or compare, so the word that tells is still to come.
    fileprivate static let lightWords: WordSet =
        "more one number same other support ability existence absence possibility use type amount steps"
    private static let idiomsAfterAs: WordSet = "well part follows normal usual appropriate necessary"
    private static let emptyNouns: WordSet = "value values one ones mechanism method"
}
