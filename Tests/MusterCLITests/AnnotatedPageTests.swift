import Foundation
import MusterExtraction
import MusterModel
import MusterReaders
import MusterStorage
import MusterTracking
import Testing

struct AnnotatedPageTests {
    private static let kettles = """
        # Kettles

        ## Abstract

        All about tea.

        ## 1. Boiling

        Water is wet. A server MUST boil `h₂o`, and a client MAY  whistle. See Section 2, and Section 2 of [TEA].

        - outer
          1. The server SHOULD descale.
        - last

        ## 2. Pouring

        | Cup | Rule |
        | --- | --- |
        | mug | The client MUST wait. |

        ```
        <spout>
          MUST
        ```

        """

    /// A project whose document is gone, as in a clone of one that never held it.
    private func project() throws -> Sandbox {
        let sandbox = try Sandbox(["kettles.md": Self.kettles])
        try sandbox.succeed("init", "kettles.md", "--name", "Tea")
        try sandbox.remove("kettles.md")
        return sandbox
    }

    private func page(of sandbox: Sandbox, _ options: String...) throws -> String {
        let result = try sandbox.muster(["status", "--format", "annotated"] + options)
        try #require(result.status == 0, "\(result.errors)")
        return result.output
    }

    /// The document alone, with no notes, links or attributes.
    private func text(of page: String) throws -> String {
        try #require(page.firstMatch(of: /(?s)<section.*<\/section>/)).output
            .replacing(/(?s)<details.*?<\/details>/, with: "")
            .replacing(/<\/?(?:a|div|span|header|section|tbody)\b[^>]*>|\n/, with: "")
            .replacing(/\s(?:class|colspan)="[^"]*"/, with: "").description
    }

    @Test func theLockAloneGivesTheWholeDocumentInOrder() throws {
        let page = try page(of: project())
        #expect(
            try text(of: page) == """
                <h2>Abstract</h2><p>All about tea.</p><h2>1 Boiling</h2><p>Water is wet. \
                <mark>A server MUST boil <code>h₂o</code>, </mark><mark>and a client MAY  whistle.</mark> \
                See Section 2, and Section 2 of [TEA].</p>\
                <ul><li><p>outer</p><ul><li data-label="1."><p><mark>The server SHOULD descale.</mark></p></li></ul></li>\
                <li><p>last</p></li></ul><h2>2 Pouring</h2><table><tr><th>Cup</th><th>Rule</th></tr>\
                <tr><td>mug</td><td><mark>The client MUST wait.</mark></td></tr><tr><td></td></tr></table>\
                <pre>&lt;spout&gt;  MUST</pre>
                """)
        #expect(page.contains(##"<a href="#Tea:section-2">Section 2</a>, and Section 2 of"##))
    }

    @Test func eachKeywordLeadsToItsOwnAnswer() throws {
        let sandbox = try project()
        let ids = try sandbox.status().requirements.map(\.id)
        try sandbox.succeed("assess", ids[0], "partial", "--note", "<lukewarm>")
        try sandbox.succeed("assess", ids[1], "unsupported")
        try sandbox.succeed("correct", ids[2], "--ignore", "no duty")
        try sandbox.succeed("correct", "warm-pot", "--add", "Pots are warmed.", "--section", "1", "--level", "must")
        let page = try page(of: sandbox)
        let marks = page.matches(
            of: /<mark class="is-([a-z]+)">[^<]*<a class="keyword" href="#Tea\.([^"]+)"[^>]*>([^<]*)/)
        #expect(marks.map { String($0.1) } == ["partial", "declined", "ignored", "unanswered"])
        #expect(marks.map { String($0.2) } == ids)
        #expect(marks.map { String($0.3) } == ["MUST", "MAY", "SHOULD", "MUST"])
        let notes = page.matches(of: /<details class="row[^"]*" id="Tea\.([^"]+)"/).map { String($0.1) }
        #expect(notes == ids.prefix(3) + ["warm-pot", ids[3]])
        for words in ["&lt;lukewarm&gt;", "no duty", "Pots are warmed.", "<strong>1 of 4</strong>", ">1/3<", ">0/1<"] {
            #expect(page.contains(words), "\(words)")
        }
    }

    @Test func eachCitationStandsOnceAtWhatItCites() throws {
        let code = """
            //= kettles.md#1-boiling
            //= type=exception
            //= reason=The water is <soft>.
            //# The server SHOULD descale.

            //= kettles.md#1-boiling
            //# Water is wet.

            //= kettles.md#2-pouring

            // muster: no-such-duty

            """
        let sandbox = try Sandbox(["kettles.md": Self.kettles, "src/a.c": code])
        try sandbox.succeed(
            "init", "kettles.md", "--name", "Tea", "--code", "src/**", "--repository", "https://example.com/tea")
        let page = try page(of: sandbox)
        let landmarks = page.matches(
            of: /id="Tea:(section-\d|lost)"|<details class="row is-(excepted)|example\.com\/tea\/src\/a\.c#(L\d+)/)
        #expect(
            landmarks.compactMap { $0.1 ?? $0.2 ?? $0.3 } == [
                "section-1", "L6", "excepted", "L1", "section-2", "L9", "lost", "L11",
            ])
        #expect(page.contains("The water is &lt;soft&gt;.") && page.contains("1 citation to mend"))
    }

    @Test func aRoleLeavesTheTextWholeAndASectionCutsIt() throws {
        let sandbox = try project()
        let server = try text(of: page(of: sandbox, "--role", "server"))
        #expect(server.contains("<td>The client MUST wait.</td>") && server.contains("<mark>The server SHOULD"))
        // The other party's half of a sentence is not the server's to answer.
        #expect(server.contains("</mark>and a client MAY"))
        #expect(try text(of: page(of: sandbox, "--section", "2")).hasPrefix("<h2>2 Pouring</h2>"))
    }

    @Test func aChangedFileNeverReachesThePage() throws {
        let sandbox = try project()
        let before = try page(of: sandbox)
        try sandbox.write(Self.kettles.replacing("wet", with: "dry"), to: "kettles.md")
        let result = try sandbox.succeed("status", "--format", "annotated")
        #expect(result.output == before && result.errors.contains("has changed"))
        try sandbox.succeed("update", "Tea", "kettles.md")
        #expect(try page(of: sandbox).contains("Water is dry."))
    }

    @Test func aLockFromTheFirstReleaseSaysHowToGetItsText() throws {
        let sandbox = try ReleasedProjectTests.sandbox()
        try sandbox.expectRefusal(
            ["status", "--format", "annotated", "--name", "Kettle", "-o", "page.html"],
            saying: "run 'muster update Kettle SPEC' with the same kettle.txt")
        try sandbox.succeed("update", "Kettle", "kettle.txt")
        #expect(try page(of: sandbox, "--name", "Kettle").contains("<mark"))
    }

    @Test(arguments: ["native-apps-00.txt", "native-apps-01.xml", "native-sso.md"])
    func aStoredTextGivesTheDocumentsOwnPassages(file: String) throws {
        let bytes = Array(try Data(contentsOf: URL(filePath: "\(Sandbox.repository)/Specs/\(file)")))
        let specification = try Extractor().extract(DocumentReader.read(bytes))
        let lock = LockedSpecification(
            specification, document: DocumentIdentity(name: specification.name, title: specification.title))
        let stored = try #require(LockFile.decode(LockFile.encode(["Demo": lock]))["Demo"])
        #expect(stored.text == lock.text)
        #expect(stored.passages == specification.passages && stored.passages?.isEmpty == false)
    }
}
