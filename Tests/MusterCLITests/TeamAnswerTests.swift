import Foundation
import Testing

struct TeamAnswerTests {
    private static let shared = """
        # Frames

        ## 1. Sizes

        Clients and servers MUST reject a frame of over 512 bytes.

        ### 1.1. Padding

        The server SHOULD pad each frame.

        ## 10. Logs

        The server MUST log each error. The server should also count them.

        ## 11. Server Checklist

        - Keep logs for a week.

        """

    private func project(_ options: String...) throws -> Sandbox {
        let sandbox = try Sandbox(["spec.md": Self.shared])
        try #require(try sandbox.muster(["init", "spec.md", "--name", "Frames"] + options).status == 0)
        return sandbox
    }

    private func specification(in sandbox: Sandbox) throws -> [String: Any] {
        let specs = try sandbox.succeed("status", "--format", "json").json()["specs"] as? [[String: Any]]
        return try #require(specs?.first)
    }

    @Test func eachRoleHasItsOwnAnswerAndTheWorstCounts() throws {
        let sandbox = try project()
        let id = try sandbox.id("reject")
        func answers() throws -> [String?] {
            try [sandbox.status("--role", "server"), sandbox.status("--role", "client"), sandbox.status()]
                .map { try $0.about("reject").assessment }
        }
        try sandbox.succeed("assess", id, "Yes", "--role", "server")
        #expect(try answers() == ["supported", nil, nil])
        #expect(try sandbox.read("Sources/Frames/FramesRecordedServerChecklist.swift").contains("{ .supported }"))
        #expect(try !sandbox.read("Sources/Frames/FramesRecordedClientChecklist.swift").contains("{ .supported }"))
        try sandbox.succeed("assess", id, "No", "--role", "client", "--note", "the SDK trusts its server")
        #expect(try answers() == ["supported", "unsupported", "unsupported"])
        #expect(try sandbox.succeed("assess", id, "partial").errors.contains("client keeps its own answer"))
        #expect(try answers() == ["supported", "unsupported", "unsupported"])
        #expect(try sandbox.read("Checklists/server.md").contains("`\(id)` · Answer: **supported**"))
        #expect(try sandbox.read("Checklists/client.md").contains("`\(id)` · Answer: **unsupported**"))
        #expect(try sandbox.status("--role", "client").requirements.count == 1)

        try sandbox.write("id,answer,role\n\(id),Partial,client\n", to: "a.csv")
        try sandbox.succeed("import", "a.csv")
        #expect(try answers() == ["supported", "partial", "partial"])
    }

    @Test func aPartyHasItsOwnAnswersAndItsRoleStandsInWhereItIsUnknown() throws {
        let text = """
            # Tokens

            ## 1. Rules

            The authorization server MUST sign each token. The authorization server MUST log each grant.

            The resource server MUST check each token. The resource server MUST refuse an old token.

            The authorization server and the resource server MUST use TLS.

            """
        let sandbox = try Sandbox(["tokens.md": text, "spec.md": Self.shared])
        let form = try sandbox.succeed("checklist", "tokens.md", "spec.md", "--role", "resource server")
        #expect(form.errors.contains("spec.md:1: warning: the document has no party 'resource server'"))
        #expect(
            ["check each token", "log each error", "sign each token"].map { form.output.contains($0) } == [
                true, true, false,
            ])

