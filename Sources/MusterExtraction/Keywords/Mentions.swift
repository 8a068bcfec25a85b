import MusterModel

/// Sets aside the keywords of a sentence that state no requirement. Each rule asks for a positive sign, because a
/// requirement that is lost costs more than a stray row.
struct Mentions {
    let text: [UInt8]
    let sentence: Range<Int>
    let block: Range<Int>

    func classify(_ uses: inout [KeywordUse], _ members: Range<Int>) {
        var chainStart = members.lowerBound
        for index in members {
            if uses[index].exclusion == nil { uses[index].exclusion = reason(for: uses[index]) }
            guard index + 1 == members.upperBound || !isListed(uses[index], with: uses[index + 1]) else { continue }
            // "MUST, SHOULD, or MAY" names the keywords; "REQUIRED or RECOMMENDED" can use both.
            var chain = chainStart..<index + 1
            // In `the string "OPTIONAL" MUST NOT appear`, the last of them is at work.
            if index > chainStart, uses[index].exclusion == nil, !uses[index].isAdjective,
                uses[index - 1].exclusion == .mention, uses[index - 1].range.upperBound < uses[index].range.lowerBound,
                text[uses[index - 1].range.upperBound].isOne(of: "\"'")
            {
                chain = chain.dropLast()
            }
            if chain.count >= 3 || chain.count == 2 && chain.contains(where: { uses[$0].exclusion == .mention }) {
                for member in chain { uses[member].exclusion = .mention }
            }
            chainStart = index + 1
        }
        guard members.contains(where: { uses[$0].exclusion == .mention }), definesKeywords else { return }
        for index in members where uses[index].exclusion == .mention { uses[index].exclusion = .boilerplate }
    }

    private var definesKeywords: Bool {
        text.has("interpreted", in: sentence) || text.has("2119", in: sentence) || text.has("BCP", in: sentence)
            || text.has("This word", in: sentence) || text.has("This phrase", in: sentence)
    }

    private func isListed(_ use: KeywordUse, with next: KeywordUse) -> Bool {
        guard !use.isInformal, !next.isInformal, use.range.upperBound <= next.range.lowerBound else { return false }
        // "... is OPTIONAL, and MAY be left out" uses both.
        let previous = Word(text[neighbour(before: use.range.lowerBound)])
        if use.isAdjective && !next.isAdjective && (previous == "is" || previous == "are") { return false }
        let between = use.range.upperBound..<next.range.lowerBound
        let word = text.skip(in: between) { $0.isOne(of: " ,/\"'") }
        let rest = text.skipBack(in: word..<between.upperBound) { $0.isOne(of: " \"'") }
        // Spaces alone part the cells of a table.
        return word == rest && text[between].contains { $0 != " " } || text.equals("/", in: between)
            || text.equals("and", in: word..<rest)
            || text.equals("or", in: word..<rest)
    }

    private func reason(for use: KeywordUse) -> Exclusion.Reason? {
        if isInIdentifier(use.range) { return .identifier }
        if isQuoted(use.range) { return .mention }
        let before = neighbour(before: use.range.lowerBound)
        let after = neighbour(after: use.range.upperBound)
        if use.isInformal { return isPlainEnglish(use, before: before, after: after) ? .mention : nil }
        if use.keyword == .may && isDayOrYear(after) { return .date }
        if isSchemaNotation(use, before: before, after: after) { return .code }
        if isInDisclaimer(before: before, after: after) { return .licence }
        return isTalkedAbout(use, before: before, after: after) ? .mention : nil
    }

    /// The word that only spaces part from an offset; empty where punctuation comes first.
    private func neighbour(before offset: Int) -> Range<Int> {
        let end = text.skipBack(in: sentence.lowerBound..<max(offset, sentence.lowerBound)) { $0 == " " }
        return text.skipBack(in: sentence.lowerBound..<end) { $0.isLetterOrDigit }..<end
    }

    private func neighbour(after offset: Int) -> Range<Int> {
        let start = text.skip(in: min(offset, sentence.upperBound)..<sentence.upperBound) { $0 == " " }
        return start..<text.skip(in: start..<sentence.upperBound) { $0.isLetterOrDigit }
    }

    private func isInIdentifier(_ keyword: Range<Int>) -> Bool {
        let (before, after) = (text[orZero: keyword.lowerBound - 1], text[orZero: keyword.upperBound])
        if before == " " && after == " " { return false }
        let (further, later) = (text[orZero: keyword.lowerBound - 2], text[orZero: keyword.upperBound + 1])
        // "_MUST_" is emphasis, and "MUST-implement" a requirement, where "MUST-7" is a label.
        return before.isOne(of: "_-") && further.isLetterOrDigit || before.isOne(of: "#$=\\@")
            || before == "<" && after == ">"
            || before == "." && further.isLetter && after != " " || after == "_" && later.isLetterOrDigit
            || after == "-" && (later.isDigit || later.isUppercaseLetter) || after == "="
            || after == "." && later.isLowercaseLetter
    }

