import MusterModel
import MusterTestSupport
import Testing

struct ChecklistDiffTests {
    private func changes(_ old: String, _ new: String) throws -> [ChecklistChange] {
        try compare(markdown: "## Checklist\n\n" + old, "## Checklist\n\n" + new).checklistChanges
    }

    @Test func leadInsAndItemsAreCompared() throws {
        let found = try changes(
            "Servers should:\n\n- Close the lid.\n- Descaling is recommended.\n- Polish spouts.\n- Warm a pot.",
            "Servers must:\n\n- Close the lid.\n- Descaling is required.\n- Warm the pot.\n- Count cups.")
        #expect(found.map(\.part) == [.leadIn, .item, .item, .item, .item])
        #expect(
            found.map(\.old) == ["Servers should:", "Descaling is recommended.", "Warm a pot.", nil, "Polish spouts."])
        #expect(found.map(\.new) == ["Servers must:", "Descaling is required.", "Warm the pot.", "Count cups.", nil])
        #expect(found.map(\.wording) == [.changed, .changed, .editorial, nil, nil])
    }

    @Test func aKeywordInAnItemCountsAndItsPlaceDoesNot() throws {
        #expect(try changes("- Lids SHOULD close.", "- Lids MUST close.").map(\.wording) == [.changed])
        #expect(try changes("- Close lids.\n- Count cups.", "1. Count cups.\n2. Close lids.").isEmpty)
    }
}
