import MusterModel

/// Gives each word of a text its traits. Citations and parentheses are left out, as they play no part in a sentence's
/// structure.
struct Tagger {
    /// With the nouns that act in this document.
    private(set) var vocabulary: Vocabulary
    /// Those that the document defines, and then the customary ones.
    private(set) var abbreviations: [Abbreviation] = []
    /// The document's words in capitals. They are kept apart, so that "AS" leaves "as" alone.
    private var capitals = HashedTable<Vocabulary.Entry>()
    /// The parties that the document writes as code, in the singular.
    private var partiesInCode = HashedTable<Void>()

    /// - Parameter keywords: Those of the document, from whose subjects it learns the document's own parties.
    init(vocabulary: Vocabulary, document: Document, keywords: [KeywordUse]) {
        self.vocabulary = vocabulary
        guard !keywords.isEmpty else { return }
        let text = document.text
        abbreviations = Abbreviation.defined(in: text) + Abbreviation.customary(in: text)
        var tokens: [Token] = []
        // "Key Distribution Server (KDS)" makes every KDS a server, and "Boiling Request (BR)" every BR a thing.
        for abbreviation in abbreviations where !capitals.contains(abbreviation.letters.hash) {
            tag(abbreviation.expansion, abbreviation.expansion.indices, into: &tokens)
            guard let noun = tokens.last, noun.roles != .other else { continue }
            let use = WordUse.of(abbreviation.expansion.singular(noun.range))
            if noun.namesParty || use.isActingNoun {
                capitals[abbreviation.letters.hash, default: .init()] = .init(traits: .party, roles: noun.roles)
            } else if noun.has(.thing) || use.isPassiveNoun {
                capitals[abbreviation.letters.hash, default: .init()].traits = .thing
            }
        }
        let actors = Actors(text: text, vocabulary: vocabulary, capitals: capitals)
        let inCode = document.spans.isEmpty ? [] : actors.findInCode(of: document, before: keywords)
        for noun in inCode { partiesInCode[text.singular(noun).hash, default: ()] = () }
        let unknown = inCode.filter { !vocabulary.traits(of: text.singular($0)).contains(.party) }
        for noun in actors.find(before: keywords) + unknown {
            if text[noun.lowerBound + 1].isUppercaseLetter {
                capitals[text.singular(noun).hash, default: .init()].traits = .party
            } else {
                self.vocabulary.addActor(Stemmer.singular(text[noun]))
            }
        }
    }

    /// Tags a range of a document's text, in which each code span is one noun: a thing, unless it is a party's name.
    func tag(_ document: Document, _ range: Range<Int>, keeping anchors: [Int] = [], into tokens: inout [Token]) {
        tag(document.text, range, keeping: anchors, spans: document.spans(startingIn: range), into: &tokens)
    }

    /// - Parameters:
    ///   - anchors: The offsets of keywords, in order. A parenthesis or a code span that holds one is read as prose.
    ///   - spans: Those that start in `range`.
    func tag(
        _ text: [UInt8], _ range: Range<Int>, keeping anchors: [Int] = [], spans: ArraySlice<Span> = [],
        into tokens: inout [Token]
    ) {
        tokens.removeAll(keepingCapacity: true)
        tokens.reserveCapacity(min(range.count / 4, 256))
        var position = range.lowerBound
        for span in spans where span.kind == .code && !anchors.contains(where: span.range.contains) {
            let code = span.range.clamped(to: range)
            if partiesInCode.contains(text.singular(code).hash) { continue }
            position = appendProse(text, position..<range.upperBound, until: code.lowerBound, anchors, to: &tokens)
            // The span was in a parenthesis that is left out.
            guard position == code.lowerBound, !code.isEmpty else { continue }
            tokens.append(Token(code: code, in: text))
            position = text.skipEnding(in: code.upperBound..<range.upperBound)
        }
        _ = appendProse(text, position..<range.upperBound, until: range.upperBound, anchors, to: &tokens)
        for anchor in anchors { partNames(before: anchor, in: text, &tokens) }
    }

    /// "The proxy/gateway MUST" binds either of two. Anywhere else, "client/server" is an adjective.
    private func partNames(before keyword: Int, in text: [UInt8], _ tokens: inout [Token]) {
        let word = text.skipBack(in: (0..<max(0, keyword - 1)).suffix(60)) { $0.isLetterOrDigit || $0.isOne(of: "-/") }
        guard text.find("/", in: word ..<? keyword) != nil,
            let place = tokens.lastIndex(where: { $0.start == word && $0.end == keyword - 1 && !$0.has(.code) })
        else { return }
        var parts: [Token] = []
        var start = word
        while start < keyword - 1 {
            let end = text.find("/", in: start..<keyword - 1) ?? keyword - 1
            guard start < end, Tokenizer.startsWord(text[start]) else { return }
            if start > word {
                parts.append(Token(word: "or", start: Int32(start - 1), end: Int32(start), traits: .coordinator))
            }
            _ = appendWord(text, start..<end, to: &parts)
            start = end + 1
        }
        if parts.allSatisfy({ $0.has([.party, .coordinator]) }) { tokens.replaceSubrange(place...place, with: parts) }
    }

