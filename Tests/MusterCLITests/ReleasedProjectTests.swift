import Foundation
import MusterCore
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
        #expect(try !sandbox.succeed("update", "Kettle", "kettle.txt").errors.contains("is retired"))
        let warnings = try sandbox.succeed("update", "Ferry", "ferry-2.md").errors
        #expect(warnings.contains("client is retired though the document is the same") && warnings.contains("are kept"))
        let answers = { (report: Report) in
            report.specs.flatMap { $0.requirements + $0.retired + $0.ignored }.filter { $0.assessment != nil }
                .map { "\($0.id) \($0.assessment ?? "") \($0.note ?? "") \($0.stale)" }.sorted()
        }
        let (before, after) = (try released(), try report(of: sandbox))
        #expect(answers(after) == answers(before))
        for (old, new) in zip(before.specs, after.specs) {
            // That release took a struck-out MAY for a requirement.
            let kept = old.requirements.filter { $0.id != "client" }
            #expect(Set(new.requirements.map(\.id)).isSuperset(of: kept.map(\.id)))
        }
    }

    @Test func aProjectWithItsOwnTemplatesGoesOnRegenerating() throws {
        let sandbox = try Self.sandbox("OwnTemplates")
        try sandbox.succeed("assess", "server-whistle", "partial")
        #expect(try sandbox.read("Checklists/server.md").contains("- server-whistle: partial"))
        try sandbox.succeed("generate", "--check")
    }

    @Test func savingMigratesTheLockAndTheAnswers() throws {
        let sandbox = try Self.sandbox()
        let configuration = try sandbox.read("muster.json")
        try sandbox.succeed("generate")
        #expect(try sandbox.read("muster.json") == configuration)
        #expect(try sandbox.read("muster.lock").contains(#""formatVersion": 2"#))
        let answers = try sandbox.read("muster.answers.json")
        #expect(answers.contains(#""formatVersion": 2"#))
        #expect(answers.ranges(of: #""wording": ""#).count == answers.ranges(of: #""assessment": ""#).count)
    }

    /// The command that regenerates each of the two fixtures with templates of their own, from `new.txt`.
    static let regenerations: [(folder: String, words: [String])] = [
        ("OwnTemplates", ["update", "Kettle", "new.txt", "--force"]),
        (
            "PackageWithOwnTemplates",
            ["generate", "new.txt", "--name", "Kettle", "--role", "server", "--out", ".", "--templates", "Mine"]
        ),
    ]

    private func unmarked(_ folder: String) throws -> Sandbox {
        let (sandbox, project) = (try Self.sandbox(folder), try Self.sandbox("OwnTemplates"))
        for (path, text) in try project.snapshot() where path.hasPrefix("Mine/") { try sandbox.write(text, to: path) }
        try sandbox.write(project.read("kettle.txt"), to: "new.txt")
        return sandbox
    }

    @Test(arguments: regenerations, [[], ["document"], ["templates"], ["document", "templates"]])
    func unmarkedFilesAreTakenOver(fixture: (folder: String, words: [String]), changes: [String]) throws {
        let sandbox = try unmarked(fixture.folder)
        if changes.contains("document") { try sandbox.write(Sandbox.first, to: "new.txt") }
        for name in ["header.swift", "checklist.md", "Requirements.md"] where changes.contains("templates") {
            try sandbox.write("// Quite new.\n", to: "Mine/\(name).mustache")
        }
        let result = try sandbox.muster(fixture.words)
        #expect(result.status == 0, "\(result.errors)")
        for path in ["Requirements.md", "Checklists/server.md", "Sources/Kettle/KettleRequirements.swift"] {
            #expect(try sandbox.read(path).contains("Generated by muster"))
        }
    }

    @Test(arguments: regenerations, ["Requirements.md", "Sources/Kettle/KettleReport.swift"])
    func aUsersFileAmongUnmarkedOnesIsKept(fixture: (folder: String, words: [String]), path: String) throws {
        let sandbox = try unmarked(fixture.folder)
        try sandbox.write("// Ask the team about server-whistle before we ship.\n", to: path)
        try sandbox.expectRefusal(fixture.words, saying: "\(path):1: error: muster cannot tell")
    }
}
