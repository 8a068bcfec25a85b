import MusterModel
import MusterSystem

/// A whole HTTP response, got by running curl. It is held in memory, so no failure can leave part of a file.
struct Download: Sendable {
    let status: Int
    let body: [UInt8]

    init(_ url: String, timeout: Int, limit: Int, in workspace: Workspace) throws(Failure) {
        let arguments = [
            "--disable", "--silent", "--show-error", "--globoff", "--location", "--max-redirs", "5",
            "--proto", "=http,https", "--proto-redir", url.hasPrefix("https:") ? "=https" : "=http,https",
            "--max-time", String(timeout), "--user-agent", "muster/\(Workspace.release)",
            "--write-out", "%{http_code}", "--url", url,
        ]
        let curl: Subprocess
        do {
            curl = try Subprocess.run("curl", arguments, variables: workspace.variables(), outputLimit: limit + 3)
        } catch {
            if error == .notFound { throw Failure("fetch needs curl on the PATH") }
            throw Failure("cannot download \(url): \(InputReader.cause(of: error, limit: limit))")
        }
        // The status follows the body, as three digits.
        guard curl.status == 0, let status = Int(String(decoding: curl.output.suffix(3), as: UTF8.self)) else {
            throw Failure("cannot download \(url): \(Self.cause(of: curl, timeout: timeout))")
        }
        self.status = status
        body = curl.output.dropLast(3)
    }

    private static func cause(of curl: Subprocess, timeout: Int) -> String {
        switch curl.status {
        case 18: "the download was cut short"
        case 28: "timed out after \(timeout) s; --timeout allows longer"
        case 47: "too many redirects"
        default: curl.errors.split(separator: "\n").first.map(String.init) ?? "curl ended with status \(curl.status)"
        }
    }
}
