import Foundation
import OAuthCore
import Synchronization

/// A port that is open for one authorization response.
final class LoopbackListener {
    private let server: HTTPServer
    private let inbox = Inbox()

    private final class Inbox: Sendable {
        let response = Mutex<String?>(nil)
        let arrival = DispatchSemaphore(value: 0)
    }

    var origin: String { server.origin }

    /// A device can lack either version of IP, so the second is tried where the first fails.
    init(listen: (Loopback) throws -> HTTPServer) throws {
        // muster: app-not-depend-on-one-ip-version, app-try-ipv4-and-ipv6
        server = try (try? listen(.ipv4)) ?? listen(.ipv6)
    }

    func expectAnswer(to request: PendingRequest) throws {
        try server.serve { [inbox] incoming in
            // Any process can reach the port. One that lacks the state cannot even end the wait.
            guard incoming.method == "GET", request.isAnswered(by: incoming.url) else {
                return .page("Not found", "<p>The app is not waiting for this.</p>", status: 404)
            }
            inbox.response.withLock { $0 = $0 ?? incoming.url }
            inbox.arrival.signal()
            return .page("Back to the app", "<p>You can close this tab.</p>")
        }
    }

    /// Waits for the response, and closes the port whether or not one came.
    func response(within timeout: TimeInterval) throws -> String {
        _ = inbox.arrival.wait(timeout: .now() + timeout)
        server.stop()
        guard let response = inbox.response.withLock({ $0 }) else { throw ClientError.timedOut }
        return response
    }
}
