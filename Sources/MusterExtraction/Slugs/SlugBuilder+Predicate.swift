import MusterModel

/// How much a verb would overstate without the words around it.
enum Force {
    case plain
    /// "Set" and "treat" need their value.
    case assigns
    /// "Allow" and "require" need what someone is to do.
    case causes
    /// Giving up is the answer to some case, so the condition is the point: "MUST abort if the lid is open".
    case reacts
    /// A ban, a refusal or an "only" needs its condition, and also the words that narrow its object.
    case restricts

    var reach: WordPicker.Reach {
        switch self {
        case .plain, .reacts: .plain
        case .assigns: .value
        case .causes: .action
        case .restricts: .narrowed
        }
    }
}

extension SlugSource {
    /// The tokens between the keyword, or a subject that follows it, and the verb.
    var beforeVerb: Range<Int> {
        let follows = clause.form == .extraposed && !clause.subject.isEmpty
        return (follows ? clause.subject.upperBound : clause.keyword.upperBound) ..<? (clause.verb ?? 0)
    }

    var force: Force {
        if isNegated { return .restricts }
        for index in beforeVerb where wording.isNegation(index) || wording[index].word == "only" { return .restricts }
        guard let verb = clause.verb.map({ wording[$0].word }) else { return .plain }
        if Self.refusals.contains(verb) { return .restricts }
        if Self.reactions.contains(verb) { return .reacts }
        if Self.causatives.contains(verb) { return .causes }
        return Self.assignments.contains(verb) ? .assigns : .plain
    }

    private static let refusals: WordSet = """
        reject rejected refuse refused discard discarded drop dropped ignore ignored block blocked deny denied avoid \
        avoided omit omitted skip skipped delete deleted remove removed
        """
    private static let reactions: WordSet = """
        fail abort aborted terminate terminated close closed stop stopped cease disable disabled
        """
    private static let causatives: WordSet = "allow permit enable require cause force instruct configure"
    private static let assignments: WordSet = "set treat treated consider considered interpret interpreted regard"
}

/// The second part of a slug: the verb, its object, and the condition where that is the point.
extension SlugBuilder {
    mutating func addPredicate(_ source: SlugSource) {
        let (wording, clause) = (source.wording, source.clause)
        if source.isNegated { slug.add("not") }
        guard let verb = clause.verb, verb < source.end else {
            guard let item = source.firstItem else { return }
            outside.read(item, with: tagger)
            slug.addWords(0..<outside.count, of: outside)
            return
        }
        let force = source.force
        addVerb(verb, source, force: force)

        let rest = verb + 1 ..<? source.end
        let hasPlaceForCase = force == .restricts && !wording.opensCondition(0)
        let condition = Self.condition(in: rest, of: wording, orCase: hasPlaceForCase)
        let object = rest.lowerBound ..<? (condition.map(wording.startOfCondition) ?? rest.upperBound)
        var picker = WordPicker(
            wording, atLeast: wordsWanted(after: verb, source),
            reach: force.reach,
            room: WordPicker.longest + (force == .plain ? 0 : 8))
        let next = picker.pick(object, into: &slug)
        let afterException = slug.addException(in: next ..<? object.upperBound, of: wording)
        slug.addLateNegation(in: afterException ..<? object.upperBound, of: wording, isNarrowing: force == .restricts)

        // "MUST be as specified in Section 2" has no other word.
        if picker.weight == 0, wording[verb].has(.copula), wording[verb + 1].word == "as" { slug.add("as-specified") }

        let reportsError = (rest.lowerBound ..<? next).contains { wording[$0].word == "error" }
        let isConditional = force == .restricts || force == .reacts || reportsError || picker.weight == 0
        if let condition {
            let isOnlyCase = wording[condition - 1].word == "only"
            // A ban that is narrowed already stays true enough without its exception.
            let isException = wording[condition].word == "unless" || wording[condition - 1].word == "except"
            let isNeeded = isOnlyCase || !picker.isSatisfied || isConditional && !(isException && picker.weight > 2)
            if isNeeded || isDenial(condition, before: source.end, in: wording) {
                return slug.addCondition(at: condition, before: source.end, of: wording)
            }
        }
        addEarlierCondition(source, isNeeded: isConditional)
    }

