import MusterModel

/// A slug in the making: ASCII letters and digits in lower case, with a hyphen for each run of anything else.
struct SlugText {
    /// Only the first `count` are the slug's, so that a cut is free, and a word needs one check for room.
    private var bytes: [UInt8] = []
    private(set) var count: Int = 0
    /// Much of the latest condition was left out.
    var hasCutCondition: Bool = false

    var isEmpty: Bool { count == 0 }
    var isOneWord: Bool { bytes.find("-", in: 0..<count) == nil }
    var wordCount: Int { isEmpty ? 0 : 1 + bytes[..<count].count { $0 == "-" } }
    var hasLetter: Bool { bytes[..<count].contains(where: \.isLetter) }
    var endsInOnly: Bool { ends(in: "only") }

    func ends(in words: StaticString) -> Bool { bytes.has(suffix: words, in: 0..<count) }

    /// A name that has no letter, or opens with a digit, is no identifier in most languages.
    var slug: Slug {
        guard !isEmpty else { return Slug("requirement") }
        let text = bytes.string(0..<count)
        if bytes[0].isLetter { return Slug(text) }
        return Slug(hasLetter ? "the-" + text : "the-\(text)-requirement")
    }

    mutating func cut(to length: Int) { count = length }

    mutating func start(from slug: Slug) {
        count = 0
        var text = slug.text
        text.withUTF8 { add(spelled: $0) }
    }

    mutating func add(_ word: StaticString) { word.withUTF8Buffer { add(spelled: $0) } }

    /// Says that the rule has a limit for which there is no room.
    mutating func addSignOfLimit() {
        if !ends(in: "in-some-cases") { add("in-some-cases") }
    }

    mutating func add(_ text: [UInt8], _ range: Range<Int>) {
        let range = text.has(suffix: "'s", in: range) ? range.dropLast(2) : range
        makeRoom(for: range.count + 1)
        var end = count
        bytes.withUnsafeMutableBufferPointer { bytes in
            var needsHyphen = end > 0
            var rest = range
            // Most words are small letters alone.
            if !rest.isEmpty, text[rest.lowerBound].isLowercaseLetter {
                if needsHyphen { (bytes[end], end, needsHyphen) = (Self.hyphen, end &+ 1, false) }
                let stop = text.skip(in: rest) { byte in
                    guard byte.isLowercaseLetter else { return false }
                    (bytes[end], end) = (byte, end &+ 1)
                    return true
                }
                rest = stop..<rest.upperBound
            }
            for index in rest {
                let byte = text[index] == Self.latin1Lead ? Self.unaccented(text[orZero: index + 1]) : text[index]
                if byte.isLetterOrDigit {
                    if needsHyphen {
                        bytes[end] = Self.hyphen
                        end &+= 1
                        needsHyphen = false
                    }
                    bytes[end] = byte.lowercasedLetter
                    end &+= 1
                } else if Unicode.ASCII.isASCII(byte), byte != "'" {
                    needsHyphen = end > 0
                }
            }
        }
        count = end
    }

    private mutating func add(spelled words: UnsafeBufferPointer<UInt8>) {
        makeRoom(for: words.count + 1)
        let start = isEmpty ? 0 : count + 1
        bytes.withUnsafeMutableBufferPointer { bytes in
            if start > 0 { bytes[start - 1] = Self.hyphen }
            for index in words.indices { bytes[start &+ index] = words[index] }
        }
        count = start + words.count
    }

    @inline(__always) private mutating func makeRoom(for length: Int) {
        if count + length > bytes.count { bytes += repeatElement(0, count: length + 128) }
    }

    /// - Parameter length: What the slug's length was where the word belongs.
    mutating func insert(_ word: StaticString, at length: Int) {
        guard length < count else { return }
        let place = length == 0 ? 0 : length + 1
        bytes.insert(Self.hyphen, at: place)
        word.withUTF8Buffer { bytes.insert(contentsOf: $0, at: place) }
        count += word.utf8CodeUnitCount + 1
    }

    /// - Parameter added: From what the slug's length was before some words to what it was after them.
    mutating func remove(_ added: Range<Int>) {
        // At the start, the hyphen to go is the one after them.
        let words = added.lowerBound == 0 && !added.isEmpty ? 0..<min(added.upperBound + 1, count) : added
        bytes.removeSubrange(words)
        count -= words.count
    }

    /// - Parameter added: As for `remove`, of words that are not the slug's first.
    mutating func moveToEnd(_ added: Range<Int>) {
        let words = Array(bytes[added])
        bytes.removeSubrange(added)
        bytes.insert(contentsOf: words, at: count - words.count)
    }

    /// Two rules can add the same short phrase, as in `be-zero-in-reply-in-reply`.
    mutating func dropRepeatedEnding() {
        var start = count
        for _ in 0..<Self.mostRepeatedWords {
            start = bytes.skipBack(in: 0..<start) { $0 != "-" } - 1
            guard 2 * start > count else { return }
            let ending = start..<count
            if bytes[start - 1] == bytes[count - 1], bytes[ending] == bytes[start - ending.count..<start],
                Self.links.contains(where: { bytes.has(prefix: $0, in: ending) })
            {
                return cut(to: start)
            }
        }
    }

    private static var mostRepeatedWords: Int { 3 }
    private static let links: [StaticString] = ["-if-", "-in-", "-for-", "-when-"]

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
