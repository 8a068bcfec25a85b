import Foundation
import OAuthCore

/// A program outside the app that shows the sign-in page. The app hands it an address, and can see nothing after that.
package protocol ExternalUserAgent {
    func open(_ url: String) throws
}

/// The user's default browser, or another that is named.
package struct SystemBrowser: ExternalUserAgent {
    private let program: String
    private let searchPath: String

    // muster: app-choose-browser, app-pick-browser
    package init(program: String = "xdg-open", searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "") {
        self.program = program
        self.searchPath = searchPath
    }

    package func open(_ url: String) throws {
        // xdg-open would as gladly open a file, or launch the app behind any scheme.
        guard Loopback.isSafeDestination(url) else { throw Failure("the sign-in page is not at a web address") }
        let candidates = searchPath.split(separator: ":").map { "\($0)/\(program)" }
        guard let path = candidates.first(where: FileManager.default.isExecutableFile) else {
            throw Failure("cannot open the browser: \(program) is not installed")
        }
        // No shell reads the URL. Nor is the program waited for: it can live as long as the browser does.
        // muster: app-not-load-authorization-request-in-embedded-user-agent
        _ = try Process.run(URL(filePath: path), arguments: [url])
    }
}
