import Foundation
import MusterSystem
import Testing

@testable import MusterCLI

/// The fields of `status --format json` that tests look at.
struct Tracked: Decodable, Equatable {
    var id: String
    var sentence: String
    var keyword: String
    var roles: [String]
    var assessment: String?
    var note: String?
    var stale: Bool
    var test: String?
    var disagrees: Bool
    var orphan: String?
}

struct Status: Decodable, Equatable {
    var requirements: [Tracked]
    var retired: [Tracked]
    var ignored: [Tracked]

    /// The requirement whose sentence holds `words`. Tests do not depend on how slugs are made.
    func about(_ words: String) throws -> Tracked {
        try #require(
            (requirements + retired + ignored).first { $0.sentence.contains(words) }, "nothing says '\(words)'")
    }
}

extension Sandbox {
    static let first = """
        # Echo

        ## 1. Replies

        The server MUST echo each line that it receives. The server SHOULD close an idle connection after a minute.

        ## 2. Greetings

        The server MUST send a banner on connecting. The client MAY pipeline several lines.

        """

    /// The idle rule is stronger, the banner is gone, a limit is new, and the sections have moved.
    static let second = """
        # Echo

        ## 1. Limits

        A proxy MUST NOT buffer more than 512 bytes.

        ## 2. Replies

        The server MUST echo each line that it receives. The server MUST close an idle connection after a minute.

        ## 3. Greetings

        The client MAY pipeline several lines.

        """

    /// The executable that was built with these tests, for what only a process of its own can show.
    static let executable = Bundle.main.bundleURL.appending(path: "muster").path

    /// A project on the first version, with the second beside it.
    static func project(answered: Bool = true) throws -> Sandbox {
        let sandbox = try Sandbox(["first.md": first, "second.md": second])
        try sandbox.succeed("init", "first.md", "--name", "Echo")
        for words in ["echo", "idle", "banner"] where answered {
            try sandbox.succeed("assess", sandbox.id(words), "supported", "--note", "note on \(words)")
        }
        return sandbox
    }

    @discardableResult
    func succeed(_ words: String..., sourceLocation: SourceLocation = #_sourceLocation) throws -> Result {
        let result = try muster(words)
        try #require(result.status == 0, "\(result.errors)", sourceLocation: sourceLocation)
        return result
    }

    /// Expects exit status 2, `message`, and no change to any file.
    func expectRefusal(_ words: [String], saying message: String, sourceLocation: SourceLocation = #_sourceLocation)
        throws
    {
        let before = try snapshot()
        let result = try muster(words)
        #expect(
            result.status == 2 && result.errors.contains(message), "\(result.errors)", sourceLocation: sourceLocation)
        #expect(try snapshot() == before, sourceLocation: sourceLocation)
    }

    func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: "\(path)/\(name)", withDestinationPath: target)
    }

    func status(_ words: String...) throws -> Status {
        struct Report: Decodable {
            var specs: [Status]
        }
        let result = try muster(["status", "--format", "json"] + words)
        try #require(result.status == 0, "\(result.errors)")
        return try #require(JSONDecoder().decode(Report.self, from: Data(result.output.utf8)).specs.first)
    }

    func id(_ words: String) throws -> String {
        try status().about(words).id
    }

    /// Runs a shell script here, where `$0` is muster.
    func shell(_ script: String) throws -> Subprocess {
        try Subprocess.run(
            "bash", ["-c", "cd \"$1\" && { \(script)\n}", Self.executable, path],
            variables: ProcessInfo.processInfo.environment, outputLimit: 1 << 24)
    }
}
