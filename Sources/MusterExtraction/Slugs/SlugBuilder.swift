import MusterModel

/// What a slug is made from.
struct SlugSource {
    /// Who must comply. `head` is the noun, in the document's text.
    typealias Party = (head: Range<Int>, roles: Roles)

    let wording: Wording
    let clause: Clause
    let party: Party?
    let force: Force
    /// The subject is not the one that the grammar found, which is now among the words that describe it.
    let isSubjectMoved: Bool
    /// The parameter, field or row that the sentence is about, in the document's text.
    let name: Range<Int>?
    let isNegated: Bool
    /// The token after the clause's last. A keyword within its object does not end it.
    let end: Int
    /// The sentence that introduces the list that the sentence is in.
    let leadIn: Range<Int>?
    /// The sentence before, if the clause points back to it.
    let earlier: String?
    /// The first entry of the list that the clause leads in to.
    let firstItem: String?
    /// That of the section.
    let title: String

    /// - Parameter clauses: The requirement's clause, and the later ones of its sentence.
    init(
        wording: Wording, clauses: ArraySlice<Clause>, party: NamedParty?, setting: Setting, isNegated: Bool,
        firstItem: String?, title: String
    ) {
        self.wording = wording
        self.isNegated = isNegated
        (self.firstItem, self.title) = (firstItem, title)
        var last = clauses.startIndex
        while last + 1 < clauses.endIndex, Self.isInObject(clauses[last + 1], of: wording) { last += 1 }
        var clause = clauses[clauses.startIndex]
        isSubjectMoved = wording.moveSubjectToHead(of: &clause)
        self.party = isSubjectMoved ? nil : party.map { ($0.head, $0.roles) }
        (self.clause, end) = (clause, clauses[last].end)
        force = isNegated ? .restricts : Force(of: clause, in: wording)
        (name, leadIn) = (setting.name, setting.leadIns.first)
        earlier = setting.explainsPronoun ? setting.context.last?.text.plain : nil
    }

    /// The rule refuses what its subject names, or calls it an error, so it matters which of them it means.
    var refusesSubject: Bool {
        force == .restricts
            || force == .assigns && clause.isPassive
                && (clause.keyword.upperBound ..<? end).prefix(8).contains {
                    wording[$0].word == "error" || wording[$0].word == "invalid"
                }
    }

    /// The "TEA" of "[TEA] SHOULD be supported", which has no other subject; in the text.
    var citation: Range<Int>? {
        let close = Int(wording[clause.keyword.lowerBound].start) - 2
        guard clause.subject.isEmpty, wording.text[orZero: close] == "]" else { return nil }
        return wording.text.skipBack(in: (0..<close).suffix(40)) { $0 != "[" } ..<? close
    }

    /// "Forward OPTIONAL fields", "assume that the peer MAY leave".
    private static func isInObject(_ clause: Clause, of wording: Wording) -> Bool {
        let followsThat = wording[clause.start - 1].word == "that" && !wording[clause.start - 2].has(.coordinator)
        return clause.form == .attributive || clause.link == .ownSubject && followsThat
    }
}

/// Names a requirement by who does what: `server-allow-any-port`. The section, the level and a role that was only
/// inferred never go in, so that edits around a requirement leave its name alone.
struct SlugBuilder {
    let tagger: Tagger
    var slug = SlugText()
    /// For text from outside the sentence. It is kept between slugs for its capacity.
    var outside = Wording()
    /// The latest lead-in, which the entries of a list share, and its place in the document's text.
    private var leadIn: (wording: Wording, range: Range<Int>) = (Wording(), 0..<0)

    /// The words on the subject that the slug has no room for.
    var unreadOfSubject: Range<Int> = 0..<0

    init(tagger: Tagger) {
        self.tagger = tagger
    }

    mutating func make(from source: SlugSource) -> Slug {
        slug.cut(to: 0)
        slug.hasCutCondition = false
        unreadOfSubject = 0..<0
        switch source.clause.form {
        case .label: addLabel(source)
        case .predicative, .attributive: addTopic(source)
        case .extraposed where source.clause.subjectRoles.isEmpty && !source.clause.subject.isEmpty:
            addStatement(source)
        case .verbal, .extraposed:
            addSubject(source)
            addPredicate(source)
        }
        // The "7" of "Cups 2..7 are OPTIONAL" says nothing, nor does a section's number in a list of contents.
        if !slug.hasLetter {
            slug.cut(to: 0)
            slug.addWords(0..<source.clause.keyword.lowerBound, of: source.wording)
        }
        addSurroundingsIfBare(source)
        if opensWithOtherwise(source) || endsWithOtherwise(source) { slug.add("otherwise") }
        return slug.slug
    }

