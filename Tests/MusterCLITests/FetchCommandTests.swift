import MusterCore
import MusterModel
import Testing

@testable import MusterCLI

struct FetchCommandTests {
    static let xml = "<rfc><middle><section title='A'><t>A server MUST reply.</t></section></middle></rfc>"
    static let partialXML = "<rfc><middle><?rfc include='replies.xml'?></middle></rfc>"
    static let text = "1.  Replies\n\n   A server MUST reply.\n"
    static let page = LoopbackServer.response("<!DOCTYPE html>\n<html><body><p>Try again later</p></body></html>")

    func fetch(_ responses: [String: String], timeout: Int = 30) throws -> (
        result: Sandbox.Result, files: [String: String]
    ) {
        let (server, sandbox) = (try LoopbackServer(responses), try Sandbox())
        defer { withExtendedLifetime(server) {} }
        let result = try sandbox.muster(
            "fetch", "RFC0012", "--out", "Specs", "--base-url", server.url, "--timeout", "\(timeout)")
        return (result, try sandbox.snapshot())
    }

    @Test func takesTheXMLWhereThereIsOne() throws {
        let (result, files) = try fetch([
            "/rfc12.xml": LoopbackServer.response(Self.xml), "/rfc12.txt": LoopbackServer.response(Self.text),
        ])
        #expect(result.output == "Specs/rfc12.xml\n")
        #expect(files == ["Specs/rfc12.xml": Self.xml])
    }

    @Test(arguments: [
        ["/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc12.xml": LoopbackServer.response("Not found"), "/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc12.xml": LoopbackServer.response("<rfc/>"), "/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc12.xml": LoopbackServer.response("", status: 403), "/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc12.xml": LoopbackServer.response(partialXML), "/rfc12.txt": LoopbackServer.response(text)],
        ["/rfc12.xml": page, "/rfc12.txt": LoopbackServer.response(text)],
        [
            "/rfc12.txt": LoopbackServer.response("", status: 302, header: "Location: /moved"),
            "/moved": LoopbackServer.response(text),
        ],
    ])
    func fallsBackToTheTextAndFollowsRedirects(responses: [String: String]) throws {
        #expect(try fetch(responses).files == ["Specs/rfc12.txt": Self.text])
    }

    @Test(arguments: [
        (LoopbackServer.response("", status: 404), "not found (HTTP 404)"),
        (LoopbackServer.response(text, status: 503), "the server answers HTTP 503"),
        (LoopbackServer.response(text, length: 9000), "the download was cut short"),
        (LoopbackServer.response("", status: 301, header: "Location: /rfc12.txt"), "too many redirects"),
        (LoopbackServer.response(""), "not a specification"),
        (page, "HTML"),
        (
            LoopbackServer.response(
                "<html><h1>Sign in</h1>" + String(repeating: "<p>Wait.\n", count: 50) + "<p>A cookie is REQUIRED."),
            "HTML page"
        ),
        (LoopbackServer.response("", status: 403), "rfc12.txt: access is refused (HTTP 403)"),
        (LoopbackServer.response("Not found"), "begins 'Not found'"),
        (LoopbackServer.response("# 404 Not Found\n\nThere is no RFC 12 here.\n"), "not a specification"),
        (LoopbackServer.response("{\n\"error\": \"no such Internet-Draft\"\n}"), "not a specification"),
        ("", "timed out after 1 s"),
    ])
    func aFailureIsNamedAndLeavesNoFile(response: String, cause: String) throws {
        let (result, files) = try fetch(["/rfc12.txt": response], timeout: response.isEmpty ? 1 : 30)
        #expect(result.status == 2 && result.errors.contains(cause), "\(result.errors)")
        #expect(files.isEmpty)
    }

    @Test func eachKindOfDocumentHasItsService() throws {
        #expect(
            try PublishedDocument("rfc8252").urls(mirror: nil)
                == ["xml", "txt"].map { "https://www.rfc-editor.org/rfc/rfc8252.\($0)" })
        #expect(
            try PublishedDocument("draft-a-b-05.txt").urls(mirror: nil).first
                == "https://www.ietf.org/archive/id/draft-a-b-05.xml")
    }

    @Test(arguments: ["rfc", "rfc-1x", "8252", "draft-a-b", "draft-../x-00", "draft-a?b-00"])
    func anythingElseIsNoName(text: String) {
        #expect(throws: Failure.self) { try PublishedDocument(text) }
    }

    @Test(arguments: [404, 503])
    func withoutTheTextXMLWithIncludesIsSavedWithAWarning(status: Int) throws {
        let (result, files) = try fetch([
            "/rfc12.xml": LoopbackServer.response(Self.partialXML),
            "/rfc12.txt": LoopbackServer.response("", status: status),
        ])
        #expect(result.status == 0 && result.errors.contains("Specs/rfc12.xml:1: warning: the include"))
        #expect(files == ["Specs/rfc12.xml": Self.partialXML])
    }

    @Test(arguments: ["Network Working Group", "Network Information Center"])
    func aLetterWithATitlePageIsADocument(sender: String) throws {
        let letter = "\(sender)\nRFC 12\n\nOur Meeting\n\nWe meet in May.\nBring tea.\n"
        #expect(try fetch(["/rfc12.txt": LoopbackServer.response(letter)]).files == ["Specs/rfc12.txt": letter])
    }

    @Test(arguments: ["", "My notes.\n"])
    func anEditedCopyIsNotReplaced(addition: String) throws {
        let present = Self.text + addition
        let server = try LoopbackServer(["/rfc12.txt": LoopbackServer.response(Self.text)])
        defer { withExtendedLifetime(server) {} }
        let sandbox = try Sandbox(["rfc12.txt": present])
        #expect(try sandbox.muster("fetch", "rfc12", "--base-url", server.url).status == (addition.isEmpty ? 0 : 2))
        #expect(try sandbox.snapshot() == ["rfc12.txt": present])
    }
}
