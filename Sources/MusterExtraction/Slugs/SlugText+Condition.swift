import MusterModel

extension SlugText {
    /// Adds the gist of a condition: "if the lid does not fit" gives `if-lid-not-fit`, and "if it receives a cold pot"
    /// `if-receives-cold-pot`.
    /// - Parameter opener: The token of its "if", or of the "that" in "a server that cannot boil".
    /// - Returns: Whether it had anything to say.
    @discardableResult
    mutating func addCondition(at opener: Int, before limit: Int, of wording: Wording) -> Bool {
        let end = wording.endOfCondition(openedAt: opener, before: limit)
        let start = wording.startOfFinding(in: wording.startOfWords(after: opener) ..<? end)
        // The keyword of "If an OPTIONAL lid is on" stands in the condition itself.
        if end == start + 1, wording[end].has(.keyword), wording[start].has(.determiner) { return false }
        let length = count
        let lead = wording[opener - 1].word
        // "Except if it leaks", "except in cases where it leaks"
        if lead == "except" || wording[wording.startOfCondition(openedAt: opener) - 1].word == "except" {
            add("except")
        }
        if lead == "only", !endsInOnly { add("only") }
        if wording[opener].has(.relative) || wording[opener].word == "as" || wording[opener].isContent
            || wording.isModal(opener)
        {
            add("if")
        } else {
            add(opener, of: wording)
        }
        let bare = count
        if addAroundRemark(subject: start..<end, before: limit, of: wording) { return true }
        if addWhole(condition: start..<end, before: limit, of: wording) { return true }

        let rest = (wording[opener].has(.relative) ? start : addSubject(ofCondition: start..<end, of: wording))..<end
        let opensWithNegation = rest.prefix(3).contains(where: wording.isNegation)
        var picker = WordPicker(wording, atLeast: 2, room: count + 18)
        let next = opensWithNegation ? rest.lowerBound : picker.pick(rest, into: &self)
        // "If no size is given" ends in its verb.
        let endsInVerb = next + 1 == end || next + 2 == end && wording[next].has(.copula)
        if !addLateNegation(in: next ..<? end, of: wording) {
            let gist = count
            if endsInVerb, wording[end - 1].has([.participle, .finiteVerb]) {
                add(end - 1, of: wording)
            } else if count > bare, wording.thingReceived(in: start..<end) != nil {
                addDescription(in: next ..<? end, of: wording)
            }
            if count == gist, count > bare, wording.lengthOfException(at: next) > 0 {
                _ = addException(in: next ..<? end, of: wording)
            }
            if count == gist, count > bare, wording.narrowsCondition(next ..<? end) { addSignOfLimit() }
            hasCutCondition = count > bare && (next ..<? end).count(where: wording.isTelling) >= (count == gist ? 3 : 7)
        }
        // "If it pours, but never stirs, ..."
        if end + 2 < limit, wording[end].mark == ",", wording[end + 1].word == "but" {
            let contrast = end + 1..<wording.endOfCondition(openedAt: end, before: limit)
            if !addLateNegation(in: contrast, of: wording) { addWords(contrast, of: wording, atLeast: 1) }
        }
        guard count == bare else { return true }
        // "If so" and "if any"
        if wording[opener].word == "if", end == start + 1 {
            add(start, of: wording)
            return true
        }
        // Of "if the date and the time differ", the nouns at least show that there is a condition.
        picker = WordPicker(wording, atLeast: 2, room: count + 18)
        picker.pick(start..<end, into: &self)
        if count > bare { return true }
        cut(to: length)
        // "If it is"
        guard opener == 0 || wording[opener - 1].mark == ";", wording[opener].word == "if", wording[start].has(.pronoun)
        else { return false }
        add("if-so")
        return true
    }

    /// In "if the lid, once it is cold, does not fit", the condition goes on after the remark.
    private mutating func addAroundRemark(subject: Range<Int>, before limit: Int, of wording: Wording) -> Bool {
        guard wording[subject.upperBound].mark == ",", wording[subject.lowerBound].has(.determiner),
            !subject.contains(where: wording.isFiniteVerb),
            let close = (subject.upperBound + 1 ..<? limit).first(where: { !wording[$0].isWord }),
            wording[close].mark == ",", close + 1 < limit, wording[close + 1].has([.copula, .auxiliary, .finiteVerb])
        else { return false }
        let rest = close + 1..<wording.endOfPhrase(from: close + 1, before: limit)
        addWords(subject, of: wording)
        if !addWhole(rest, of: wording), !addLateNegation(in: rest, of: wording) { addWords(rest, of: wording) }
        return true
    }

    private mutating func addWhole(condition: Range<Int>, before limit: Int, of wording: Wording) -> Bool {
        let end = wording.endOfPhrase(from: condition.lowerBound, before: limit)
        // The "because" of "If it stops because it leaks" is part of the case.
        guard wording[end].word != "because" else { return false }
        // In "If cups such as mugs leak" and "if doing so would spill it", the verb is yet to come.
        let isCutShort = wording[end].word == "such" || wording[end].word == "so"
        if isCutShort, end < condition.upperBound, !(condition.lowerBound..<end).contains(where: wording.isFiniteVerb),
            let verb = (end..<condition.upperBound).first(where: wording.isFiniteVerb)
        {
            return addWhole(condition.lowerBound..<end, of: wording, room: 32)
                && (addWhole(verb..<condition.upperBound, of: wording)
                    || addWords(verb..<condition.upperBound, of: wording) > verb)
        }
        let start = skipKnownSubject(of: condition, in: wording)
        func addAll(upTo end: Int) -> Bool {
            // Without a comma, the words can run on into an earlier duty.
            !(start ..<? end).contains(where: wording.isModal) && addWhole(start ..<? end, of: wording)
        }
        // "If it pours, but never stirs, ..."
        guard wording[end].mark == ",", wording[end + 1].has(.coordinator), end + 2 < limit else {
            return addAll(upTo: end)
        }
        let further = wording.endOfPhrase(from: end + 1, before: limit)
        let goesOn = further < limit && (wording[further].mark == "," || wording[further].word == "then")
        if goesOn, addAll(upTo: further) { return true }
        guard wording[end + 1].word != "but", addAll(upTo: end) else { return false }
        if goesOn, wording[end + 1].word == "and" { addSignOfLimit() }
        return true
    }

