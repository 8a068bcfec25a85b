import MusterModel

/// Copies the telling words of a stretch of a sentence into a slug: enough of them, then the rest of that phrase, with
/// the small words that link each phrase to the one before. The last word is a noun, where there is one.
struct WordPicker {
    /// What may follow the words that were asked for.
    enum Reach {
        /// Only a means: "close the lid with a latch".
        case plain
        /// Also which ones: "close the lids that are open".
        case selected
        /// Also where a state holds: "be absent in a refill request".
        case state
        /// Also a value: "set the flag to zero", "treat it as an error".
        case value
        /// Also an action: "allow the guest to pour tea".
        case action
        /// Also whatever narrows them, since "reject requests" says much more than "reject requests from strangers".
        case narrowed
    }

    /// The length past which no further phrase is begun. Most ids then fit a table's column.
    static let longest: Int = 54

    private let wording: Wording
    private let reach: Reach
    private var room: Int
    /// Words are counted by weight. `wanted` grows where stopping would leave a thought unfinished.
    private var wanted: Int
    private(set) var weight: Int = 0
    private var qualifiers: Int = 0
    /// The prepositions and conjunctions that are written once a word follows them.
    private var links: Range<Int> = 0..<0
    /// The slug's length after the latest noun, and the token after that noun.
    private var lastNoun: (length: Int, next: Int)?
    /// The same before the latest link, to go back to where the phrase after it does not fit.
    private var lastPhrase: (length: Int, next: Int)?

    init(_ wording: Wording, atLeast wanted: Int, reach: Reach = .plain, room: Int = longest) {
        self.wording = wording
        self.wanted = wanted
        self.reach = reach
        self.room = room
    }

    var isSatisfied: Bool { weight >= wanted }

    /// - Returns: The token after the last that was kept.
    @discardableResult
    mutating func pick(_ range: Range<Int>, into slug: inout SlugText) -> Int {
        var index = range.lowerBound
        while index < range.upperBound, read(index, into: &slug) { index += 1 }
        guard let lastNoun else { return index }
        slug.cut(to: lastNoun.length)
        return lastNoun.next
    }

    /// Whether to go on.
    private mutating func read(_ index: Int, into slug: inout SlugText) -> Bool {
        let token = wording[index]
        let mostWords = reach == .narrowed ? 8 : 6
        if weight >= mostWords || weight > 0 && token.isBoundary || token.mark == ";" { return false }
        // "In order to" names no order.
        if token.word == "order", wording[index - 1].word == "in",
            wording[index + 1].word == "to" || wording[index + 1].word == "for"
        {
            return weight == 0
        }
        if token.isContent { return wording.isCitation(index) ? pass(index) : take(index, into: &slug) }
        if wording.isName(index) || token.word == "remain" && !isSatisfied { return take(index, into: &slug) }
        if token.has(.subordinator), wording.isParticipleNotConjunction(index) {
            return !isSatisfied && take(index, into: &slug)
        }
        if isMoreThanOnce(index) {
            slug.add("than-once")
            lastNoun = (slug.count, index + 2)
            return false
        }
        if !isSatisfied, wording.isNegation(index) {
            write(linksInto: &slug)
            slug.addNegation(index, of: wording)
            // What is denied has to follow, however long the slug is.
            room = max(room, slug.count + 16)
            if token.has(.determiner) { weight += 1 } else { wanted = max(wanted, weight + 2) }
            return true
        }
        if !isSatisfied, token.word == "another" && wording[index + 1].isContent || wording.isDeniedWhole(index) {
            write(linksInto: &slug)
            slug.add(index, of: wording)
            return true
        }
        if !isSatisfied, isQuantifier(token), wording[index - 1].word != "not" || token.word != "only" {
            // What it is confined to has to follow too.
            if token.word == "only", weight == 0, reach != .narrowed { room = max(room, slug.count + 24) }
            return take(index, into: &slug)
        }
        // "After pouring such a tea"
        let pointsBack = token.word == "such" || reach == .narrowed && wording[index - 1].has(.preposition)
        if !isSatisfied, pointsBack, weight > 0 || wording[index - 1].has(.preposition), wording.pointsToSome(index) {
            write(linksInto: &slug)
            slug.add("such")
            return true
        }
        // "All but the first"
        if token.word == "all", wording[index + 1].word == "but", !isSatisfied {
            write(linksInto: &slug)
            slug.add("all")
            return true
        }
        // "Any other cup"
        if token.word == "other", wording[index - 1].word == "any", wording[index + 1].isContent {
            return take(index, into: &slug)
        }
        if token.has([.adverb, .keyword]), keepsModifier(index) {
            write(linksInto: &slug)
            slug.add(index, of: wording)
            if !wording[index + 1].isContent { lastNoun = (slug.count, index + 1) }
            return true
        }
        return pass(index)
    }

