import Foundation
import Testing

/// Stubs follow their requirements until someone touches them, in every language.
struct StubTests {
    static let languages = ["swift", "python", "go", "rust", "java"]

    /// A pack for a language that muster knows nothing of.
    static let java = [
        "T/java/java.pack.json": #"""
        { "folder": "src/test/java/{name:lower}", "file": "{section:pascal}Test.java", "test": "test{id:pascal}",
          "comment": "//", "commentEscapes": { "\\u": "\\\\u" }, "blockComments": ["/* */"], "strings": ["\"", "'"],
          "declarations": ["void"], "search": ["**/*Test.java"] }
        """#,
        "T/java/TestFile.java.mustache": "package {{nameLower}};\n\nclass {{fileStem}} {\n",
        "T/java/TestFileEnd.java.mustache": "}\n",
        "T/java/Stub.java.mustache": """

            @Test @Disabled("{{text}}")
            void {{testName}}() {
                fail("Write this test.");
            }

        """,
    ]

    private func project(_ language: String, on version: String = "first.md") throws -> Sandbox {
        let sandbox = try Sandbox(Self.java.merging(["first.md": Sandbox.first, "second.md": Sandbox.second]) { $1 })
        let result = try sandbox.succeed("init", version, "--name", "Echo", "--language", language, "--templates", "T")
        #expect(result.errors.isEmpty)
        return sandbox
    }

    @Test(arguments: languages)
    func anUntouchedStubFollowsItsRequirementAndGoesWithIt(language: String) throws {
        let sandbox = try project(language)
        let update = try sandbox.succeed("update", "Echo", "second.md")
        let text = try sandbox.tests().values.joined()
        #expect(text.contains("MUST close an idle") && !text.contains("SHOULD close") && !text.contains("banner"))
        #expect(text.ranges(of: "muster stub").count == 4 && !update.output.contains("orphan"))
        try sandbox.succeed("generate", "--check")

        try sandbox.succeed("correct", sandbox.id("idle"), "--rename", "hangup")
        let renamed = try sandbox.tests().values.joined()
        #expect(renamed.lowercased().ranges(of: "hangup").count == 1 && renamed.ranges(of: "muster stub").count == 4)

        for words in ["echo", "idle", "buffer", "pipeline"] {
            try sandbox.succeed("correct", sandbox.id(words), "--ignore", "not ours")
        }
        #expect(try sandbox.tests().isEmpty)
        try sandbox.succeed("generate", "--check")
    }

    @Test(arguments: languages)
    func theSmallestTouchKeepsAStub(language: String) throws {
        let touches: [(inout [String], _ seal: Int, _ last: Int) -> Void] = [
            { lines, _, last in lines[last] += " " },
            { lines, seal, _ in lines[seal + 1] = " " + lines[seal + 1] },
            { lines, seal, _ in lines.insert("@slow", at: seal) },
            { lines, seal, _ in lines.insert(contentsOf: [lines[seal].prefix { $0 == " " } + "@slow", ""], at: seal) },
            { lines, _, last in lines.insert(contentsOf: ["", "        check()"], at: last + 1) },
            { lines, seal, _ in lines.remove(at: seal) },
        ]
        for touch in touches {
            let sandbox = try project(language)
            let (path, text) = try #require(sandbox.tests().first { $0.value.contains("banner") })
            var lines = text.components(separatedBy: "\n")
            let quote = try #require(lines.firstIndex { $0.contains("banner") })
            let seal = try #require(lines[..<quote].lastIndex { $0.contains("muster stub") })
            let last = try #require(lines[seal...].firstIndex(of: "")) - 1
            let count = lines.count
            touch(&lines, seal, last)
            try sandbox.write(lines.joined(separator: "\n"), to: path)
            #expect(try sandbox.succeed("update", "Echo", "second.md").output.contains("orphan test: \(path):"))
            #expect(try sandbox.read(path).contains(lines[seal...last + lines.count - count].joined(separator: "\n")))
            try sandbox.succeed("generate", "--check")
        }
    }

    @Test(arguments: [
        ("python", "pkg/test_mine.py", "class TestMine:\n    async def test_hangup(self):\n        pass\n", true),
        ("python", "pkg/test_mine.py", "'''\ndef test_hangup(): pass\n'''\ndef hangup(): pass\n", false),
        ("go", "conn/conn_test.go", "var q = '\"'\nfunc TestHangup(t *testing.T) {}\n", true),
        ("go", "conn/conn_test.go", "/* func TestHangup() {} */ var s = `\nfunc TestHangup() {}`\n", false),
        ("rust", "src/a.rs", "fn f<'a>() -> char { '\"' }\n#[tokio::test]\nasync fn hangup() {}\n", true),
        ("rust", "src/a.rs", "#[test]\nfn other() {}\n#[inline]\nfn hangup() {}\n", false),
        ("rust", "target/a.rs", "#[test]\nfn hangup() {}\n", false),
        ("java", "src/MineTest.java", "class MineTest { void testHangup() {} }\n", true),
    ])
    func aTestThatIsElsewhereGetsNoStub(language: String, path: String, source: String, isTest: Bool) throws {
        let sandbox = try project(language)
        try sandbox.write(source, to: path)
        for file in try sandbox.tests().keys { try sandbox.remove(file) }
        try sandbox.succeed("correct", sandbox.id("idle"), "--rename", "hangup")
        #expect(try sandbox.tests().values.joined().contains("idle") != isTest)
        #expect(try sandbox.read(path) == source)
    }

    @Test func aFileKeepsItsLineEndingsAndWhatElseItHolds() throws {
        let sandbox = try project("go")
        let path = "tests/echo_spec/greetings_spec_test.go"
        try sandbox.write((sandbox.read(path) + "\nconst mine = 1\n").replacing("\n", with: "\r\n"), to: path)
        try sandbox.succeed("generate", "--check")
        for words in ["banner", "pipeline"] { try sandbox.succeed("correct", sandbox.id(words), "--ignore", "no") }
        let rest = try sandbox.read(path)
        #expect(rest.hasSuffix("package echo_test\r\n\r\nconst mine = 1\r\n"))

        try sandbox.succeed("correct", sandbox.id("banner"), "--reset")
        #expect(try sandbox.read(path) == rest)
        #expect(try sandbox.read("tests/echo_spec/greetings_2_spec_test.go").contains("banner"))
        try sandbox.succeed("generate", "--check")
    }

    @Test(arguments: languages)
    func theNoticeSaysWhichRuleHolds(language: String) throws {
        let sandbox = try project(language)
        try sandbox.edit("muster.json", replacing: "\"stubsFollow\": true", with: "\"stubsFollow\": false")
        #expect(try sandbox.muster("generate", "--check").status == 1)
        try sandbox.succeed("update", "Echo", "second.md")
        #expect(try sandbox.tests().values.joined().contains("banner"))
        #expect(try sandbox.tests().values.allSatisfy { !$0.contains("rewrites or removes") })

        try sandbox.edit("muster.json", replacing: "\"stubsFollow\": false", with: "\"stubsFollow\": true")
        try sandbox.succeed("generate")
        #expect(try sandbox.tests().values.allSatisfy { $0.contains("rewrites or removes") && !$0.contains("banner") })
    }

    @Test func aProjectOfTheFirstReleaseFollowsOnceItOptsIn() throws {
        let sandbox = try Sandbox()
        _ = try sandbox.shell("cp -r '\(Sandbox.repository)/Tests/Fixtures/Release-0.1.0/Project/.' .")
        let path = "Tests/KettleTests/BoilingTests.swift"
        let edited = "Tests/KettleTests/CleaningTests.swift"
        try sandbox.edit(edited, replacing: ", Cleaning\n", with: ", Cleaning!\n")
        let editedStubs = try sandbox.read(edited).drop { $0 != "\n" }
        let before = try sandbox.read(path)
        try sandbox.succeed("correct", "server-stop-heating-at-boiling-point", "--rename", "stop-heating")
        #expect(try sandbox.read(path) == before)

        try sandbox.edit(
            "muster.json", replacing: "\"name\": \"Kettle\",", with: "\"name\": \"Kettle\", \"stubsFollow\": true,")
        try sandbox.succeed("generate")
        let after = try sandbox.read(path)
        #expect(after.hasPrefix("// Stubs for Kettle:") && after.contains("func `stop-heating`"))
        #expect(after.ranges(of: "muster stub").count == 1 && after.hasSuffix(before.suffix(70)))
        #expect(try sandbox.read(edited).hasSuffix(editedStubs))
        #expect(try sandbox.read("Tests/KettleTests/KettleTags.swift").contains("static var server"))
        #expect(!sandbox.exists("Tests/FerryTests/FerryTags.swift"))
        try sandbox.succeed("generate", "--check")
    }

    @Test func outsideAProjectTheFilesSayWhichRuleHolds() throws {
        let sandbox = try Sandbox(["first.md": Sandbox.first, "second.md": Sandbox.second])
        for name in ["Echo", "Twin"] {
            try sandbox.succeed("generate", "first.md", "--out", ".", "--name", name, "--language", "python")
        }
        try sandbox.succeed("generate", "second.md", "--out", ".", "--name", "Echo", "--language", "python")
        #expect(
            try sandbox.tests().filter { $0.value.contains("banner") }.keys.sorted() == [
                "tests/twin_spec/test_twin_greetings.py"
            ])
        try sandbox.succeed("generate", "first.md", "--out", ".", "--name", "Twin", "--language", "python", "--check")

        let promise =
            "// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id."
        try sandbox.write(promise + "\n\nimport Testing\n", to: "Old/Tests/EchoTests/RepliesTests.swift")
        for version in ["first.md", "second.md"] {
            try sandbox.succeed("generate", version, "--out", "Old", "--name", "Echo")
        }
        let greetings = try sandbox.read("Old/Tests/EchoTests/GreetingsTests.swift")
        #expect(greetings.hasPrefix(promise) && greetings.contains("banner"))
    }

    @Test func aCopiedPackWorksUnderItsNewNameAndABadOneIsNamed() throws {
        let sandbox = try Sandbox(["first.md": Sandbox.first])
        let copy = ["templates", "--language", "python", "--as", "mojo", "--out", "T"]
        #expect(try sandbox.muster(copy).output == "T/mojo.pack.json\nT/Stub.mojo.mustache\nT/TestFile.mojo.mustache\n")
        try sandbox.expectRefusal(copy, saying: "there already")
        let generate = ["generate", "first.md", "--out", "Out", "--language", "mojo", "--templates", "T"]
        let description = try sandbox.read("T/mojo.pack.json")
        for (old, new, message) in [
            ("{id:snake}", "{id:shout}", "T/mojo.pack.json:3: error: 'test' can hold {id:STYLE}"),
            ("\"def\"", "\"fn\"", "T/Stub.mojo.mustache:1: error: muster would not find this test again"),
        ] {
            try sandbox.write(description.replacing(old, with: new), to: "T/mojo.pack.json")
            try sandbox.expectRefusal(generate, saying: message)
        }
        try sandbox.write(description.replacing("}.py", with: "}.mojo"), to: "T/mojo.pack.json")
        #expect(try sandbox.muster(generate).errors.isEmpty)
        #expect(sandbox.exists("Out/tests/echo_spec/test_echo_replies.mojo"))
    }
}

extension Sandbox {
    /// The files that hold a stub, or held one.
    fileprivate func tests() throws -> [String: String] {
        try snapshot().filter {
            $0.value.contains("muster stub") || $0.value.contains("Stubs for") && !$0.key.hasSuffix("EchoTests.swift")
        }
    }
}
