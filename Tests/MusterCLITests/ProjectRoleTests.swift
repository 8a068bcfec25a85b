import Testing

/// `--role` on the commands that work on a project or on forms.
struct ProjectRoleTests {
    private let document: String = PartyCommandTests.document + "\nWallets and Gate Readers MUST keep time.\n"

    private func project(_ options: String...) throws -> Sandbox {
        let next = document.replacing("SHOULD log", with: "MUST log").replacing("MAY cache", with: "MUST cache")
        let sandbox = try Sandbox(["a.md": document, "b.md": next])
        try #require(sandbox.muster(["init", "a.md", "--name", "Tickets"] + options).status == 0)
        return sandbox
    }

    @Test(arguments: ["text", "markdown", "json"], [[], ["--role", "wallet"]])
    func updateNarrowsWhatItReportsAndNotWhatItStores(format: String, scope: [String]) throws {
        let sandboxes = try [0, 1].map { _ in try scope.isEmpty ? project() : project(scope[0], scope[1]) }
        let update = ["update", "Tickets", "b.md", "--format", format]
        try sandboxes[0].expectRefusal(update + ["--role", "walet"], saying: "gate-reader")
        let output = try sandboxes[0].muster(update + ["--role", "Gate Reader"]).output
        #expect(output.contains("log-refusal") && !output.contains("cache-key"))
        #expect(try sandboxes[1].muster(update).output.contains("cache-key"))
        #expect(try sandboxes[0].read("muster.lock") == sandboxes[1].read("muster.lock"))
    }

    @Test func showGivesTheRolesOwnAnswer() throws {
        let sandbox = try project()
        let id = try sandbox.id("keep time")
        try sandbox.succeed("assess", id, "yes", "--role", "wallet", "--note", "by the phone")
        try sandbox.succeed("assess", id, "no", "--role", "gate-reader", "--note", "has no clock")
        let output = try sandbox.succeed("show", id, "--role", "wallet").output
        #expect(output.contains("by the phone") && !output.contains("has no clock"))
        #expect(
            try sandbox.muster("show", "wallet-cache-key", "--role", "gate-reader").errors.contains("does not concern"))
        try sandbox.expectRefusal(["show", id, "--role", "walet"], saying: "gate-reader")
    }

    @Test func typesAreForTheRoleThatIsAskedFor() throws {
        let sandbox = try project("--role", "wallet")
        let output = try sandbox.succeed("types", "--role", "gate-reader").output
        #expect(output.contains("log a refusal") && !output.contains("cache a key"))
        try sandbox.expectRefusal(["types", "--role", "walet"], saying: "gate-reader")
    }

    @Test(arguments: ["csv", "markdown", "html", "xlsx"])
    func compareKeepsTheFormsThatWereMadeForTheRole(format: String) throws {
        let sandbox = try Sandbox(["a.md": document])
        for role in ["wallet", "gate-reader"] {
            try sandbox.succeed("checklist", "a.md", "--role", role, "--format", format, "-o", role)
        }
        let result = try sandbox.muster("compare", "wallet", "gate-reader", "--role", "Gate Reader", "--format", "json")
        #expect(result.output.contains("log-refusal") && !result.output.contains("cache-key"))
        #expect(result.errors.contains("is for wallet, so it is left out"))
        try sandbox.expectRefusal(["compare", "wallet", "--role", "server"], saying: "they are for wallet")
    }

    @Test func importLeavesOutAnotherRolesDutyAndSaysSo() throws {
        let sandbox = try project()
        try sandbox.write("id,answer\nwallet-cache-key,yes\n\(try sandbox.id("log a refusal")),yes\n", to: "form.csv")
        let result = try sandbox.muster("import", "form.csv", "--role", "wallet")
        #expect(result.status == 0 && result.output.contains("1 answer recorded; 1 left out"))
        #expect(result.errors.contains("form.csv:3: warning") && result.errors.contains("does not concern wallet"))
        #expect(
            try sandbox.succeed("show", sandbox.id("log a refusal"), "--role", "gate-reader").output.contains(
                "unanswered"))
    }
}
