import MusterModel
import MusterTestSupport
import Testing

struct SurroundingsTests {
    @Test(arguments: [
        Fixture.kramdown("`lid_size`:\n: REQUIRED. The width."),
        Fixture.markdown("- `lid_size`: REQUIRED. The width."),
        Fixture.markdown("- `lid_size` (number, REQUIRED): The width."),
        Fixture.markdown("| Name | Use |\n|---|---|\n| lid_size | REQUIRED |"),
        Fixture.xml("<dl><dt>lid_size</dt><dd>REQUIRED. The width.</dd></dl>"),
        Fixture.xml("<t><list style='hanging'><t hangText='lid_size'>REQUIRED. The width.</t></list></t>"),
        Fixture.text("   lid_size\n         REQUIRED.  The width."),
        Fixture.text("   lid_size  REQUIRED.  The width of the lid, measured across\n      its top."),
    ])
    func aBareKeywordHasItsTerm(input: String) throws {
        #expect(try extract(input).requirements.map(\.term) == ["lid_size"])
    }

    @Test(arguments: [
        Fixture.markdown("A server MUST do this:\n\n1. Fill it.\n2. Boil\n   it.\n\nThen wait."),
        Fixture.markdown("A server MUST take the following steps.\n\n- Fill it.\n- Boil it."),
        Fixture.xml("<t>A server MUST:</t><ol><li>Fill it.</li><li>Boil it.</li></ol><t>Then wait.</t>"),
        Fixture.xml("<t>A server MUST:<list><t>Fill it.</t><t>Boil it.</t></list></t>"),
        Fixture.text("   A server MUST:\n\n   o  Fill it.\(Fixture.pageBreak)   o  Boil it.\n\n   Then wait."),
    ])
    func aLeadInHasItsItems(input: String) throws {
        #expect(try extract(input).requirements.map(\.items) == [["Fill it.", "Boil it."]])
    }

    @Test func onlyTheLeadInGovernsTheList() throws {
        let found = try requirements(inMarkdown: "A client MAY wait. A server MUST do this:\n\n- Boil it.")
        #expect(found.map(\.items) == [[], ["Boil it."]])
        #expect(found.map(\.term) == [nil, nil])
    }

    @Test(
        arguments: [
            (Fixture.markdown("Water boils. A server MUST stop."), nil),
            (Fixture.markdown("Water boils. The lid is round. It MUST fit."), "The lid is round."),
            (Fixture.markdown("A full kettle boils. Otherwise, a server MUST stop."), "A full kettle boils."),
            (Fixture.markdown("Hot. When it boils:\n\n- A server MUST stop."), "When it boils:"),
            (Fixture.markdown("Part | Rule\n--|--\nSpout | None\nLid | MUST fit"), "Part: Lid; Rule:"),
            (Fixture.markdown("<table><tr><th>Part<th>Rule<tr><td>Lid<td>MUST fit</table>"), "Part: Lid; Rule:"),
            (
                Fixture.xml("<table><tr><th>Part</th><th>Rule</th></tr><tr><td>Lid</td><td>MUST fit</td></tr></table>"),
                "Part: Lid; Rule:"
            ),
            (
                Fixture.xml(
                    "<texttable><ttcol>Part</ttcol><ttcol>Rule</ttcol><c>Cup</c><c/><c>Lid</c><c>MUST fit</c></texttable>"
                ),
                "Part: Lid; Rule:"
            ),
            (
                Fixture.text("   | Part | Rule     |\n   +------+----------+\n   | Lid  | MUST fit |"),
                "Part: Lid; Rule:"
            ),
        ] as [(String, String?)])
    func contextLetsARequirementStandAlone(input: String, context: String?) throws {
        #expect(try extract(input).requirements.map(\.context) == [context])
    }
}
