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

    private var name: String { "\(revision):\(path)" }

    /// As in git, the path starts at the repository's root. Where no such file is there, it starts at the current folder.
    func read(limit: Int, in environment: Environment) throws(Failure) -> [UInt8] {
        guard !revision.hasPrefix("-") else { throw Failure(path: name, "a git revision cannot begin with '-'") }
        func git(_ arguments: String...) throws(Failure) -> Subprocess {
            var variables = environment.variables()
            // A partial clone would otherwise download a file that it lacks.
            variables["GIT_NO_LAZY_FETCH"] = "1"
            variables["GIT_ALLOW_PROTOCOL"] = ""
            do {
                let arguments = ["-C", environment.files.resolve(".")] + arguments
                return try Subprocess.run("git", arguments, variables: variables, outputLimit: limit)
            } catch {
                if error == .notFound { throw Failure(path: name, "no such file, and REV:path needs git on the PATH") }
                throw Failure(path: name, InputReader.cause(of: error, limit: limit))
            }
        }
        for candidate in [name, "\(revision):./\(path)"] {
            let blob = try git("cat-file", "blob", candidate)
            if blob.status == 0 { return blob.output }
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
}
