import Testing

struct PartyCommandTests {
    static let document = """
        # Tickets

        ## 1. Terminology

        Wallet:
        : An application that holds tickets.

        Gate Reader:
        : A device that checks tickets.

        ## 2. Showing

        The Wallet MUST sign the ticket. The Wallet MUST NOT show an expired ticket. The Wallet MAY cache a key.

        ## 3. Checking

        The Gate Reader MUST verify the signature. The Gate Reader SHOULD log a refusal. The Gate Reader MAY beep.

        """

    @Test func everyCommandTakesAPartyForARole() throws {
        let next = Self.document.replacing("SHOULD log", with: "MUST log").replacing("MAY cache", with: "MUST cache")
        let sandbox = try Sandbox(["a.md": Self.document, "b.md": next])
        for command in [
            ["extract", "a.md"], ["checklist", "a.md"], ["diff", "a.md", "b.md"], ["history", "a.md", "b.md"],
        ] {
            let output = try sandbox.muster(command + ["--role", "Gate Reader"]).output
            #expect(output.contains("log a refusal") && !output.contains("cache a key"), "\(command)")
            try sandbox.expectRefusal(command + ["--role", "walet"], saying: "gate-reader")
        }
        #expect(try sandbox.muster("extract", "a.md").output.contains("wallet 3"))
    }

    @Test func aNounAddsANameToAParty() throws {
        let sandbox = try Sandbox(["a.md": Self.document + "\nThe turnstile MUST spin.\n"])
        let output = try sandbox.succeed("extract", "a.md", "--noun", "turnstile=gate-reader").output
        #expect(output.contains("gate-reader 4"))
        try sandbox.expectRefusal(["extract", "a.md", "--noun", "turnstile=gait"], saying: "gate-reader")
    }

    @Test func theDefaultServerIsQuestionedWhereThereIsNone() throws {
        let sandbox = try Sandbox(["a.md": Self.document])
        let result = try sandbox.succeed("checklist", "a.md")
        #expect(result.errors.contains("wallet") && result.errors.contains("choose one with --role"))
        #expect(try sandbox.succeed("checklist", "a.md", "--role", "server").errors.isEmpty)
    }

    @Test func aProjectCoversItsPartiesAndTakesCorrections() throws {
        let sandbox = try Sandbox(["a.md": Self.document])
        try sandbox.expectRefusal(["init", "a.md", "--name", "T", "--role", "walet"], saying: "wallet")
        try sandbox.succeed("init", "a.md", "--name", "T", "--role", "wallet", "--role", "gate-reader")
        #expect(sandbox.exists("Sources/T/TRecordedGateReaderChecklist.swift"))
        #expect(!sandbox.exists("Sources/T/TServerChecklist.swift"))
        #expect(try sandbox.read("Sources/T/TGateReaderChecklist.swift").contains("init(gateReader checklist:"))

        try sandbox.succeed("correct", sandbox.id("beep"), "--role", "wallet")
        #expect(try sandbox.read("Checklists/wallet.md").contains("beep"))
        #expect(try !sandbox.read("Checklists/gate-reader.md").contains("beep"))
    }

    @Test func theFilesOfAPartyThatIsGoneGoButNotACopyOfThem() throws {
        let next = Self.document.replacing("Gate Reader", with: "Turnstile")
        let sandbox = try Sandbox(["a.md": Self.document, "b.md": next])
        try sandbox.succeed("init", "a.md", "--name", "T")
        try sandbox.write(sandbox.read("Checklists/gate-reader.md"), to: "Checklists/vendor.md")
        try sandbox.succeed("update", "T", "b.md")
        #expect(sandbox.exists("Sources/T/TTurnstileChecklist.swift") && sandbox.exists("Checklists/vendor.md"))
        #expect(
            try sandbox.snapshot().keys.allSatisfy {
                !$0.contains("GateReaderChecklist") && !$0.contains("gate-reader")
            })
    }

    @Test func aProjectWhosePartyIsGoneCoversEverybodyAndSaysSo() throws {
        let next = Self.document.replacing("Gate Reader", with: "Turnstile")
        let sandbox = try Sandbox(["a.md": Self.document, "b.md": next])
        try sandbox.succeed("init", "a.md", "--name", "T", "--role", "gate-reader")
        try sandbox.succeed("update", "T", "b.md")
        let result = try sandbox.muster("status")
        #expect(result.errors.contains("no party 'gate-reader'") && result.errors.contains("turnstile"))
        #expect(try sandbox.read("Checklists/turnstile.md").contains("verify the signature"))
    }
}
