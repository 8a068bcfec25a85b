import MusterModel

/// A slug in the making: ASCII letters and digits in lower case, with a hyphen for each run of anything else.
struct SlugText {
    private(set) var bytes: [UInt8] = []

    var count: Int { bytes.count }
    var isEmpty: Bool { bytes.isEmpty }
    var isOneWord: Bool { bytes.find("-", in: bytes.indices) == nil }

    /// A name that has no letter, or opens with a digit, is no identifier in most languages.
    var slug: Slug {
        let text = bytes.string(bytes.indices)
        if bytes[orZero: 0].isLetter { return Slug(text) }
        if bytes.contains(where: \.isLetter) { return Slug("the-" + text) }
        return Slug(isEmpty ? "requirement" : "the-\(text)-requirement")
    }

    mutating func cut(to length: Int) { bytes.removeLast(bytes.count - length) }

    mutating func start(from slug: Slug) {
        cut(to: 0)
        bytes += slug.text.utf8
    }

    mutating func add(_ word: StaticString) {
        if !isEmpty { bytes.append(Self.hyphen) }
        word.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }

    mutating func add(_ text: [UInt8], _ range: Range<Int>) {
        var needsHyphen = !isEmpty
        let isPlain = text.skip(in: range) { $0.isLowercaseLetter } == range.upperBound
        // Most words can be copied as they are.
        if isPlain, !range.isEmpty {
            if needsHyphen { bytes.append(Self.hyphen) }
            return bytes.append(text, range)
        }
        for index in text.has(suffix: "'s", in: range) ? range.dropLast(2) : range {
            let byte = text[index] == Self.latin1Lead ? Self.unaccented(text[orZero: index + 1]) : text[index]
            if byte.isLetterOrDigit {
                if needsHyphen { bytes.append(Self.hyphen) }
                needsHyphen = false
                bytes.append(byte.lowercasedLetter)
            } else if Unicode.ASCII.isASCII(byte), byte != "'" {
                needsHyphen = !isEmpty
            }
        }
    }

    /// "Proxies" gives "proxy".
    mutating func addSingular(_ text: [UInt8], _ noun: Range<Int>) {
        guard text.has(suffix: "s", in: noun) else { return add(text, noun) }
        // Most plurals only add an "s", and need no copy.
        if noun.count > 2, !text[noun.upperBound - 2].isOne(of: "esui") { return add(text, noun.dropLast()) }
        let singular = Stemmer.singular(text[noun])
        add(singular, singular.indices)
    }

    /// Whether the slug has the word already, in the singular or the plural.
    mutating func has(_ text: [UInt8], _ word: Range<Int>) -> Bool {
        let length = count
        add(text, word)
        defer { cut(to: length) }
        guard count > length else { return true }
        guard length > 0 else { return false }
        let stem = length + 1..<(count - length > 4 && bytes[count - 1] == "s" ? count - 1 : count)
        var start = 0
        while start + stem.count <= length {
            let isSame = bytes[start] == bytes[stem.lowerBound] && bytes[start..<start + stem.count] == bytes[stem]
            if isSame, bytes[start + stem.count].isOne(of: "-s") { return true }
            start = bytes.skip(in: start..<length) { $0 != "-" } + 1
        }
        return false
    }

    private static var hyphen: UInt8 { UInt8(ascii: "-") }
    /// The first byte of the letters of Latin-1 in UTF-8.
    private static var latin1Lead: UInt8 { 0xC3 }

    /// The second byte runs through the 32 capitals, and then through the small letters in the same order.
    private static func unaccented(_ second: UInt8) -> UInt8 {
        let letters: StaticString = "aaaaaaaceeeeiiiidnooooo ouuuuyts"
        return letters.withUTF8Buffer { $0[Int(second) % $0.count] }
    }
}
