import MusterModel

/// A tagged sentence, with what slugs need to know of its words. Indices are of tokens.
struct Wording {
    var text: [UInt8] = []
    var phrases = Phrases()

    @inline(__always) subscript(index: Int) -> Token { phrases[index] }
    var count: Int { phrases.count }

    /// Takes on the opening of a text, which is all that a slug could use of it.
    mutating func read(_ string: String, with tagger: Tagger) {
        var string = string
        text.removeAll(keepingCapacity: true)
        string.withUTF8 { text.append(contentsOf: $0) }
        tagger.tag(text, text.indices.prefix(2000), into: &phrases.tokens)
    }

    /// A word's bytes; of a URN or a path, only the telling end.
    func spelling(_ index: Int) -> Range<Int> {
        let word = self[index].range
        return word.count <= 24
            ? word : (text.skipBack(in: word) { !$0.isOne(of: ":/") } ..<? word.upperBound).prefix(40)
    }

    /// Whether a word says something of the duty. An adverb after an article does: "an even number".
    func isTelling(_ index: Int) -> Bool {
        self[index].isContent ? !isCitation(index) : isAdjectival(index)
    }

    /// "The previously active path", "the first byte", "too many cups".
    func isAdjectival(_ index: Int) -> Bool {
        guard self[index].has(.adverb), !self[index].has(.determiner) else { return false }
        guard self[index + 1].isContent || self[index + 1].word == "of" else { return false }
        if self[index].word == "too" { return true }
        let article = self[index - 1].word
        return article == "the" || article == "a" || article == "an"
            || isManner(index) && (article == "most" || article == "least" && self[index - 2].word != "at")
            || isManner(index) && self[index - 1].has(.demonstrative) && self[index - 2].isContent
    }

    /// "Automatically", "silently": how a thing is done.
    func isManner(_ index: Int) -> Bool {
        self[index].has(.adverb) && !self[index].has(.connective) && text.has(suffix: "ly", in: self[index].range)
    }

    /// "Not", "never", "no", "cannot" and "doesn't", but not the idioms "not only", "or not" and "not limited to".
    func isNegation(_ index: Int) -> Bool {
        let token = self[index]
        guard token.has([.adverb, .determiner, .auxiliary, .copula]) else { return false }
        switch token.word {
        case "not":
            let next = self[index + 1].word
            let isIdiom = next == "only" || next == "limited" || next == "necessarily"
            // "Hot or not stirred" denies, and "whether or not" does not.
            return !isIdiom
                && (self[index - 1].word != "or" || self[index + 1].isContent && self[index - 2].word != "whether")
        case "no", "never", "neither", "cannot": return true
        default: return text.has(suffix: "n't", in: token.range) && !isContractedName(index)
        }
    }

    /// "Only", but not that of "not only".
    func isOnly(_ index: Int) -> Bool { self[index].word == "only" && self[index - 1].word != "not" }

    /// "MUST" and "may", but not "required".
    func isModal(_ index: Int) -> Bool { self[index].has(.keyword) && Keyword(self[index].word)?.isAdjective != true }

    /// The "Description" over an entry of a form, or a "Note 2", is no thing that a rule is about.
    /// - Parameter name: In the text.
    func isFormLabel(_ name: Range<Int>) -> Bool {
        let label = Word(text, name.lowerBound..<text.skip(in: name) { $0.isLetter })
        let isOneWord = text.skip(in: name) { $0.isLetter } == text.skipBack(in: name) { !$0.isLetter }
        return text[orZero: name.lowerBound].isUppercaseLetter && isOneWord && Self.formLabels.contains(label)
    }

    private static let formLabels: WordSet = "description note where req requirement preconditions postconditions"

    /// The "size" of "size: MUST be even", in the text.
    func nameBeforeColon(at index: Int) -> Range<Int>? {
        guard index == 2, self[1].mark == ":", self[0].isContent, !isFormLabel(self[0].range) else { return nil }
        return self[0].has(.code) || text[Int(self[0].start)].isLowercaseLetter ? self[0].range : nil
    }

    /// The name of "Cup Size (2 octets) - MUST be even", in the text. A cited RFC, a number and a party name no field.
    func nameBeforeDash(at index: Int) -> Range<Int>? {
        guard (2...6).contains(index), self[index - 1].mark == "-" || self[index - 1].mark == ":", self[0].isContent,
            !isFormLabel(self[0].range), !isNumber(0), !text.has(prefix: "RFC", in: self[0].range),
            !self[index - 2].namesParty,
            (0..<index - 1).allSatisfy({ self[$0].word == "of" || self[$0].isContent && ($0 == 0 || isProperName($0)) })
        else { return nil }
        return Int(self[0].start)..<Int(self[index - 2].end)
    }

    /// The "RFC 9999" that starts at the token, in the text.
    func numberedRFC(at index: Int) -> Range<Int>? {
        self[index].word == "rfc" && isNumber(index + 1) ? Int(self[index].start)..<Int(self[index + 1].end) : nil
    }

