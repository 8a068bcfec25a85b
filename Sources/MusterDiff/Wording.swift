import MusterModel

/// A text as the words that matter when two are compared: without case, commas, quotes, line-end hyphens and
/// references to places, but with every sign and symbol.
struct Wording {
    struct Word: Equatable {
        enum Kind {
            case plain
            /// It has a digit or an underscore, or is in capitals: something that goes on the wire.
            case literal
            case symbol, keyword
            /// A reference to a section, a figure or another document.
            case citation
        }

        var hash: UInt64
        var kind: Kind
        var range: Range<Int>
        var isQuoted: Bool = false

        static func == (lhs: Word, rhs: Word) -> Bool { lhs.hash == rhs.hash }
    }

    let text: [UInt8]
    private(set) var words: [Word] = []

    static let keywordHash: UInt64 = 1
    static let see: UInt64 = hash("see".utf8)

    /// - Parameter informalKeyword: The offset, in scalars, of a lower-case word that stands for a keyword.
    init(_ string: String, informalKeyword: Int? = nil) {
        text = Array(string.utf8)
        words.reserveCapacity(text.count / 5)
        let informal = informalKeyword.map(byteOffset)
        var position = 0
        while position < text.count {
            let byte = text[position]
            if byte == " " {
                position += 1
            } else if let end = endOfCitation(at: position) {
                words.append(Word(hash: Self.hash(text, position..<end), kind: .citation, range: position..<end))
                position = end
            } else if byte.isLetterOrDigit || byte >= 0xC3 && byte != 0xE2 {
                position = appendWord(at: position, isInformalKeyword: position == informal)
            } else {
                let end = text.skip(in: position + 1..<text.count) { !$0.startsScalar }
                if isSignificant(position..<end) {
                    words.append(Word(hash: Self.hash(text, position..<end), kind: .symbol, range: position..<end))
                }
                position = end
            }
        }
    }

    /// Equal for texts that have the same words.
    var fingerprint: UInt64 { fingerprint(by: \.hash) }

    func fingerprint(by hash: (Word) -> UInt64) -> UInt64 {
        words.reduce(7) { $1.kind == .citation ? $0 : ($0 ^ hash($1)) &* 0x9E37_79B9_7F4A_7C15 &+ 1 }
    }

    func byteOffset(ofScalar offset: Int) -> Int {
        var remaining = offset
        return text.skip(in: text.indices) { byte in
            remaining -= byte.startsScalar ? 1 : 0
            return remaining >= 0
        }
    }

    /// The hash of the word without a plural's s.
    func singular(_ word: Word) -> UInt64 {
        word.kind == .plain && text.has(suffix: "s", in: word.range)
            ? Self.hash(text, word.range.dropLast()) : word.hash
    }