    /// Without its "Otherwise", a fallback would read as the general rule.
    private func opensWithOtherwise(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        var start = clause.start
        if clause.link == .sharedSubject, let first = clause.subject.first {
            start = wording[first - 1].has(.determiner) ? first - 1 : first
        }
        let before = wording[start - 1].mark == "," ? start - 2 : start - 1
        let isFallback = wording[before].word == "otherwise" || wording[before].word == "else"
        // "The lid MUST fit, or the pot MUST be returned."
        let isOrElse =
            clause.link == .ownSubject && clause.form == .verbal && wording[start - 1].word == "or"
            && (0..<start - 1).contains(where: wording.isModal)
            && !(0..<start).contains { wording[$0].word == "either" }
        return wording[0].word == "otherwise" || isOrElse || isFallback && !wording[before - 1].isWord
    }

    /// "It MUST be hot for tea, and MUST NOT be hot otherwise."
    private func endsWithOtherwise(_ source: SlugSource) -> Bool {
        let wording = source.wording
        let last = wording[source.end - 1].isWord ? source.end - 1 : source.end - 2
        return wording[last].word == "otherwise" && !wording[last - 1].isBoundary
            && last - source.clause.keyword.upperBound <= 6
    }

    mutating func readLeadIn(_ range: Range<Int>, of source: SlugSource) -> Wording {
        if leadIn.range != range {
            (leadIn.wording.text, leadIn.range) = (source.wording.text, range)
            tagger.tag(source.wording.text, range.prefix(400), into: &leadIn.wording.phrases.tokens)
        }
        return leadIn.wording
    }

    mutating func addName(_ name: Range<Int>, _ source: SlugSource) { slug.add(source.wording.text, name.prefix(40)) }

    /// "size: REQUIRED." gives `size-presence`.
    private mutating func addLabel(_ source: SlugSource) {
        let (wording, keyword) = (source.wording, source.clause.keyword)
        if let name = source.name {
            addName(name, source)
        } else {
            slug.addWords(keyword.upperBound ..<? wording.count, of: wording)
        }
        if slug.isEmpty { slug.addWords(0..<keyword.lowerBound, of: wording) }
        slug.add(source.isNegated ? "absence" : "presence")
    }

    /// "Use of paper cups is NOT RECOMMENDED" gives `no-paper-cups`, and "the RECOMMENDED cup size" `cup-size`.
    private mutating func addTopic(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        if source.isNegated { slug.add("no") }
        let length = slug.count
        let opening = startOfTopic(source)
        // "All other cups are OPTIONAL"
        if clause.form == .predicative, wording[opening - 1].word == "other" { slug.add("other") }
        let first = wording[opening].word
        let dropsUse = source.isNegated && (first == "use" || first == "using")
        let start = wording.phrases.skip(
            .preposition, from: opening + (dropsUse ? 1 : 0), to: clause.keyword.lowerBound)
        let isAttributive = clause.form == .attributive
        let end = isAttributive ? source.end : max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        var picker = WordPicker(wording, atLeast: 3, reach: source.isNegated ? .narrowed : .plain)
        let next = picker.pick(min(start, end)..<end, into: &slug)
        // "Tea pouring" ends in a noun, though it looks like a verb.
        if next + 1 == end, wording[next].has(.gerund) { slug.add(next, of: wording) }
        if !isAttributive { slug.addLateNegation(in: next ..<? end, of: wording) }

        let rest = clause.keyword.upperBound ..<? source.end
        if slug.count == length {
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
        let words = clause.subject.lowerBound ..<? source.end
        let condition = words.first(where: wording.opensCondition)
        let statement = words.lowerBound..<(condition ?? words.upperBound)
        var next = slug.addWords(statement, of: wording, atLeast: 4)
        // A long subject can use up all the words.
        if let verb = statement.dropFirst().first(where: wording.isVerbOfWish), verb + 1 >= next {
            if wording.isNegation(verb - 1), verb > next { slug.add("not") }
            next = addMore(max(verb, next)..<statement.upperBound, of: wording, atLeast: verb < next ? 2 : 3)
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
