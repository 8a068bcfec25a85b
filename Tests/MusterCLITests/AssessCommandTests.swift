import Testing

struct AssessCommandTests {
    @Test func severalIDsAreAnsweredTogetherOrNotAtAll() throws {
        let sandbox = try Sandbox.project(answered: false)
        let (echo, idle) = (try sandbox.id("echo"), try sandbox.id("idle"))
        let before = try sandbox.snapshot()
        #expect(try sandbox.muster("assess", echo, "no-such-id", "supported").status == 2)
        #expect(try sandbox.muster("assess", echo, idle).errors.contains("ANSWER takes one of"))
        #expect(try sandbox.snapshot() == before)
        let output = try sandbox.succeed("assess", idle, "Echo/" + echo, "partial", "--note", "soon").output
        #expect(output == "\(idle): partial (2 still open in Echo)\n\(echo): partial (2 still open in Echo)\n")
        #expect(try sandbox.status().requirements.map(\.assessment) == ["partial", "partial", nil, nil])
        #expect(try sandbox.status().requirements.compactMap(\.note) == ["soon", "soon"])
    }

    @Test func aNoteThatOutlivesItsAnswerIsSaidAloud() throws {
        let sandbox = try Sandbox.project()
        let id = try sandbox.id("echo")
        #expect(try sandbox.succeed("assess", id, "supported").errors.isEmpty)
        #expect(try sandbox.succeed("assess", id, "partial").errors.contains(#"as supported, "note on echo""#))
        #expect(try sandbox.succeed("assess", id, "supported", "--note", "").errors.isEmpty)
        #expect(try sandbox.status().about("echo").note == nil)
    }

    @Test func notApplicableAsksForAReason() throws {
        let sandbox = try Sandbox.project(answered: false)
        let id = try sandbox.id("echo")
        #expect(try sandbox.succeed("assess", id, "not-applicable").errors.contains("has no reason"))
        #expect(try sandbox.succeed("assess", id, "not-applicable", "--note", "no server").errors.isEmpty)
        #expect(try sandbox.succeed("assess", sandbox.id("pipeline"), "not-applicable").errors.isEmpty)
    }
}
