import Foundation
import MusterSystem
import Testing

@testable import MusterCLI

/// A temporary folder in which commands run, in this process.
final class Sandbox: Sendable {
    struct Result {
        var status: Int32
        var output: String
        var errors: String

        func json() throws -> [String: Any] {
            try #require(JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any])
        }
    }

    /// The root of muster's own repository.
    static let repository = URL(filePath: #filePath).appending(path: "../../../..").standardized.path

    let path: String
    private let base: String

    init(_ files: [String: String] = [:]) throws {
        base = FileManager.default.temporaryDirectory.appending(path: "muster-test-\(UUID().uuidString)").path
        path = base + "/work"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files { try write(text, to: name) }
    }

    deinit {
        try? FileManager.default.removeItem(atPath: base)
    }

    // MARK: Running

    @discardableResult
    func muster(_ words: String..., input: String = "", in folder: String = ".") throws -> Result {
        try muster(words, input: input, in: folder)
    }

    @discardableResult
    func muster(_ words: [String], input: String = "", in folder: String = ".") throws -> Result {
        try capture(input: input, in: folder) { Muster.run(words, in: $0).rawValue }
    }

    /// Runs `body` in an environment whose streams are files, and reads those back.
    func capture(input: String = "", in folder: String = ".", _ body: (Environment) throws -> Int32) throws -> Result {
        let streams = try [input, "", ""].map { text in
            let file = URL(filePath: "\(base)/\(UUID().uuidString)")
            try Data(text.utf8).write(to: file)
            return (file: file, descriptor: try FileDescriptor(opening: file.path, O_RDWR))
        }
        defer { for stream in streams { stream.descriptor.close() } }
        let environment = Environment(
            directory: Path.join(path, folder), standardInput: streams[0].descriptor.rawValue,
            standardOutput: streams[1].descriptor.rawValue, standardError: streams[2].descriptor.rawValue,
            variables: { Self.variables })
        let status = try body(environment)
        let texts = try streams.map { String(decoding: try Data(contentsOf: $0.file), as: UTF8.self) }
        return Result(status: status, output: texts[1], errors: texts[2])
    }

    /// Runs git here, with no configuration but an author.
    func git(_ arguments: String...) throws {
        let author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        let run = try Subprocess.run(
            "git", ["-C", path] + author + arguments, variables: Self.variables, outputLimit: 1 << 20)
        try #require(run.status == 0, "\(run.errors)")
    }

    static var variables: [String: String] {
        ["PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin", "GIT_CONFIG_NOSYSTEM": "1"]
    }

    // MARK: Files

    func write(_ text: String, to name: String) throws {
        let file = URL(filePath: "\(path)/\(name)")
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    func read(_ name: String) throws -> String {
        String(decoding: try Data(contentsOf: URL(filePath: "\(path)/\(name)")), as: UTF8.self)
    }

    func edit(_ name: String, replacing old: String, with new: String) throws {
        let text = try read(name)
        try #require(text.contains(old), "\(name) does not hold \(old)")
        try write(text.replacingOccurrences(of: old, with: new), to: name)
    }

    func remove(_ name: String) throws {
        try FileManager.default.removeItem(atPath: "\(path)/\(name)")
    }

    func exists(_ name: String) -> Bool {
        FileManager.default.fileExists(atPath: "\(path)/\(name)")
    }

    /// Every file, hidden ones included, by its path.
    func snapshot() throws -> [String: String] {
        let names = try FileManager.default.subpathsOfDirectory(atPath: path)
        let files = FileSystem(directory: path)
        return Dictionary(
            uniqueKeysWithValues: try names.filter { files.kind(of: $0) == .file }.map { ($0, try read($0)) })
    }
}
