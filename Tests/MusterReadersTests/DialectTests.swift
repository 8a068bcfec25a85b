import MusterModel
import MusterTestSupport
import Testing

struct DialectTests {
    private static func kramdown(_ body: String) -> String {
        """
        ---
        title: Kettles
        entity:
          NEVER: "MUST NOT"
        normative:
          RFC99998:
            -: pots
          RFC99997: pans
        --- middle

        # Boiling

        \(body)

        # Lids
        {: anchor="tops"}

        """
    }

    private static func mmark(_ body: String) -> String {
        "%%%\ntitle = \"Kettles\"\n%%%\n\n{mainmatter}\n\n# Boiling {#top}\n\n\(body)\n"
    }

    @Test(arguments: [
        ("{{Section 4 of -pots}} and {{-pans}}", "Section 4 of [RFC99998] and [RFC99997]"),
        ("{{RFC99998 (Section 7)}}, {{RFC99998 (Pots)}}", "[RFC99998] (Section 7), Pots [RFC99998]"),
        ("{{tops (the rules)}}, {{<<tops}}, {{<tops}}, {{4.1<RFC99998}}", "the rules, Lids, 2, 4.1"),
        (
            "[](#tops), <xref target=\"tops\"/>, <eref target=\"https://example.com/\"/>",
            "Section 2, Section 2, https://example.com/"
        ),
        ("the(((lid, tight))) {{{Zoë Cook}}}", "the Zoë Cook"),
        ("a {::comment}or MAY{:/comment} <cref>or MAY</cref> <?line 9?> pot", "a pot"),
        ("2^16\n- 1 pots", "2^16 - 1 pots"),
        ("`{:ok}`, `{{tops}}`, `~~a~~`", "{:ok}, {{tops}}, ~~a~~"),
    ])
    func kramdownsInlineMarkupIsRendered(written: String, shown: String) throws {
        let found = try extract(Self.kramdown("A lid MUST fit \(written)."))
        #expect(found.requirements.map(\.sentence) == ["A lid MUST fit \(shown)."])
    }

    @Test func kramdownsEntitiesAreExpanded() throws {
        let found = try extract(Self.kramdown("A lid {{&NEVER}} leak and &NEVER; rust."))
        #expect(found.requirements.map(\.keyword) == [.mustNot, .mustNot])
        let swelling = "---\nentity:\n  A: \("x" * 100_000)\n--- middle\n\n" + "&A; " * 100
        expectRefusal(of: swelling.utf8, saying: "8 MiB")
    }

    @Test(arguments: [
        ("[@!RFC99998, section 4][@-RFC99997] and [@?I-D.pots#06]", "Section 4 of [RFC99998] and [I-D.pots]"),
        ("(#top, use counter)(!lid, tight), (#top, use title), [](#top)", "1, Boiling, Section 1"),
        ("2^10^ or 2^n+1^ cups\\ of H~2~O", "2^10 or 2^(n+1) cups of H_2O"),
    ])
    func mmarksInlineMarkupIsRendered(written: String, shown: String) throws {
        let found = try extract(Self.mmark("A lid MUST fit \(written)."))
        #expect(found.requirements.map(\.sentence) == ["A lid MUST fit \(shown)."])
    }

    @Test(arguments: [
        (Fixture.kramdown("*[MAY]: <bcp14>"), Exclusion.Reason.markup),
        (Fixture.kramdown("--- fluff\n\nIt MAY rust.\n\n--- middle"), .comment),
        (Fixture.kramdown("Hot.[^a]\n\n[^a]: Ask.\n\n    It MAY rust."), .comment),
        (Fixture.kramdown("> It MAY rust.\n{:cref}"), .comment),
        (Fixture.kramdown("<cref>\n\nIt MAY rust.\n\n</cref>"), .comment),
        (Fixture.kramdown("Hot {::comment}it MAY rust{:/}."), .comment),
        (mmark("<reference anchor=\"A\">\n\n<abstract><t>It MAY rust.</t></abstract>\n</reference>"), .reference),
        (Fixture.markdown("It ~~MAY~~ can rust."), .struckOut),
        (Fixture.markdown("<del>It MAY\nrust.</del>"), .struckOut),
        (Fixture.markdown("[a](https://example.com/MAY)"), .markup),
        (Fixture.markdown("![It MAY rust](a.png)"), .markup),
        (Fixture.markdown("[a]: #MAY"), .markup),
        (Fixture.markdown("<Note title=\"MAY\">\n</Note>"), .markup),
        (Fixture.markdown("``` MAY\nhot\n```"), .markup),
    ])
    func whatIsNotPublishedHasItsReason(input: String, reason: Exclusion.Reason) throws {
        let found = try extract(input + "\nA lid MUST fit.\n")
        #expect(found.markedSentences == ["A lid «MUST» fit."])
        #expect(found.exclusions.map(\.reason) == [reason])
        #expect(found.warnings.isEmpty)
    }

    @Test func theBodyGoesOnAfterAnAppendix() throws {
        let found = try extract(Fixture.kramdown("--- back\n\n# Sizes\n\n--- middle\n\n# Lids\n\n--- back\n\n# Thanks"))
        #expect(found.outline == ["1 Boiling", "A Sizes", "2 Lids", "B Thanks"])
    }

    @Test func anAutomaticAnchorHasNoRunOfHyphens() throws {
        #expect(try read(Fixture.kramdown("# Lids - Overview")).sections.last?.anchor == "lids-overview")
    }

    @Test func anMmarkIncludeDrawsAWarning() throws {
        let found = try extract(Self.mmark("A lid MUST fit.\n\n{{spouts.md}}[3,5]\n\n<{{pour.c}}"))
        #expect(found.warnings.map { "\($0.line) \($0.message.contains("spouts.md"))" } == ["11 true"])
    }

    @Test func aFootnoteOnGitHubIsText() throws {
        let found = try extract(Fixture.markdown("> [!NOTE] A lid MUST match [^a-z].[^1]\n\n[^1]: It MAY rust."))
        #expect(found.markedSentences == ["A lid «MUST» match [^a-z].", "It «MAY» rust."])
    }

    @Test(arguments: [
        ": lid\n:: It fits.\n: spout\n:: It pours.", "  : lid\n  ::\n      It fits.\n\n  : spout\n  ::\n    It pours.",
    ])
    func bikeshedMarksTermsAndDefinitions(body: String) throws {
        let document = try read(Fixture.markdown(body))
        #expect(document.blockTexts == ["lid", "It fits.", "spout", "It pours."])
        #expect(document.blocks.map(\.kind) == [.term, .paragraph, .term, .paragraph])
    }

    @Test func aListIndentedTooLittleStillNests() throws {
        #expect(try read(Fixture.markdown("1. Fill\n  - Cold\n2. Boil")).blocks.map(\.depth) == [1, 3, 1])
    }

    @Test(arguments: [("2^(n+1)", "2^n+1"), ("2<sup>n+1</sup>", "2<sup>n</sup>+1")])
    func anExponentsReachIsKept(old: String, new: String) throws {
        let sentences = try [old, new].map { try lastRequirement(inMarkdown: "A lid MUST last \($0) days.").sentence }
        #expect(sentences == ["A lid MUST last 2^(n+1) days.", "A lid MUST last 2^n+1 days."])
    }
}