    /// - Returns: Where it stopped, which is past `limit` if a parenthesis runs across that.
    private func appendProse(
        _ text: [UInt8], _ range: Range<Int>, until limit: Int, _ anchors: [Int], to tokens: inout [Token]
    ) -> Int {
        var position = range.lowerBound
        while position < limit {
            let byte = text[position]
            if byte == " " {
                position &+= 1
            } else if Tokenizer.startsWord(byte) {
                position = appendWord(text, position..<limit, to: &tokens)
                if position < limit, text[position] == " " { position &+= 1 }
            } else if byte == "[", let term = text.startOfLinkedTerm(in: position..<limit) {
                position = term
            } else if byte == "]", text.skipBackOverLinkClosing(at: position + 1) < position {
                position = text.skipEnding(in: position + 1..<limit)
            } else if byte == "\"", let signs = text.quotedSigns(in: position..<limit) {
                tokens.append(Token(code: signs, in: text))
                position = signs.upperBound + 1
            } else if byte == "(", tokens.last?.word == "the", let name = text.bracketedName(in: position..<limit),
                !anchors.contains(where: name.contains)
            {
                tokens.append(Token(code: name, in: text))
                position = name.upperBound + 1
            } else if let close = endOfAside(text, position..<range.upperBound),
                !anchors.contains(where: { $0 > position && $0 < close })
            {
                position = close
            } else {
                position = appendMark(text, position..<limit, to: &tokens)
            }
        }
        return position
    }

    /// Passes over one sign, and adds it if it is punctuation that shapes a sentence.
    private func appendMark(_ text: [UInt8], _ range: Range<Int>, to tokens: inout [Token]) -> Int {
        let start = range.lowerBound
        let (byte, next) = (text[start], text[orZero: start + 1])
        let isTypedDash = byte == "-" && (next == "-" || next.isBlank && text[orZero: start - 1].isBlank)
        let isDash = isTypedDash || text.has(prefix: "—", in: range) || text.has(prefix: "– ", in: range)
        let end =
            isTypedDash
            ? text.skip(in: range) { $0 == "-" } : text.skip(in: start + 1..<range.upperBound) { !$0.startsScalar }
        // The colon in `a ":" follows` is quoted, while a comma before a closing quote is the sentence's own.
        let isQuoted = byte != "," && text[orZero: end].isOne(of: "\"'")
        // The dot of ".tea" ends no sentence, nor does the colon of ":tea".
        if byte == "." || byte == ":", next.isLowercaseLetter, text[orZero: start - 1].isOne(of: " \"'") { return end }
        // "e.g." and "etc." count as adverbs.
        let endsAbbreviation = byte == "." && tokens.last?.has(.adverb) == true && end < range.upperBound
        if isDash || byte.isOne(of: ",;:().") && !isQuoted && !endsAbbreviation {
            let mark = isDash ? UInt8(ascii: "-") : byte
            tokens.append(Token(word: Word(), start: Int32(start), end: Int32(end), traits: .punctuation, mark: mark))
        }
        return end
    }

    @inline(__always) private func appendWord(_ text: [UInt8], _ range: Range<Int>, to tokens: inout [Token]) -> Int {
        var (word, end) = Tokenizer.word(in: text, range, joints: .compounds)
        if text[range.lowerBound].isDigit { end = endOfNumber(text, end..<range.upperBound) }
        let entry = vocabulary[word]
        var token = Token(
            word: word, start: Int32(truncatingIfNeeded: range.lowerBound), end: Int32(truncatingIfNeeded: end),
            traits: entry?.traits ?? [], roles: entry?.roles ?? [])
        let bytes = range.lowerBound..<end
        if entry == nil && bytes.count > 3 {
            token.traits = traitsByEnding(text, bytes, word)
            // The "Binding" of "Proxy Binding Update" is part of a name, and nothing that the proxy does.
            if token.has(.gerund), text[range.lowerBound].isUppercaseLetter, tokens.last?.namesParty == true {
                token.traits = []
            }
            // It is a preposition in "a server behind a proxy", and none in "falls behind".
            if word == "behind" || word == "underneath", tokens.last?.namesParty == true { token.traits = .preposition }
        } else if token.has(.readiness) {
            token.traits.insert(.participle)
        }
        if token.has(.endsPhrase), let previous = tokens.last,
            let phrase = vocabulary[previous.word.followed(by: word)]
        {
            (token.roles, token.closesPhrase) = (phrase.roles, true)
            token.traits = token.traits.subtracting(.thing).union(.party)
            tokens[tokens.count - 1].traits = []
        }
        if bytes.count >= 2, text[range.lowerBound &+ 1].isUppercaseLetter, !token.namesParty,
            let known = capitals[(text[end - 1] == "s" ? Word(text, bytes.dropLast()) : word).hash]
        {
            (token.roles, token.traits) = (known.roles, known.traits)
        }
        if text[end - 1] == "s" {
            let previous = text[orZero: end - 2]
            token.traits.insert(previous.isLetter && !previous.keepsFinalS ? [.endsInS, .inflected] : .endsInS)
        }
        // "In which case" is an adverb, and its noun no part of the subject after it.
        if word == "case", tokens.last?.word == "which" { token.traits = .adverb }
        // "A means" is no verb.
        if word == "means", tokens.last?.word == "a" || tokens.last?.word == "the" { token.traits = .thing }
        if token.has(.determiner), tokens.count == 1, isLabel(tokens[0], before: token, in: text) {
            tokens.removeLast()
        }
        if token.has(.citation) {
            if token.citesNothing(after: tokens.last, in: text) { token.traits = .thing }
        } else if !token.isContent,
            text[bytes.lowerBound].isUppercaseLetter || text[orZero: end] != " "
                || text[orZero: bytes.lowerBound - 1] == ":",
            let previous = tokens.last,
            token.isName(after: previous, in: text)
        {
            token = Token(code: bytes, in: text)
        }
        tokens.append(token)
        return end
    }

