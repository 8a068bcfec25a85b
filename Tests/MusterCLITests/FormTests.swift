import Foundation
import Testing

struct FormTests {
    private struct Compared: Decodable {
        struct Product: Decodable {
            var name, verdict: String
        }
        struct Row: Decodable {
            struct Reply: Decodable {
                var assessment, note: String?
                var stale: Bool
            }
            var id: String
            var answers: [Reply]
        }
        var products: [Product]
        var rows: [Row]

        init(_ result: Sandbox.Result) throws {
            self = try JSONDecoder().decode(Self.self, from: Data(result.output.utf8))
        }
    }

    private static let listed = """
        # Listed

        ## 1. Rules

        The server MUST log each request, and the server MUST NOT log a password.

        The server MUST close the file.

        The server MUST close the file.

        ## 2. Server Checklist

        - Keep logs for a week.

        """

    /// Gives the rows of a blank CSV form these answers and notes, in order.
    private func fill(_ form: String, with replies: [String]) -> String {
        var replies = replies[...]
        return form.split(separator: "\n").map { line in
            guard let blank = line.range(of: ",,,,", options: .backwards) else { return String(line) }
            return line.replacingCharacters(in: blank, with: ",,\(replies.popFirst() ?? ","),")
        }.joined(separator: "\n")
    }

    @Test(arguments: ["csv", "xlsx", "html", "markdown"])
    func aProjectsAnswersComeBackWholeFromEveryFormat(format: String) throws {
        let source = try Sandbox.project()
        try source.succeed("assess", source.id("idle"), "No", "--note", #"=1 <b> & "c"; [d](e) *f* é_"#)
        try source.succeed("assess", source.id("banner"), "N/A")
        let target = try Sandbox.project(answered: false)
        try source.succeed("checklist", "--format", format, "-o", target.path + "/form")
        let before = try target.snapshot()
        #expect(try target.succeed("import", "form", "--dry-run").output.contains("3 answers to record"))
        #expect(try target.snapshot() == before)
        try target.succeed("import", "form")
        #expect(try target.status() == source.status())
        #expect(try target.succeed("import", "form").output == "0 answers recorded; 3 unchanged.\n")
    }

    @Test func oneBadRowStopsAnImport() throws {
        let sandbox = try Sandbox.project(answered: false)
        let (echo, idle) = (try sandbox.id("echo"), try sandbox.id("idle"))
        try sandbox.write("id,answer\n\(echo),Yes\n\(idle),Maybe\nno-such-id,No\n", to: "a.csv")
        try sandbox.expectRefusal(["import", "a.csv"], saying: "a.csv:3: error: the answer 'Maybe' to \(idle)")
        try sandbox.expectRefusal(
            ["import", "a.csv"], saying: "a.csv:4: error: no requirement has the id 'no-such-id'")
    }

    @Test(arguments: [true, false])
    func anAnswerToAnOlderWordingArrivesStale(keepsStamps: Bool) throws {
        let sandbox = try Sandbox.project(answered: false)
        var form = fill(try sandbox.succeed("checklist", "--format", "csv").output, with: ["Yes,", "Yes,", "No,gone"])
        if !keepsStamps { form = form.replacingOccurrences(of: ",wording", with: ",other") }
        try sandbox.write(form, to: "a.csv")
        try sandbox.succeed("update", "Echo", "second.md")
        let errors = try sandbox.succeed("import", "a.csv").errors
        #expect(errors.contains("is stale") && errors.contains("is retired"))
        let status = try sandbox.status()
        #expect(try ["echo", "idle"].map { try status.about($0).stale } == [false, true])
        #expect(try status.about("banner").note == "gone")

        try sandbox.succeed("assess", sandbox.id("idle"), "partial")
        #expect(try sandbox.succeed("import", "a.csv").errors.contains("current answer stays"))
        #expect(try sandbox.status().about("idle").assessment == "partial")
    }

    @Test func sharedIDsSayWhichSpecificationIsMeant() throws {
        let sandbox = try Sandbox.project(answered: false)
        try sandbox.succeed("init", "second.md", "--name", "Next")
        let id = try sandbox.id("echo")
        let form = try sandbox.succeed("checklist", "first.md", "second.md", "--format", "csv").output
        #expect(form.contains("\nfirst.md/\(id),") && form.contains("\nsecond.md/\(id),"))
        try sandbox.write(fill(form, with: ["Yes,", ",", ",", "No,"]), to: "a.csv")
        #expect(
            try sandbox.succeed("import", "a.csv").output.hasPrefix("Echo/\(id): supported\nNext/\(id): unsupported\n"))
        #expect(try sandbox.succeed("checklist").output.contains("`Next/\(id)` · Answer: **unsupported**"))
        try sandbox.write("id,answer\n\(id),Yes\n", to: "b.csv")
        try sandbox.expectRefusal(["import", "b.csv"], saying: "say which specification is meant")
    }