    /// In "... MUST wait, and it leaves if it is late", the condition is the other clause's.
    /// - Parameter orCase: For want of an "if", a "where" or a "because of" will do.
    private static func condition(in rest: Range<Int>, of wording: Wording, orCase: Bool) -> Int? {
        var followsComma = false
        var firstCase: Int?
        for index in rest where !wording[index].isContent {
            let token = wording[index]
            if token.isBoundary || followsComma && token.has([.copula, .auxiliary, .pronoun]) { break }
            if wording.opensCondition(index) { return wording[index - 1].has(.coordinator) ? firstCase : index }
            if orCase, firstCase == nil, !followsComma, wording.opensCase(index) { firstCase = index }
            if token.mark == ",", wording[index + 1].has(.coordinator) { followsComma = true }
        }
        return firstCase
    }

    private func wordsWanted(after verb: Int, _ source: SlugSource) -> Int {
        // "There MUST be one lid on the pot" has all its news after the verb, and a long passive before it.
        if slug.isOneWord && source.wording[verb].has(.copula) { return 3 }
        let isLongPassive = source.clause.isPassive && !source.clause.subject.isEmpty && slug.count > 24
        return isLongPassive && source.wording[verb + 1].word != "by" ? 1 : 2
    }

    /// A rule for when something is not so is a fallback, which would mislead as the general rule: "If no size is
    /// given, the server MUST use one cup." A slug that is long already says enough to tell it from that.
    private func isDenial(_ opener: Int, before end: Int, in wording: Wording) -> Bool {
        slug.count <= WordPicker.longest - 10 && wording[opener].word != "unless"
            && (opener ..<? end).prefix(8).prefix { wording[$0].isWord }.contains(where: wording.isNegation)
    }

    /// The verb, after the words that change its sense: "never", "only", and in a ban "automatically".
    private mutating func addVerb(_ verb: Int, _ source: SlugSource, force: Force) {
        let wording = source.wording
        var isDenied = source.isNegated
        for index in source.beforeVerb where force == .restricts {
            if wording.isNegation(index) {
                slug.addNegation(index, of: wording)
                isDenied = true
            } else if wording[index].word == "only" || isDenied && wording.isManner(index) {
                slug.add(index, of: wording)
            }
        }
        if !wording[verb].has(.copula) {
            slug.add(verb, of: wording)
        } else if !isDenied {
            slug.add("be")
        }
    }

    /// A condition that opens the sentence, describes the party, or opens the list that the sentence is in.
    mutating func addEarlierCondition(_ source: SlugSource, isNeeded: Bool) {
        let (wording, clause) = (source.wording, source.clause)
        let segment = wording.phrases.startOfSegment(endingAt: clause.keyword.lowerBound)
        let opening = wording.phrases.skip([.adverb, .punctuation, .coordinator], from: segment, to: clause.start)
        // An opening "while" most often means "although".
        if opening < clause.start, wording.opensCondition(opening), wording[opening].word != "while" {
            guard isNeeded || isDenial(opening, before: clause.start, in: wording) else { return }
            return slug.addCondition(at: opening, before: clause.start, of: wording)
        }
        if source.party != nil, !clause.isPassive, let relative = clause.subjectModifier.first,
            wording[relative].has(.relative)
        {
            let end = clause.subjectModifier.upperBound
            guard isNeeded || isDenial(relative, before: end, in: wording) else { return }
            return slug.addCondition(at: relative, before: end, of: wording)
        }
        // "A client resolving a name MUST discard ..."
        if isNeeded, source.party != nil, !clause.isPassive, let participle = clause.subjectModifier.first,
            wording[participle].has([.gerund, .participle]), wording[participle].isContent,
            clause.subjectModifier.count > 1, !wording[clause.subjectModifier.upperBound - 1].has(.coordinator)
        {
            slug.add("if")
            var picker = WordPicker(wording, atLeast: 2, room: slug.count + 24)
            picker.pick(clause.subjectModifier, into: &slug)
            return
        }
        guard let leadIn = source.leadIn, clause.subject.isEmpty else { return }
        outside.text = wording.text
        tagger.tag(outside.text, leadIn.prefix(400), into: &outside.phrases.tokens)
        guard let start = (0..<outside.count).first(where: outside.opensCondition),
            isNeeded || isDenial(start, before: outside.count, in: outside)
        else { return }
        slug.addCondition(at: start, before: outside.count, of: outside)
    }
}
