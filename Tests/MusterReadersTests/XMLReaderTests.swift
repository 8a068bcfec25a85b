import MusterModel
import MusterTestSupport
import Testing

struct XMLReaderTests {
    @Test(arguments: [
        ("<t>A lid <bcp14>MUST NOT</bcp14> leak.</t>", "A lid «MUST NOT» leak."),
        ("<t>A lid <bcp14>MUST</bcp14>\n <bcp14>NOT</bcp14> leak.</t>", "A lid «MUST NOT» leak."),
        ("<t>A lid &MUST; close.</t>", "A lid «MUST» close."),
        ("<t>A lid MUST&nbsp;NOT be non&nbhy;stick.</t>", "A lid «MUST NOT» be non-stick."),
        ("<t>A lid MUST show &lt;hot&gt; &amp; &#233;.</t>", "A lid «MUST» show <hot> & é."),
        ("<t>A lid MUST <![CDATA[be < 5]]> cm.</t>", "A lid «MUST» be < 5 cm."),
        ("<t>A <em>lid</em> MUST say <tt>hot</tt><cref>It MAY not.</cref>.</t>", "A lid «MUST» say hot."),
        ("<t>A lid<iref item='lid'/> MUST<!-- MAY --> last 2<sup>8</sup> days.</t>", "A lid «MUST» last 2^8 days."),
        ("<t>A lid MUST fit <xref target='POTS' section='4'/>.</t>", "A lid «MUST» fit Section 4 of [POTS]."),
        ("<t>See <xref target='s'/>, which MUST hold.</t><section anchor='s'/>", "See Section 1.1, which «MUST» hold."),
        ("<t>A lid of any size MUST<vspace/>close.</t>", "A lid of any size «MUST» close."),
        ("<ul><li>Hot</li><li><t>A lid MUST close</t></li><li>Cold</li></ul>", "A lid «MUST» close"),
        ("<t><list><t>Hot</t><t>A lid MUST close</t></list></t>", "A lid «MUST» close"),
        ("<dl><dt>Lid</dt><dd>It MUST close.</dd></dl>", "It «MUST» close."),
        ("<aside><t>A lid MUST close.</t></aside>", "A lid «MUST» close."),
        ("<figure><preamble>A lid MUST close.</preamble><artwork>MAY</artwork></figure>", "A lid «MUST» close."),
    ])
    func markupBecomesPlainText(body: String, sentence: String) throws {
        let prolog = "<!DOCTYPE rfc SYSTEM 'absent.dtd' [<!ENTITY MUST '<bcp14>MUST</bcp14>'>]>"
        #expect(try extract(Fixture.xml(body, prolog: prolog)).markedSentences == [sentence])
    }

    @Test(arguments: [
        "<t>A café\nlid &amp; spout\n«MUST» close and\n«MAY» lock.</t>",
        "<t>A lid<!--\n\n--> «MUST» close.</t>",
        "<t\nanchor='a'\n>A lid «MUST» fit <xref\ntarget='a'/> and «MAY» lock.</t>",
        "<t>A&#10;lid&#10;«MUST» close.\nIt «MAY» lock.</t>",
    ])
    func linesAreThoseOfTheInput(body: String) throws {
        try expectMarked(Fixture.xml(body))
    }

    @Test func linesGoPastSixteenBits() throws {
        let found = try extract(Fixture.xml("\n" * 70_000 + "<t>A lid\nMUST close.</t>"))
        #expect(found.requirements.map(\.line) == [70_002])
    }

    @Test func sectionsGetTheirPublishedNumbers() throws {
        let found = try extract(
            """
            <rfc docName="draft-example-kettles-01"><front><title>Kettles</title>
            <abstract><t>Lids MAY vary.</t></abstract></front>
            <middle><section><name>Lids</name><section title="Hinges"><t>Hinges MUST turn.</t></section></section>
            <section numbered="false" title="Aside"><t>Cups MAY wait.</t></section>
            <section title="Spouts"/></middle>
            <back><references/><section title="Sizes"><section title="Small"><t>Cups MUST fit.</t></section></section>
            <section title="Change Log" removeInRFC="true"><t>Lids MUST now close.</t></section></back></rfc>
            """)
        #expect([found.name, found.title] == ["draft-example-kettles-01", "Kettles"])
        #expect(
            found.outline == [
                "Abstract", "1 Lids", "1.1 Hinges", "Aside", "2 Spouts", "A Sizes", "A.1 Small", "B Change Log",
            ])
        #expect(found.requirements.map(\.section) == ["Abstract", "1.1", "Aside", "A.1"])
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func everyKindOfLineEndCounts(end: String) throws {
        let found = try extract(Fixture.xml("\(end)<t>A lid\(end)MUST close.</t>\(end)\(end)<t>It MAY lock.</t>"))
        #expect(found.requirements.map(\.line) == [3, 5])
    }

    @Test(arguments: [
        ("Pots &amp; &lt;pans&gt; &#38;amp;", "Pots & <pans> &amp;"), ("Caf&eacute; &#xE9;", "Café é"),
        ("&outer;", "Big é & pot"), ("&lsqb;a&rsqb;", "[a]"), ("&unheard;", "&unheard;"),
    ])
    func referencesInAnAttributeAreExpanded(title: String, expanded: String) throws {
        let prolog = "<!DOCTYPE rfc [<!ENTITY inner '&eacute; &amp;'><!ENTITY outer 'Big &inner; pot'>]>"
        let found = try extract(Fixture.xml("<section title='\(title)'><t>It MUST boil.</t></section>", prolog: prolog))
        #expect(found.requirements.map(\.sectionTitle) == [expanded])
    }
}
