import MusterCore
import MusterModel
import MusterSystem

enum FetchCommand: Command {
    static var name: String { "fetch" }

    private static var folder: Option {
        .value("--out", "DIR", .folder, help: "where to save it (default: this folder)")
    }
    private static var mirror: Option { .value("--base-url", "URL", help: "download from this mirror") }
    private static var timeout: Option {
        .value("--timeout", "SECONDS", help: "the longest that one download may take (default: 30)")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Download an RFC or an Internet-Draft, and print the file's path",
            discussion: """
                Runs curl against the RFC Editor or the IETF's archive, for the XML where it is complete and else the text.
                No other command uses the network.
                """,
            operands: [Operand("NAME", help: "such as rfc8252 or draft-ietf-oauth-native-apps-05")],
            options: [folder, mirror, timeout],
            examples: ["muster fetch rfc8252 --out Specs"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let document = try PublishedDocument(arguments.operands[0])
        if let url = arguments.value(mirror), !url.hasPrefix("http://"), !url.hasPrefix("https://") {
            throw .usage("--base-url must start with https:// or http://")
        }
        guard let seconds = Int(arguments.value(timeout) ?? "30"), (1...86_400).contains(seconds) else {
            throw .usage("--timeout takes a whole number of seconds")
        }
        var fetcher = Fetcher(timeout: seconds, in: environment.workspace)
        guard let copy = try fetcher.bestCopy(among: document.urls(mirror: arguments.value(mirror))) else {
            environment.workspace.report(Failure("cannot get \(document.name); these were tried:"))
            for refusal in fetcher.refusals { environment.note("  " + refusal) }
            return .failed
        }
        let path = Path.join(arguments.value(folder) ?? ".", Path.name(of: copy.url))
        try save(copy.bytes, to: path, in: environment.files)
        for url in fetcher.forbidden { environment.workspace.warn("access to \(url) is refused (HTTP 403)") }
        for gap in copy.gaps { environment.workspace.report(gap, in: path) }
        try environment.print(Printable.line(path) + "\n")
        return .done
    }

    /// A published document never changes, so a file that differs from it holds someone's work.
    private static func save(_ bytes: [UInt8], to path: String, in files: FileSystem) throws(Failure) {
        if files.kind(of: path) == .file, let present = try files.readIfPresent(path), !present.isEmpty {
            if present == bytes { return }
            throw Failure(path: path, "this file differs from the download; move it away, or name another --out")
        }
        try files.createFolder(Path.folder(of: path))
        try files.write(bytes, to: path)
    }
}
