import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct RefusalTests {
    /// Each scalar of an argument is one byte of the input.
    @Test(arguments: [
        ("%PDF-1.7\n", "PDF; save"), ("\u{D0}\u{CF}\u{11}\u{E0}", "Word file; save"),
        ("PK\u{3}\u{4}word/document.xml", "Word file; save"), ("{\\rtf1 lid}", "Rich Text"),
        ("\u{1F}\u{8B}\u{8}", "archive"), ("<?xml version='1.0'?><book/>", "root is <book>, not <rfc>"),
        ("<project><lid/></project>", "root is <project>"), ("\u{7F}ELF\u{2}\u{1}\u{1}\0\0\0\0", "binary file"),
        ("", "empty"), (" \n\t\n", "empty"), ("\u{EF}\u{BB}\u{BF}", "empty"),
    ])
    func otherFormatsAreNamed(input: String, cause: String) {
        expectRefusal(of: input.unicodeScalars.map { UInt8($0.value) }, saying: cause)
    }

    @Test(arguments: ["<rfc>\n<t>\n</rfc>", "<rfc>\n<t>\na & b</t></rfc>", "<rfc>\n<t>\nA lid MUST"])
    func illFormedXMLIsRefusedAtItsLine(input: String) {
        #expect(expectRefusal(of: input.utf8, saying: "ill-formed XML")?.line == 3)
    }

    @Test func aFilePastTheSizeLimitIsRefused() {
        expectRefusal(of: [UInt8](repeating: 0x61, count: ReadingLimits.fileSize + 1), saying: "64 MiB")
    }

    @Test(arguments: [("\n", ReadingLimits.lines, "lines"), ("|", ReadingLimits.tableBars, "table bars")])
    func aFileOfTooManyPiecesIsRefused(piece: String, limit: Int, cause: String) {
        expectRefusal(of: ("Hot." + piece * (limit + 1)).utf8, saying: cause)
    }

    @Test(arguments: [("> ", ""), (">", ""), ("- ", ""), ("1. ", ""), ("<blockquote>", "</blockquote>")])
    func nestingIsLimited(opening: String, closing: String) throws {
        func nested(_ depth: Int) -> String {
            let body = opening * depth + "A lid MUST close." + closing * depth
            return closing.isEmpty ? Fixture.markdown(body) : Fixture.xml(body)
        }
        // XML's own frame takes three levels.
        let deepest = ReadingLimits.nesting - (closing.isEmpty ? 0 : 3)
        #expect(try extract(nested(deepest)).requirements.count == 1)
        for depth in [deepest + 1, 5_000] { expectRefusal(of: nested(depth).utf8, saying: "200 levels") }
    }

    @Test(arguments: ["<t>&e9;</t>", "<t anchor='&e9;'/>"])
    func entityExpansionIsLimited(use: String) {
        let levels = (1...9).map { "<!ENTITY e\($0) '\("&e\($0 - 1);" * 10)'>" }.joined()
        let prolog = "<!DOCTYPE rfc [<!ENTITY e0 '\("x" * 2_000)'>\(levels)]>"
        expectRefusal(of: Fixture.xml(use, prolog: prolog).utf8, saying: "entit")
    }

    @Test func anEntityThatHoldsItselfIsRefused() {
        let input = Fixture.xml("<t>&a;</t>", prolog: "<!DOCTYPE rfc [<!ENTITY a '&b;'><!ENTITY b '&a;'>]>")
        expectRefusal(of: input.utf8, saying: "entit")
    }

    @Test func bracketsAreLimitedInEachParagraph() throws {
        let most = "![" * ReadingLimits.bracketsInParagraph
        try expectMarked(Fixture.markdown("\(most)\n\n\(most)\n\nA lid «MUST» close."))
        #expect(expectRefusal(of: Fixture.markdown(most + "\n![").utf8, saying: "in one paragraph")?.line == 4)
    }

    @Test func listNestingIsLimitedInText() throws {
        func nested(_ depth: Int) -> String {
            Fixture.text((0..<depth).map { " " * (3 + $0) + "o  A lid MUST close.\n\n" }.joined())
        }
        #expect(try extract(nested(ReadingLimits.nesting)).requirements.count == ReadingLimits.nesting)
        #expect(expectRefusal(of: nested(ReadingLimits.nesting + 1).utf8, saying: "200 levels")?.line == 408)
    }
}
