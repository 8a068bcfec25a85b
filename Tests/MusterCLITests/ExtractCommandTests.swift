import Foundation
import Testing

struct ExtractCommandTests {
    private static let kettles: String = """
        # Kettles

        ## 1. Lids

        A server MUST NOT open the lid. The word "MAY" is rare.

        ### 1.1. Hinges

        A client SHOULD oil the hinge. A client must wait.

        ## 10. Spouts

        A spout MAY be curved.
        """

    private func documents(_ result: Sandbox.Result) throws -> [[String: Any]] {
        try #require(result.json()["documents"] as? [[String: Any]])
    }

    private func requirements(_ options: [String]) throws -> [[String: Any]] {
        let result = try Sandbox().muster(["extract", "-", "--format", "json"] + options, input: Self.kettles)
        #expect(result.status == 0)
        return try #require(documents(result).first?["requirements"] as? [[String: Any]])
    }

    @Test func jsonHasTheStatedFields() throws {
        let first = try #require(requirements([]).first)
        let sentence = "A server MUST NOT open the lid."
        let texts = ["section", "keyword", "level", "sentence", "clause", "actor"].map { first[$0] as? String }
        #expect(texts == ["1", "MUST NOT", "must", sentence, sentence, "server"])
        #expect(["line", "keywordOffset"].map { first[$0] as? Int } == [5, 9])
        #expect(["roles", "items"].map { first[$0] as? [String] } == [["server"], []])
        #expect(first["negated"] as? Bool == true)
        #expect(first["term"] is NSNull)
    }

    @Test(
        arguments: [
            ([], ["1", "1.1", "10"]), (["--role", "server"], ["1", "10"]), (["--level", "should"], ["1.1"]),
            (["--section", "1"], ["1", "1.1"]), (["--section", "1", "--role", "client"], ["1.1"]),
            (["--informal"], ["1", "1.1", "1.1", "10"]),
        ] as [([String], [String])])
    func filtersNarrowTheList(options: [String], sections: [String]) throws {
        #expect(try requirements(options).map { $0["section"] as? String } == sections)
    }

    @Test(arguments: ["text", "json", "csv", "markdown"])
    func everyFormatShowsEachRequirementTheSameAtAnyNumberOfJobs(format: String) throws {
        let files = (10..<40).map { ("specs/\($0).md", Self.kettles + " A proxy MUST count \($0) cups.") }
        let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: files))
        let outputs = try ["1", "2", "7"].map {
            try sandbox.muster("extract", "specs", "--format", format, "--jobs", $0).output
        }
        #expect(Set(outputs).count == 1)
        #expect((10..<40).allSatisfy { outputs[0].contains("count \($0) cups.") })
    }

    @Test func explainListsWhatWasLeftOut() throws {
        let sandbox = try Sandbox(["kettles.md": Self.kettles])
        #expect(try sandbox.muster("extract", "kettles.md", "--explain").output.contains("talked about"))
        #expect(try !sandbox.muster("extract", "kettles.md").output.contains("talked about"))
    }

    @Test func aFolderIsReadInOrderWithoutAnEarlierResult() throws {
        let sandbox = try Sandbox(["in/b.xml": Self.kettles, "in/a/z.txt": Self.kettles, "in/all.json": "{}"])
        var result = try sandbox.muster("extract", "in", "--format", "json", "-o", "in/all.json")
        #expect(result.status == 0 && result.output.isEmpty)
        result.output = try sandbox.read("in/all.json")
        #expect(try documents(result).map { $0["path"] as? String } == ["in/a/z.txt", "in/b.xml"])
    }

    @Test(arguments: [["bad.pdf", "a.md", "b.md"], ["a.md", "bad.pdf", "b.md"], ["a.md", "b.md", "bad.pdf"]])
    func aBadInputIsReportedAndTheRestAreRead(inputs: [String]) throws {
        let sandbox = try Sandbox(["a.md": Self.kettles, "b.md": Self.kettles, "bad.pdf": "%PDF-1.7"])
        let result = try sandbox.muster(["extract", "--format", "json"] + inputs)
        #expect(result.status == 2)
        #expect(result.errors.hasPrefix("bad.pdf:1: error: this PDF is damaged"))
        #expect(try documents(result).map { $0["path"] as? String } == ["a.md", "b.md"])
    }

    @Test(arguments: [["absent.md"], ["-", "-"], ["-", "--jobs", "0"], ["-", "--level", "shall"], []])
    func aFailureWritesNoResult(words: [String]) throws {
        let result = try Sandbox().muster(["extract"] + words, input: Self.kettles)
        #expect(result.status == 2 && result.output.isEmpty && !result.errors.isEmpty)
    }

    @Test func aDocumentWithNoRequirementDrawsAWarning() throws {
        let result = try Sandbox(["a.md": "# Kettles\n\nA lid must fit."]).muster("extract", "a.md")
        #expect(result.status == 0)
        #expect(result.errors.hasPrefix("a.md:1: warning: no requirements"))
    }

    @Test(arguments: ["text", "json", "csv", "markdown"])
    func textNeverBecomesAFormulaOrAControlSequence(format: String) throws {
        let input = "# Kettles\n\n=SUM(A1) MUST be &#7;\u{1B}[2J \u{9B}plain."
        let output = try Sandbox().muster("extract", "-", "--format", format, input: input).output
        #expect(output.contains("plain"))
        #expect(!output.unicodeScalars.contains { [0x07, 0x1B, 0x9B].contains($0.value) })
        if format == "csv" { #expect(!output.contains(",=") && !output.contains(",\"=")) }
    }
}
