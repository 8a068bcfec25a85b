import MusterModel

/// Names a requirement by who does what: `server-allow-any-port`. The section's number, the level and a role that
/// was only inferred never go in, so that edits around a requirement leave its name alone.
struct SlugBuilder {
    let tagger: Tagger
    var slug = SlugText()
    /// For text from outside the sentence. It is kept between slugs for its capacity.
    var outside = Wording()
    /// The latest lead-in, which the entries of a list share, and its place in the document's text.
    private var leadIn: (wording: Wording, range: Range<Int>) = (Wording(), 0..<0)

    /// The words on the subject that the slug has no room for.
    var unreadOfSubject: Range<Int> = 0..<0
    /// The slug opens with its verb.
    var lacksSubject: Bool = false

    init(tagger: Tagger) {
        self.tagger = tagger
    }

    mutating func make(from source: SlugSource) -> Slug {
        slug.cut(to: 0)
        slug.hasCutCondition = false
        (unreadOfSubject, lacksSubject) = (0..<0, false)
        if addCell(source) { return slug.slug }
        switch source.clause.form {
        case .label: addLabel(source)
        case .predicative, .attributive: addTopic(source)
        case .extraposed where source.clause.subjectRoles.isEmpty && !source.clause.subject.isEmpty:
            addStatement(source)
        case .verbal, .extraposed:
            addSubject(source)
            lacksSubject = slug.isEmpty
            addPredicate(source)
        }
        // The "7" of "Cups 2..7 are OPTIONAL" says nothing, nor does a section's number in a list of contents.
        if !slug.hasLetter {
            slug.cut(to: 0)
            slug.addWords(0..<source.clause.keyword.lowerBound, of: source.wording)
        }
        addSurroundingsIfBare(source)
        slug.dropRepeatedEnding()
        addEnding(source)
        return slug.slug
    }

    mutating func readLeadIn(_ range: Range<Int>, of source: SlugSource) -> Wording {
        if leadIn.range != range {
            (leadIn.wording.text, leadIn.range) = (source.wording.text, range)
            tagger.tag(source.wording.text, range.prefix(400), into: &leadIn.wording.phrases.tokens)
        }
        return leadIn.wording
    }

    /// Adds the opening words of a list's entry.
    /// - Returns: Whether it had any.
    @discardableResult
    mutating func addEntry(_ entry: String, atLeast wanted: Int = 3) -> Bool {
        outside.read(entry, with: tagger)
        let length = slug.count
        slug.addWords(0..<outside.count, of: outside, atLeast: wanted)
        return slug.count > length
    }

    /// Of a long name, the words that fit, and nothing of a remark in brackets.
    mutating func addName(_ name: Range<Int>, _ source: SlugSource) {
        let text = source.wording.text
        var words = name.prefix(40)
        if let remark = text.find(text: " (", in: words),
            name.count > 40 || text.has(caselessPrefix: " (section", in: remark..<name.upperBound)
        {
            words = words.lowerBound..<remark
        } else if name.count > 40, text[words.upperBound].isLetterOrDigit {
            let end = text.skipBack(in: words) { $0.isLetterOrDigit }
            if end > words.lowerBound + 20 { words = words.lowerBound..<end }
        }
        slug.add(text, words)
    }

    /// "size: REQUIRED." gives `size-presence`.
    private mutating func addLabel(_ source: SlugSource) {
        let (wording, keyword) = (source.wording, source.clause.keyword)
        if let name = source.name ?? wording.nameBeforeColon(at: keyword.lowerBound) {
            addName(name, source)
        } else if keyword.lowerBound == 0 || !wording.opensCondition(keyword.upperBound) {
            slug.addWords(keyword.upperBound ..<? wording.count, of: wording)
        }
        if slug.isEmpty { slug.addWords(0..<keyword.lowerBound, of: wording) }
        slug.add(source.isNegated ? "absence" : "presence")
    }