    @inline(__always) static func hash(_ bytes: some Sequence<UInt8>) -> UInt64 {
        bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1.lowercasedLetter)) &* 0x100_0000_01B3 }
    }

    static func hash(_ text: [UInt8], _ range: Range<Int>) -> UInt64 { hash(range.lazy.map { text[$0] }) }

    /// The words of a phrase, as `has(_:at:)` takes them.
    static func phrase(_ text: ArraySlice<UInt8>) -> [UInt64] { text.split(separator: .space).map(hash) }

    func has(_ phrase: [UInt64], at index: Int) -> Bool { words[index...].lazy.map(\.hash).starts(with: phrase) }

    func hasComma(from start: Int, to end: Int) -> Bool { text.has(",", in: start..<max(start, end)) }

    static func hashes(_ list: String) -> HashedTable<Void> {
        var table = HashedTable<Void>()
        for word in Array(list.utf8).split(whereSeparator: \.isBlank) { table[hash(word), default: ()] = () }
        return table
    }

    private mutating func appendWord(at start: Int, isInformalKeyword: Bool) -> Int {
        var end = start
        repeat {
            end = text.skip(in: end + 1..<text.count) { $0.isLetterOrDigit || $0 >= 0x80 && $0 != 0xE2 && $0 != 0xC2 }
        } while continuesWord(at: end)
        let range = start..<end
        var word = Word(hash: Self.hash(text, range), kind: .plain, range: range)
        let isCapitals =
            range.count > 1 && !text[start + 1].isLowercaseLetter
            && !text[range].contains { $0.isLowercaseLetter || $0 >= 0x80 }
        word.isQuoted = text[orZero: start - 1] == "\"" && text[orZero: end] == "\""
        if isCapitals && Self.keywords.contains(word.hash) && !word.isQuoted || isInformalKeyword {
            // The keyword is judged as strength, so all count as one word here, their NOT included.
            if text.has(caselessPrefix: "not", in: range), range.count == 3 {
                end = text.skip(in: min(end + 1, text.count)..<text.count) { $0.isLetter }
            }
            if let last = words.last, text[start] == "R", last.range.count == 3,
                text.has(caselessPrefix: "not", in: last.range)
            {
                words.removeLast()
            }
            if takesNot(keyword: range) { end += 4 }
            (word.hash, word.kind) = (Self.keywordHash, .keyword)
        } else if isCapitals || text[range].contains(where: { $0.isDigit || $0 == "_" }) {
            word.kind = .literal
        }
        words.append(word)
        return end
    }

    private func takesNot(keyword: Range<Int>) -> Bool {
        let rest = keyword.upperBound..<text.count
        guard text[keyword.lowerBound].isOne(of: "MSms"), text.has(caselessPrefix: " not", in: rest),
            !text[orZero: rest.lowerBound + 4].isLetter
        else { return false }
        return text[rest.lowerBound + 1] == "N" || keyword.count > 3 && !text.has(prefix: " not only", in: rest)
    }

    /// "2.5", "1,200", "redirect_uri" and "doesn't" are one word each.
    private func continuesWord(at index: Int) -> Bool {
        let (mark, next) = (text[orZero: index], text[orZero: index + 1])
        return mark.isOne(of: "._'") && next.isLetterOrDigit || mark == "," && next.isDigit && text[index - 1].isDigit
    }

    private func isSignificant(_ mark: Range<Int>) -> Bool {
        let (before, after) = (text[orZero: mark.lowerBound - 1], text[orZero: mark.upperBound])
        // Any mark in quotes of its own is a value.
        if before.isOne(of: "\"'") && after == before && !text[orZero: mark.lowerBound - 2].isLetterOrDigit {
            return true
        }
        switch text[mark.lowerBound] {
        case "-":
            return after.isDigit && !before.isLetter && before != "-"
                || before == " " && after == " "
                    && (text[orZero: mark.upperBound + 1].isDigit
                        || !text[orZero: mark.upperBound + 2].isLetter && text[orZero: mark.upperBound + 1] != "a"
                        || text[orZero: mark.lowerBound - 2].isDigit)
        case "(": return before.isOne(of: "^*/") || follows(conjunction: mark.lowerBound)
        case ":": return after == ":" || before == ":"
        case ")", "]": return before.isDigit && closesInterval(at: mark.lowerBound)
        case "*": return before.isLetterOrDigit == after.isLetterOrDigit || before.isDigit || after.isDigit
        case ".": return after.isDigit
        case 0xE2:
            return
                !(text.has(prefix: "—", in: mark) || text.has(prefix: "–", in: mark) && !after.isDigit
                || text.has(prefix: "•", in: mark))
        default: return !text[mark.lowerBound].isOne(of: ",;:\"'`_[]") && !text[mark.lowerBound].isBlank
        }
    }

    /// "[1, 5]" includes what "[1, 5)" leaves out.
    private func closesInterval(at end: Int) -> Bool {
        let start = text.skipBack(in: (0..<end).suffix(30)) { $0.isDigit || $0.isOne(of: ",. -^") }
        return text[orZero: start - 1] == "[" && text.has(",", in: start..<end)
    }

    /// In "A and (B or C)" the parenthesis carries the meaning.
    private func follows(conjunction end: Int) -> Bool {
        let inside = end..<text.skip(in: (end..<text.count).prefix(200)) { $0 != ")" }
        return (text.has(suffix: " and ", in: 0..<end) || text.has(suffix: " or ", in: 0..<end))
            && (text.has(" or ", in: inside) || text.has(" and ", in: inside))
    }

    /// "[RFC2119]", "RFC 2119", "Section 4.2" or "Sections 4 and 5".
    private func endOfCitation(at start: Int) -> Int? {
        let rest = start..<text.count
        switch text[start] {
        case "[":
            let end = text.skip(in: rest.dropFirst().prefix(80)) { $0.isLetterOrDigit || $0.isOne(of: "-._+/") }
            // "[a-z]" and "[1-9]" are ranges.
            let isRange =
                text[orZero: start + 2] == "-" && !text.has(prefix: "[I-D", in: rest) && end - start <= 13
                && (end - start - 1) % 3 == 0
                || text[orZero: start + 1].isDigit && text.has("-", in: start..<end)
                    && !text[start..<end].contains(where: \.isLetter)
            return !isRange && end > start + 1 && text[orZero: end] == "]" && !text[orZero: start - 1].isLetterOrDigit
                && !text.has(prefix: "[0", in: rest) ? end + 1 : nil
        case "(" where text.has(prefix: "(#", in: rest):
            let end = text.skip(in: rest.dropFirst(2)) { $0.isLetterOrDigit || $0.isOne(of: "-_") }
            return text[orZero: start + 2].isLetter && text[orZero: end] == ")" ? end + 1 : nil
        case "R" where text.has(prefix: "RFC", in: rest):
            let digits = start + (text[orZero: start + 3] == " " ? 4 : 3)
            return text[orZero: digits].isDigit ? text.skip(in: digits..<text.count) { $0.isDigit } : nil
        case "S", "s", "A", "F", "T":
            let nameEnd = text.skip(in: rest) { $0.isLetter }
            guard nameEnd - start >= 5, Self.places.contains(Self.hash(text, start..<nameEnd)),
                var end = endOfNumber(at: nameEnd + 1)
            else { return nil }
            while text[nameEnd - 1] == "s",
                let next = [", and ", " and ", ", ", " or "].lazy.compactMap({ (joint: StaticString) in
                    text.has(prefix: joint, in: end..<text.count) ? endOfNumber(at: end + joint.utf8CodeUnitCount) : nil
                }).first
            {
                end = next
            }
            return text.has(prefix: " of [", in: end..<text.count) || text.has(prefix: " of RFC", in: end..<text.count)
                || text.has(prefix: " in [", in: end..<text.count) ? end + 3 : end
        default: return nil
        }
    }

    private func endOfNumber(at start: Int) -> Int? {
        guard text[orZero: start].isDigit || text[orZero: start].isUppercaseLetter && !text[orZero: start + 1].isLetter
        else { return nil }
        let end = text.skip(in: start + 1..<text.count) { $0.isDigit || $0 == "." }
        return text[end - 1] == "." ? end - 1 : end
    }

    private static let keywords: HashedTable<Void> = hashes("must shall should may required recommended optional")
    private static let places: HashedTable<Void> = hashes(
        "section sections appendix appendices appendixes figure figures table tables")
}

extension Requirement {
    var sentenceWording: Wording { Wording(sentence, informalKeyword: isInformal ? keywordOffset : nil) }

    var clauseWording: Wording { isInformal ? sentenceWording : Wording(clause) }
}
