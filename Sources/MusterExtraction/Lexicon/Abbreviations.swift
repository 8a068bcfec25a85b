import MusterModel

/// An abbreviation, and the name that it is short for.
struct Abbreviation {
    let letters: Word
    let spelling: [UInt8]
    let expansion: [UInt8]

    /// Each "Key Distribution Server (KDS)" of a text. The first and the last letter have to be those of words.
    static func defined(in text: [UInt8]) -> [Abbreviation] {
        var found: [Abbreviation] = []
        var position = 0
        while let open = text.find("(", in: position..<text.count) {
            position = text.skip(in: open + 1..<text.count) { $0.isUppercaseLetter }
            let letters = open + 1..<position
            let isClosed = text[orZero: position] == ")" || text.has(prefix: "s)", in: position..<text.count)
            guard (2...6).contains(letters.count), isClosed,
                let expansion = expansion(of: letters, endingAt: open, in: text)
            else { continue }
            found.append(
                Abbreviation(
                    letters: Word(text, letters), spelling: Array(text[letters]), expansion: Array(text[expansion])))
        }
        return found
    }

    private static func expansion(of letters: Range<Int>, endingAt open: Int, in text: [UInt8]) -> Range<Int>? {
        let before = text.trimmed((0..<open).suffix(100))
        var start = text.skipBack(in: before) { $0.isLetter }
        guard start < before.upperBound, text[start].lowercasedLetter == text[letters.upperBound - 1].lowercasedLetter
        else { return nil }
        var expansion = start..<before.upperBound
        // One word more than there are letters leaves room for an "of".
        for count in 2...letters.count + 1 where start > before.lowerBound && text[start - 1].isOne(of: " -") {
            start = text.skipBack(in: before.lowerBound..<start - 1) { $0.isLetterOrDigit }
            guard text[start].lowercasedLetter == text[letters.lowerBound].lowercasedLetter else { continue }
            if count <= letters.count || !text[expansion].contains(.space) { expansion = start..<before.upperBound }
        }
        return expansion
    }

    /// Those that the documents of one field use without defining them. The sign shows the field: to a routing
    /// protocol, an AS is no server.
    static func customary(in text: [UInt8]) -> [Abbreviation] {
        // Two abbreviations can have one sign, and a search reads the whole text.
        var searched = HashedTable<Bool>()
        func has(_ sign: StaticString) -> Bool {
            let key = sign.withUTF8Buffer(Word.init(keepingCaseOf:)).hash
            let isFound = searched[key] ?? text.has(sign, in: text.indices)
            searched[key, default: isFound] = isFound
            return isFound
        }
        return RoleNouns.customaryAbbreviations.filter { $0.signs.contains(where: has) }
            .map {
                Abbreviation(
                    letters: Word($0.letters.utf8), spelling: Array($0.letters.utf8), expansion: Array($0.name.utf8))
            }
    }
}
