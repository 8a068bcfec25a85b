import MusterModel

/// A slug that loses a negation says the opposite of its rule.
extension SlugText {
    /// "Doesn't" is spelled "not", and so is "cannot" in the active voice.
    mutating func addNegation(_ index: Int, of wording: Wording) {
        // Without its "that", "pour cups that do not leak" would tell the party not to leak.
        if let noun = wording.noun(describedByNegationAt: index), !isEmpty, !ends(in: "if"),
            has(wording.text, wording.spelling(noun))
        {
            add("that")
        }
        // A lid that "cannot be closed" is more than one that is not closed.
        if wording[index].word == "cannot", wording[index + 1].word == "be", wording[index + 2].has(.participle) {
            return add("cannot-be")
        }
        if wording[index].has([.auxiliary, .copula]) { add("not") } else { add(index, of: wording) }
        // "Not all cups are full" does not say that none is.
        if wording[index + 1].word == "all" { add("all") }
    }

    /// Adds the first negation in the rest of a statement with what it denies, however long the slug is already:
    /// "reject requests from apps" says the opposite of "... that don't sign them".
    /// - Parameter isNarrowing: The words belong to a ban or a condition, where "without" denies too, and where even a
    ///   far negation counts. Elsewhere it is no longer about the object after an "and", or after a few words.
    /// - Returns: Whether there was one.
    @discardableResult
    mutating func addLateNegation(in rest: Range<Int>, of wording: Wording, isNarrowing: Bool = true) -> Bool {
        for index in isNarrowing ? rest : rest.prefix(10) where !wording[index].isContent {
            let opensOtherDuty = !isNarrowing && wording[index].has(.coordinator) && !wording.isNegation(index + 1)
            if opensOtherDuty || wording.endsStatement(index) { return false }
            guard wording.isNegation(index) || isNarrowing && wording[index].word == "without" else { continue }
            // Far from the words that were kept, it needs its own subject: "... with the steam flag not set".
            var noun = wording[index - 1].has([.copula, .auxiliary]) ? index - 2 : index - 1
            if wording[noun].has(.relative) { noun -= 1 }
            if noun > rest.lowerBound + 1, wording[noun].isContent { add(noun, of: wording) }
            // "If it pours but does not stir"
            if noun >= rest.lowerBound,
                wording[noun].word == "but" || wording[noun].word == "or" && wording.isNegation(index)
            {
                add(noun, of: wording)
            }
            addNegation(index, of: wording)
            let end = (index + 1 ..<? rest.upperBound).first(where: wording.endsStatement) ?? rest.upperBound
            let isOfNoun = wording[index].has([.determiner, .preposition]) && !wording[index + 1].has(.gerund)
            var picker = WordPicker(wording, atLeast: isOfNoun ? 1 : 2, room: count + 20)
            let length = count
            picker.pick(index + 1 ..<? end, into: &self)
            // With nothing after it, the "not" of "tea not described in Section 2" would deny the rule's own verb.
            if count == length, index + 1 < end, wording[index + 1].isContent { add(index + 1, of: wording) }
            return true
        }
        return false
    }
}

extension Wording {
    /// The cups of "cups that do not leak", where the verb is in the active voice.
    fileprivate func noun(describedByNegationAt index: Int) -> Int? {
        let helper = self[index].has(.auxiliary) ? index : index - 1
        guard self[helper].has(.auxiliary), !self[index].has(.determiner), self[helper - 1].has(.relative),
            self[helper - 2].isContent, self[index + 1].isContent, !self[index + 1].has(.participle)
        else { return nil }
        return helper - 2
    }
}