        try sandbox.succeed("init", "tokens.md", "--name", "Tokens")
        let id = try sandbox.id("TLS")
        try sandbox.succeed("assess", id, "yes", "--role", "resource server")
        #expect(try sandbox.status("--role", "resource-server").about("TLS").assessment == "supported")
        #expect(try sandbox.status("--role", "authorization-server").about("TLS").assessment == nil)
        #expect(try sandbox.status().about("TLS").assessment == nil)
        try sandbox.succeed("assess", id, "yes", "--role", "authorization-server")
        #expect(try sandbox.status("--role", "server").about("TLS").assessment == "supported")
    }

    @Test func eachRolesAnswerGoesStaleAndCanBeKept() throws {
        let sandbox = try project()
        let id = try sandbox.id("reject")
        try sandbox.succeed("assess", id, "Yes", "--role", "server")
        try sandbox.succeed("assess", id, "No", "--role", "client")
        try sandbox.edit("spec.md", replacing: "512", with: "256")
        try sandbox.succeed("update", "Frames", "spec.md")
        try sandbox.succeed("assess", id, "--keep", "--role", "client")
        #expect(try sandbox.status("--role", "server").about("reject").stale)
        #expect(try sandbox.muster("status", "--fail-on", "stale").status == 1)
        try sandbox.succeed("assess", id, "--keep")
        try sandbox.succeed("status", "--fail-on", "stale")
        #expect(try sandbox.status("--role", "server").about("reject").assessment == "supported")
    }

    @Test func aWaiverLetsAGapPassUntilItsLastDayAndHidesNothing() throws {
        let sandbox = try project()
        let id = try sandbox.id("log each")
        try sandbox.succeed("assess", "--section", "1", "yes")
        try sandbox.succeed("assess", id, "no", "--until", "2000-02-29", "--owner", "Kim", "--evidence", "ticket 7")
        func gate(_ name: String, at seconds: Int) throws -> Int {
            Int(try sandbox.shell("SOURCE_DATE_EPOCH=\(seconds) \"$0\" status --fail-on \(name)").status)
        }
        let lastSecond = 951_868_799
        #expect(try [gate("open", at: lastSecond), gate("expired", at: lastSecond)] == [0, 0])
        #expect(try [gate("open", at: lastSecond + 1), gate("expired", at: lastSecond + 1)] == [1, 1])
        let status = try specification(in: sandbox)
        let row = try #require((status["requirements"] as? [[String: Any]])?.last)
        #expect(status["verdict"] as? String == "not compliant")
        #expect(["owner", "until", "evidence"].map { row[$0] as? String } == ["Kim", "2000-02-29", "ticket 7"])

        try sandbox.succeed("assess", id, "yes")
        #expect(try !sandbox.read("muster.answers.json").contains("until"))
        try sandbox.expectRefusal(["assess", id, "no", "--until", "2027-02-29"], saying: "YYYY-MM-DD")
    }

    @Test func aSectionTakesInItsSubsectionsAndNoOther() throws {
        let sandbox = try project()
        #expect(
            try sandbox.succeed("assess", "--section", "1", "No").errors.contains("unsupported SHOULD with no reason"))
        #expect(try sandbox.status().requirements.map(\.assessment) == ["unsupported", "unsupported", nil])
        #expect(try sandbox.status("--section", "10").requirements.count == 1)
        try sandbox.expectRefusal(["assess", "--section", "7", "No"], saying: "no section '7'")
        try sandbox.succeed("init", "spec.md", "--name", "Other")
        try sandbox.expectRefusal(["assess", "--section", "1", "Yes"], saying: "--name")
        try sandbox.succeed("assess", "--section", "1.1", "Yes", "--name", "Other")
        #expect(try sandbox.status("--name", "Other").requirements.map(\.assessment) == [nil, "supported", nil])
    }

    @Test func informalRequirementsStayThroughAnUpdate() throws {
        let sandbox = try project("--informal")
        try sandbox.succeed("update", "Frames", "spec.md")
        #expect(try sandbox.status().about("count them").keyword == "should")
        #expect(try sandbox.succeed("checklist", "spec.md", "--informal").output.contains("count them"))
    }

    @Test func anItemsAnswerFollowsItsRewordingAsStale() throws {
        let sandbox = try project()
        try sandbox.succeed("assess", "checklist-keep-logs-week", "yes")
        try sandbox.edit("spec.md", replacing: "a week", with: "a month")
        try sandbox.succeed("update", "Frames", "spec.md")
        #expect(try sandbox.read("Checklists/server.md").contains("`checklist-keep-logs-month` · Answer: **stale**"))
    }

    @Test(arguments: ["html", "markdown"])
    func theReportOpensWithTheProductTheVerdictAndTheDeviations(format: String) throws {
        let sandbox = try project()
        try sandbox.edit(
            "muster.json", replacing: #""specs""#, with: #""product": {"name": "Acme", "version": "1"}, "specs""#)
        try sandbox.succeed("assess", sandbox.id("log each"), "no", "--note", "disk is dear")
        try sandbox.succeed("init", "spec.md", "--name", "Other")
        let report = try sandbox.succeed("status", "--format", format, "--product-version", "2").output
        let landmarks = ["report: Acme 2", "At least one MUST is not met", "disk is dear", "pad each frame"]
        let places = try landmarks.map { try #require(report.range(of: $0)).lowerBound }
        #expect(places == places.sorted())
    }

    @Test(arguments: ["spec.md", "Package.swift", "Checklists/server.md"])
    func aCommandThatNeedsNoProjectSparesItsFiles(file: String) throws {
        let sandbox = try project()
        try sandbox.write("id,answer\na-a,Yes\n", to: "a.csv")
        try sandbox.expectRefusal(["compare", "a.csv", "-o", file], saying: "would overwrite")
        try sandbox.write("{", to: "muster.json")
        try sandbox.succeed("extract", "spec.md", "-o", "a.csv")
    }

    @Test func aSecondRolesFormLeavesTheFirstRolesAnswer() throws {
        let sandbox = try project()
        let id = try sandbox.id("reject")
        func answers(after row: String) throws -> [String?] {
            try sandbox.write("id,answer,role\n\(id),\(row)\n", to: "a.csv")
            try sandbox.succeed("import", "a.csv")
            return try ["server", "client"].map { try sandbox.status("--role", $0).about("reject").assessment }
        }
        #expect(try answers(after: "Partial,server") == ["partial", "partial"])
        #expect(try answers(after: "No,server") == ["unsupported", "unsupported"])
        #expect(try answers(after: "Yes,client") == ["unsupported", "supported"])
    }

    @Test func aWaiverDoesNotPassToAnotherWording() throws {
        let sandbox = try project()
        let id = try sandbox.id("pad each")
        try sandbox.succeed("assess", id, "no", "--until", "2999-01-01")
        try sandbox.edit("spec.md", replacing: "SHOULD pad", with: "MUST pad")
        try sandbox.succeed("update", "Frames", "spec.md")
        #expect(try sandbox.succeed("assess", id, "no").errors.contains("loses its waiver"))
        #expect(try !sandbox.read("muster.answers.json").contains("2999"))
    }

    @Test func aRoleCannotAnswerForAnothersDuty() throws {
        let sandbox = try project()
        let id = try sandbox.id("log each")
        try sandbox.expectRefusal(["assess", id, "no", "--role", "client"], saying: "does not concern client")
    }

    @Test func eachRolesTotalsCountItsOwnAnswers() throws {
        let sandbox = try project()
        func clientRow() throws -> Substring? {
            try sandbox.succeed("status").output.split(separator: "\n").first { $0.hasPrefix("  client ") }
        }
        let id = try sandbox.id("reject")
        try sandbox.succeed("assess", id, "yes")
        let before = try #require(try clientRow())
        try sandbox.succeed("assess", id, "no", "--role", "server")
        #expect(try clientRow() == before)
    }
}
