import Foundation
import Testing

struct GenerateCommandTests {
    let sandbox: Sandbox
    let replies = "Out/Tests/EchoTests/RepliesTests.swift"

    init() throws {
        sandbox = try Sandbox(["spec.md": Sandbox.first])
    }

    @discardableResult
    func generate(_ more: String...) throws -> Sandbox.Result {
        try sandbox.muster(["generate", "spec.md", "--out", "Out", "--name", "Echo"] + more)
    }

    func stubNames() throws -> [String] {
        try sandbox.snapshot().values.joined().matches(of: /func `([^`]+)`/).map { String($0.1) }.sorted()
    }

    @Test func writesThePackageOnceAndThenNothing() throws {
        #expect(try generate("--check").status == 1)
        #expect(!sandbox.exists("Out"))
        #expect(try generate().status == 0)
        let paths = [
            "Package.swift", "Sources/Echo/EchoServerChecklist.swift", "Checklists/server.md", "Checklists/client.md",
            "Requirements.md",
        ]
        #expect(paths.allSatisfy { sandbox.exists("Out/" + $0) })
        #expect(try stubNames().count == 4)
        #expect(try generate().output == "Echo, 4 requirements: everything is up to date\n")
        #expect(try generate("--check").status == 0)
    }

    @Test func checkNamesAnEditedFileAndGeneratingRestoresIt() throws {
        try generate()
        let before = try sandbox.snapshot()
        let edited = try sandbox.read("Out/Requirements.md") + "edited"
        try sandbox.write(edited, to: "Out/Requirements.md")
        let check = try generate("--check")
        #expect(check.status == 1 && check.errors.hasPrefix("Out/Requirements.md:1: error: this file is out of date"))
        #expect(try sandbox.read("Out/Requirements.md") == edited)
        try generate()
        #expect(try sandbox.snapshot() == before)
    }

    @Test func newStubsGoAfterEveryByteThatTheUserWrote() throws {
        try generate()
        let written = try sandbox.read(replies) + "// mine, with no line break"
        try sandbox.write(written, to: replies)
        try sandbox.write("// my manifest", to: "Out/Package.swift")
        try sandbox.edit("spec.md", replacing: "minute.", with: "minute. The server MUST count bytes.")
        try generate()
        #expect(try sandbox.read(replies).hasPrefix(written + "\n\n// muster stub "))
        #expect(try sandbox.read(replies).contains("/// The server MUST count bytes."))
        #expect(try stubNames().count == 5)
        #expect(try sandbox.read("Out/Package.swift") == "// my manifest")
    }

    @Test(arguments: ["Out/Tests/EchoTests/Deep/Mine.swift", "Out/Tests/Other/Mine.swift"])
    func aMovedOrRewrittenTestGetsNoSecondStub(path: String) throws {
        try generate()
        let ids = try sandbox.read(replies).matches(of: /func `([^`]+)`/).map(\.1)
        let snakeCase = ids[1].replacing("-", with: "_")
        try sandbox.write(
            "struct S {\n  @Test func `\(ids[0])`(x: Int) {}\n  func test_\(snakeCase)() {}\n}\n", to: path)
        try sandbox.remove(replies)
        #expect(try generate("--check").status == 0)
    }

    @Test func stubsInACommentedOutFileGetTheirImport() throws {
        try generate()
        try sandbox.write("// import Testing\n", to: replies)
        try generate()
        #expect(try sandbox.read(replies).contains("\nimport Testing\n"))
    }

    @Test func aSecondModuleWithTheSameIDsGetsItsOwnStubs() throws {
        try generate()
        let result = try sandbox.succeed("generate", "spec.md", "--out", "Out", "--name", "Twin")
        #expect(try stubNames().count == 8)
        #expect(sandbox.exists("Out/Checklists/Twin/server.md"))
        #expect(try generate("--check").status == 0)
        try sandbox.succeed("generate", "spec.md", "--out", "Out", "--name", "Twin", "--check")
        #expect(result.errors.contains("add these targets to it: .target(name: \"Twin\")"))
    }

    @Test func aTestWithoutARequirementIsReportedAndKept() throws {
        try generate()
        try sandbox.edit("Out/Tests/EchoTests/GreetingsTests.swift", replacing: "Write this test", with: "Begun")
        let before = try sandbox.read("Out/Tests/EchoTests/GreetingsTests.swift")
        try sandbox.write(Sandbox.second, to: "spec.md")
        #expect(try generate().errors.contains("GreetingsTests.swift:14: warning: orphan test"))
        #expect(try sandbox.read("Out/Tests/EchoTests/GreetingsTests.swift") == before)
    }

    @Test func narrowingRemovesOnlyMustersOwnFiles() throws {
        try generate()
        try sandbox.write("mine", to: "Out/Checklists/other.md")
        try generate("--role", "server")
        #expect(
            !sandbox.exists("Out/Sources/Echo/EchoClientChecklist.swift") && !sandbox.exists("Out/Checklists/client.md")
        )
        #expect(try sandbox.read("Out/Checklists/other.md") == "mine")
    }

    @Test func someoneElsesFileIsNotReplaced() throws {
        try sandbox.write("ours", to: "Out/Requirements.md")
        let before = try sandbox.snapshot()
        #expect(try generate().status == 2)
        #expect(try sandbox.snapshot() == before)
    }

    @Test func aTemplateIsOverriddenByItsFileName() throws {
        try sandbox.write("{{#sections}}{{> row}}{{/sections}}", to: "T/Requirements.md.mustache")
        try sandbox.write("{{sectionTitle}};", to: "T/row.mustache")
        try sandbox.write("", to: "T/Stubs.swift.mustache")
        let result = try generate("--templates", "T")
        #expect(try sandbox.read("Out/Requirements.md").hasSuffix(" -->\n\nReplies;Greetings;"))
        #expect(result.errors.split(separator: "\n").count == 1)
        #expect(result.errors.contains("did you mean 'Stub.swift.mustache'?"))
    }

    @Test(arguments: [
        (["--templates", "T"], "T/Stub.swift.mustache:2: error: the section 'x' is never closed"),
        (["--templates", "Gone"], "Gone:1: error: cannot read the folder"),
        (["--role", "sever"], "did you mean 'server'?"),
    ])
    func aFailureWritesNothing(words: [String], message: String) throws {
        try sandbox.write("\n{{#x}}", to: "T/Stub.swift.mustache")
        let result = try generate(words[0], words[1])
        #expect(result.status == 2 && result.errors.contains(message))
        #expect(!sandbox.exists("Out"))
    }

    @Test(arguments: ["my-spec", "../Up", "9", "Testing", "class", ""])
    func aNameThatCannotBeAModuleIsRefused(name: String) throws {
        #expect(try sandbox.muster("generate", "spec.md", "--out", "Out", "--name", name).status == 2)
    }
}
