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
