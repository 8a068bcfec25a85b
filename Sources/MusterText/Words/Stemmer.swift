/// English endings.
@usableFromInline
package enum Stemmer {
    /// Enough of a word to match "rejected" with "reject", and "validation" with "validates".
    package static func stem(_ text: [UInt8], _ word: Range<Int>) -> Word {
        Word(text, word.dropLast(lengthOfEnding(text, word)).prefix(longestStem))
    }

    /// Of "ing", "ies", "ied", "es", "ed", "ly", "s", "e" and "y", the longest that leaves two letters.
    private static func lengthOfEnding(_ text: [UInt8], _ word: Range<Int>) -> Int {
        guard word.count >= 3 else { return 0 }
        let (third, second) = (text[word.upperBound - 3], text[word.upperBound - 2])
        let (fitsThree, fitsTwo) = (word.count >= 5, word.count >= 4)
        switch text[word.upperBound - 1] {
        case "g": return fitsThree && third == "i" && second == "n" ? 3 : 0
        case "s" where second == "e" && fitsTwo, "d" where second == "e" && fitsTwo:
            return fitsThree && third == "i" ? 3 : 2
        case "y" where second == "l" && fitsTwo: return 2
        case "s", "e", "y": return 1
        default: return 0
        }
    }

    /// "proxies" gives "proxy" and "middleboxes" "middlebox", while "status" and "address" stay as they are.
    @inlinable package static func singular(_ noun: some BidirectionalCollection<UInt8>) -> [UInt8] {
        singular(of: Array(noun))
    }

    @usableFromInline static func singular(of bytes: [UInt8]) -> [UInt8] {
        func ends(in ending: StaticString) -> Bool { bytes.has(suffix: ending, in: bytes.indices) }
        guard bytes.count > 2, ends(in: "s"), !ends(in: "ss"), !ends(in: "us"), !ends(in: "is") else { return bytes }
        if bytes.count > 4, ends(in: "ies"), !ends(in: "okies") { return bytes.dropLast(3) + "y".utf8 }
        let isOfCapitals = ends(in: "Ses") && bytes[orZero: bytes.count - 4].isUppercaseLetter
        let takesES =
            isOfCapitals || ends(in: "xes") || ends(in: "sses") || ends(in: "shes")
            || ends(in: "ches") && !ends(in: "aches")
        return Array(bytes[..<(bytes.count - (takesES ? 2 : 1))])
    }

    /// "proxy" gives "proxies", "relay" "relays" and "switch" "switches".
    @inlinable package static func plural(_ noun: some BidirectionalCollection<UInt8>) -> [UInt8] {
        plural(of: Array(noun))
    }

    @usableFromInline static func plural(of bytes: [UInt8]) -> [UInt8] {
        let (last, previous) = (bytes[orZero: bytes.count - 1], bytes[orZero: bytes.count - 2])
        if last == "y", !previous.isOne(of: "aeou") { return bytes.dropLast() + "ies".utf8 }
        let hisses = last.isOne(of: "sx") || last == "h" && previous.isOne(of: "cs")
        return bytes + (hisses ? "es" : "s").utf8
    }

    /// Cutting here does the work of a list of endings such as "ation" and "ment".
    private static let longestStem: Int = 7
}
