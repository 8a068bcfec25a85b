import MusterSheets
import MusterText
import Testing

struct WorkbookTests {
    private func workbook(rows: String, strings: String = "", prologue: String = "") -> [UInt8] {
        let parts = [
            ("_rels/.rels", "<R><L Id='1' Type='x/officeDocument' Target='/xl/Book.xml'/></R>"),
            ("xl/book.xml", "<b xmlns:r='r'><sheet name='One' r:id='s'/></b>"),
            (
                "xl/_rels/book.xml.rels",
                "<R><L Id='s' Type='x/worksheet' Target='../s.xml'/><L Id='t' Type='x/sharedStrings' Target='t.xml'/></R>"
            ),
            ("s.xml", "\(prologue)<worksheet>\(rows)</worksheet>"), ("xl/t.xml", "<sst>\(strings)</sst>"),
        ]
        return ZipWriter.archive(parts.map { (name: $0.0, bytes: Array($0.1.utf8)) })
    }

    private func refusal(of bytes: [UInt8]) -> String {
        let error = #expect(throws: Diagnostic.self) { try WorkbookReader.sheets(bytes) }
        return error?.message ?? ""
    }

    @Test func everyKindOfCellIsText() throws {
        let bytes = workbook(
            rows: """
                <row r='3'><c r='B3' t='s'><v>0</v></c><c t='b'><v>1</v></c><c r='AA3'><v>3.1</v></c></row>
                <row><c t='inlineStr'><is><t>a_x000A_b _x005F_x000A_</t></is></c><c><f>1+1</f><v/></c></row><row/>
                """, strings: "<si><r><t>Y</t></r> <r><t>es &amp; no</t></r><rPh><t>hai</t></rPh></si>")
        let expected = [
            Grid.Row(number: 3, cells: [1: "Yes & no", 2: "TRUE", 26: "3.1"]),
            Grid.Row(number: 4, cells: [0: "a\nb _x000A_", 1: "=1+1"]),
        ]
        #expect(try WorkbookReader.sheets(bytes).map(\.rows) == [expected])
    }

    @Test func anyTextSurvivesAsACell() throws {
        let text = "<a> & \"_x0041_\"\né"
        let bytes = workbook(rows: "<row><c t='inlineStr'><is><t>\(Workbook.escape(text))</t></is></c></row>")
        #expect(try WorkbookReader.sheets(bytes)[0].rows[0].cells[0] == text)
    }

    @Test func damageAndEntitiesAreRefused() {
        var bytes = workbook(rows: "")
        #expect(refusal(of: Array(bytes.dropLast(30))).contains("cut short"))
        bytes[45] ^= 0xFF
        #expect(refusal(of: bytes).contains("damaged"))
        #expect(refusal(of: workbook(rows: "", prologue: "<!DOCTYPE w [<!ENTITY a 'b'>]>")).contains("entities"))
        #expect(refusal(of: workbook(rows: "<row><c t='s'><v>4</v></c></row>")).contains("lacks"))
        #expect(refusal(of: ZipWriter.archive([("content.xml", [])])).contains("no xlsx"))
    }

    @Test func expansionIsBounded() throws {
        let archive = ZipWriter.archive([("a", [UInt8](repeating: 0, count: 600))])
        var reader = try ZipReader(archive, expansionLimit: 1000)
        #expect(try reader.file("a")?.count == 600)
        #expect(throws: Diagnostic.self) { try reader.file("a") }
        let cells = String(repeating: "<c t='s'><v>0</v></c>", count: 3000)
        let long = "<si><t>\(String(repeating: "a", count: 1 << 16))</t></si>"
        #expect(refusal(of: workbook(rows: "<row>\(cells)</row>", strings: long)).contains("limit of 128 MiB"))
    }
}