    /// The slug of "If the server boils, it MUST stop" names the server once.
    private mutating func skipKnownSubject(of condition: Range<Int>, in wording: Wording) -> Int {
        let subject = wording.phrases.nounPhrase(from: condition.lowerBound, to: condition.upperBound)
        guard !(condition.lowerBound..<subject.lowerBound).contains(where: wording.isNegation) else {
            return condition.lowerBound
        }
        var known = subject.first { wording[$0].namesParty && has(wording.text, wording.spelling($0)) }
        if known == nil, subject.suffix(3).allSatisfy({ has(wording.text, wording.spelling($0)) }) {
            known = subject.last
        }
        guard let known, !wording[known + 1].has([.coordinator, .preposition]) else { return condition.lowerBound }
        return known + 1
    }

    /// "Upon receipt of a stale order" gives `upon-stale-order`.
    mutating func addEvent(_ event: Range<Int>, of wording: Wording) -> Bool {
        let length = count
        add("upon")
        let bare = count
        let pointsBack = wording[event.lowerBound].has(.demonstrative)
        if pointsBack { add("such") }
        if addWhole(event.dropFirst(pointsBack ? 1 : 0), of: wording) { return true }
        var picker = WordPicker(wording, atLeast: 2, room: count + 18)
        let rest = picker.pick(event, into: &self) ..<? event.upperBound
        if !addLateNegation(in: rest, of: wording) { addDescription(in: rest, of: wording) }
        if count == bare { cut(to: length) }
        return count > length
    }

    /// "If it receives an order that names milk" is not about every order.
    private mutating func addDescription(in rest: Range<Int>, of wording: Wording) {
        guard let opener = rest.first(where: wording.opensDescription) else { return }
        let words = wording[opener].word == "with" ? 1 : 2
        var picker = WordPicker(wording, atLeast: words, room: count + 20)
        let next = picker.pick(opener..<rest.upperBound, into: &self)
        if wording.restrictsNoun(in: next ..<? rest.upperBound) { addSignOfLimit() }
    }

    /// Adds the noun of a condition's subject, unless the slug names it already.
    /// - Returns: Where the rest of the condition starts.
    private mutating func addSubject(ofCondition condition: Range<Int>, of wording: Wording) -> Int {
        let subject = wording.phrases.nounPhrase(from: condition.lowerBound, to: condition.upperBound)
        guard let head = subject.last else { return condition.lowerBound }
        // With no verb in sight, the phrase may have run on into one.
        let verb = (subject.upperBound..<condition.upperBound).prefix(10).first {
            wording.isFiniteVerb($0) || wording[$0].has(.relative)
        }
        let negation = (condition.lowerBound..<subject.lowerBound).first(where: wording.isNegation)
        if let negation { addNegation(negation, of: wording) }
        let isDescribed =
            wording[subject.upperBound].has([.preposition, .adverb])
            || wording.lengthOfException(at: subject.upperBound) > 0
            || wording[subject.upperBound].has([.participle, .gerund])
                && wording[subject.upperBound + 1].has(.preposition)
        let isVerbNear = verb == subject.upperBound || isDescribed
        // Of "if an order or a bill is late", the first noun stands for both.
        if let verb, wording[subject.upperBound].has(.coordinator), !wording[verb].has(.relative) {
            if !has(wording.text, wording.spelling(head)) { addWords(subject.suffix(2), of: wording) }
            return verb
        }
        // Of "if the date and the time differ", the opening words would give only nouns.
        if verb == nil, wording[subject.upperBound].has(.coordinator), negation == nil { return condition.upperBound }
        guard let verb, isVerbNear, !wording[verb].has(.relative) else {
            let isKnown =
                wording[subject.lowerBound].isContent && has(wording.text, wording.spelling(subject.lowerBound))
            let isOwned = wording[subject.lowerBound + 1].word == "of"
            return subject.lowerBound + (isKnown && !isOwned && negation == nil ? 1 : 0)
        }
        // "The size parameter" is another than the parameter that the slug names, but "the tea server" is no other server.
        let telling = subject.suffix(wording[head].namesParty ? 1 : 2)
        if negation != nil
            || telling.contains(where: { wording[$0].isContent && !has(wording.text, wording.spelling($0)) })
        {
            addWords(subject.suffix(2), of: wording)
        }
        // "If a cup other than the mug is found"
        _ = addException(in: subject.upperBound..<verb, of: wording)
        // "If a cup with a crack is received" is about the crack.
        if wording[subject.upperBound].word == "with" {
            var picker = WordPicker(wording, atLeast: 2, room: count + 20)
            picker.pick(subject.upperBound..<verb, into: &self)
        }
        return verb
    }
}
