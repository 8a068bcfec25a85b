import MusterModel

/// Names a requirement by who does what: `server-allow-any-port`. Only the clause's own words go in, never its
/// section, its level or a role inferred from elsewhere, so that edits around it leave the name alone.
struct SlugBuilder {
    private var bytes: [UInt8] = []
    private var itemPhrases = Phrases()

    /// The length past which no further word is added.
    private static let longest: Int = 54

    mutating func make(
        text: [UInt8], phrases: Phrases, clause: Clause, party: Party?, name: Range<Int>?, isNegated: Bool,
        firstItem: String?, tagger: Tagger
    ) -> Slug {
        bytes.removeAll(keepingCapacity: true)
        switch clause.form {
        case .label:
            if let name {
                add(text, name.prefix(40))
            } else {
                addWords(text, phrases, clause.keyword.upperBound ..<? phrases.count, atLeast: 3)
            }
            if bytes.isEmpty { addWords(text, phrases, 0..<clause.keyword.lowerBound, atLeast: 3) }
            add(isNegated ? "absence" : "presence")
        case .predicative, .attributive:
            if isNegated { add("no") }
            addTopic(text, phrases, clause, name: name, dropsUse: isNegated)
        case .verbal, .extraposed:
            if let party, !clause.isPassive {
                addParty(party, text)
            } else {
                addSubject(text, phrases, clause, name: name)
            }
            if isNegated { add("not") }
            addPredicate(text, phrases, clause, isNegated: isNegated, firstItem: firstItem, tagger: tagger)
        }
        if !bytes.contains(where: \.isLetter) { add("requirement") }
        // A name that opens with a digit is no identifier in most languages.
        if bytes[0].isDigit { bytes.insert(contentsOf: "the-".utf8, at: 0) }
        return Slug(bytes.string(bytes.indices))
    }

    private mutating func addParty(_ party: Party, _ text: [UInt8]) {
        let head = party.head
        // "AS" would read as a conjunction.
        if head.count <= 3 && text[head.lowerBound + head.count / 2].isUppercaseLetter, party.roles.members.count == 1 {
            return add(party.roles.members[0].rawValue)
        }
        if text.has(suffix: "ies", in: head) {
            add(text, head.dropLast(3))
            bytes.append(UInt8(ascii: "y"))
        } else {
            let isPlural =
                head.count > 2 && text.has(suffix: "s", in: head) && !text[head.upperBound - 2].isOne(of: "sui")
            add(text, isPlural ? head.dropLast() : head)
        }
    }

    /// "The value" and "it" say less than the name of the parameter that they stand under.
    private mutating func addSubject(_ text: [UInt8], _ phrases: Phrases, _ clause: Clause, name: Range<Int>?) {
        let head = clause.subject.last.map { phrases[$0] } ?? .edge
        let isVague =
            !head.isContent
            || clause.subject.count == 1
                && ["value", "values", "parameter", "field", "member", "claim"].contains(head.word)
        if isVague, let name { return add(text, name.prefix(40)) }
        if isVague, head.isContent, phrases[clause.subjectModifier.lowerBound].has(.preposition) {
            let owner = phrases.nounPhrase(
                from: clause.subjectModifier.lowerBound + 1, to: clause.subjectModifier.upperBound)
            if owner.count > 1 { return addWords(text, phrases, owner.suffix(3), atLeast: 3) }
        }
        addWords(text, phrases, clause.subject.suffix(3), atLeast: 3)
    }

    private mutating func addTopic(
        _ text: [UInt8], _ phrases: Phrases, _ clause: Clause, name: Range<Int>?, dropsUse: Bool
    ) {
        let length = bytes.count
        let first = phrases[clause.subject.lowerBound].word
        let start = phrases.skip(
            .preposition, from: clause.subject.lowerBound + (dropsUse && (first == "use" || first == "using") ? 1 : 0),
            to: clause.keyword.lowerBound)
        let end =
            clause.form == .attributive ? clause.end : max(clause.subject.upperBound, clause.subjectModifier.upperBound)
        addWords(text, phrases, min(start, end) ..<? end, atLeast: 3)
        if bytes.count > length {
            // A lone verb, as in "This applies and is RECOMMENDED for all URIs", needs what follows.
            if !bytes.contains(UInt8(ascii: "-")) {
                addWords(text, phrases, clause.keyword.upperBound ..<? clause.end, atLeast: 2)
            }
            return
        }
        if let name {
            add(text, name.prefix(40))
        } else {
            addWords(text, phrases, clause.keyword.upperBound ..<? phrases.count, atLeast: 3)
        }
    }

    private mutating func addPredicate(
        _ text: [UInt8], _ phrases: Phrases, _ clause: Clause, isNegated: Bool, firstItem: String?, tagger: Tagger
    ) {
        guard let verb = clause.verb, verb < clause.end else {
            guard let item = firstItem.map({ Array($0.utf8.prefix(200)) }) else { return }
            tagger.tag(item, item.indices, into: &itemPhrases.tokens)
            return addWords(item, itemPhrases, 0..<itemPhrases.count, atLeast: 3)
        }
        if phrases[verb - 1].word == "only" || phrases[verb - 1].word == "never" { add(text, phrases[verb - 1].range) }
        if !phrases[verb].has(.copula) {
            add(text, phrases[verb].range)
        } else if !bytes.has(suffix: "not", in: bytes.indices) {
            add("be")
        }
        addWords(
            text, phrases, verb + 1 ..<? clause.end,
            atLeast: clause.isPassive && !clause.subject.isEmpty && phrases[verb + 1].word != "by" && bytes.count > 24
                ? 1 : 2, needsQualifier: isNegated || phrases[verb].has(.refusing))
    }

