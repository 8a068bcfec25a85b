import MusterModel

/// What limits a rule, and stands past the words of its object that a slug has room for.
extension SlugText {
    /// Adds the moment that the rest of a ban or a refusal confines it to: "drop orders and stop upon a leak".
    mutating func addLateMoment(in rest: Range<Int>, of wording: Wording) -> Bool {
        for index in rest where !wording[index].isContent {
            if wording[index].isBoundary { break }
            switch wording[index].word {
            case "upon": return addEvent(wording.event(after: index, before: rest.upperBound), of: wording)
            case "after", "before", "during", "once":
                guard wording[index + 1].isWord, wording[index - 1].word != "than" else { continue }
                return addCondition(at: index, before: rest.upperBound, of: wording)
            default: continue
            }
        }
        return false
    }

    /// Adds the first bound or place that the rest of a statement confines it to: "remove the labels of all cups below
    /// the top one", "hold at least one cup".
    mutating func addLateLimit(in rest: Range<Int>, of wording: Wording) {
        for index in rest.prefix(12) where !wording[index].isContent {
            // "..., but only over a tray"
            let joint = wording[index].mark == "," ? index + 1 : index
            if wording[joint].word == "but", wording[joint + 1].word == "only" { continue }
            if wording.endsStatement(index) || wording[index].has(.coordinator) { return }
            let words = wording.lengthOfLimit(at: index)
            guard words > 0 else { continue }
            let length = count
            for word in index..<index + words { add(word, of: wording) }
            addComplement(index + words ..<? rest.upperBound, of: wording, orCutTo: length)
            return
        }
    }

    /// Adds the first phrase that narrows a ban or a refusal, where the words that were kept stop short of it: "reject
    /// orders or bills from strangers", "never allow a cold green tea order to be served".
    /// - Returns: The token after the last that the slug has now.
    mutating func addNarrowing(in rest: Range<Int>, after kept: Range<Int>, of wording: Wording, isBan: Bool) -> Int {
        func isLink(_ index: Int) -> Bool {
            wording[index].has([.preposition, .relative]) && wording[index].word != "of"
        }
        guard !rest.isEmpty, !kept.contains(where: isLink) else { return rest.lowerBound }
        for index in rest where !wording[index].isContent {
            let endsObject =
                wording[index].has(.coordinator) && wording[index].word != "or" || wording[index].word == "such"
            if endsObject || wording.endsStatement(index) || wording.isNegation(index)
                || wording.lengthOfException(at: index) > 0
            {
                break
            }
            guard isLink(index) else { continue }
            // A refusal holds whatever its purpose: "discard the foam to save the tea".
            if !isBan, wording[index].word == "to", wording[index + 2].has(.determiner) { break }
            // "As defined in Section 2", "defined by this document"
            if wording[index + 1].has([.participle, .citation, .demonstrative, .relative]) || !wording[index + 1].isWord
            {
                break
            }
            let length = count
            let end = (index + 1 ..<? rest.upperBound).first(where: wording.endsStatement) ?? rest.upperBound
            var picker = WordPicker(wording, atLeast: 2, room: count + (wording[index].has(.relative) ? 32 : 22))
            let next = picker.pick(index..<end, into: &self)
            return count > length ? next : rest.lowerBound
        }
        return rest.lowerBound
    }

    /// Adds what is set apart just after the words that were kept: "ignore all cups, other than the first".
    /// - Returns: The token after the last that the slug has now.
    mutating func addException(in rest: Range<Int>, of wording: Wording) -> Int {
        for index in rest.prefix(4) where !wording[index].isContent || wording.lengthOfException(at: index) > 0 {
            let words = wording.lengthOfException(at: index)
            guard words > 0 else {
                let endsObject = wording[index].has([.coordinator, .subordinator, .relative])
                if endsObject || wording[index].isBoundary || wording.isNegation(index) { break }
                continue
            }
            let length = count
            for word in index..<index + words { add(word, of: wording) }
            let start = wording[index + words].word == "for" ? index + words + 1 : index + words
            let needsMore = wording[start].has(.gerund) || (start..<start + 3).contains(where: wording.namesCase)
            return addComplement(start ..<? rest.upperBound, of: wording, atLeast: needsMore ? 2 : 1, orCutTo: length)
                ?? rest.lowerBound
        }
        return rest.lowerBound
    }

    /// The same, or else an "except" further on: "wash the cups in the kitchen sink, except the mug".
    /// - Returns: The token after the last that the slug has now.
    mutating func addLateException(in rest: Range<Int>, of wording: Wording) -> Int {
        let next = addException(in: rest, of: wording)
        guard next == rest.lowerBound,
            let except = rest.prefix(12).first(where: {
                wording[$0].word == "except" || wording[$0].isBoundary || wording[$0].has(.coordinator)
            }), wording[except].word == "except", wording[except + 1].word != "in"
        else { return next }
        let end = addException(in: except..<rest.upperBound, of: wording)
        return end > except ? end : next
    }

