import MusterEvidence
import Testing

struct TestDeclarationTests {
    func names(in source: String) -> [String] { TestDeclaration.all(in: Array(source.utf8)).map(\.name) }

    @Test func quotedTextDeclaresNothing() {
        let source = #"""
            /// func `in-comment`()
            @Test(.disabled("\" func `in-literal`"))
            func `real-one`() {}
            @Test(.disabled("""
                func `in-long-literal` "\"\"
                """))
            @Test("by-label") func other() {}
            """#
        let found = TestDeclaration.all(in: Array(source.utf8))
        #expect(found.map(\.name) == ["real-one", "by-label", "other"])
        #expect(found.map(\.line) == [3, 7, 7])
    }

    @Test(arguments: [
        "/* \"\"\" func no() */", "/* a /* b */ func no() */", "/*/ func no() */", "// func no()\r",
        "#\"\"\"\n a \"\"\" func no()\n\"\"\"#;", ##"#"a\"#;"##, ##"#"""#;"##, ###"##"a "# func no()"##;"###,
        #""a \(f(")", "/*")) func no()";"#, #""\("\("func no()")")";"#, ##"#"\#("\"#") func no()"#;"##,
        ##"#"\("#;"##, #""\({ func no() {} }())";"#, "\"\"\"\n\\(\n\"\"\"\nfunc no()\n\"\"\"\n) \\\n\"\"\";",
        #"let r = /"func no/;"#, #"f(/[)"]\/*/);"#, ##"#/a/*"/#;"##, "#/\n\"\"\"\n func no()\n/#;",
        #"a / b; "/";"#, #"a/b; "/";"#, #"reduce(1, /); "/";"#, "\"never closed\n", "\"\\(never closed\n",
        "#if os(Linux)\n", "let `func` = no;", "let éfunc = no;", "\u{FEFF}",
    ])
    func aTestIsFoundAfter(code: String) {
        #expect(names(in: code + "func `the-test`() {}") == ["the-test"])
    }

    @Test(arguments: [
        "@Test(\n    \"the-test\",\n    .serialized\n)", "@Test( /* why */ #\"the-test\"#)",
        "@Testing.Test(\"the-test\")", "@Test(\"\"\"\n    the-test\n    \"\"\")",
    ])
    func aDisplayNameIsFoundHoweverItIsWrapped(attribute: String) {
        #expect(names(in: attribute + "\nfunc\nother() {}") == ["the-test", "other"])
    }

    @Test func otherArgumentsAreNoDisplayName() {
        #expect(names(in: #"@Test(arguments: ["a-b"]) func one() { Test("c-d") }"#) == ["one"])
    }

    @Test func sourceCanEndAnywhere() {
        let source = Array("func a() { /* b */ #\"\\#(`c`)\\#n\"# + \"\"\"\n\\\"\n\"\"\" + #/\\//# + /\\// }".utf8)
        for count in 6...source.count { #expect(TestDeclaration.all(in: Array(source[..<count])).map(\.name) == ["a"]) }
    }

    @Test(arguments: [
        ("import Testing", true), ("\u{FEFF}import Testing", true), ("import A; internal import\n  Testing", true),
        ("// import Testing", false), ("/*\nimport Testing\n*/", false), ("\"\"\"\nimport Testing\n\"\"\"", false),
        ("import TestingTools", false), ("import struct Testing.Tag", false), ("", false),
    ])
    func onlyALiveImportCounts(source: String, imports: Bool) {
        #expect(TestDeclaration.importsTesting(in: Array(source.utf8)) == imports)
    }
}
