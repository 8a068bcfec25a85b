import Foundation
import MusterKit
import Testing

/// The library has to say what the commands say, so their JSON is decoded into its types and compared.
struct LibraryTests {
    private struct Extracted: Decodable {
        struct Document: Decodable {
            var name: String
            var title: String
            var parties: [Party]
            var requirements: [Requirement]
        }
        var documents: [Document]
    }

    private static func sample(_ name: String) -> String { Sandbox.repository + "/Specs/" + name }

    private func json<Value: Decodable>(of words: [String], in sandbox: Sandbox) throws -> Value {
        let result = try sandbox.muster(words + ["--format", "json"])
        try #require(result.status == 0, "\(result.errors)")
        return try JSONDecoder().decode(Value.self, from: Data(result.output.utf8))
    }

    private func decodedAgain<Value: Codable & Hashable & Sendable>(_ value: Value) throws -> Value {
        let copy = try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value))
        #expect(Set([copy, value]).count == 1)
        return copy
    }

    @Test(arguments: ["native-apps-00.txt", "native-apps-01.xml", "native-apps-02.md"])
    func requirementsAreThoseOfExtract(name: String) throws {
        let specification = try Specification(contentsOfFile: Self.sample(name))
        for audience in [nil, "server", "Native Apps"] {
            let words = ["extract", Self.sample(name)] + (audience.map { ["--role", $0] } ?? [])
            let document = try #require((json(of: words, in: Sandbox()) as Extracted).documents.first)
            #expect(!document.requirements.isEmpty)
            #expect(document.requirements == audience.map(specification.requirements) ?? specification.requirements)
            #expect(document.parties == specification.parties)
            #expect([document.name, document.title] == [specification.name, specification.title])
        }
        #expect(specification.party(named: "Native Apps")?.roles == [.client])
        #expect(specification.party(named: "sever") == nil)
        #expect(specification.requirements(for: "sever") == specification.requirements)
    }

    @Test(arguments: [nil, "client"])
    func aComparisonIsThatOfDiff(audience: String?) throws {
        let paths = ["native-apps-01.xml", "native-apps-02.md"].map(Self.sample)
        let versions = try paths.map { try decodedAgain(Specification(contentsOfFile: $0)) }
        let comparison = try decodedAgain(Comparison(from: versions[0], to: versions[1], for: audience))
        #expect(
            comparison == (try json(of: ["diff"] + paths + (audience.map { ["--role", $0] } ?? []), in: Sandbox())))
        #expect(!comparison.textChanges.isEmpty && comparison.changes.contains(where: \.isBreaking))
    }

    @Test func changesLeaveOutWhatIsAsItWas() throws {
        let (old, new) = (try Specification(text: Sandbox.first), try Specification(text: Sandbox.second))
        #expect(new.changes(since: old).map(\.kind) == [.added, .moved, .stronger, .moved, .removed])
        #expect(old.changes(since: old).isEmpty && old != new)
    }

    @Test func optionsFoldersAndWarningsOutliveCoding() throws {
        let sandbox = try Sandbox([
            "spec/a.md": "\u{FEFF}# Pots\n\nAn urn MUST boil. A client must wait.\n",
            "spec/b.md": "# Lids\n\nA server MUST shut.\n\n```proto\n// The server MUST set this.\nint32 a = 1;\n```\n",
            "outside.md": Sandbox.first,
        ])
        try sandbox.link("spec/c.md", to: "../outside.md")
        var options = Specification.Options()
        (options.includesInformal, options.readsComments, options.nouns) = (true, true, ["urn": ["server"]])
        let folder = sandbox.path + "/spec"
        let specification = try decodedAgain(Specification(contentsOfFolder: folder, options: options))
        let words = ["extract", "spec", "--join", "--informal", "--comments", "--noun", "urn=server"]
        #expect(specification.requirements == (try json(of: words, in: sandbox) as Extracted).documents[0].requirements)
        #expect(specification.requirements.map(\.file) == ["a.md", "a.md", "b.md", "b.md"])
        #expect(specification.warnings.contains { "\($0)".hasPrefix("\(folder)/c.md:1: warning: this link leads out") })
        #expect(try Specification(contentsOfFolder: folder, matching: "b.*").requirements.map(\.file) == ["b.md"])

        let wide = try #require(Sandbox.first.data(using: .utf16))
        #expect(try decodedAgain(Specification(bytes: wide)).requirements.count == 4)
    }

    @Test func theStatusIsThatOfStatusAndNothingIsWritten() throws {
        let sandbox = try Sandbox.project()
        let (echo, idle) = (try sandbox.id("echo"), try sandbox.id("idle"))
        let project = try decodedAgain(Project(containing: sandbox.path + "/Tests/EchoTests"))
        #expect(try project.status()["Echo"]?.verdict == .compliant)

        // The value holds no lock, or these would wait for ever.
        try sandbox.succeed("update", "Echo", "second.md")
        try sandbox.succeed("assess", sandbox.id("buffer"), "partial", "--owner", "Ann", "--until", "2001-02-03")
        try sandbox.write(Sandbox.second + "\nMore text.\n", to: "second.md")
        try sandbox.write("<testsuite><testcase name=\"\(echo)\"><failure/></testcase></testsuite>", to: "tests.xml")
        let before = try sandbox.snapshot()
        let status = try decodedAgain(project.status(testResults: [sandbox.path + "/tests.xml"]))
        #expect(try sandbox.snapshot() == before)

        let tracked = try #require(status["Echo"])
        #expect(tracked.verdict == .notCompliant)
        #expect(tracked[echo]?.test == .failed && tracked[echo]?.assessment == .supported)
        #expect(tracked.requirements.filter(\.isStale).map(\.id) == [idle])
        #expect(tracked.requirements.filter(\.isExpired).map(\.owner) == ["Ann"])
        #expect(status.warnings.contains { $0.path == "second.md" && $0.message.contains("has changed") })
        #expect(try project.status(for: "client")["Echo"]?[echo] == nil)
    }

    @Test func citationsAreThoseOfStatus() throws {
        struct Printed: Decodable {
            struct Entry: Decodable { var citations: [MusterKit.Citation] }
            var specs: [Entry]
        }
        let sandbox = try Sandbox()
        try sandbox.write("# Echo\n\n## 1. Replies\n\nThe server MUST echo.\n", to: "echo.md")
        try sandbox.write("// muster: server-echo exception: it logs\n\n// muster: server-shout\n", to: "main.c")
        try sandbox.succeed(
            "init", "echo.md", "--name", "Echo", "--language", "none", "--code", "*.c", "--repository",
            "https://example.com/echo")
        let tracked = try #require(try Project(containing: sandbox.path).status()["Echo"])
        #expect(tracked.citations == (try json(of: ["status"], in: sandbox) as Printed).specs.first?.citations)
        #expect(tracked.citations.map(\.state) == [.requirement, .broken])
        #expect(tracked["server-echo"]?.citations.map(\.reason) == ["it logs"])
        #expect(tracked.citations.last?.link == "https://example.com/echo/main.c#L3")
    }

    /// On macOS, that is the stack of every thread but the main one.
    @Test func aSmallStackWillDoForADeepDocument() async {
        let (opening, closing) = (String(repeating: "<ul><li>", count: 95), String(repeating: "</li></ul>", count: 95))
        let text = "<rfc><middle><section>\(opening)A server MUST go.\(closing)</section></middle></rfc>"
        let count: Int? = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: try? Specification(text: text).requirements.count) }
            thread.stackSize = 128 << 10
            thread.start()
        }
        #expect(count == 1)
    }

    @Test func libxml2PrintsNothingOfItsOwn() throws {
        let sandbox = try Sandbox.project(answered: false)
        try sandbox.write("<?xml version=\"1.0\" encoding=\"Shift_JIS\"?><rfc>\u{80}\u{FFFF}</rfc>", to: "bad.xml")
        for command in ["extract bad.xml", "status --tests bad.xml"] {
            let errors = try sandbox.shell("\"$0\" \(command)").errors
            #expect(errors.hasPrefix("bad.xml:1: error: ") && errors.count(where: \.isNewline) == 1, "\(errors)")
        }
    }

    @Test func errorsHaveACodeAndAPlace() throws {
        let sandbox = try Sandbox.project(answered: false)
        let (root, project) = (sandbox.path, try Project(containing: sandbox.path + "/muster.json"))
        try sandbox.write("<?xml version=\"1.0\"?>\n<rfc>\n<middle></rfc>\n", to: "a:b.xml")
        func expect(_ code: MusterError.Code, at path: String?, line: Int = 1, _ call: () throws -> some Any) {
            let error = #expect(throws: MusterError.self, "\(code)") { _ = try call() }
            #expect(
                error?.code == code && error?.path == path && error?.line == path.map { _ in line }, "\(error as Any)")
        }
        for path in ["-", "HEAD:README.md", root + "/*.md", root] {
            expect(.unreadableFile, at: path) { try Specification(contentsOfFile: path) }
        }
        expect(.unreadableFile, at: root + "/first.md") { try Specification(contentsOfFolder: root + "/first.md") }
        expect(.invalidDocument, at: root + "/a:b.xml", line: 3) {
            try Specification(contentsOfFile: root + "/a:b.xml")
        }
        var options = Specification.Options()
        options.nouns = ["urn": ["pot", "pan"]]
        expect(.invalidArgument, at: nil) { try Specification(text: Sandbox.first, options: options) }
        options.nouns = ["urn": ["pot"]]
        expect(.invalidArgument, at: "document") { try Specification(text: Sandbox.first, options: options) }

        expect(.invalidArgument, at: "first.md") { try project.status(for: "sever") }
        expect(.unreadableFile, at: "none.xml") { try project.status(testResults: ["none.xml"]) }
        expect(.invalidTestResults, at: root + "/first.md") { try project.status(testResults: [root + "/first.md"]) }
        try sandbox.write("[", to: "muster.lock")
        expect(.invalidProject, at: "muster.lock") { try project.status() }
        try sandbox.remove("muster.json")
        expect(.noProject, at: nil) { try project.status() }
        expect(.noProject, at: nil) { try Project(containing: root) }
    }
}
