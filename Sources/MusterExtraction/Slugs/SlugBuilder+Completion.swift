import MusterModel

/// Goes on where the first words of an object leave its thought open.
extension SlugBuilder {
    /// - Returns: The token after the last that the slug has now.
    mutating func finishThought(of begun: KeptObject, _ source: SlugSource) -> Int {
        guard !begun.unread.isEmpty else { return begun.next }
        let (wording, object) = (source.wording, begun.words)
        var (next, verb) = (begun.next, begun.verb)
        for _ in 0..<Self.mostInnerVerbs {
            guard let inner = wording.innerVerb(after: verb, before: object.upperBound) else { break }
            if next <= inner.verb {
                if next < inner.link, wording.isNegation(inner.link - 1) { slug.add("not") }
                slug.add(inner.link, of: wording)
                if wording.isNegation(inner.verb - 1) || wording[inner.verb - 1].word == "only" {
                    slug.add(inner.verb - 1, of: wording)
                }
                slug.add(inner.verb, of: wording)
                next = inner.verb + 1
            }
            verb = inner.verb
            // "Be able to warm and pour tea"
            let second = wording.phrases.skip(.adverb, from: verb + 2, to: object.upperBound)
            if wording[verb + 1].joinsEquals, second < object.upperBound, wording.isPlainVerb(second) {
                if next <= second {
                    for index in [verb + 1, second] { slug.add(index, of: wording) }
                    next = second + 1
                }
                verb = second
            }
            if !(verb + 1 ..<? next).contains(where: {
                wording.isTelling($0) && !Wording.lightWords.contains(wording[$0].word)
            }) {
                next = addMore(next ..<? object.upperBound, of: wording, reach: Force(ofVerb: wording[verb].word).reach)
            }
        }
        let (kept, rest) = (verb + 1 ..<? next, next ..<? object.upperBound)
        guard !kept.isEmpty, !rest.isEmpty else { return next }
        if let end = addSecondPart(of: kept, in: rest, after: verb, source) { return end }
        if wording[kept.lowerBound].word == "that" { return finishStatement(kept, with: rest, of: wording) }
        // "Tell whether the cup is full", "act as though the pot were empty"
        if let opener = kept.last(where: wording.opensInnerStatement) {
            let end = finishStatement(opener..<kept.upperBound, with: rest, of: wording)
            if end > next { return end }
        }
        guard wording.isLeftOpen(kept) || wording.repeatsSubject(kept, of: source.clause) else { return next }
        let whole = next..<wording.endOfPhrase(from: next, before: object.upperBound)
        if slug.addWhole(whole, of: wording, room: 40) { return whole.upperBound }
        return addMore(rest, of: wording, atLeast: wording[next].has(.relative) ? 3 : 2)
    }

    private static var mostInnerVerbs: Int { 3 }

    /// The state in "have the steam flag set to zero", and the milk of "pour both tea and milk".
    private mutating func addSecondPart(of kept: Range<Int>, in rest: Range<Int>, after verb: Int, _ source: SlugSource)
        -> Int?
    {
        let wording = source.wording
        let words = rest.lowerBound..<wording.endOfPhrase(from: rest.lowerBound, before: rest.upperBound)
        if wording[kept.upperBound - 1].word == "set", wording[rest.lowerBound].word == "to" {
            return addMore(rest, of: wording, atLeast: 1)
        }
        if wording[verb].word == "prevent", !kept.contains(where: { wording[$0].word == "from" }),
            let link = words.first(where: { wording[$0].word == "from" && wording[$0 + 1].has(.gerund) })
        {
            _ = slug.addWhole(rest.lowerBound..<link, of: wording, room: 16)
            return addMore(link..<rest.upperBound, of: wording, atLeast: 3)
        }
        let opensPair =
            wording[kept.lowerBound].word == "both"
            || kept.contains { wording[$0].word == "between" } && wording[rest.lowerBound].word == "and"
        if opensPair, !kept.contains(where: { wording[$0].word == "and" }),
            let joint = words.first(where: { wording[$0].word == "and" })
        {
            return addMore(joint..<rest.upperBound, of: wording, atLeast: 1)
        }
        guard wording[verb].word == "have" || wording[verb].word == "leave",
            !kept.contains(where: { wording[$0].word == "set" }),
            let state = words.prefix(12).first(where: {
                wording.tellsStateOfObject($0)
                    || wording[$0].has([.relative, .coordinator, .preposition]) && wording[$0].word != "of"
            }), wording[state].isContent
        else { return nil }
        slug.add(state, of: wording)
        return addMore(state + 1 ..<? words.upperBound, of: wording, atLeast: 1)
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
