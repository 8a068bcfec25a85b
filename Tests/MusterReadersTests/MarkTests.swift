import MusterModel
import MusterTestSupport
import Testing

struct MarkTests {
    @Test(arguments: [
        ("r[lid.fit]\nA lid MUST fit.", "lid.fit"), ("> r[lid.fit+2]\n>\n> A lid MUST fit.", "lid.fit"),
        ("`req~lid-fit~1`\nStatus: draft\nA lid MUST fit.\n\nCovers:\n\n* `feat~lids~1`", "req~lid-fit~1"),
        ("`req~lid-fit~1`\n\nA lid MUST fit.", "req~lid-fit~1"),
        ("A lid MUST fit [POT-3.1.0-1].", "POT-3.1.0-1"), ("A lid MUST fit. [POT-3.1-1]. Hot.", "POT-3.1-1"),
        ("A lid MUST fit [POT 3.1.0.- 1].", "POT-3.1.0-1"), ("A lid MUST fit [POT-3.1.0-1.", "POT-3.1.0-1"),
        ("[POT-3.1.0-1] A lid MUST fit.", "POT-3.1.0-1"), ("A lid MUST fit.\n\n[POT-3.1.0-1]", "POT-3.1.0-1"),
        ("## Conditional Requirement 1.1.2\n\n> A lid MUST fit.", "Conditional Requirement 1.1.2"),
    ])
    func anIDIsAMarkAndNoPartOfTheSentence(body: String, mark: String) throws {
        let found = try requirements(inMarkdown: body)
        #expect(found.map(\.sentence) == ["A lid MUST fit."])
        #expect(found.map(\.marks) == [[mark]])
    }

    @Test(arguments: [
        ("It MAY rust. It MUST fit [POT-1.1-1] and MUST lock POT-1.1-2].", ["", "POT-1.1-1", "POT-1.1-2"]),
        ("It MUST fit [POT-1.1-1] [POT-1.1-2].", ["POT-1.1-1 POT-1.1-2"]),
        ("It MUST fit. See the notes [POT-1.1-1].", ["POT-1.1-1"]),
        ("A lid MUST:\n\n- fit\n- lock, and MAY click [POT-1.1-1].", ["POT-1.1-1", "POT-1.1-1"]),
        ("A lid MUST:\n\n- fit\n- lock\n\n[POT-1.1-1]", ["POT-1.1-1"]),
        ("A lid:\n\n- MUST fit [POT-1.1-1]\n- MAY lock", ["POT-1.1-1", ""]),
        ("r[a.b]\nIt MUST fit.\nr[a.c]\nIt MAY lock.\n\nIt MAY rust.", ["a.b", "a.c", ""]),
        ("[R1] It MUST fit.\n\n[R2] It MAY lock.\n\n[R3] It MAY rust.", ["R1", "R2", "R3"]),
        ("| Id | Rule |\n|-|-|\n| [POT-1.1-1] | It MUST fit |\n| x | It MAY lock |", ["POT-1.1-1", ""]),
    ])
    func aMarkCoversItsOwnStatement(body: String, marks: [String]) throws {
        #expect(try requirements(inMarkdown: body).map { $0.marks.joined(separator: " ") } == marks)
    }

    @Test(arguments: [
        "r[i] MUST be zero.", "It MUST use [ISO-8859-1].", "It MUST use [IEEE-802.3-2018].",
        "It MUST send `[POT-1.1-1]`.",
        "It MUST use [POT-1.1-1].\n\n## References\n\n[POT-1.1-1] On Pots.",
    ])
    func aCitationOrAnIndexIsNoMark(body: String) throws {
        #expect(try read(Fixture.markdown(body)).marks.isEmpty)
    }

    @Test func textKeepsItsLinesAndSpansWhenAnIDLeavesIt() throws {
        let input = Fixture.markdown("A lid «MUST» fit [POT-1.1-1] a `pot`, and\n«MAY» lock.")
        try expectMarked(input)
        #expect(try read(input).spanTexts == ["code: pot"])
    }
}