    private func isQuantifier(_ token: Token) -> Bool {
        token.word == "any" || token.word == "only" || token.word == "other"
            || token.word == "every" && reach == .narrowed
    }

    private func isMoreThanOnce(_ index: Int) -> Bool {
        wording[index].word == "than" && wording[index + 1].word == "once" && wording[index - 1].word == "more"
            && weight > 0
    }

    /// "An even number", "be even", "try again", and in a ban "approve requests automatically".
    private func keepsModifier(_ index: Int) -> Bool {
        if wording[index].has(.keyword) {
            // "Forward OPTIONAL fields"
            return !isSatisfied && wording.phrases.isKeywordBeforeNoun(index)
        }
        if wording.isAdjectival(index) { return !isSatisfied }
        // "Anything else"
        if wording[index].word == "else" { return wording[index - 1].isContent }
        let isLast = wording[index + 1].mark != 0 || wording.isManner(index) && wording.opensCondition(index + 1)
        let isAllThereIs = weight == 0 && isLast && !wording[index - 1].isBoundary
        // "Either quickly or with care"
        let isAlternative = !isSatisfied && wording.isManner(index) && wording[index + 1].has(.coordinator)
        // "Independently of the lid"
        let (word, next) = (wording[index].word, wording[index + 1].word)
        let isApart = word == "independently" || word == "separately" || word == "differently"
        let takesObject = !isSatisfied && wording.isManner(index) && (next == "of" || next == "from" && isApart)
        // "As quickly as possible"
        let isDegree = !isSatisfied && wording.isManner(index) && next == "as" && wording[index - 1].word == "as"
        return isAllThereIs || isDegree || isAlternative || takesObject
            || reach == .narrowed && qualifiers == 0 && wording.isManner(index)
    }

    // MARK: Small words

    private mutating func pass(_ index: Int) -> Bool {
        let token = wording[index]
        if isSatisfied {
            guard qualifies(index) else { return false }
            // "Without asking" needs its object, as a relative clause's verb does.
            let opensClause = token.has(.relative) || wording[index + 1].has(.gerund) || reach == .action
            wantQualifier(of: opensClause ? 2 : 1)
        }
        let endsList = token.mark == "," && !wording[index + 1].isContent
        if endsList, weight > 0 || wording[index + 1].has(.coordinator) { return false }
        if token.has([.relative, .punctuation, .citation]), !wording.isPointing(index) { links = 0..<0 }
        let isPartitive = token.word == "of" && wording[index - 1].has(.determiner)
        let isInsteadOf = token.word == "instead" && wording[index + 1].word == "of"
        let opensLink = token.has([.preposition, .coordinator, .subordinator]) || token.word == "rather"
        let isOrNot = token.word == "or" && wording[index - 1].word == "whether"
        if opensLink || isInsteadOf, !isPartitive, !isOrNot {
            // Two links in a row belong together, as in "out of", "as if" and "even if".
            let followsLink = links == index - 1..<index && wording[index - 1].end + 1 == token.start
            let isOnePhrase = token.word == "if" && wording[index - 1].word == "as" || wording.isConcession(index)
            // So do those of "before and after" and "to or from".
            let isPair =
                token.has(.preposition) && wording[index - 1].has(.coordinator) && wording[index - 2].has(.preposition)
                && wording[index - 2].end + 1 == wording[index - 1].start
            links = (isPair ? index - 2 : followsLink || isOnePhrase ? index - 1 : index)..<index + 1
        }
        return true
    }