    /// Adds the other side of an "or" at which the words that were kept stop: "pour it into green cups or mugs".
    /// - Returns: The token after the last that the slug has now.
    mutating func addAlternative(in rest: Range<Int>, of wording: Wording) -> Int {
        guard rest.count > 1, wording[rest.lowerBound].word == "or", wording[rest.lowerBound - 1].isContent,
            !wording[rest.lowerBound + 1].has([.keyword, .adverb, .gerund, .punctuation]),
            wording[rest.lowerBound + 1].word != "to",
            wording[rest.lowerBound + 1].word != "any"
        else { return rest.lowerBound }
        return addComplement(rest, of: wording, orCutTo: count) ?? rest.lowerBound
    }

    /// Adds the "as an error" that a long object has pushed out, with a sign that the object was cut.
    mutating func addLateValue(in rest: Range<Int>, of wording: Wording) {
        let words = rest.prefix { wording[$0].mark == 0 }
        guard let link = words.first(where: wording.opensValue) else { return }
        var picker = WordPicker(wording, atLeast: 2, room: count + 24)
        picker.pick(link..<words.upperBound, into: &self)
        if (rest.lowerBound..<link).count(where: wording.isTelling) >= 2 { addSignOfLimit() }
    }

    /// "Keep one saucer for every guest" asks for more than one.
    mutating func addShare(in rest: Range<Int>, of wording: Wording) {
        for index in rest.prefix(8) where !wording[index].isContent {
            let (word, next) = (wording[index].word, wording[index + 1].word)
            guard
                word == "per" && wording[index - 1].word != "as" || word == "for" && (next == "each" || next == "every")
            else {
                if wording.endsStatement(index) || wording[index].has([.coordinator, .relative]) { return }
                continue
            }
            let length = count
            add("per")
            addComplement(index + 1 ..<? rest.upperBound, of: wording, orCutTo: length)
            return
        }
    }

    /// Adds the few words that an "except" or a "per" leads up to. Where there are none, that word goes too.
    /// - Parameter length: What the slug's length was before that word.
    /// - Returns: The token after the last that was kept, if any was.
    @discardableResult
    private mutating func addComplement(
        _ words: Range<Int>, of wording: Wording, atLeast wanted: Int = 1, orCutTo length: Int
    ) -> Int? {
        let bare = count
        var picker = WordPicker(wording, atLeast: wanted, room: count + 18)
        let next = picker.pick(words, into: &self)
        if count > bare { return next }
        cut(to: length)
        return nil
    }

    /// The order of "pour the cups in the order of arrival" is the whole of that rule.
    mutating func addOrder(in unread: Range<Int>, of wording: Wording) {
        for index in unread.prefix(10) {
            if wording[index].mark != 0 || wording[index].has([.coordinator, .relative]) { return }
            guard wording[index].word == "order", wording[index + 1].word != "to", wording[index + 1].word != "for",
                let link = (index - 4..<index).last(where: { wording[$0].has(.preposition) }),
                wording[link].word == "in",
                link + 1 < index || wording[index + 1].word != "that", wording[index - 1].word != "of"
            else { continue }
            add("in")
            for word in link + 1..<index where word == index - 1 ? wording[word].word != "the" : wording[word].isContent
            {
                add(word, of: wording)
            }
            return add("order")
        }
    }

    /// The manner that ends a statement is its point: "pour the green teas separately".
    mutating func addManner(in unread: Range<Int>, of wording: Wording) {
        let ends: Traits = [.punctuation, .relative, .coordinator, .subordinator, .keyword, .copula, .participle]
        let words = unread.prefix { !wording[$0].has(ends) && wording.infinitive(openedAt: $0) == nil }
        guard let last = words.last, !wording[last + 1].isWord, wording.isManner(last), !wording.isFiller(last),
            !Self.idleManners.contains(wording[last].word), !has(wording.text, wording[last].range)
        else { return }
        add(last, of: wording)
    }

    private static let idleManners: WordSet = "accordingly appropriately correctly properly successfully previously"

    /// "Use a tea bag only once" is no advice to use one.
    mutating func addOnce(in words: Range<Int>, of wording: Wording) {
        guard let once = words.prefix(8).first(where: { wording[$0].word == "once" || wording[$0].isBoundary }),
            wording[once].word == "once", !has(wording.text, wording[once].range)
        else { return }
        let (previous, next) = (wording[once - 1], wording[once + 1])
        // In "once the pot is empty" it opens a condition.
        guard !next.isWord || next.has([.preposition, .coordinator]), previous.word != "at" else { return }
        if previous.word == "only", !endsInOnly { add("only") }
        if previous.word == "than" { add("more-than") }
        if previous.word == "least" || previous.word == "most", !has(wording.text, previous.range) {
            add("at")
            add(once - 1, of: wording)
        }
        add("once")
    }
}
