import MusterModel
import MusterReaders
import MusterRendering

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
                Runs curl against the RFC Editor or the IETF's archive, for the XML where there is one and else the text.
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
        var refusals: [String] = []
        for url in document.urls(mirror: arguments.value(mirror)) {
            let download = try Download(url, timeout: seconds, limit: ReadingLimits.fileSize, in: environment)
            if let refusal = try refusal(of: download, from: url) {
                refusals.append("\(url): \(refusal)")
                continue
            }
            let folder = arguments.value(folder) ?? "."
            let path = Path.join(folder, Path.name(of: url))
            try environment.files.createFolder(folder)
            try environment.files.write(download.body, to: path)
            try environment.print(Printable.line(path) + "\n")
            return .done
        }
        environment.report(Failure("cannot get \(document.name); these were tried:"))
        for refusal in refusals { environment.note("  " + refusal) }
        return .failed
    }

    /// Why the next URL should be tried, or nil for a good document.
    private static func refusal(of download: Download, from url: String) throws(Failure) -> String? {
        if [403, 404, 410].contains(download.status) { return "not found (HTTP \(download.status))" }
        // The XML may well exist, so a server's bad moment is no reason to settle for the text.
        guard download.status == 200 else {
            throw Failure("cannot download \(url): the server answers HTTP \(download.status)")
        }
        do {
            _ = try DocumentReader.read(download.body)
            return nil
        } catch {
            return "not a specification: \(error.message)"
        }
    }
}
