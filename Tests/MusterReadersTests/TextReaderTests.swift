import MusterModel
import MusterTestSupport
import Testing

struct TextReaderTests {
    @Test(arguments: [
        // A header with no date, which stands only once.
        """
           A server MUST heat the

        Kettle Club                  Informational                      [Page 1]

        Sample Profile                  Kettles                       kettles-00

           water.
        """,
        "   +-----+------//\n   | lid | spout\n   +-----+------//\(Fixture.pageBreak)   A server MUST heat the water.",
        "   ---------\n   New text:\n   ---------\n   A server MUST heat the water.",
        "  A server MUST heat\n| the water.",
    ])
    func layoutAroundASentenceLeavesItWhole(body: String) throws {
        #expect(try extract(Fixture.text(body)).requirements.map(\.sentence) == ["A server MUST heat the water."])
    }

    @Test(arguments: [
        ("   A lid MUST\n   NOT leak.", "A lid «MUST NOT» leak."),
        ("   A lid MUST\(Fixture.pageBreak)   NOT leak.", "A lid «MUST NOT» leak."),
        ("   A lid MUST fit the\(Fixture.pageBreak)   Kettle.", "A lid «MUST» fit the Kettle."),
        ("   Water boils.\(Fixture.pageBreak)   A lid MUST fit.", "A lid «MUST» fit."),
        ("   o  A lid MUST fit\(Fixture.pageBreak)      the kettle.", "A lid «MUST» fit the kettle."),
        ("   A lid MUST be heat-\n   proof.", "A lid «MUST» be heat-proof."),
        ("   A lid MUST fit short-\n   and long-necked pots.", "A lid «MUST» fit short- and long-necked pots."),
        ("   A lid is RECOM-\n   MENDED.", "A lid is «RECOMMENDED»."),
        ("   A lid MUST last until day\n   2.  Then it rusts.", "A lid «MUST» last until day 2."),
        ("   A lid MUST fit\n   - or nearly - every pot.", "A lid «MUST» fit - or nearly - every pot."),
        ("   o  Hot\n   o  A lid MUST\n      close\n   o  Cold", "A lid «MUST» close"),
        ("   (a) Hot\n\n   (b) A lid MUST close", "A lid «MUST» close"),
        ("      |  Note: A lid MUST\n      |  close.", "Note: A lid «MUST» close."),
        (
            "   +-----+---------+\n   | Lid | It MUST |\n   |     | close   |\n   +-----+---------+",
            "It «MUST» close"
        ),
        ("   Part     Rule\n   ----     ----\n   Lid      It MUST close\n   Spout    None", "It «MUST» close"),
        ("   DESCRIPTION\n      \"A lid MUST close.\"\n   ::= { kettle 1 }", "A lid «MUST» close."),
    ])
    func layoutBecomesPlainText(body: String, sentence: String) throws {
        #expect(try extract(Fixture.text(body)).markedSentences == [sentence])
    }

    @Test(arguments: [
        "   Kettle ::= SEQUENCE {\n      lid    INTEGER OPTIONAL,\n      spout  BOOLEAN OPTIONAL }",
        "   lid = 1*DIGIT ; MUST be even",
        "   <CODE BEGINS>\n   A lid MUST close.\n   <CODE ENDS>",
        "   /* A lid MUST\n      close. */",
        "   +-+-+-+-+-+-+-+-+\n   | MUST be zero  |\n   +-+-+-+-+-+-+-+-+",
    ])
    func codeEndsWhereProseResumes(code: String) throws {
        try expectMarked(Fixture.text("\(code)\n\n   A lid is «OPTIONAL»."))
    }

    @Test func headingsAreToldFromContentsAndItems() throws {
        let found = try extract(
            Fixture.titlePage + """
                Table of Contents

                   1.  Lids  . . . . . . . . . . . . . . . . . . . . . . . . . . .   2
                   2.  What a Spout MUST Do  . . . . . . . . . . . . . . . . . . .   3

                1.  Lids

                   1.  Lift it

                   2.  A lid MUST close.

                1.1.  Hinges, and the Many Other Parts That Join a Lid to the Body of
                      a Kettle

                   A hinge MAY squeak.

                2.  What a Spout MUST Do

                Appendix A.  Sizes

                A.1.  Small

                   A cup SHOULD fit.

                Acknowledgements

                   Thanks.
                """)
        #expect([found.name, found.title] == ["rfc99999", "Kettles"])
        #expect(
            found.outline == [
                "Table of Contents", "1 Lids",
                "1.1 Hinges, and the Many Other Parts That Join a Lid to the Body of a Kettle",
                "2 What a Spout MUST Do", "A Sizes", "A.1 Small", "Acknowledgements",
            ])
        #expect(found.requirements.map(\.section) == ["1", "1.1", "A.1"])
        #expect(found.exclusions.map(\.reason) == [.tableOfContents, .heading])
    }

    @Test func linesCountThePageFurniture() throws {
        try expectMarked(Fixture.text("   A lid «MUST» fit and\(Fixture.pageBreak)   «MAY» lock."))
    }

    @Test func oldDocumentsUnderlineHeadingsAndIndentNothing() throws {
        let found = try extract(
            Fixture.titlePage + "1. LIDS\n-------\n\nA lid MUST\nfit.\n\n2.0 SPOUTS\n\nA spout MAY drip.\n")
        #expect(found.requirements.map(\.section) == ["1", "2.0"])
        #expect(found.markedSentences == ["A lid «MUST» fit.", "A spout «MAY» drip."])
    }
}
