import Foundation
import OAuthCore
import Synchronization

/// An example authorization server. It keeps everything in memory, and is not for production.
package final class AuthorizationServer: Sendable {
    /// One request at a time, so two that race with the same code cannot both redeem it.
    private let provider: Mutex<Provider>

    package init(_ configuration: Configuration) {
        provider = Mutex(Provider(configuration: configuration))
    }

    package func register(_ registration: ClientRegistration) throws {
        let client = try RegisteredClient(registration)
        try provider.withLock {
            guard $0.clients[client.id] == nil else { throw OAuthError(.invalidClientMetadata, "the id is taken") }
            $0.clients[client.id] = client
        }
    }

    package func client(_ id: String) -> RegisteredClient? {
        provider.withLock { $0.clients[id] }
    }

    /// Signs the user out of every app that shares the session.
    package func endSession(_ id: String) {
        provider.withLock { $0.ledger.endSession(id) }
    }

    package func respond(to request: HTTPRequest) throws -> HTTPResponse {
        try provider.withLock { try $0.respond(to: request) }
    }
}
