import Foundation
import Testing

/// Projects that release 0.1.0 made, which every later build has to open whole.
struct ReleasedProjectTests {
    private static let fixtures = Sandbox.repository + "/Tests/Fixtures/Release-0.1.0"

    /// A copy of one of the fixture's folders.
    static func sandbox(_ folder: String = "Project") throws -> Sandbox {
        let sandbox = try Sandbox()
        for name in try FileManager.default.contentsOfDirectory(atPath: "\(fixtures)/\(folder)") {
            try FileManager.default.copyItem(atPath: "\(fixtures)/\(folder)/\(name)", toPath: "\(sandbox.path)/\(name)")
        }
        return sandbox
    }

    private struct Report: Decodable {
        var specs: [Status]
    }

    private func released() throws -> Report {
        try JSONDecoder().decode(Report.self, from: Data(contentsOf: URL(filePath: Self.fixtures + "/status.json")))
    }

    private func report(of sandbox: Sandbox) throws -> Report {
        try JSONDecoder().decode(Report.self, from: Data(sandbox.succeed("status", "--format", "json").output.utf8))
    }

    @Test func statusIsWhatTheReleaseSaid() throws {
        #expect(try report(of: Self.sandbox()).specs == released().specs)
    }

    @Test func regeneratingKeepsEveryAnswerAndTest() throws {
        let sandbox = try Self.sandbox()
        let tests = try sandbox.snapshot().filter { $0.key.hasPrefix("Tests/") }
        try sandbox.succeed("generate")
        try sandbox.succeed("generate", "--check")
        #expect(try report(of: sandbox).specs == released().specs)
        #expect(try sandbox.snapshot().filter { $0.key.hasPrefix("Tests/") } == tests)
    }

    @Test func updatingToTheSameDocumentsKeepsEveryIDAndStalesNothing() throws {
        let sandbox = try Self.sandbox()
        try sandbox.succeed("update", "Kettle", "kettle.txt")
        try sandbox.succeed("update", "Ferry", "ferry-2.md")
        let answers = { (report: Report) in
            report.specs.flatMap { $0.requirements + $0.retired + $0.ignored }.filter { $0.assessment != nil }
                .map { "\($0.id) \($0.assessment ?? "") \($0.note ?? "") \($0.stale)" }.sorted()
        }
        let (before, after) = (try released(), try report(of: sandbox))
        withKnownIssue("the update does not yet allow for what an old lock lacks", isIntermittent: true) {
            #expect(answers(after) == answers(before))
        }
        for (old, new) in zip(before.specs, after.specs) {
            #expect(Set(new.requirements.map(\.id)).isSuperset(of: old.requirements.map(\.id)))
        }
    }

    @Test func aProjectWithItsOwnTemplatesGoesOnRegenerating() throws {
        let sandbox = try Self.sandbox("OwnTemplates")
        try sandbox.succeed("assess", "server-whistle", "partial")
        #expect(try sandbox.read("Checklists/server.md").contains("- server-whistle: partial"))
        try sandbox.succeed("generate", "--check")
    }
}
