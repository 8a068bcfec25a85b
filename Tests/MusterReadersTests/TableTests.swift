import MusterModel
import MusterTestSupport
import Testing

struct TableTests {
    private func cells(_ input: String) throws -> [String] {
        let document = try read(input)
        return zip(document.blocks, document.blockTexts).map { "\($0.column) \($1)" }
    }

    @Test(arguments: [
        Fixture.markdown("| A | B |\n|-|-|\n| Lid | It fits<br>It locks |"),
        Fixture.markdown("| A | B |\n|-|-|\n| Lid | <ul><li>It fits</li><li>It locks</li></ul> |"),
        Fixture.markdown("<table><tr><th>A<th>B<tr><td>Lid<td><ul><li>It fits<li>It locks</ul></table>"),
        Fixture.xml("<table><tr><th>A</th><th>B</th></tr><tr><td>Lid</td><td>It fits<br/>It locks</td></tr></table>"),
    ])
    func aBreakOrAnItemBoundsItsSentence(input: String) throws {
        #expect(try cells(input) == ["0 A", "1 B", "0 Lid", "1 It fits", "1 It locks"])
    }

    @Test func attributesBelowATableDoNotCutOffItsLastRow() throws {
        let table = "| A | B |\n|-|-|\n| Lid | 1 |\n| Pot | 2 |\n| Cup | 3 |\n{: #parts title=\"Parts\"}\n"
        let document = try read("---\ndocname: draft-kettle-00\n--- middle\n\n# Parts\n\n\(table)\nSee {{parts}}.\n")
        #expect(document.captions.map(\.label) == ["Table 1"])
        #expect(document.blockTexts.last == "See Table 1.")
    }

    @Test(arguments: [
        ("| Lid | It MUST<br>fit the<br>pot |", ["0 Lid", "1 It MUST fit the pot"]),
        ("| Lid | `a|b` or a \\| b |", ["0 Lid", "1 a|b or a | b"]),
        (
            "| Lid | A lid of steel |\n| | MUST fit the |\n| | Kettle. |",
            ["0 Lid", "1 A lid of steel MUST fit the Kettle."]
        ),
        ("| Lid | It MUST fit |\n| | MAY lock |", ["0 Lid", "1 It MUST fit", "0 ", "1 MAY lock"]),
    ])
    func aCellStaysWhole(rows: String, expected: [String]) throws {
        #expect(try Array(cells(Fixture.markdown("| A | B |\n|-|-|\n" + rows)).dropFirst(2)) == expected)
    }

    @Test(arguments: [
        // Rules stand only between groups of rows.
        (
            """
            +---------------+---+-----------+
            | Part of a pot | N | Rule      |
            +---------------+---+-----------+
            | Lid           | 1 |           |
            | Knob          | 1 |           |
            | Rim           | 2 | MUST fit. |
            | Vent          | 1 |           |
            +---------------+---+-----------+
            | Spout         | 1 | MAY drip. |
            +---------------+---+-----------+
            """, ["Part of a pot: Rim; N: 2; Rule:", "Part of a pot: Spout; N: 1; Rule:"]
        ),
        // The first cell is left empty under its like.
        (
            """
            Group   Part    Level
            -----   ----    -----
            Top     Lid     MUST
                    Knob    MAY
            """, ["Group: Top; Part: Lid; Level:", "Group: Top; Part: Knob; Level:"]
        ),
        // A name wraps, and its level stands on its last line.
        (
            """
            +--------------+----------+
            | Part         | Level    |
            +--------------+----------+
            | Lid          | MUST     |
            | Handle of    |          |
            |   copper     | MUST NOT |
            +--------------+----------+
            | Spout        | MAY      |
            +--------------+----------+
            """, ["Part: Lid; Level:", "Part: Handle of copper; Level:", "Part: Spout; Level:"]
        ),
    ])
    func aGroupOfRowsInTextIsParted(table: String, contexts: [String]) throws {
        let indented = table.split(separator: "\n").map { "   " + $0 }.joined(separator: "\n")
        #expect(try extract(Fixture.text(indented)).requirements.map(\.context) == contexts)
    }

    @Test func aSentenceInTextRunsOnBesideAListOfNames() throws {
        let table = """
               +---------------+--------------------+
               | Part of a pot | Rule               |
               +---------------+--------------------+
               | Lid           | Each of these      |
               | Knob          | parts MUST be kept |
               | Rim           | clean at all hours |
               | Vent          | by the cook.       |
               +---------------+--------------------+
               | Spout         | None.              |
               +---------------+--------------------+
            """
        #expect(
            try extract(Fixture.text(table)).requirements.map(\.sentence) == [
                "Each of these parts MUST be kept clean at all hours by the cook."
            ])
    }

    @Test(arguments: [
        (["Lid   | MUST   | MUST", "      | NOT    | SHOULD"], "MUST NOT"),
        (["Lid   | MUST   | A cook MUST NOT", "      | SHOULD | drop a lid."], "A cook MUST NOT drop a lid."),
        (["Lid   | 1 | No cook", "Knob  | 1 | MAY drop it."], "No cook MAY drop it."),
        (["Lid   | 1 | If it is hot:", "Knob  | 1 | it MUST rest."], "If it is hot: it MUST rest."),
    ])
    func noRowIsPartedWithinADuty(lines: [String], sentence: String) throws {
        let rule = "   +------+---+---+\n"
        let group = lines.map { "   | \($0) |\n" }.joined() + rule
        let table = rule + "   | Part of a kettle | N | Rule |\n" + rule + group * 3
        #expect(try extract(Fixture.text(table)).requirements.count { $0.sentence == sentence } == 3)
    }

    @Test func aTableAtTheTopOfAPageHasItsOwnHeadings() throws {
        let first = "   Level    Tea\n   -----    ---\n   MUST-    Green\n   SHOULD   Black"
        let second = "   Level    Milk\n   -----    ----\n   MAY      Oat"
        #expect(
            try extract(Fixture.text(first + Fixture.pageBreak + second)).requirements.map(\.context) == [
                "Tea: Green; Level:", "Tea: Black; Level:", "Milk: Oat; Level:",
            ])
    }

    @Test func cellsSpanRowsAndColumns() throws {
        let table = """
            <table><tr><th>Part</th><th colspan="2">Rule</th></tr>
            <tr><td rowspan="2">Lid</td><td rowspan="2">MUST fit</td><td>a</td></tr><tr><td>b</td></tr></table>
            """
        #expect(
            try cells(Fixture.xml(table)) == [
                "0 Part", "1 Rule", "2 Rule", "0 Lid", "1 MUST fit", "2 a", "0 Lid", "1 ", "2 b",
            ])
    }
}