    /// Whether the words, as far as their statement goes, pick out some of a kind: "cups that leak", "cups other than
    /// the mug".
    func restrictsNoun(in words: Range<Int>) -> Bool {
        for index in words where !self[index].isContent {
            if endsStatement(index) || self[index].word == "and" || self[index].word == "such" { return false }
            let followsNoun =
                self[index - 1].isContent || self[index].word != "that" && self[index - 1].has(.preposition)
            if self[index].has(.relative) && followsNoun
                || self[index].word == "other" && self[index + 1].word == "than"
            {
                return true
            }
        }
        return false
    }

    /// Whether the words, as far as their statement goes, tie a rule to things that they only point at: "in such an
    /// order", "on the same tray", "both tea and milk".
    func tiesToSome(in words: Range<Int>) -> Bool {
        words.prefix { !endsStatement($0) }.contains {
            self[$0].word == "same" || self[$0].word == "both"
                || self[$0].word == "other" && self[$0 - 1].has(.preposition)
                || pointsToSome($0) && self[$0 - 1].has(.preposition)
        }
    }

    /// Whether the words that follow a noun say at length which ones: "... holding more tea than the pot", "... to the
    /// guests of another house".
    func goesOnToNarrow(_ words: Range<Int>) -> Bool {
        guard let first = words.first, self[first - 1].isContent, !isCitation(first) else { return false }
        let opensPurpose = self[first].word == "to" && !self[first + 1].has(.determiner)
        let isLink = self[first].has(.gerund) || self[first].word == "to" || self[first].word == "from"
        return isLink && !opensPurpose && words.prefix { !endsStatement($0) }.count(where: isTelling) >= 2
    }

    /// "... orders from guests based on their names", "... cups on trays carried over steps"
    func picksOutByParticiple(_ words: Range<Int>) -> Bool {
        words.prefix { !endsStatement($0) && self[$0].word != "and" }.contains {
            let isParticiple = self[$0].has(.participle) && self[$0 + 1].has(.preposition) && !pointsElsewhere($0)
            return self[$0 - 1].isContent && (isParticiple || self[$0].word == "based")
        }
    }

    /// Whether the last few words of an object hold what the rule asks: a number, an alternative, or the state in "have
    /// the steam flag cleared".
    func completesObject(_ rest: Range<Int>, isValue: Bool) -> Bool {
        guard let last = rest.last(where: isTelling), rest.count(where: isTelling) <= (isValue ? 5 : 3) else {
            return false
        }
        if isValue || rest.count == 1 && self[last].has(.participle) { return true }
        return rest.contains { self[$0].word == "or" || isNumber($0) && !isCitation($0) }
    }

    func isNumber(_ index: Int) -> Bool { self[index].isContent && text[Int(self[index].start)].isDigit }

    /// "Such cups" and "these cups" are some that the text has just described.
    func pointsToSome(_ index: Int) -> Bool {
        let word = self[index].word
        let isIdiom = self[index - 1].word == "as" || self[index + 1].word == "as" || self[index + 1].word == "that"
        return (word == "such" || word == "these") && !isIdiom
    }

    /// How many words "at least", "outside" or "other than" has here; zero for any other.
    func lengthOfLimit(at index: Int) -> Int {
        switch self[index].word {
        case "at": self[index + 1].word == "least" || self[index + 1].word == "most" ? 2 : 0
        case "outside", "beyond": 1
        case "only": isOnly(index) ? 1 : 0
        // Without an object they point into the document.
        case "below", "above": self[index + 1].isContent || self[index + 1].has(.determiner) ? 1 : 0
        default: lengthOfException(at: index)
        }
    }

    /// A small word that is a name here, as in "the Via header" and "the value "all"".
    func isName(_ index: Int) -> Bool {
        let token = self[index]
        guard token.isWord, !token.has([.keyword, .citation]) else { return false }
        if isQuoted(index) || isContractedName(index) { return true }
        // "The same AS"
        if token.word == "as", text[Int(token.end) - 1] == "S" { return true }
        return text[Int(token.start)].isUppercaseLetter && token.has(.preposition) && self[index + 1].isContent
            && (self[index - 1].isContent || self[index - 1].has(.determiner))
            && text[orZero: Int(token.start) + 1].isLowercaseLetter
    }

    /// A word from the protocol, and not from the dictionary: it is code, or has quotes, a capital, a digit or an underscore.
    func isProperName(_ index: Int) -> Bool {
        let token = self[index]
        guard token.isWord, !token.has([.keyword, .citation]), !self[index - 1].has(.citation) else { return false }
        let letters = text[token.range.dropFirst(index == 0 ? 1 : 0)]
        return token.has(.code) || isQuoted(index)
            || letters.contains { $0.isUppercaseLetter || $0.isDigit || $0 == "_" }
    }

    /// "The Don't Stir flag"
    private func isContractedName(_ index: Int) -> Bool {
        let token = self[index]
        return token.has(.auxiliary) && index > 0 && text[Int(token.start)].isUppercaseLetter
            && text.has(suffix: "n't", in: token.range)
    }

