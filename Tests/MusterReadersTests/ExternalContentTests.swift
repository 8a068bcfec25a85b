import Foundation
import MusterModel
import MusterTestSupport
import Testing

struct ExternalContentTests {
    /// `FILE` stands for a real file, whose text would show as a requirement or as an error if it were opened.
    @Test(arguments: [
        (Fixture.xml("<t>&part;</t>BODY", prolog: "<!DOCTYPE rfc [<!ENTITY part SYSTEM 'FILE'>]>"), true),
        (Fixture.xml("<t>&a;</t>BODY", prolog: "<!DOCTYPE rfc [<!ENTITY b SYSTEM 'FILE'><!ENTITY a '&b;'>]>"), true),
        (Fixture.xml("<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' parse='text' href='FILE'/>BODY"), true),
        (Fixture.xml("<?rfc include='FILE'?>BODY"), true),
        (Fixture.kramdown("{::include FILE}\n\nBODY"), true),
        (Fixture.xml("BODY", prolog: "<!DOCTYPE rfc SYSTEM 'FILE'>"), false),
        (Fixture.xml("BODY", prolog: "<!DOCTYPE rfc [<!ENTITY % part SYSTEM 'FILE'>%part;]>"), false),
        (Fixture.xml("<artwork src='FILE'/>BODY"), false),
    ])
    func aFileThatTheDocumentNamesIsNotOpened(input: String, couldHoldText: Bool) throws {
        let file = FileManager.default.temporaryDirectory.appending(path: "muster-test-\(UUID().uuidString)")
        try Data("A stowaway SHOULD hide. ".utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let found = try extract(input.replacing("FILE", with: file.path).replacing("BODY", with: "A lid MUST close."))
        #expect(found.markedSentences == ["A lid «MUST» close."])
        #expect(found.exclusions.isEmpty)
        if couldHoldText { #expect(found.warnings.map { $0.message.contains("is not read") } == [true]) }
    }

    @Test func aBibliographyEntryDrawsNoWarning() throws {
        let input = """
            <!DOCTYPE rfc [<!ENTITY pots SYSTEM "pots.xml">]>
            <rfc><middle><t>A lid MUST close.</t></middle>
            <back><references>&pots;<?rfc include="reference.RFC.2119"?></references></back></rfc>
            """
        #expect(try extract(input).warnings.isEmpty)
    }

    @Test func anUndeclaredEntityDrawsAWarningAtItsLine() throws {
        let found = try extract(Fixture.xml("\n<t>A lid MUST fit &spout;.</t>"))
        #expect(found.markedSentences == ["A lid «MUST» fit &spout;."])
        #expect(found.warnings.map(\.line) == [2])
    }
}
