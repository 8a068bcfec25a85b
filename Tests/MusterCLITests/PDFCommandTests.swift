import MusterCore
import MusterModel
import MusterSystem
import Testing

struct PDFCommandTests {
    /// A PDF with a page for each content stream.
    private func pdf(_ pages: [String], attaching xml: String? = nil, trailer: String = "", filter: String = "")
        -> String
    {
        let names =
            xml == nil
            ? ""
            : "/Names << /EmbeddedFiles << /Names [(rfc1.xml) << /Type /Filespec /F (rfc1.xml) /EF << /F 3 0 R >> >>] >> >>"
        func stream(_ text: String, _ filter: String) -> String {
            "<< /Length \(text.utf8.count) \(filter) >>\nstream\n\(text)\nendstream"
        }
        let kids = pages.indices.map { "\(4 + 2 * $0) 0 R" }.joined(separator: " ")
        var objects = [
            "<< /Type /Catalog /Pages 2 0 R \(names) >>", "<< /Type /Pages /Kids [\(kids)] /Count \(pages.count) >>",
            stream(xml ?? "", ""),
        ]
        for page in pages {
            let font = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
            objects += [
                "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] \(font) /Contents \(objects.count + 2) 0 R >>",
                stream(page, filter),
            ]
        }
        var (file, table) = ("%PDF-1.4\n", "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n")
        for (index, object) in objects.enumerated() {
            table += String(("0000000000" + String(file.utf8.count)).suffix(10)) + " 00000 n \n"
            file += "\(index + 1) 0 obj\n\(object)\nendobj\n"
        }
        return file + table
            + "trailer\n<< /Size \(objects.count + 1) /Root 1 0 R \(trailer) >>\nstartxref\n\(file.utf8.count)\n%%EOF\n"
    }

    private let pages = [
        "BT /F 16 Tf 72 650 Td (1 Lids) Tj /F 10 Tf 0 -30 Td (Every kettle that is sold has a lid.) Tj ET",
        "BT /F 10 Tf 72 650 Td (The lid of a kettle MUST close with a click.) Tj ET",
    ]

    @Test func aPlaceIsAPage() throws {
        let sandbox = try Sandbox(["lids": pdf(pages)])
        for result in [try sandbox.muster("extract", "lids"), try sandbox.muster("extract", "-", input: pdf(pages))] {
            #expect(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
            #expect(result.output.contains("Lids") && result.output.contains("; page 2"), "\(result.output)")
        }
    }

    @Test func aProjectKnowsThatItsPlacesArePages() throws {
        let sandbox = try Sandbox(["lids.pdf": pdf(pages)])
        try sandbox.succeed("init", "lids.pdf", "--name", "Lids")
        #expect(try sandbox.succeed("show", sandbox.id("click")).output.contains(", page 2"))
    }

    @Test func anRFCsOwnXMLIsRead() throws {
        let xml =
            "<rfc><middle><section title='Covers'><t>Every kettle that is sold has a lid.</t><t>The lid of a kettle MUST close with a click.</t></section></middle></rfc>"
        let result = try Sandbox(["rfc1.pdf": pdf(pages, attaching: xml)]).muster("extract", "rfc1.pdf")
        #expect(result.output.contains("Covers") && result.output.contains("; page 2"), "\(result.output)")
    }

    @Test func whatCannotBeReadIsRefusedWithItsCause() throws {
        let key = String(repeating: "k", count: 32)
        let encryption = "/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (\(key)) /U (\(key)) >> /ID [(a) (a)]"
        let files = [
            "scan": pdf(["0 0 100 100 re f"]), "encrypted": pdf(pages, trailer: encryption),
            "damaged": String(pdf(pages).prefix(200)), "is damaged": pdf(pages, filter: "/Filter /FlateDecode"),
        ]
        for (cause, file) in files {
            let result = try Sandbox(["a.pdf": file]).muster("extract", "a.pdf")
            #expect(result.status == 2 && result.errors.contains(cause), "\(cause): \(result.errors)")
        }
    }

    @Test func popplerIsNamedWhereItIsMissingAndNeededOnlyForAPDF() throws {
        let workspace = Workspace(
            files: FileSystem(directory: nil), standardInput: FileDescriptor(0), variables: { ["PATH": ""] },
            collect: { _ in })
        let failure = #expect(throws: Failure.self) {
            try Pipeline(workspace).extract(from: .file(Array(pdf(pages).utf8)), path: "a")
        }
        #expect(failure?.message.contains("poppler-utils") == true)
        #expect(
            try Pipeline(workspace).extract(from: .file(Array("<html>A lid MUST fit.".utf8)), path: "a").requirements
                .count
                == 1)
    }
}
