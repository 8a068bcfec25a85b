import MusterModel
import MusterTestSupport
import Testing

struct DocumentChecklistTests {
    @Test func aListUnderAChecklistTitleIsOne() throws {
        let found = try extract(
            Fixture.markdown(
                """
                ## 1. Lids

                - No checklist.

                ## 2. Spouts

                ## Appendix A. Support Checklist

                This is a summary. Servers must:

                1. Close lids (Section 1).
                2. Stay dry, as in Sections 1 and 2.
                3. Fit pots (Section 2 of RFC 99998).
                """))
        let items: [DocumentChecklist.Item] = [
            .init(text: "Close lids (Section 1).", sections: ["1"]),
            .init(text: "Stay dry, as in Sections 1 and 2.", sections: ["1", "2"]),
            .init(text: "Fit pots (Section 2 of RFC 99998)."),
        ]
        let expected = DocumentChecklist(
            section: "A", title: "Support Checklist", leadIn: "Servers must:", roles: .server, items: items)
        #expect(found.checklists == [expected])
    }

    @Test(arguments: [
        ("Checking lids: a checklist", true), ("CHECK-LISTS", true), ("A Check List", true), ("Spellcheck list", false),
        ("Check listeners", false),
    ])
    func theTitleMustHoldTheWholeWord(title: String, isChecklist: Bool) throws {
        #expect(try extract(Fixture.markdown("## \(title)\n\n- Fill it")).checklists.count == (isChecklist ? 1 : 0))
    }

    @Test(arguments: [Fixture.markdown("- [ ] Fill it\n- [x] Boil it"), Fixture.text("   [ ] Fill it\n   [ ] Boil it")])
    func checkBoxesMakeOneAnywhere(input: String) throws {
        #expect(try extract(input).checklists.map { $0.items.map(\.text) } == [["Fill it", "Boil it"]])
    }
}
