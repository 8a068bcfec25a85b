/// A reference in running text: "[RFC2119]", "RFC 2119", "Section 4.2", "Sections 4 and 5", "§7" or "Figure 2".
package struct Citation: Hashable, Sendable {
    package enum Kind: Sendable {
        case document, section, figure, table
        /// mmark's "(#name)", which no tool has turned into a number.
        case anchor
    }

    package var kind: Kind
    package var range: Range<Int>
    /// The numbers of the sections, figures or tables, or the document's or the anchor's name.
    package var targets: [Range<Int>]
    /// The places are another document's, as in "Section 4 of [RFC6749]" and "RFC 6749, Section 4".
    package var isInOtherDocument: Bool = false

    /// A quick test that most words fail, for callers that try every word.
    @inlinable @inline(__always) package static func mayStart(with byte: UInt8) -> Bool {
        switch byte {
        case "[", "(", "R", "S", "s", "A", "F", "T", 0xC2: true
        default: false
        }
    }

    /// Every citation in `text`.
    package static func all(in text: [UInt8]) -> [Citation] {
        var citations: [Citation] = []
        var position = 0
        while true {
            position = text.skip(in: position..<text.count) { !mayStart(with: $0) }
            guard position < text.count else { return citations }
            let isInsideWord = text[position].isLetter && text[orZero: position - 1].isLetterOrDigit
            let citation = isInsideWord ? nil : starting(at: position, in: text)
            if let citation { citations.append(citation) }
            position = citation?.range.upperBound ?? position + 1
        }
    }

    package static func starting(at start: Int, in text: [UInt8]) -> Citation? {
        switch text[start] {
        case "[": bracketedDocument(at: start, in: text)
        case "(": anchor(at: start, in: text)
        case "R": numberedRFC(at: start, in: text)
        case "S", "s", "A", "F", "T", 0xC2: places(at: start, in: text)
        default: nil
        }
    }

    private static func bracketedDocument(at start: Int, in text: [UInt8]) -> Citation? {
        let inside = (start + 1..<text.count).prefix(80)
        let name = start + 1..<text.skip(in: inside) { $0.isLetterOrDigit || $0.isOne(of: "-._+/") }
        guard !name.isEmpty, text[orZero: name.upperBound] == "]" else { return nil }
        let isSubscript = text[orZero: start - 1].isLetterOrDigit || text[name.lowerBound] == "0"
        guard !isSubscript, !isRangeOfValues(name, in: text) else { return nil }
        return Citation(kind: .document, range: start..<name.upperBound + 1, targets: [name])
    }

    /// "[a-z]", "[a-zA-Z]" and "[10-20]", but not "[I-D.example]".
    private static func isRangeOfValues(_ name: Range<Int>, in text: [UInt8]) -> Bool {
        let isOfCharacters = text[orZero: name.lowerBound + 1] == "-" && name.count <= 12 && name.count % 3 == 0
        let isOfNumbers = text[name.lowerBound].isDigit && !text[name].contains(where: \.isLetter)
        return isOfCharacters && !text.has(prefix: "I-D", in: name) || isOfNumbers && text.has("-", in: name)
    }

    private static func anchor(at start: Int, in text: [UInt8]) -> Citation? {
        guard text[orZero: start + 1] == "#", text[orZero: start + 2].isLetter else { return nil }
        let end = text.skip(in: start + 2..<text.count) { $0.isLetterOrDigit || $0.isOne(of: "-_") }
        return text[orZero: end] == ")"
            ? Citation(kind: .anchor, range: start..<end + 1, targets: [start + 2..<end]) : nil
    }

    private static func numberedRFC(at start: Int, in text: [UInt8]) -> Citation? {
        guard text.has(prefix: "RFC", in: start..<text.count) else { return nil }
        let digits = start + (text[orZero: start + 3] == " " ? 4 : 3)
        guard text[orZero: digits].isDigit else { return nil }
        let name = start..<text.skip(in: digits..<text.count) { $0.isDigit }
        return Citation(kind: .document, range: name, targets: [name])
    }

    private static func places(at start: Int, in text: [UInt8]) -> Citation? {
        guard let (kind, labelEnd) = label(at: start, in: text),
            var last = number(at: text[orZero: labelEnd] == " " ? labelEnd + 1 : labelEnd, in: text)
        else { return nil }
        var numbers = [last]
        while text[labelEnd - 1] == "s", let next = number(listedAfter: last, in: text) {
            numbers.append(next)
            last = next
        }
        let rest = last.upperBound..<text.count
        let documentFollows = [" of [", " of RFC", " in ["].contains { text.has(prefix: $0, in: rest) }
        // The "of" belongs to the citation, so that "Section 4 of [X]" and "[X], Section 4" leave the same words.
        return Citation(
            kind: kind, range: start..<last.upperBound + (documentFollows ? 3 : 0), targets: numbers,
            isInOtherDocument: documentFollows || followsDocument(start, in: text))
    }

    private static func label(at start: Int, in text: [UInt8]) -> (kind: Kind, end: Int)? {
        if text.has(prefix: "§", in: start..<text.count) { return (.section, start + 2) }
        let end = text.skip(in: start..<text.count) { $0.isLetter }
        guard end - start >= 5, text[orZero: end] == " " else { return nil }
        switch Word(text, start..<end) {
        case "section", "sections", "appendix", "appendices", "appendixes": return (.section, end)
        case "figure", "figures": return (.figure, end)
        case "table", "tables": return (.table, end)
        default: return nil
        }
    }

    private static func number(at start: Int, in text: [UInt8]) -> Range<Int>? {
        let isAppendixLetter = text[orZero: start].isUppercaseLetter && !text[orZero: start + 1].isLetter
        guard text[orZero: start].isDigit || isAppendixLetter else { return nil }
        let end = text.skip(in: start + 1..<text.count) { $0.isDigit || $0 == "." }
        return start..<(text[end - 1] == "." ? end - 1 : end)
    }

    private static func number(listedAfter previous: Range<Int>, in text: [UInt8]) -> Range<Int>? {
        for joint: StaticString in [", and ", " and ", ", ", " or "]
        where text.has(prefix: joint, in: previous.upperBound..<text.count) {
            if let next = number(at: previous.upperBound + joint.utf8CodeUnitCount, in: text) { return next }
        }
        return nil
    }

    /// "[RFC6749], Section 4" and "RFC 6749 Section 4".
    private static func followsDocument(_ start: Int, in text: [UInt8]) -> Bool {
        let end = text.skipBack(in: 0..<start) { $0.isOne(of: ", ") }
        if text[orZero: end - 1] == "]" { return text[end] == "," }
        return text.has(suffix: "RFC", in: 0..<text.skipBack(in: (0..<end).suffix(8)) { $0.isDigit || $0 == " " })
    }
}