    func isQuoted(_ index: Int) -> Bool {
        text[orZero: Int(self[index].start) - 1] == "\"" && text[orZero: Int(self[index].end)] == "\""
    }

    /// The name of the sign just before a word, without which "-1" would be 1, and "size < 8" would be 8.
    func sign(before index: Int) -> StaticString? {
        let (start, previous) = (Int(self[index].start), Int(self[index - 1].end))
        guard start > previous + 1, self[index - 1].isWord else { return nil }
        let gap = text.trimmed(previous..<start)
        if text[start - 1] == "-" { return text[start].isDigit && text[start - 2].isOne(of: " \"'") ? "minus" : nil }
        if gap.count == 3, !Unicode.ASCII.isASCII(text[gap.lowerBound]) {
            for (sign, name) in Self.typesetSigns where text.has(prefix: sign, in: gap) { return name }
        }
        return text[previous] == " " && text[start - 1] == " " ? text.nameOfComparison(gap) : nil
    }

    private static let typesetSigns: [(StaticString, StaticString)] = [
        ("−", "minus"), ("≠", "not"), ("≤", "at-most"), ("≥", "at-least"),
    ]

    /// How many words "other than", "instead of" or "except" has here; zero for any other.
    func lengthOfException(at index: Int) -> Int {
        switch self[index].word {
        case "other", "rather": self[index + 1].word == "than" ? 2 : 0
        case "instead": self[index + 1].word == "of" ? 2 : 0
        case "excluding", "excepting": 1
        // "Except as noted" and "except that" name no thing.
        case "except": self[index + 1].has([.subordinator, .relative]) ? 0 : 1
        default: 0
        }
    }

    /// "Provided" and "given" open a condition only where no verb or negation leads up to them.
    func isParticipleNotConjunction(_ index: Int) -> Bool {
        guard self[index].word == "provided" || self[index].word == "given" else { return false }
        return self[index - 1].has([.copula, .adverb]) || self[index + 1].mark != 0
    }

    /// A verb that has a subject. Most are in no list, and show by their "s" and their object: "the lid matches the pot".
    func isFiniteVerb(_ index: Int) -> Bool {
        let token = self[index]
        if token.has([.copula, .auxiliary, .finiteVerb, .keyword]) { return true }
        let standsBetweenNouns = self[index - 1].isContent && self[index + 1].has(.determiner)
        return standsBetweenNouns && token.isContent && text.has(suffix: "s", in: token.range)
    }

    /// "Section 7.3" and "described in" change with the document's layout, not with the duty.
    func isCitation(_ index: Int) -> Bool {
        let (token, previous) = (self[index], self[index - 1])
        let bytes = token.range
        if token.has(.participle) {
            let place = self[index + 2].word == "this" ? index + 3 : index + 2
            // "Treat it as Closed" and "as unrecognized" name a state.
            let isState =
                text[bytes.lowerBound].isUppercaseLetter || text.has(prefix: "un", in: bytes)
                || Self.verbsOfRegarding.contains(self[index - 2].word) && !Self.verbsOfCiting.contains(token.word)
            if previous.word == "as" && !isState || self[place].has(.citation) {
                return true
            }
        }
        if previous.has(.citation), previous.word != "see" {
            return bytes.count == 1 || text[bytes].contains(where: \.isDigit)
        }
        // "§4.2", "clause 4.2"
        if text[bytes.lowerBound].isDigit {
            let before = text.trimmed(min(Int(previous.end), bytes.lowerBound)..<bytes.lowerBound)
            if text.has(suffix: "§", in: before) || Self.divisions.contains(previous.word) { return true }
        } else if isNumber(index + 1), Self.divisions.contains(token.word) {
            return true
        }
        // The "4.2" of "Sections 4.1 and 4.2".
        if text[bytes.lowerBound].isDigit, previous.has([.coordinator, .punctuation]) {
            return bytes.count < 9 && text.find(".", in: bytes) != nil
        }
        // "%x20-21" reads as nothing.
        return text[orZero: bytes.lowerBound - 1] == "%"
    }

    private static let verbsOfRegarding: WordSet = "treated considered regarded marked encoded reported it them"
    private static let verbsOfCiting: WordSet = """
        specified described defined shown indicated required needed requested stated noted discussed outlined documented \
        given provided desired detailed explained prescribed mandated directed listed illustrated expected
        """
    /// Parts of a document, but only with a number after them.
    private static let divisions: WordSet = "clause clauses subclause subsection chapter paragraph"
}

extension SlugText {
    mutating func add(_ index: Int, of wording: Wording) {
        let token = wording[index]
        if token.has(.code),
            addComparison(token.range, in: wording.text, isCondition: wording.opensCondition(index - 1))
                || addSigns(token.range, in: wording.text)
        {
            return
        }
        add(wording.text, wording.spelling(index))
    }
}
