import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct HTMLReaderTests {
    private func page(_ body: String) -> String { "<!DOCTYPE html>\n<title>Kettles</title>\n\(body)\n" }

    @Test(arguments: [
        "<!-- saved -->\n<HTML><body>A lid «MUST» close.</body></HTML>", "<p>A lid «MUST» close.</p>",
        "<?xml version='1.0'?>\n<html xmlns='x'><script/><p>A lid\n«MUST» close.</p></html>",
        "<html><p>Hot.</p></body></html>\n<p>A lid «MUST» close.", "<html><p\nclass=a\n>If 1 < 2, a\nlid «MUST» close.",
        "<html><p>Caf\u{81}é&#10;&NewLine;<!--\n\n-->\nlids «MUST» close.",
        "<html><p title=\"a “b” > c\">A lid «MUST» close.",
        "<html><nav><h2>1 Lids</h2><p>A lid «MUST» close.", "<html><h2>1 Lids<p>A lid «MUST» close.",
        "<html><table><tr><td><h2>1 Lids</h2>A lid «MUST» close.</table>",
        "<html><p>A lid <em class=rfc2119>«must»</em> close.",
    ])
    func noTextIsLostAndEachKeywordKeepsItsLine(input: String) throws { try expectMarked(input) }

    @Test func markdownThatOpensWithATagStaysMarkdown() throws {
        #expect(try extract("<p align=center>Logo</p>\n\n# Lids\n\nA lid MUST close.\n\n<hr>").outline == ["Lids"])
        #expect(try extract("<b>Lids</b>\n\nA lid **MUST** close.").markedSentences == ["A lid «MUST» close."])
    }

    @Test(arguments: [
        ("<script>if (a </p> b) say('A lid MUST fit.')</script>", Exclusion.Reason.script),
        ("<nav><a href=x>What a lid MUST do</a></nav>", .navigation),
        ("<ul class=toc><li>What a lid MUST do</ul>", .tableOfContents),
        ("<h2>Contents</h2><ul><li><a href=#a>What a lid MUST do</a></ul>", .tableOfContents),
        ("<p class=MsoToc2>What a lid MUST do</p>", .tableOfContents), ("<!-- A lid MUST fit. -->", .comment),
        ("<img alt='A lid MUST fit.'>", .markup), ("<div hidden>A lid MUST fit.</div>", .markup),
        ("<p><del>A lid MUST fit.</del>", .struckOut), ("<h2>1 Lids</h2><pre>A lid MUST fit.</pre>", .code),
        ("<xmp><lid MUST></xmp>", .code),
        ("<svg><text>A lid MUST fit.</text></svg>", .code), ("<h2>What a lid MUST do</h2>", .heading),
        ("<div class=head>A lid MUST fit.</div>", .frontMatter),
        ("<section class=informative><h2>Tips</h2><p>A lid MUST fit.</section>", .nonNormative),
    ])
    func whatIsLeftOutHasItsReason(body: String, reason: Exclusion.Reason) throws {
        let found = try extract(page(body))
        #expect(found.requirements.isEmpty && found.exclusions.map(\.reason) == [reason])
    }

    @Test(arguments: [
        ("<!-- A lid", "never closed"), ("<script>lid", "never closed"), ("<p title='lid", "never closed"),
        ("<iframe src=lids.html></iframe>", "lids.html"), ("<div data-include=lids.html></div>", "lids.html"),
        ("<a href='x>A lid MUST fit.</a><a href='y'>", "quotation mark"),
    ])
    func textThatIsNotReadDrawsAWarning(body: String, cause: String) throws {
        let warnings = try extract(page("<p>A lid MAY fit.</p>\n" + body)).warnings
        #expect(warnings.contains { $0.line == 4 && $0.message.contains(cause) })
    }

    @Test(arguments: [
        "<a name=lids></a><h3>2.&nbsp;\nLids</h3><p>A lid MUST fit <a class=info href=#r>[POTS]<span> (</span><span class=info>Pots</span><span>)</span></a>.",
        "<h1 id=lids><a href=#lids>2.</a> Lids</h1><p>A lid MUST fit <a href=#r>[POTS]</a>.",
        "<section id=lids><h2 id=n><a href=#lids>2. </a>Lids</h2><p>A lid MUST fit [<a href=#r>POTS</a>].<a href=#p class=pilcrow>¶</a></section>",
        "<p class=AppendixHeading1><a name=lids></a>2 Lids</p><p class=MsoNormal>A lid <span>MUST</span> fit [POTS].<o:p></o:p>",
    ])
    func eachGeneratorGivesTheSameSection(body: String) throws {
        let found = try extract(page(body))
        #expect(found.markedSentences == ["A lid «MUST» fit [POTS]."])
        #expect(
            found.outline == ["2 Lids"] && found.sections.map(\.anchor) == ["lids"] && found.sections.map(\.line) == [3]
        )
    }

    @Test func numbersNestSectionsWhateverTheirRanks() throws {
        let found = try extract(
            page(
                "<h1>Urns</h1><h2>3 May 2031</h2><h1>1 A</h1><h1>1.1 B</h1><h4>Tip</h4><h5>Table 1 - Parts</h5><h1>Appendix A. C</h1>"
            ))
        #expect(found.title == "Urns" && found.outline == ["3 May 2031", "1 A", "1.1 B", "Tip", "A C"])
        #expect(found.sections.map(\.parent) == [nil, nil, 1, 2, nil])
    }

    @Test func entitiesAndEncodingsGiveTheSameText() throws {
        let expected = ["A \"café\" lid «MUST» be – 2^n ≤ 8 & &odd; hot."]
        let rest = " 2<sup>n</sup> &leq; 8 & &odd; hot."
        #expect(
            try extract(page("<p>A &ldquo;caf&eacute;&#8221; lid&nbsp;MUST be &#150;" + rest)).markedSentences
                == expected)
        var saved = Array("<html><meta charset=windows-1252><p>A ".utf8)
        saved += [0x93, 0x63, 0x61, 0x66, 0xE9, 0x94] + Array(" lid MUST be ".utf8)
        #expect(try extract(saved + [0x96] + Array(rest.utf8)).markedSentences == expected)
    }

    @Test func wordsParagraphsWithBulletsAreItems() throws {
        let item = "<p style='margin-left:.5in'><span>·<span>&nbsp;&nbsp;&nbsp;</span></span>"
        let found = try extract(page("<p>A lid MUST:</p>\(item)fit</p>\(item)close</p><p>That is all.</p>"))
        #expect(found.document?.text == Array("A lid MUST:\nfit\nclose\nThat is all.\n".utf8))
        #expect(found.requirements.map(\.items.count) == [2])
    }

    @Test func aFirstRowInBoldTypeHoldsHeadings() throws {
        let found = try extract(
            page("<table><tr><td><p><b>Part</b><td><b>Use</b><tr><td><b>lid</b><td>OPTIONAL</table>"))
        #expect(found.document?.blocks.map(\.kind) == [.headerCell, .headerCell, .cell, .cell])
    }

    @Test func aCaptionSetAsAHeadingOpensNoSectionInMarkdownEither() throws {
        #expect(
            try extract("# Urns\n\n## 1 Lids\n\n##### Table 1-1. Parts\n\nA lid MUST fit.").requirements.map(\.section)
                == ["1"])
    }

    @Test func spansCaptionsAndMarksAreKept() throws {
        let document = try #require(
            extract(
                page(
                    """
                    <p>Hot. <span class=rfc2119-assertion id=lid-fits>A <code>lid</code> MUST <a href=#fit>fit</a>.</span>
                    <table id=parts><caption>Table 1: Parts</caption><tr class=rfc2119-table-assertion id=spout><td>spout<td>OPTIONAL</table>
                    """)
            ).document)
        #expect(document.spans.map(\.kind) == [.code, .reference(target: "fit")])
        #expect(
            document.marks.map { "\($0.name): \(document.text.collapsedString($0.range))" } == [
                "lid-fits: A lid MUST fit.", "spout: spout OPTIONAL",
            ])
        #expect(document.captions == [Caption(label: "Table 1", title: "Parts", blocks: 1..<3, anchor: "parts")])
    }

    @Test func anHTMLizedRFCIsReadAsItsText() throws {
        let text = Fixture.text(
            "   A lid «MUST» fit, as <a href=#s>Section 1</a> says of all" + Fixture.pageBreak
                + "</pre><pre class=newpage>   lids, and «MAY» shine.")
        try expectMarked("<html><span class=docinfo>[Docs]</span>\n<pre>\(text)</pre>")
        let found = try extract("<pre>\(text)</pre>")
        #expect(
            found.name == "rfc99999"
                && found.requirements.first?.sentence == "A lid MUST fit, as Section 1 says of all lids, and MAY shine."
        )
    }

    @Test func aReSpecSourceIsNumberedAsReSpecWould() throws {
        let found = try extract(
            page(
                """
                <script src="respec-w3c" class=remove></script>
                <section id=abstract><p>Hot.</section><section id=conformance></section>
                <section class=informative><h2>Tips</h2><p>A cook MAY hum.
                <section class=normative id=lids><h2>Lids</h2><p>A [=pot/lid=] MUST fit {{Pot/rim}} [[!POTS]].</section></section>
                <section class=appendix><h2>Urns</h2><p>An `urn` MAY follow <a href="#lids"></a>.</section>
                """))
        #expect(found.outline == ["Abstract", "1 Conformance", "2 Tips", "2.1 Lids", "A Urns"])
        #expect(found.markedSentences == ["A lid «MUST» fit rim [POTS].", "An urn «MAY» follow § 2.1 Lids."])
    }

    @Test func aBikeshedSourceIsNumberedAsBikeshedWould() throws {
        let source = """
            <pre class='metadata'>
            Title: Kettles
            Text Macro: HEAT 90
            </pre>

            Parts {#parts}
            =====

            ## Lids ## {#lids}

                  : <dfn>lid</dfn>
                  ::
                    It **«MUST»** bear [HEAT] degrees, as [the
                    guide](guide.html) says.

            1. A |cook| «MAY» read [[#lids]].

            ```
            A lid MUST <b>
            ```

            <h2 class=no-num>Appendix A: Urns</h2>
            """
        try expectMarked(source)
        let found = try extract(source)
        #expect(found.title == "Kettles" && found.outline == ["1 Parts", "1.1 Lids", "A Urns"])
        #expect(
            found.markedSentences == ["It «MUST» bear 90 degrees, as the guide says.", "A cook «MAY» read § 1.1 Lids."])
        #expect(found.document?.blocks.map(\.kind) == [.term, .paragraph, .item, .code])
    }

    @Test func limitsAreStated() {
        expectRefusal(of: page("<div>" * 300 + "A lid MUST fit.").utf8, saying: "200 levels")
        expectRefusal(of: page("<p" + " a" * (ReadingLimits.htmlAttributes + 1) + ">").utf8, saying: "attributes")
    }
}