    /// "Use of paper cups is NOT RECOMMENDED" gives `no-paper-cups`, and "the RECOMMENDED cup size" `cup-size`.
    private mutating func addTopic(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        if source.isNegated { slug.add("no") }
        if addNounOfStatement(source) { return }
        let length = slug.count
        let opening = startOfTopic(source)
        // "The cupSize OPTIONAL field"
        let before = clause.keyword.lowerBound - 1
        if clause.form == .attributive, wording[before - 1].has(.determiner), wording.isProperName(before) {
            slug.add(before, of: wording)
        }
        // "Not stirring is RECOMMENDED"
        if wording[opening - 1].word == "not", wording[opening].has(.gerund) { slug.add("not") }
        // "All other cups are OPTIONAL"
        if clause.form == .predicative, wording[opening - 1].word == "other" { slug.add("other") }
        let first = wording[opening].word
        let dropsUse = source.isNegated && (first == "use" || first == "using")
        let start = wording.phrases.skip(
            .preposition, from: opening + (dropsUse ? 1 : 0), to: clause.keyword.lowerBound)
        let isAttributive = clause.form == .attributive
        // "The OPTIONAL lid, if there is one, MUST fit" has its noun in the later clause's subject.
        let ownEnd = max(source.end, clause.subject.upperBound)
        let end = isAttributive ? ownEnd : max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        var picker = WordPicker(wording, atLeast: 3, reach: source.isNegated ? .narrowed : .plain)
        let next = picker.pick(min(start, end)..<end, into: &slug)
        // "Tea pouring" ends in a noun, though it looks like a verb.
        if next + 1 == end, wording[next].has(.gerund) { slug.add(next, of: wording) }
        if !isAttributive { slug.addLateNegation(in: next ..<? end, of: wording) }

        let rest = clause.keyword.upperBound ..<? source.end
        if source.isWaived, !isAttributive {
            if slug.count == length, let name = source.name { addName(name, source) }
            if slug.count == length { addAntecedent(source) }
            slug.add("not-needed")
            if let opener = rest.first, wording.opensCondition(opener),
                slug.addCondition(at: opener, before: source.end, of: wording)
            {
                return
            }
        } else if slug.count == length {
            if let name = source.name { return addName(name, source) }
            addAntecedent(source)
            // "Including milk would spoil it and is NOT RECOMMENDED"
            if slug.count == length, wording.text.has(suffix: "ing", in: wording[0].range) {
                slug.addWords(0..<clause.start, of: wording, atLeast: 4)
            }
            slug.addWords(rest, of: wording)
        } else if isAttributive, slug.isOneWord {
            // Of "OPTIONAL fields" there is nothing more to say.
            slug.cut(to: 0)
            slug.add(clause.keyword.upperBound - 1, of: wording)
            slug.addWords(min(start, end)..<end, of: wording)
        } else if !isAttributive, let opener = rest.first, wording.opensCondition(opener) {
            if slug.addCondition(at: opener, before: source.end, of: wording) { return }
        } else if !isAttributive, slug.isOneWord || source.isNegated || rest.first.map(wording.opensScope) == true {
            // "Padding is NOT RECOMMENDED for short frames" does not speak against all padding.
            slug.addWords(rest, of: wording, atLeast: 2)
        }
        // "For green tea, the RECOMMENDED heat is 80" is a statement too.
        if !isAttributive || wording[clause.subject.upperBound].has(.copula) {
            addEarlierCondition(source, isNeeded: source.isNegated)
        }
    }

    /// "Milk is an OPTIONAL part of tea" is about milk.
    /// - Returns: Whether the clause has that form.
    private mutating func addNounOfStatement(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        let copula = clause.keyword.lowerBound - 2
        guard clause.form == .attributive, wording[copula + 1].has(.determiner), wording[copula].has(.copula) else {
            return false
        }
        let start = wording.phrases.startOfWordRun(endingAt: copula, notBefore: 0)
        let subject = wording.phrases.nounPhrase(from: start, to: copula)
        guard subject.last.map(wording.isTelling) == true,
            !(start..<copula).contains(where: { wording.isFiniteVerb($0) || wording[$0].has(.subordinator) })
        else { return false }
        if !slug.addWhole(start..<copula, of: wording, room: 40) { slug.addWords(start..<copula, of: wording) }
        slug.add("as")
        slug.addWords(clause.keyword.upperBound ..<? source.end, of: wording, atLeast: 1)
        return true
    }

    /// The subject of "Support for tea, milk, and sugar is REQUIRED" starts before its commas.
    private func startOfTopic(_ source: SlugSource) -> Int {
        let (wording, clause) = (source.wording, source.clause)
        let endsList = wording[clause.start - 1].has(.coordinator) && wording[clause.start - 2].mark == ","
        guard endsList, clause.link == .ownSubject else { return clause.subject.lowerBound }
        let before = wording.phrases.startOfSegment(endingAt: clause.start)..<clause.start
        let isOtherClause = before.contains {
            wording[$0].has([.copula, .auxiliary, .finiteVerb, .keyword, .subordinator])
        }
        return isOtherClause ? clause.subject.lowerBound : before.lowerBound
    }

    /// In "It is RECOMMENDED that the wallet not store keys", nothing shows where an unknown subject ends and its verb
    /// starts, so the words are taken as they come.
    private mutating func addStatement(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        // An object or a condition on the way to "is sent" shows that the statement's own verb came earlier.
        let hasEarlierVerb = clause.beforeVerb.prefix { !wording[$0].has(.copula) }.contains { index in
            let opensObject = wording[index].has(.determiner) && !wording[index - 1].has(.preposition)
            return opensObject || wording.opensCondition(index)
        }
        if clause.isPassive, !hasEarlierVerb {
            addSubject(source)
            return addPredicate(source)
        }
        if source.isNegated { slug.add("not") }
        if source.isWaived { slug.add("no-need-that") }
        let words = clause.subject.lowerBound ..<? source.end
        let condition = words.first(where: wording.opensCondition)
        let statement = words.lowerBound..<(condition ?? words.upperBound)
        var next = slug.addWords(statement, of: wording, atLeast: 4)
        if let verb = statement.dropFirst().first(where: wording.isVerbOfWish) {
            // A long subject can use up all the words.
            if verb + 1 >= next {
                if wording.isNegation(verb - 1), verb > next { slug.add("not") }
                next = addMore(max(verb, next) ..<? statement.upperBound, of: wording, atLeast: verb < next ? 2 : 3)
            }
            let object = KeptObject(verb: verb, words: verb + 1..<statement.upperBound, start: slug.count, next: next)
            if verb < next { next = finishThought(of: object, source) }
        }
        slug.addLateNegation(in: next ..<? statement.upperBound, of: wording)
        let isNeeded = source.isNegated || statement.contains(where: wording.isNegation)
        if let condition, isNeeded || wording.singlesOutCase(condition, before: source.end),
            slug.addCondition(at: condition, before: source.end, of: wording)
        {
            return
        }
        addEarlierCondition(source, isNeeded: isNeeded)
    }
}
