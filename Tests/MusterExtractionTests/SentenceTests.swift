import MusterModel
import MusterTestSupport
import Testing

struct SentenceTests {
    @Test(arguments: [
        "A lid «MUST» fit a pot, e.g. Model 4.", "A lid, i.e. the cover, «MUST» fit.",
        "Lids, spouts, etc. «MUST» be clean.", "A lid «MUST» fit as in Sec. 4.2 and Fig. 3.",
        "A lid «MUST» weigh 2.5 kg at example.com.", "A lid «MUST» show \".\" and \"?\" in turn.",
        "A lid «MUST» fit (not all do. Some leak) every pot.", "A lid «MUST» say \"hot.\"",
        "(A lid «MUST» fit.)", "Lids 1, 2, ... «MUST» fit.", "A lid «MUST» fit; a spout is free.",
        "The cafe\u{301} 🫖 «MUST» whistle!", "«REQUIRED». The size of the lid.",
    ])
    func aSentenceIsWholeAndAlone(sentence: String) throws {
        let found = try extract(Fixture.markdown("Is water hot? It boils. \(sentence) Steam rises."))
        #expect(found.markedSentences == [sentence])
    }

    @Test func eachKeywordOfASentenceIsARequirement() throws {
        let found = try extract(Fixture.markdown("A lid MUST fit and MUST lock. lid_size MAY vary."))
        #expect(
            found.markedSentences == [
                "A lid «MUST» fit and MUST lock.", "A lid MUST fit and «MUST» lock.", "lid_size «MAY» vary.",
            ])
    }

    @Test(arguments: [
        ("A server MUST boil the water, if asked.", ["A server MUST boil the water, if asked."]),
        ("A server MUST boil the water and MAY whistle.", ["A server MUST boil the water", "A server MAY whistle."]),
        ("A server MUST boil the water; a client MAY wait.", ["A server MUST boil the water", "a client MAY wait."]),
        (
            "If it is full, a server MUST boil the water and a client MAY wait.",
            ["If it is full, a server MUST boil the water", "If it is full, a client MAY wait."]
        ),
        (
            "A server MUST boil the water and MUST pour, unless it is empty.",
            ["A server MUST boil the water unless it is empty.", "A server MUST pour, unless it is empty."]
        ),
        ("A server MUST boil and MAY pour it.", ["A server MUST boil and MAY pour it.", "A server MAY pour it."]),
    ])
    func aClauseKeepsItsSubjectAndItsCondition(sentence: String, clauses: [String]) throws {
        #expect(try requirements(inMarkdown: sentence).map(\.clause) == clauses)
    }
}
