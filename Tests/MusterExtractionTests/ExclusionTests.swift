import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct ExclusionTests {
    @Test(
        arguments: [
            (Fixture.markdown("Here \"MUST\" is to be interpreted as in BCP 14."), .boilerplate),
            (Fixture.markdown("The word \"MUST\" is strong."), .mention),
            (Fixture.markdown("This rule was once a SHOULD."), .mention),
            (Fixture.markdown("Count the MUSTs."), .mention),
            (Fixture.markdown("Each MUST requirement has a test."), .mention),
            (Fixture.markdown("The code is LID_REQUIRED."), .identifier),
            (Fixture.markdown("It dates from MAY 1999."), .date),
            (Fixture.markdown("```\nA lid MUST fit.\n```"), .code),
            (Fixture.markdown("<!-- A lid MUST fit. -->"), .comment),
            (Fixture.markdown("## What a lid MUST do"), .heading),
            (Fixture.markdown("See [this](https://example.com/MUST)."), .markup),
            (Fixture.markdown("## Change Log\n\n### Draft 2\n\n- A lid MUST now fit."), .changeLog),
            (Fixture.markdown("## References\n\n[POTS] What Pots SHOULD Do, 2031."), .reference),
            (Fixture.markdown("IN NO CASE SHALL ANY COOK BE LIABLE."), .licence),
            ("---\ntitle: Lids MUST fit\n---\n\nWater boils.", .frontMatter),
            (Fixture.xml("<t>Hot.<cref>A lid MUST fit.</cref></t>"), .comment),
            (Fixture.xml("<t>Hot.</t>", prolog: "<!DOCTYPE rfc [<!ENTITY m \"MUST\">]>\n"), .markup),
            (Fixture.xml("<sourcecode>A lid MUST fit.</sourcecode>"), .code),
            (Fixture.text("   Hot.\n\nAuthor        Lids REQUIRED        [Page 1]"), .pageFurniture),
        ] as [(String, Exclusion.Reason)])
    func aKeywordThatIsLeftOutHasItsReason(input: String, reason: Exclusion.Reason) throws {
        let found = try extract(input)
        #expect(found.requirements.isEmpty)
        try #require(found.exclusions.map(\.reason) == [reason])
        let exclusion = found.exclusions[0]
        #expect(
            input.split(separator: "\n", omittingEmptySubsequences: false)[exclusion.line - 1].contains(
                exclusion.keyword))
        #expect(exclusion.excerpt.contains(exclusion.keyword))
    }

    @Test(arguments: [
        "Kettle A «MUST» boil first.", "A lid is a «MUST».", "The pot it is sent to «MUST» be warm.",
        "A lid is «REQUIRED» or «RECOMMENDED», by size.",
        "A label \"lids «MUST» fit\" is shown.", "Lids are «MUST»-implement.", "A LID «MUST» FIT.",
        "We changed a SHOULD to a MUST, so a lid «MUST» fit.",
        "Rules that use MUST, SHOULD, or MAY alone «MUST» be short.",
        "## 4. Changes to RFC 99998\n\nA lid «MUST» fit.", "## Change Log\n\nHot.\n\n## Lids\n\nA lid «MUST» fit.",
        "## References\n\nA reference to a pot «MUST» be absolute.",
        "The word \"MAY\" «MUST NOT» appear on a lid.",
        "Lids marked \"OPTIONAL\" «MAY» be left off.",
        "The value is \"REQUIRED\", and «MUST» be sent.",
        "The pot it is sent to «MUST», in turn, be warm.",
        "Option a «MUST NOT» appear.",
        "## 4. Change Log Format\n\nServers «MUST» write it.",
        "## 5. Revisions\n\nServers «MUST» keep them.",
        "## Index\n\nServers «MUST» sort it.",
    ])
    func aUseThatResemblesAMentionIsKept(body: String) throws {
        try expectMarked(Fixture.markdown(body))
    }

    @Test func explainingListsTheRestAndChangesNoRequirement() throws {
        let input = Fixture.markdown("A lid MUST <!-- MUST --> show \"MUST\" twice and\nMAY show LID_OPTIONAL.")
        let explained = try extract(input)
        #expect(
            explained.exclusions.map { "\($0.line) \($0.reason)" }.sorted() == [
                "3 comment", "3 mention", "4 identifier",
            ])
        let plain = try Extractor().extract(DocumentReader.read(Array(input.utf8)))
        #expect(plain.requirements.count == 2)
        #expect(plain.requirements == explained.requirements)
        #expect(plain.exclusions.isEmpty)
    }

    @Test(arguments: [false, true])
    func aKeywordThatAReaderLosesDrawsAWarning(explains: Bool) throws {
        var document = try DocumentReader.read(Array(Fixture.markdown("A lid MUST fit.").utf8))
        document.source += "A pot MUST be warm.\n".utf8
        let found = try Extractor(explains: explains).extract(document)
        #expect(found.warnings.map(\.line) == [4])
        #expect(found.exclusions.map(\.reason) == (explains ? [.lost] : []))

        document.omissions.append(Omission(lines: 4...4, reason: .comment))
        #expect(try Extractor(explains: explains).extract(document).warnings.isEmpty)
    }

    @Test func manyKeywordsInCodeDrawAWarning() throws {
        let found = try extract(Fixture.markdown("A lid MUST fit.\n\n```\n\("It MUST fit.\n" * 10)```"))
        #expect(found.warnings.map(\.line) == [6])
    }
}
