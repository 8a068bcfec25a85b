import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct ItemLabelTests {
    @Test(arguments: [
        (Fixture.text("   (a)  Fill it.\n\n   iv)  Boil it.\n\n   o  Pour it.\n"), ["(a)", "iv)", nil]),
        (Fixture.markdown("3. Fill it.\n   - Boil it.\n3. Pour it."), ["3.", nil, "4."]),
        (
            Fixture.xml(#"<ol type="(%c)"><li>Fill it.<ul><li>Boil it.</li></ul></li><li>Pour it.</li></ol>"#),
            ["(a)", nil, "(b)"]
        ),
        (
            Fixture.xml(
                #"<t><list style="numbers"><t>Fill it.</t></list><list style="symbols"><t>Boil.</t></list></t>"#),
            ["1.", nil]
        ),
        (
            #"<!DOCTYPE html><h2>1. Tea</h2><ol type="i" start="4"><li>Fill.<ul><li>Boil.</ul><li>Pour.</ol><ol><li>Sip."#,
            ["iv.", nil, "v.", "1."]
        ),
    ])
    func anItemKeepsItsNumber(input: String, labels: [String?]) throws {
        let items = try DocumentReader.read(Array(input.utf8)).blocks.filter { $0.kind == .item }
        #expect(items.map { $0.label?.text } == labels)
    }
}