    private func isQuoted(_ keyword: Range<Int>) -> Bool {
        let opening = text[orZero: keyword.lowerBound - 1]
        guard opening == "\"" || opening == "'" || opening == "`" else { return false }
        let end = text.skip(in: keyword.upperBound..<block.upperBound) { $0.isOne(of: ",.+- ") }
        return text[orZero: end].isOne(of: "\"'") && (end - keyword.upperBound <= 2)
    }

    private func isDayOrYear(_ word: Range<Int>) -> Bool {
        guard !word.isEmpty, text[word].allSatisfy(\.isDigit) else { return false }
        let isDay =
            word.count <= 2 && !text[orZero: word.upperBound + 1].isDigit && text[orZero: word.lowerBound - 2] != " "
        return isDay || word.count == 4 && text[word.lowerBound].isOne(of: "12")
    }

    /// The OPTIONAL of ASN.1, and the MUST and MAY of an LDAP schema, where no reader could tell that they are code.
    private func isSchemaNotation(_ use: KeywordUse, before: Range<Int>, after: Range<Int>) -> Bool {
        let near = (use.range.lowerBound - 600..<use.range.upperBound + 600).clamped(to: block)
        if use.keyword == .must || use.keyword == .may {
            guard
                text[orZero: after.lowerBound] == "(" || text[block.upperBound - 1] == ")"
                    || text[block.lowerBound] == "("
            else { return false }
            return text.has("NAME '", in: near) || text[orZero: after.lowerBound] == "(" && text.has(" $ ", in: near)
                || text.has(" SUP ", in: near)
        }
        guard use.keyword == .optional else { return false }
        let next = text[orZero: after.lowerBound]
        let endsField =
            next.isOne(of: ",}") || after.lowerBound >= block.upperBound
            || text.has(prefix: "--", in: after.lowerBound..<block.upperBound)
        let followsType =
            before.isEmpty
            ? text[orZero: before.lowerBound - 1].isOne(of: ")}") : text[before.lowerBound].isUppercaseLetter
        guard endsField, followsType else { return false }
        return text.has("::=", in: near) || text.has("}", in: near)
            || next == ","
                && (after.lowerBound + 1 == block.upperBound || text.has("--", in: near)
                    || text.has("]", in: near) && text.has("  ", in: near))
    }

    private func isInDisclaimer(before: Range<Int>, after: Range<Int>) -> Bool {
        let isShouted = { (word: Range<Int>) in word.count >= 2 && text[word].allSatisfy(\.isUppercaseLetter) }
        guard isShouted(before), isShouted(after) else { return false }
        let near = (before.lowerBound - 600..<after.upperBound + 600).clamped(to: sentence)
        return text.has("WARRANT", in: near) || text.has("LIAB", in: near) || text.has("DAMAGES", in: near)
    }

    private func isTalkedAbout(_ use: KeywordUse, before: Range<Int>, after: Range<Int>) -> Bool {
        let (previous, next) = (Word(text[before]), Word(text[after]))
        let earlier = Word(text[neighbour(before: before.lowerBound)])
        // In "MUST, in turn, be set" the comma only opens an aside.
        let opensAside =
            text[orZero: after.lowerBound] == ","
            && text.find(",", in: (after.lowerBound + 1..<max(after.lowerBound + 1, sentence.upperBound)).prefix(50))
                != nil
        let endsPhrase =
            after.isEmpty && text[orZero: after.lowerBound] != ":" && !opensAside || next == "to" || next == "into"
            || next == "in"
            || next == "for" || next == "means"
        switch previous {
        case "word", "words", "keyword", "keywords", "term", "terms", "adjective", "phrase":
            if earlier == "the" && (endsPhrase || next == "is") || earlier == "key" && previous != "term" && endsPhrase
            {
                return true
            }
        case "from":
            if next == "to" { return true }
        default: break
        }
        if next == "this"
            && (text.has(prefix: " word", in: after.upperBound..<block.upperBound)
                || text.has(prefix: " phrase", in: after.upperBound..<block.upperBound))
        {
            return true
        }
        guard !use.isAdjective else { return false }
        switch next {
        case "level", "requirement", "requirements", "keyword", "keywords", "statement", "statements", "into", "means",
            "is":
            return true
        default: break
        }
        switch previous {
        case "a", "an", "the":
            // "Support is a MUST" does require, and in "host A MUST" the A is a name.
            let isName =
                text[before.lowerBound] == "A" && before.count == 1
                && (before.lowerBound > sentence.lowerBound || !endsPhrase)
            let followsNoun =
                previous == "a" && !endsPhrase
                && (Vocabulary.standard.traits(of: earlier).contains(.thing) || earlier == "case")
            return !isName && !followsNoun && earlier != "is" && earlier != "are" && next != "be"
        case "to", "of", "from", "than", "with", "as", "was":
            return endsPhrase && next != "in"
                || next == "in" && previous == "to" && text.has("hanged", in: sentence.prefix(400))
        default: return false
        }
    }

    /// "As required by" and "Should the call fail" ask nothing of anyone.
    private func isPlainEnglish(_ use: KeywordUse, before: Range<Int>, after: Range<Int>) -> Bool {
        guard use.isAdjective else {
            return text[use.core] == "S" && Vocabulary.standard.traits(of: Word(text[after])).contains(.determiner)
        }
        return Word(text[before]) == "as"
    }
}
