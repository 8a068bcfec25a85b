import MusterModel
import MusterTestSupport
import Testing

struct XMLReferenceTests {
    @Test(arguments: [
        ("<ol type='a'><li/><li anchor='x'/></ol>", "b"), ("<ol start='5'><li anchor='x'/></ol>", "5"),
        ("<ol type='(%I)' start='4'><li anchor='x'/></ol>", "(IV)"),
        ("<ol group='g'><li/></ol><ol group='g'><li anchor='x'/></ol>", "2"),
        ("<list style='format R%d.'><t anchor='x'/></list>", "R1"),
    ])
    func aCounterIsTheItemsLabel(list: String, label: String) throws {
        let input = Fixture.xml("\(list)<t>See <xref target='x' format='counter'/></t>")
        #expect(try read(input).blockTexts == ["See \(label)"])
    }

    @Test(arguments: [
        ("<xref target='POTS' section='5'>Pots</xref>", "Section 5 of Pots [POTS]"),
        ("<xref target='POTS' section='5' sectionFormat='comma'>Pots</xref>", "Pots [POTS], Section 5"),
        ("<xref target='POTS' section='5.6' sectionFormat='bare'>5.6</xref>", "5.6"),
        ("<xref target='gone' format='counter' derivedContent='c'/>", "c"),
        ("<xref target='POTS' format='title'/>", "On Pots"),
        ("<contact initials='Z.' surname='Cook'/>", "Z. Cook"),
    ])
    func aReferenceReadsAsPublished(written: String, shown: String) throws {
        let references =
            "<references><reference anchor='POTS'><front><title>On Pots</title></front></reference></references>"
        #expect(
            try read("<rfc><middle><t>\(written)</t></middle><back>\(references)</back></rfc>").blockTexts == [shown])
    }

    @Test func onlyABibliographyEntryIsIncludedInSilence() throws {
        let input = Fixture.xml("<include href='x/reference.RFC.1.xml'/>\n<include href='preference.xml'/>")
        #expect(try read(input).warnings.map(\.line) == [2])
    }

    @Test func aKeywordInMarkupIsAccountedFor() throws {
        let prolog = "<!DOCTYPE rfc [<!ENTITY may 'MAY'>]>\n"
        let found = try extract(Fixture.xml("\n<t anchor='MAY'>\nA lid MUST fit.</t>\n<?note MAY?>", prolog: prolog))
        #expect(found.exclusions.map(\.reason) == [.markup, .markup, .markup])
        #expect(found.warnings.isEmpty)
    }
}
