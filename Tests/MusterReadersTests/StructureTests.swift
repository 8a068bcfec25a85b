import MusterModel
import MusterTestSupport
import Testing

/// What a document keeps beside its words, the same in every format.
struct StructureTests {
    @Test(arguments: [
        Fixture.xml(
            """
            <t>A caf&#233;&#160;lid &#8220;says&#8221; <tt>hot</tt> for
              2<sup>n+1</sup> <del>or
              more</del> days, as <eref target="https://example.com/">the
              book</eref> and <spanx style="verb">.</spanx> have it.</t>
            """),
        Fixture.markdown(
            """
            A caf&#233;&nbsp;lid &ldquo;says&rdquo; `hot` for
            2<sup>n+1</sup> <del>or
            more</del> days, as [the
            book](https://example.com/) and <code>.</code> have it.
            """),
    ])
    func spansCoverTheirText(input: String) throws {
        let document = try read(input)
        #expect(
            document.text.collapsedString(document.text.indices)
                == "A café lid \"says\" hot for 2^(n+1) days, as the book and . have it.")
        #expect(
            document.spanTexts == [
                "code: hot", "superscript: ^(n+1)", "struck: or more", "https://example.com/: the book", "code: .",
            ])
    }

    @Test(arguments: [
        ("`{:ok}` and `{{lids}}`", ["code: {:ok}", "code: {{lids}}"]),
        ("Cut at ` ` or `, `", ["code: \u{A0}", "code: ,\u{A0}"]),
        ("{{boiling}} `a` {{!RFC99998}} `b`", ["boiling: Section 1", "code: a", "RFC99998: [RFC99998]", "code: b"]),
        ("| `a` | x `b` |\n|-|-|\n| [c](#boiling) | |", ["code: a", "code: b", "boiling: c"]),
        ("<table><tr><td>\n<code>a</code></td></tr></table>", ["code: a"]),
        ("Send <s> and `a`", ["code: a"]),
    ])
    func spansOutlastTheDialects(body: String, spans: [String]) throws {
        #expect(try read(Fixture.kramdown(body)).spanTexts == spans)
    }

    @Test func sectionsKnowTheirLinesAndAnchors() throws {
        func places(_ input: String) throws -> [String] {
            try read(input).sections.map { "\($0.line) \($0.anchor ?? "-")" }
        }
        #expect(
            try places("# Pots\n\n## 1.2. The `lid_size`\n\n## Use\n\n## Use") == [
                "1 pots", "3 12-the-lid_size", "5 use", "7 use-1",
            ])
        #expect(try places(Fixture.kramdown("## Lids {#tops}")) == ["6 boiling", "8 tops"])
        #expect(try places(Fixture.xml("\n<section anchor='tops'/>")) == ["1 -", "2 tops"])
        #expect(try places(Fixture.text("   Hot.")) == ["6 -"])
    }

    @Test(arguments: [
        Fixture.xml(
            "<t>A lid looks so.</t><figure><name>A Lid</name><artwork>\n  Lid {\n    Size (8),\n\n  }\n</artwork></figure>"
        ),
        Fixture.kramdown("A lid looks so.\n\n~~~\nLid {\n  Size (8),\n\n}\n~~~\n{: #lid title=\"A Lid\"}"),
        Fixture.kramdown("A lid looks so.\n\n~~~\nLid {\n  Size (8),\n\n}\n~~~\nFigure: A Lid {#lid}"),
        Fixture.markdown("A lid looks so.\n\n```\n Lid {\n   Size (8),\n\n }\n```\n\n*Figure 1: A Lid*"),
        "1.  Lids\n\n   A lid looks so.\n\n   Lid {\n     Size (8),\n\n   }\n\n          Figure 1: A Lid",
    ])
    func aFigureKeepsItsLinesAndItsCaption(input: String) throws {
        let document = try read(input)
        #expect(document.blockTexts == ["A lid looks so.", "Lid {\n  Size (8),\n\n}"])
        #expect(document.captions.map { "\($0.label): \($0.title), \($0.blocks)" } == ["Figure 1: A Lid, 1..<2"])
    }

    @Test(arguments: [
        Fixture.xml("<texttable title='Sizes'><ttcol>Pot</ttcol><ttcol>Size</ttcol><c>Tea</c><c>2</c></texttable>"),
        Fixture.kramdown("| Pot | Size |\n|-|-|\n| Tea | 2 |\n{: title=\"Sizes\"}"),
        Fixture.kramdown("Pot | Size\n---|---\nTea | 2\nTable: Sizes"),
        Fixture.markdown("Table 1 - Sizes\n\n| Pot | Size |\n|-|-|\n| Tea | 2 |"),
        "1.  Lids\n\n   | Pot | Size |\n   +-----+------+\n   | Tea | 2    |\n\n      Table 1: Sizes",
    ])
    func aTableHasItsCaption(input: String) throws {
        let document = try read(input)
        #expect(document.blockTexts == ["Pot", "Size", "Tea", "2"])
        #expect(document.captions.map { "\($0.label): \($0.title), \($0.blocks)" } == ["Table 1: Sizes, 0..<4"])
    }

    @Test func anEllipsisInBracketsDoesNotMakeAFigureProse() throws {
        let document = try read(
            Fixture.text("   Tea is ordered so.\n\n      send Order[1, \"...\"]\n\n      Figure 1: Ordering"))
        #expect(document.captions.map(\.blocks.count) == [1])
    }

    @Test func aCaptionTakesNoRuleForItsFigure() throws {
        try expectMarked(Fixture.text("   Lids «MUST» fit\n\n      Figure 1: Lids\n\n   Figure 1: it «MAY» be round."))
    }

    @Test(arguments: [
        Fixture.xml("<t>Steps:</t><ol><li>Fill<ul><li>Cold</li></ul></li><li>Boil</li></ol><t>Done.</t>"),
        Fixture.markdown("Steps:\n\n1. Fill\n   - Cold\n2. Boil\n\nDone."),
        Fixture.markdown("Steps:\n\n<ol><li>Fill\n<ul>\n\n<li>Cold</li></ul></li><li>Boil</li></ol>\n\nDone."),
        "1.  Lids\n\n   Steps:\n\n   1.  Fill\n\n       *  Cold\n\n   2.  Boil\n\n   Done.",
    ])
    func listsKeepTheirNesting(input: String) throws {
        let depths = try read(input).blocks.map(\.depth)
        #expect(depths.map { depth in Set(depths).count { $0 < depth } } == [0, 1, 2, 1, 0])
    }
}
