import Testing

/// An answer is current only for the wording that it was given for, and for those that the lock carried it to.
struct AnswerWordingTests {
    let sandbox: Sandbox
    let id: String

    static func document(_ keyword: String) -> String {
        "# Codes\n\n## 1. Replay\n\nThe client MUST send a hello.\n\nThe server \(keyword) reject a replayed code.\n"
    }

    init() throws {
        sandbox = try Sandbox(["must.md": Self.document("MUST"), "may.md": Self.document("MAY")])
        try sandbox.succeed("init", "must.md", "--name", "Codes")
        id = try sandbox.id("replayed")
    }

    @Test(arguments: [false, true])
    func anAnswerToAMayIsStaleUnderALockThatHasTheMust(isWrittenByHand: Bool) throws {
        let lock = try sandbox.read("muster.lock")
        try sandbox.succeed("update", "Codes", "may.md")
        if isWrittenByHand {
            try sandbox.edit(
                "muster.answers.json", replacing: #""assessment": null"#, with: #""assessment": "partial""#)
            try sandbox.succeed("generate")
        } else {
            try sandbox.succeed("assess", id, "not-applicable")
        }
        #expect(try !sandbox.status().about("replayed").stale)
        try sandbox.write(lock, to: "muster.lock")
        try sandbox.succeed("update", "Codes", "must.md")
        #expect(try sandbox.succeed("status", "--format", "json").output.contains(#""staleCause": "stronger""#))
        try sandbox.succeed("assess", id, "supported")
        #expect(try !sandbox.status().about("replayed").stale)
    }

    @Test func anAnswerFromAnotherBranchHoldsForAWeakerRequirement() throws {
        let blank = try sandbox.read("muster.answers.json")
        try sandbox.succeed("assess", id, "supported")
        let answered = try sandbox.read("muster.answers.json")
        try sandbox.write(blank, to: "muster.answers.json")
        try sandbox.succeed("update", "Codes", "may.md")
        try sandbox.write(answered, to: "muster.answers.json")
        let tracked = try sandbox.status().about("replayed")
        #expect(tracked.keyword == "MAY" && tracked.assessment == "supported" && !tracked.stale)
    }

    @Test func anAnswerThatIsMovedToAnotherRequirementIsStale() throws {
        let other = try sandbox.id("hello")
        try sandbox.succeed("assess", id, "supported")
        try sandbox.edit("muster.answers.json", replacing: other, with: "unused")
        try sandbox.edit("muster.answers.json", replacing: id, with: other)
        #expect(try sandbox.status().about("hello").stale)
    }
}
