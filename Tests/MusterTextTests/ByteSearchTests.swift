import MusterText
import Testing

struct ByteSearchTests {
    /// Lengths on either side of one and of two vectors.
    @Test(arguments: [0, 1, 15, 16, 17, 18, 31, 32, 33, 34])
    func findsAByteAtEveryPlaceAndOnlyInsideTheRange(length: Int) {
        for place in 0..<length {
            var bytes = [UInt8](repeating: 0x61, count: length)
            bytes[place] = 0x78
            for range in [0..<length, 0..<place, place..<place, place..<place + 1, place + 1..<length] {
                let expected = range.contains(place) ? place : nil
                #expect(bytes.find("x", in: range) == expected)
                #expect(bytes.firstIndex(in: range) { here, _ in here .== 0x78 } == expected)
                #expect(bytes.skip(in: range) { $0 != 0x78 } == expected ?? range.upperBound)
                #expect(bytes.skipBack(in: range) { $0 != 0x78 } == expected.map { $0 + 1 } ?? range.lowerBound)
            }
            let before = bytes.firstIndex(in: bytes.indices) { here, next in here .== 0x61 .& next .== 0x78 }
            #expect(before == (place > 0 ? place - 1 : nil))
        }
        let letters = [UInt8](repeating: 0x61, count: length)
        #expect(letters.firstIndex(in: letters.indices) { here, _ in here .== 0x20 } == nil)
        #expect(letters.firstIndex(in: letters.indices) { _, next in next .== 0x20 } == letters.indices.last)
    }

    /// The search for rare bytes takes 64 at a time, and a pair may lie across two such steps.
    @Test(arguments: [2, 64, 65, 66, 129, 200])
    func findsARarePairAtEveryPlace(length: Int) {
        for place in 0..<length - 1 {
            var bytes = [UInt8](repeating: 0x61, count: length)
            (bytes[place], bytes[place + 1]) = (0x78, 0x79)
            for range in [0..<length, 0..<place, place..<length, place + 1..<length] {
                let found = bytes.firstRareIndex(in: range) { here, next in here .== 0x78 .& next .== 0x79 }
                #expect(found == (range.contains(place) ? place : nil))
            }
        }
    }

    @Test func textMustLieWhollyInsideTheRange() {
        let bytes = Array("MMUST MUST".utf8)
        #expect(bytes.find(text: "MUST", in: 0..<10) == 1)
        #expect(bytes.find(text: "MUST", in: 2..<10) == 6)
        #expect(bytes.find(text: "MUST", in: 2..<9) == nil)
        #expect(!bytes.has("M", in: 10..<10))
        #expect(bytes.has(prefix: "MUST", in: 6..<10) && !bytes.has(prefix: "MUST", in: 6..<9))
        #expect(bytes.has(suffix: "MUST", in: 0..<5) && !bytes.has(suffix: "MUST", in: 2..<5))
        #expect(bytes.has(caselessPrefix: "must", in: 1..<5) && !bytes.has(caselessPrefix: "must", in: 1..<4))
        #expect(bytes.equals("MUST", in: 1..<5) && !bytes.equals("MUST", in: 1..<6))
        #expect([-1, 0, 9, 10, .min, .max].map { bytes[orZero: $0] } == [0, 0x4D, 0x54, 0, 0, 0])
    }

    @Test(arguments: [("", "", 0), (" \t\n", "", 0), ("a", "a", 1), ("  a \t\r\n é  b ", "a é b", 3)])
    func collapsesBlanks(text: String, collapsed: String, words: Int) {
        let bytes = Array(text.utf8)
        #expect(bytes.collapsedString(bytes.indices) == collapsed)
        #expect(bytes.trimmed(bytes.indices).isEmpty == collapsed.isEmpty)
        #expect(bytes.wordCount(in: bytes.indices) == words)
    }

    @Test(arguments: [("", [String]()), ("\n", [""]), ("a", ["a"]), ("a\n", ["a"]), ("a\n\nb", ["a", "", "b"])])
    func splitsLines(text: String, lines: [String]) {
        let bytes = Array(text.utf8)
        #expect(bytes.lineRanges().map(bytes.string) == lines)
    }

    @Test func plainWordsDropCaseAndPunctuation() {
        #expect("Authors' Café-List (v2)".plainWords == ["authors", "café", "list", "v2"])
    }
}
