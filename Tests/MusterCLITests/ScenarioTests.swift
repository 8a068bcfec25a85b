import Foundation
import Testing

@testable import MusterCLI

/// The walk of docs/tutorial.md, over the three revisions in Specs/, with a real `swift test` at its end.
struct ScenarioTests {
    @Test func answersAndTestsSurviveTwoNewDrafts() throws {
        let sandbox = try Sandbox()
        let revisions = Sandbox.repository + "/Specs/native-apps-"
        try sandbox.succeed("init", revisions + "00.txt", "--name", "NativeApps", "--role", "server")
        let first = try sandbox.status()
        for tracked in first.requirements {
            try sandbox.succeed("assess", tracked.id, "supported", "--note", "on \(tracked.id)")
        }

        let port = try first.about("any port").id
        let path = try first.about("any path").id
        let registration = try first.about("require redirect URIs").id
        let details = try first.about("platform details").id
        let challenge = try first.about("lacks a code challenge").id
        let embedded = try first.about("embedded user-agent").id
        let bodies = [
            port: "#expect(49152 > 1023)", path: "#expect(49152 > 1023)", registration: "Issue.record(\"not done\")",
            details: "withKnownIssue { Issue.record(\"later\") }", challenge: "try Test.cancel()",
        ]
        for (id, body) in bodies { try writeTest(id, body: body, in: sandbox) }

        try sandbox.succeed("update", "NativeApps", revisions + "01.xml")
        let clientType = try sandbox.id("record the client type")
        try sandbox.succeed("assess", clientType, "partial", "--note", "only for new clients")
        try sandbox.succeed("update", "NativeApps", revisions + "02.md")
        #expect(try sandbox.muster("generate", "--check").status == 0)
        let tests = try sandbox.snapshot().values.joined()
        for (id, body) in bodies { #expect(tests.contains("@Test func `\(id)`() throws { \(body) }")) }

        let run = try sandbox.shell(
            "swift test --event-stream-output-path results.jsonl --xunit-output results.xml")
        try #require(sandbox.exists("results.jsonl"), "\(String(decoding: run.output, as: UTF8.self))\(run.errors)")
        let status = try sandbox.status("--tests", "results.jsonl")
        let all = Dictionary(uniqueKeysWithValues: (status.requirements + status.retired).map { ($0.id, $0) })

        for tracked in first.requirements { #expect(all[tracked.id]?.note == "on \(tracked.id)") }
        #expect([port, details, challenge, embedded].map { all[$0]?.stale } == [false, false, false, false])
        #expect([registration, clientType].map { all[$0]?.stale } == [true, true])
        #expect(all[embedded]?.keyword == "MAY")
        #expect(status.retired.contains { $0.id == path && $0.orphan != nil && $0.test == "passed" })
        #expect(
            [port, registration, details, challenge, embedded].map { all[$0]?.test } == [
                "passed", "failed", "failed", "skipped", "skipped",
            ])
        #expect(status.requirements.allSatisfy { $0.test != nil })
        #expect(try sandbox.muster("status", "--fail-on", "stale").status == 1)

        let junit = try sandbox.status("--tests", "results-swift-testing.xml")
        #expect(
            [port, registration, embedded].map { id in junit.requirements.first { $0.id == id }?.test } == [
                "passed", "failed", "skipped",
            ])
    }

    /// Replaces a stub's trait and body, as its user would.
    private func writeTest(_ id: String, body: String, in sandbox: Sandbox) throws {
        let (file, text) = try #require(sandbox.snapshot().first { $0.value.contains("func `\(id)`") })
        let stub = try Regex("@Test[^@]*func `\(id)`[^}]*\\}")
        try sandbox.write(text.replacing(stub, with: "@Test func `\(id)`() throws { \(body) }"), to: file)
    }
}