    /// Whether the phrase that opens here is needed, though there are enough words.
    private func qualifies(_ index: Int) -> Bool {
        let token = wording[index]
        // A comparison says nothing without its other side.
        if token.word == "than" || token.word == "to" && wording[index - 1].word == "equal" { return qualifiers < 3 }
        // "Send the client a reply" has its object yet to come.
        if token.word == "a" || token.word == "an" { return qualifiers == 0 && wording[index - 1].namesParty }
        if reach == .narrowed, qualifiers == 1, token.has(.relative) { return !onlyClassifies(index) }
        // "Be true or false" and "one or more" would be stricter without their second half.
        if token.word == "or", reach != .narrowed, qualifiers < 2, !wording[index + 1].has([.keyword, .punctuation]) {
            return true
        }
        // "In reply" is cut from its "to an order".
        if token.word == "to", wording[index - 2].word == "in", reach == .narrowed { return qualifiers < 3 }
        // "From 1 to 8"
        if token.word == "to", wording.isNumber(index - 1), wording.isNumber(index + 1) { return qualifiers < 3 }
        // "A size between 1 and 8"
        if token.word == "and", wording[index - 2].word == "between" { return qualifiers < 3 }
        // "Set the size to a value" says nothing yet.
        if wording[index - 1].word == "value", token.has(.relative) || token.word == "of" { return qualifiers < 2 }
        // Nor does "send the list".
        if token.word == "of", wording[index - 2].has(.determiner), Self.containers.contains(wording[index - 1].word) {
            return qualifiers == 0
        }
        let isOfValue = reach == .state || reach == .value
        if isOfValue, qualifiers < 2, weight <= 3, opensPlace(index) { return true }
        // "Never treat a part of an order as an order"
        if reach == .narrowed, qualifiers == 1, token.word == "as", wording[index + 1].has(.determiner) { return true }
        guard qualifiers == 0 else { return false }
        if reach == .selected, token.has(.relative) { return true }
        switch token.word {
        case "with", "through", "without", "via": return true
        // "Keep the tea pot from boiling"
        case "from" where wording[index + 1].has(.gerund) || wording[index + 1].word == "being": return true
        case "as": return (reach == .value || reach == .narrowed) && !wording.isCitation(index + 1)
        // A long object is narrow enough without its purpose.
        case "to" where reach == .narrowed: return weight <= 2
        case "to" where reach == .action: return wording[index + 1].isContent
        case "to": return reach == .value && !isVerb(index + 1)
        // "Zero or one"
        case "or": return wording[index - 1].word == "zero"
        default: return reach == .narrowed && token.has([.preposition, .relative])
        }
    }

    private static let containers: WordSet = "set list number"

    /// "In a refill request", but not "in order to" or "in this document".
    private func opensPlace(_ index: Int) -> Bool {
        wording.opensScope(index) && wording[index + 1].word != "order" && !wording[index + 1].has(.demonstrative)
    }

    /// "... that is a public client"
    private func onlyClassifies(_ relative: Int) -> Bool {
        wording[relative + 1].has(.copula) && wording[relative + 2].has(.determiner)
    }

    /// A word between "to", "and" or "would" and an article or a pronoun: "to prevent other ...", "and include the ...".
    private func isVerb(_ index: Int) -> Bool {
        let previous = wording[index - 1]
        let followsLink = previous.word == "to" || previous.has([.coordinator, .auxiliary])
        return followsLink && wording[index].isContent && wording[index + 1].has([.determiner, .pronoun])
    }

