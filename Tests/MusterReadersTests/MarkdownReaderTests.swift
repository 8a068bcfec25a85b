import MusterModel
import MusterTestSupport
import Testing

struct MarkdownReaderTests {
    @Test func anUnnumberedHeadingStaysInItsNumberedSection() throws {
        let found = try extract("# Tea\n\n## 1.1. Pots\n\n### Lids\n\nA server MUST wait.\n").requirements
        #expect(found.map { Array($0.heading.path.suffix(2)) } == [["Pots", "Lids"]])
    }

    /// cmark's memory is cut from blocks up to some size, and a growing paragraph moves out of them.
    @Test func paragraphsOfEveryLengthComeBackWhole() throws {
        let paragraphs = (1...80).map { count in (1...count).map { "Cup\($0)." } }
        let input = "# Tea\n\n" + paragraphs.map { $0.joined(separator: "\n") + "\n\n" }.joined()
        let words = try read(input).blockTexts.map { $0.split(whereSeparator: \.isWhitespace).map(String.init) }
        #expect(words == paragraphs)
    }

    @Test func aComponentsIndentationNestsNothing() throws {
        let found = try requirements(
            inMarkdown: """
                <Warning>
                  A server MUST:

                  - boil
                </Warning>

                <Steps>
                  <Step title="Pouring">
                    A client MUST pour.
                  </Step>
                </Steps>
                """)
        #expect(found.map(\.items) == [["boil"], []])
        #expect(found.map(\.context) == [nil, nil])
    }

    @Test(arguments: [
        ("A *lid* **MUST** _NOT_ say `hot`.", "A lid «MUST NOT» say hot."),
        ("A [lid](https://example.com/MAY) MUST\nclose.", "A lid «MUST» close."),
        ("A lid <bcp14>MUST</bcp14> show <name> &amp; \\*.", "A lid «MUST» show <name> & *."),
        ("A lid MUST <!-- MAY --> close.", "A lid «MUST» close."),
        ("> A lid\n> MUST close.", "A lid «MUST» close."),
        ("> [!NOTE]\n> A lid MUST close.", "A lid «MUST» close."),
        (":::warning\nA lid MUST close.\n:::", "A lid «MUST» close."),
        ("!!! note\n\n    A lid MUST close.", "A lid «MUST» close."),
        ("import Note from './note'\n\n<Note kind=\"a\">\n  A lid **MUST** close.\n</Note>", "A lid «MUST» close."),
        ("{/* It MAY rust. */}\n\nA lid MUST close.", "A lid «MUST» close."),
        ("<div>\n<p>Hot</p><p>A lid MUST close</p>\n</div>", "A lid «MUST» close"),
        ("| Part | Rule |\n|---|---|\n| Lid | It MUST show a \\| b |", "It «MUST» show a | b"),
        ("- Hot\n- A lid MUST close\n- Cold", "A lid «MUST» close"),
        (
            "A kettle with a lid MUST switch off when the\n\nwater boils.",
            "A kettle with a lid «MUST» switch off when the water boils."
        ),
    ])
    func markupBecomesPlainText(body: String, sentence: String) throws {
        #expect(try extract(Fixture.markdown(body)).markedSentences == [sentence])
    }

    @Test(arguments: [
        "Lid:\n: The cover.\n\n      A lid «MUST» close before the water boils.\n\n      * It «MAY» lock.",
        "Hot water.\n\n    A lid «MUST» close before the water boils.",
        "Hot water.\n\n    lid = 1*DIGIT ; MUST be even\n\nA lid «MAY» lock.",
        "~~~\nA lid MUST close.\n\n# Not a heading\n~~~\n\nA lid «MAY» lock.",
        "{::comment}\nA lid MUST close.\n{:/comment}\n\nA lid «MAY» lock.",
        "<pre>\nA lid MUST close.\n</pre>\n\nA lid «MAY» lock.",
        "A lid that fits {{Section 4\nof POTS}} «MUST» close and\n«MAY» lock.",
    ])
    func proseIsToldFromCodeAndComments(body: String) throws {
        try expectMarked(Fixture.kramdown(body))
    }

    @Test func kramdownNumbersSectionsAndResolvesReferences() throws {
        let found = try extract(
            Fixture.kramdown(
                """
                A lid MUST fit {{hinges}}, {{sizes}} and {{!RFC99998}}.

                ## Hinges {#hinges}

                # Aside
                {:numbered="false"}

                Spouts
                ======

                --- back

                # Sizes

                ## Small
                """))
        #expect([found.name, found.title] == ["draft-example-kettles-01", "Kettles"])
        #expect(found.outline == ["1 Boiling", "1.1 Hinges", "Aside", "2 Spouts", "A Sizes", "A.1 Small"])
        #expect(found.markedSentences == ["A lid «MUST» fit Section 1.1, Appendix A and [RFC99998]."])
    }

    @Test func mmarkNumbersSectionsAndResolvesReferences() throws {
        let found = try extract(
            """
            %%%
            title = "Kettles"
            %%%

            .# Abstract

            {mainmatter}

            # Lids {#lids}

            A> A lid MUST fit (#sizes) and [@!RFC99998].

            {backmatter}

            # Sizes {#sizes}
            """)
        #expect(found.title == "Kettles")
        #expect(found.outline == ["Abstract", "1 Lids", "A Sizes"])
        #expect(found.markedSentences == ["A lid «MUST» fit Appendix A and [RFC99998]."])
    }

    @Test func plainMarkdownKeepsItsWrittenNumbers() throws {
        let found = try requirements(
            inMarkdown:
                "## 7. Lids\n\nLids MUST fit.\n\n# 7.3 Hinges\n\nHinges MUST turn.\n\n## Notes\n\nCups MAY wait.")
        #expect(found.map(\.section) == ["7", "7.3", "Notes"])
    }

    @Test func aConversionLosesItsPageFurnitureAndRegainsItsHeadings() throws {
        let found = try extract(
            Fixture.markdown(
                """
                ## 1. Lids

                A kettle MUST switch off as soon as

                Author Standards Track [Page 3]

                RFC 99999 Kettles May 2031

                Steam leaves the spout.

                1.1. Hinges

                A hinge MAY squeak.
                """))
        #expect(found.markedSentences.first == "A kettle «MUST» switch off as soon as Steam leaves the spout.")
        #expect(found.requirements.map(\.section) == ["1", "1.1"])
    }
}