    @Test func noTwoRowsReadAlikeAndTheDocumentsOwnItemsMoveNoVerdict() throws {
        let sandbox = try Sandbox(["spec.md": Self.listed])
        try sandbox.succeed("init", "spec.md", "--name", "Listed")
        let form = try sandbox.succeed("checklist", "--format", "csv").output
        try sandbox.write(fill(form, with: ["Yes,", "Yes,", "Yes,", "Yes,", "No,a day"]), to: "a.csv")
        let result = try sandbox.succeed("compare", "a.csv", "--format", "json")
        let texts = try #require(result.json()["rows"] as? [[String: Any]]).compactMap { $0["text"] as? String }
        #expect(Set(texts).count == 5)
        #expect(try Compared(result).products.map(\.verdict) == ["compliant"])
        try sandbox.succeed("import", "a.csv")
        #expect(try sandbox.succeed("status", "--fail-on", "open").errors.isEmpty)
        #expect(
            try sandbox.read("Checklists/server.md").contains("`checklist-keep-logs-week` · Answer: **unsupported**"))
    }

    @Test(arguments: [
        ("text", "cut: compliant, on 1 row\n"), ("markdown", "**compliant**, on 1 row "),
        ("html", "This rests on 1 row."), ("json", #""judgedRows": 1"#),
    ])
    func aVerdictSaysHowManyRowsItRestsOn(format: String, words: String) throws {
        let sandbox = try Sandbox(["first.md": Sandbox.first])
        let form = try sandbox.succeed("checklist", "first.md", "--format", "csv").output
        let lines = fill(form, with: ["Yes,", "No,", "No,"]).split(whereSeparator: \.isNewline)
        try sandbox.write(lines.prefix(2).joined(separator: "\n"), to: "cut.csv")
        #expect(try sandbox.succeed("compare", "cut.csv", "--format", format).output.contains(words))
    }

    @Test func compareGivesVerdictsAndNeverGuesses() throws {
        let sandbox = try Sandbox.project(answered: false)
        let (echo, banner) = (try sandbox.id("echo"), try sandbox.id("banner"))
        let form = try sandbox.succeed("checklist", "first.md", "--format", "csv").output
        try sandbox.write(fill(form, with: ["Yes,", "No,costs too much", "Yes,"]), to: "a.csv")
        try sandbox.write(fill(form, with: ["Partially,only ASCII", "no,", "yes,"]), to: "b.csv")
        try sandbox.write(fill(form, with: ["Soon,", "No,", "Yes,"]), to: "c.csv")
        try sandbox.edit("c.csv", replacing: banner, with: "server-typo")
        let result = try sandbox.succeed("compare", "c.csv", "a.csv", "b.csv", "--format", "json")
        let compared = try Compared(result)
        #expect(compared.products.map(\.name) == ["c", "a", "b"])
        #expect(compared.products.map(\.verdict) == ["incomplete", "conditionally compliant", "not compliant"])
        #expect(compared.rows[0].answers.map(\.assessment) == [nil, "supported", "partial"])
        #expect(compared.rows.first { $0.id == "server-typo" }?.answers.map(\.assessment) == [nil, nil, nil])
        #expect(result.errors.contains("c.csv:2: warning: the answer 'Soon'"))
        #expect(result.errors.contains("c.csv:4: warning: the id 'server-typo' is unknown"))

        let differences = try sandbox.succeed("compare", "a.csv", "b.csv", "--differences", "--format", "json")
        #expect(try Compared(differences).rows.map(\.id) == [echo])
        for format in ["text", "markdown", "html", "csv"] {
            #expect(
                try sandbox.succeed("compare", "a.csv", "b.csv", "--format", format).output.contains("costs too much"))
        }
    }

    @Test func compareTakesNoAnswerForAnotherWording() throws {
        let sandbox = try Sandbox.project()
        try sandbox.succeed("checklist", "--format", "csv", "-o", "old.csv")
        try sandbox.succeed("update", "Echo", "second.md")
        let id = try sandbox.id("idle")
        try sandbox.succeed("assess", id, "yes")
        try sandbox.succeed("checklist", "--format", "csv", "-o", "new.csv")
        let compared = try Compared(sandbox.succeed("compare", "new.csv", "old.csv", "--format", "json"))
        #expect(compared.rows.first { $0.id == id }?.answers.map(\.stale) == [false, true])
    }
}