    private mutating func wantQualifier(of words: Int) {
        wanted = weight + words
        qualifiers += 1
    }

    private mutating func write(linksInto slug: inout SlugText) {
        if !links.isEmpty, weight >= 2 { lastPhrase = lastNoun }
        if !slug.isEmpty { for link in links { slug.add(link, of: wording) } }
        links = 0..<0
    }

    // MARK: Telling words

    private mutating func take(_ index: Int, into slug: inout SlugText) -> Bool {
        let (token, previous) = (wording[index], wording[index - 1])
        // "Be percent encoded" has one word for its state, though it is written as two.
        let endsState = reach == .state && weight == 1 && previous.isContent && token.has(.participle)
        let isName = !token.isContent && wording.isName(index) || wording.isQuoted(index)
        let isInflected =
            token.has([.participle, .gerund]) && !token.has(.thing) && !isName && !endsState
            && !wording.isGerundNoun(index)
        let isAdjective = wording[index + 1].isContent && !previous.has(.thing)
        // A verb after the object opens a remark on it: "the token issued earlier".
        let opensRemark = token.has(.finiteVerb) || isInflected && !isAdjective
        if isSatisfied && opensRemark {
            guard reach == .narrowed, qualifiers == 0 else { return false }
            wantQualifier(of: 2)
        }
        // A verb is no end, so its object is taken too.
        let isPlainVerb = isVerb(index)
        let needsObject = opensRemark || isPlainVerb || previous.has(.relative) || previous.word == "to"
        let isMeans = token.word == "using" && !wording[index + 1].isBoundary
        if needsObject && weight > 0 || isMeans, weight + 1 == wanted, wanted < 5 { wanted += 1 }

        let word = wording.spelling(index)
        // A phrase that is begun may run over a little, rather than lose its noun.
        let isBegun = previous.isContent || isQuantifier(previous)
        let overrun = reach == .narrowed || lastPhrase == nil ? 16 : 8
        let limit = isBegun ? room + overrun : room
        if lastNoun != nil || weight > 1, slug.count + word.count > limit {
            if isBegun, !opensRemark, let lastPhrase { lastNoun = lastPhrase }
            return false
        }
        write(linksInto: &slug)
        if let sign = wording.sign(before: index) { slug.add(sign) }
        slug.add(index, of: wording)
        // "At least" is a link to the number after it.
        if previous.word == "at", wording.lengthOfLimit(at: index - 1) > 0 { return true }
        // So is "as part of" to the noun after it.
        if isInLongLink(index) { return true }

        let followsSubject = weight > 0 && previous.has([.relative, .pronoun])
        let isNoun = !isInflected && !token.has(.finiteVerb) && !followsSubject && !isPlainVerb && token.isContent
        if token.word == "one" ? weight == 0 : isNoun { lastNoun = (slug.count, index + 1) }
        if isName { lastNoun = (slug.count, index + 1) }
        weight += !isSatisfied && isCompound(word) ? 2 : 1
        return true
    }

    private func isInLongLink(_ index: Int) -> Bool {
        wording[index - 1].has(.preposition) && wording[index + 1].has(.preposition)
            && Self.nounsOfLinks.contains(wording[index].word) && !wording[index + 2].has(.coordinator)
    }

    private static let nounsOfLinks: WordSet = "accordance addition behalf conjunction means part place respect terms"

    /// A long hyphenated word or identifier says as much as two.
    private func isCompound(_ word: Range<Int>) -> Bool {
        word.count > 9 && wording.text.skip(in: word) { $0 != "-" && $0 != "_" } < word.upperBound
    }
}

extension SlugText {
    @discardableResult
    mutating func addWords(_ range: Range<Int>, of wording: Wording, atLeast wanted: Int = 3) -> Int {
        var picker = WordPicker(wording, atLeast: wanted)
        return picker.pick(range, into: &self)
    }
}
