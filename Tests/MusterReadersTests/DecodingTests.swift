import Foundation
import MusterModel
import MusterTestSupport
import Testing

struct DecodingTests {
    @Test(arguments: WideEncoding.all)
    func wideEncodingsKeepEveryCharacter(encoding: WideEncoding) throws {
        let found = try extract(encoding.encode(Fixture.markdown("The 🫖 in a café MUST whistle.")))
        #expect(found.markedSentences == ["The 🫖 in a café «MUST» whistle."])
    }

    /// Each scalar of an argument is one byte of the input.
    @Test(arguments: [
        ("A caf\u{E9} MUST open.", "A café «MUST» open."),
        ("A \u{93}lid\u{94} MUST cost \u{80}5.", "A \"lid\" «MUST» cost €5."),
        ("A lid M\u{8}MU\u{8}US\u{8}ST\u{8}T close.", "A lid «MUST» close."),
        ("A lid _\u{8}M_\u{8}A_\u{8}Y close.", "A lid «MAY» close."),
        ("A lid M\u{8}_A\u{8}_Y\u{8}_ close.", "A lid «MAY» close."),
        ("A lid MUST\n\0\0\0\0   close.", "A lid «MUST» close."),
        ("A lid MUST\u{A0}NOT\tclose.", "A lid «MUST NOT» close."),
        ("A lid MUST \u{1B}close.", "A lid «MUST» close."),
    ])
    func oldBytesAreRead(line: String, sentence: String) throws {
        let bytes = Fixture.text("   " + line).unicodeScalars.map { UInt8($0.value) }
        #expect(try extract(bytes).markedSentences == [sentence])
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func anyLineEndCountsOnce(lineEnd: String) throws {
        let found = try extract(["# Kettles", "", "A lid", "MUST close.", ""].joined(separator: lineEnd))
        #expect(found.markedSentences == ["A lid «MUST» close."])
        #expect(found.requirements.map(\.line) == [4])
    }

    @Test(
        arguments: [
            ("ISO-8859-1", [0xE9], "é"), ("windows-1252", [0x80], "€"), ("KOI8-R", [0xD6], "ж"),
            ("Shift_JIS", [0x92, 0x83], "茶"), ("US-ASCII", [0xC3, 0xA9], "é"),
        ] as [(String, [UInt8], String)])
    func xmlIsReadInItsDeclaredEncoding(name: String, bytes: [UInt8], character: String) throws {
        let input = Fixture.xml("<t>A lid MUST show @.</t>", prolog: "<?xml version='1.0' encoding='\(name)'?>")
        let found = try extract(input.utf8.flatMap { $0 == UInt8(ascii: "@") ? bytes : [$0] })
        #expect(found.markedSentences == ["A lid «MUST» show \(character)."])
    }
}