    /// Adds content words, to the end of the phrase in which `atLeast` is reached, with the small words that link each
    /// phrase to the one before. The last word is a noun, where there is one.
    /// - Parameter needsQualifier: The words would mislead without the phrase after them, as those of a ban do.
    private mutating func addWords(
        _ text: [UInt8], _ phrases: Phrases, _ range: Range<Int>, atLeast: Int, needsQualifier: Bool = false
    ) {
        var (added, wanted) = (0, atLeast)
        var links: Range<Int> = 0..<0
        var endOfNoun: Int?
        defer { bytes.removeLast(bytes.count - (endOfNoun ?? bytes.count)) }
        for index in range {
            let token = phrases[index]
            if token.isBoundary && added > 0 || added >= 6 { return }
            let isQuantifier =
                token.word == "any" || token.word == "no" || token.word == "only" || token.word == "not"
                || token.word == "other"
            if token.word == "than" && phrases[index + 1].word == "once" && phrases[index - 1].word == "more"
                && added > 0
            {
                add("than-once")
                endOfNoun = bytes.count
                return
            }
            guard token.isContent && !Self.isCitation(text, phrases, index) || isQuantifier && added < wanted else {
                let isMeans =
                    token.word == "with" || token.word == "through" || token.word == "without" || token.word == "via"
                let qualifies =
                    isMeans
                    || needsQualifier && token.has([.preposition, .relative]) && token.word != "as"
                        && token.word != "to"
                // "Without asking" needs its object, as a relative clause's verb does.
                if added >= wanted && wanted == atLeast && qualifies {
                    wanted = added + (token.has(.relative) || phrases[index + 1].has(.gerund) ? 2 : 1)
                }
                if added >= wanted || added > 0 && token.mark == "," && !phrases[index + 1].isContent { return }
                if token.has([.relative, .punctuation, .citation]) { links = 0..<0 }
                if token.word == "of" && phrases[index - 1].has(.determiner) { continue }
                if token.has([.preposition, .coordinator, .subordinator]) {
                    links = (links.upperBound == index && links.count == 1 ? links.lowerBound : index)..<index + 1
                }
                continue
            }
            let isInflected = token.has([.participle, .gerund]) && !token.has(.thing)
            // A verb after the object starts a remark on it.
            let isRemark =
                token.has(.finiteVerb)
                || isInflected && !(phrases[index + 1].isContent && !phrases[index - 1].has(.thing))
            if added >= wanted && isRemark { return }
            // A verb is no end, so its object is taken too.
            if added + 1 == wanted && added > 0 && wanted < 5
                && (isRemark || phrases[index - 1].has(.relative) || phrases[index - 1].word == "to")
            {
                wanted += 1
            }
            let word = Self.shortened(text, token.range)
            if added > 0 && bytes.count + word.count > Self.longest + (phrases[index - 1].isContent ? 8 : 0) { return }
            if !bytes.isEmpty { for link in links { add(text, phrases[link].range) } }
            links = 0..<0
            add(text, word)
            let isVerb =
                isInflected || token.has(.finiteVerb) || phrases[index - 1].has([.relative, .pronoun]) && added > 0
            if !isVerb && !isQuantifier && token.word != "one" || added == 0 && token.word == "one" {
                endOfNoun = bytes.count
            }
            // A hyphenated word or an identifier says as much as two.
            added += added < wanted && word.count > 9 && text[word].contains { $0.isOne(of: "_-") } ? 2 : 1
        }
    }

    /// The telling end of a URN or a path.
    static func shortened(_ text: [UInt8], _ word: Range<Int>) -> Range<Int> {
        word.count <= 24 ? word : (text.skipBack(in: word) { !$0.isOne(of: ":/") } ..<? word.upperBound).prefix(40)
    }

    /// "Section 7.3" and "described in" change with the document's layout, not with the duty; "%x20-21" reads as nothing.
    static func isCitation(_ text: [UInt8], _ phrases: Phrases, _ index: Int) -> Bool {
        let token = phrases[index]
        return text[orZero: token.range.lowerBound - 1] == "%"
            || phrases[index - 1].has(.citation) && phrases[index - 1].word != "see"
                && (token.range.count == 1 || text[token.range].contains(where: \.isDigit))
            || token.has(.participle) && (phrases[index - 1].word == "as" || phrases[index + 2].has(.citation))
            || text[token.range.lowerBound].isDigit && token.range.count < 9 && text[token.range].contains { $0 == "." }
                && phrases[index - 1].has([.coordinator, .punctuation])
    }

    private mutating func add(_ word: String) {
        if !bytes.isEmpty { bytes.append(UInt8(ascii: "-")) }
        bytes += word.utf8
    }

    private mutating func add(_ text: [UInt8], _ range: Range<Int>) { Self.append(text, range, to: &bytes) }

    /// Appends the ASCII letters and digits in lower case, with a hyphen for each run of anything else.
    static func append(_ text: [UInt8], _ range: Range<Int>, to slug: inout [UInt8]) {
        var needsHyphen = !slug.isEmpty
        for index in text.has(suffix: "'s", in: range) ? range.dropLast(2) : range {
            var byte = text[index]
            if byte == 0xC3 { byte = unaccented[Int(text[orZero: index + 1] & 0x1F)] }
            guard byte.isLetterOrDigit else {
                if byte < 0x80 && byte != "'" { needsHyphen = !slug.isEmpty }
                continue
            }
            if needsHyphen { slug.append(UInt8(ascii: "-")) }
            needsHyphen = false
            slug.append(byte.lowercasedLetter)
        }
    }

    /// The letters of Latin-1, by the low bits of their second byte in UTF-8.
    private static let unaccented: [UInt8] = Array("aaaaaaaceeeeiiiidnooooo ouuuuyts".utf8)
}