    /// "1,470", "2^32" and "2**32" are one number each.
    /// - Parameter rest: What follows the first digits.
    private func endOfNumber(_ text: [UInt8], _ rest: Range<Int>) -> Int {
        var end = rest.lowerBound
        while end < rest.upperBound, text[end] == ",",
            text.skip(in: end + 1..<rest.upperBound, while: \.isDigit) == end + 4
        {
            end += 4
        }
        if text.has(prefix: "**", in: end..<rest.upperBound), text[orZero: end + 2].isDigit {
            end += 1
        } else if text[orZero: end] != "^" {
            return end
        }
        guard end + 1 < rest.upperBound else { return end }
        return endOfAside(text, end + 1..<rest.upperBound)
            ?? text.skip(in: end + 1..<rest.upperBound) { $0.isLetterOrDigit }
    }

    /// The "G2" of "G2 A server MUST" is no part of the sentence. The "IPv4" of "IPv4 A records" is.
    private func isLabel(_ first: Token, before determiner: Token, in text: [UInt8]) -> Bool {
        let bytes = text[first.range]
        guard text[Int(determiner.start)].isUppercaseLetter, !first.has(.code) else { return false }
        return bytes.contains(where: \.isDigit) && bytes.contains(where: \.isLetter)
            && !(determiner.word == "a" && bytes.contains(where: \.isLowercaseLetter))
    }

    /// "boiled" and "boiling" are forms of a verb and "quickly" is an adverb, but not so "speed", "apply" and "rely".
    @inline(__always) private func traitsByEnding(_ text: [UInt8], _ range: Range<Int>, _ word: Word) -> Traits {
        switch (text[range.upperBound - 3], text[range.upperBound - 2], text[range.upperBound - 1]) {
        case (let before, "e", "d") where before != "e": .participle
        case ("i", "n", "g"): .gerund
        case (let before, "l", "y") where before != "p" && !Self.noAdverbs.contains(word):
            // "addressFamily" is a name.
            text[range.dropFirst()].contains(where: \.isUppercaseLetter) ? [] : .adverb
        default: []
        }
    }

    private static let noAdverbs: WordSet = "rely early family assembly reassembly anomaly"

    /// The offset after the bracket that closes the one at the start of `range`.
    private func endOfAside(_ text: [UInt8], _ range: Range<Int>) -> Int? {
        let open = text[range.lowerBound]
        guard open == "(" || open == "[" else { return nil }
        let close = open == "(" ? UInt8(ascii: ")") : UInt8(ascii: "]")
        var depth = 0
        let end = text.skip(in: range.prefix(400)) { byte in
            depth += byte == open ? 1 : byte == close ? -1 : 0
            return depth > 0
        }
        return depth == 0 ? end + 1 : nil
    }
}

extension [UInt8] {
    /// The star of `begins with a "*"`, which is a noun there. `range` starts at a quotation mark.
    fileprivate func quotedSigns(in range: Range<Int>) -> Range<Int>? {
        let inside = range.dropFirst().prefix(4)
        let close = skip(in: inside) { $0 > .space && $0 < 0x7F && $0 != "\"" && !$0.isLetterOrDigit }
        guard close > inside.lowerBound, close < range.upperBound, self[close] == "\"",
            self[orZero: range.lowerBound - 1].isBlank, !self[orZero: close + 1].isLetterOrDigit
        else { return nil }
        return inside.lowerBound..<close
    }

    /// The "V" of "the (V) bit". `range` starts at the bracket.
    fileprivate func bracketedName(in range: Range<Int>) -> Range<Int>? {
        let close = skip(in: range.dropFirst().prefix(8)) { $0.isUppercaseLetter }
        return close > range.lowerBound + 1 && close < range.upperBound && self[close] == ")"
            ? range.lowerBound + 1..<close : nil
    }

    /// The ending of "`lid`s" and "`lid`'s" is no word.
    fileprivate func skipEnding(in range: Range<Int>) -> Int {
        skip(in: range.dropFirst(has(prefix: "'s", in: range) ? 2 : 0)) { $0.isLowercaseLetter }
    }
}
