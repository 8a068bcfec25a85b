import MusterModel
import MusterSystem

/// A file as it was in a git revision, written `REV:path`.
struct GitObject: Sendable {
    let revision: String
    let path: String

    init?(_ operand: String) {
        // A revision such as `main@{2024-01-01 10:00}` has a colon of its own.
        var depth = 0
        let colon = operand.firstIndex { character in
            depth += character == "{" ? 1 : character == "}" ? -1 : 0
            return character == ":" && depth == 0
        }
        guard let colon, colon != operand.startIndex else { return nil }
        revision = String(operand[..<colon])
        path = String(operand[colon...].dropFirst())
    }

    init(revision: String, path: String) {
        self.revision = revision
        self.path = path
    }

    private static var longestHeader: Int { 1 << 14 }

    var name: String { "\(revision):\(path)" }

    /// As in git, the path starts at the repository's root. Where no such file is there, it starts at the current folder.
    func read(limit: Int, in workspace: Workspace) throws(Failure) -> [UInt8] {
        func git(_ arguments: String..., input: String = "") throws(Failure) -> Subprocess {
            try run(arguments, input: input, limit: limit, in: workspace)
        }
        for candidate in [name, "\(revision):./\(path)"] {
            // Only the batch form follows symbolic links. It answers with a line that says what it found.
            let answer = try git("cat-file", "--batch=%(objecttype)", "--follow-symlinks", input: candidate + "\n")
            if let content = try content(of: answer.output, limit: limit), answer.status == 0 { return content }
        }
        let repository = try git("rev-parse", "--git-dir")
        guard repository.status == 0 else {
            let reason = repository.errors.split(separator: "\n").first ?? ""
            throw Failure(path: name, "no such file, and git finds no repository to read it from (\(reason))")
        }
        guard try git("rev-parse", "--verify", "--quiet", revision + "^{tree}").status == 0 else {
            throw Failure(path: name, "unknown git revision '\(revision)'; a shallow clone may not have it")
        }
        throw Failure(path: name, "git revision '\(revision)' has no file '\(path)'")
    }

    func run(_ arguments: [String], input: String = "", limit: Int, in workspace: Workspace) throws(Failure)
        -> Subprocess
    {
        guard !revision.hasPrefix("-") else { throw Failure(path: name, "a git revision cannot begin with '-'") }
        guard !name.utf8.contains(.lineFeed) else { throw Failure(path: name, "REV:path cannot hold a line break") }
        var variables = workspace.variables()
        // A partial clone would otherwise download a file that it lacks.
        variables["GIT_NO_LAZY_FETCH"] = "1"
        variables["GIT_ALLOW_PROTOCOL"] = ""
        do {
            return try Subprocess.run(
                "git", ["-C", workspace.files.resolve(".")] + arguments, input: input, variables: variables,
                outputLimit: limit + Self.longestHeader)
        } catch {
            if error == .notFound { throw Failure(path: name, "no such file, and REV:path needs git on the PATH") }
            throw Failure(path: name, InputReader.cause(of: error, limit: limit))
        }
    }

    /// Nil where git found no file.
    private func content(of answer: [UInt8], limit: Int) throws(Failure) -> [UInt8]? {
        let header = answer.prefix { $0 != .lineFeed }
        let body = answer.dropFirst(header.count + 1).dropLast()
        switch String(decoding: header.prefix { $0 != .space }, as: UTF8.self) {
        case "blob":
            guard body.count <= limit else { throw Failure(path: name, InputReader.cause(of: .tooLarge, limit: limit)) }
            return Array(body)
        case "symlink":
            let target = String(decoding: body, as: UTF8.self)
            throw Failure(path: name, "this is a symbolic link to '\(target)', outside the repository")
        case "dangling", "loop":
            throw Failure(path: name, "this is a symbolic link that leads to no file in git revision '\(revision)'")
        default: return nil
        }
    }
}
