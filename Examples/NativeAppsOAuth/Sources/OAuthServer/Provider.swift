import Foundation
import OAuthCore

/// All that the server knows. The files in Endpoints/ extend it with an endpoint each.
struct Provider {
    let configuration: Configuration
    var clients: [String: RegisteredClient] = [:]
    var consentPages = SecretTable<ConsentPage>()
    var browserLogins = SecretTable<BrowserLogin>()
    var codes = SecretTable<AuthorizationCode>()
    var deviceSecrets = SecretTable<DeviceSecret>()
    var ledger = Ledger()

    var now: Date { configuration.now() }

    var metadata: ServerMetadata {
        ServerMetadata(issuer: configuration.issuer, offersNativeSSO: !configuration.signInGroups.isEmpty)
    }

    mutating func respond(to request: HTTPRequest) throws -> HTTPResponse {
        removeExpired()
        do {
            switch (request.method, String(request.url.prefix { $0 != "?" })) {
            case ("GET", configuration.issuer + ServerMetadata.path): return try .json(metadata)
            case ("GET", metadata.jwksUri): return try .json(KeySet(keys: [configuration.signingKey.publicKey]))
            case ("GET", metadata.authorizationEndpoint): return authorize(request)
            case ("POST", metadata.authorizationEndpoint): return receiveForm(request)
            case ("POST", metadata.tokenEndpoint): return try .json(token(request))
            case ("POST", metadata.revocationEndpoint): return try revoke(request)
            case ("GET", metadata.userinfoEndpoint), ("POST", metadata.userinfoEndpoint): return try userInfo(request)
            default: return HTTPResponse(status: 404)
            }
        } catch let error as OAuthError {
            // muster: server-report-failed-exchange
            guard error.error == .invalidClient else { return try .json(error, status: 400) }
            var response = try HTTPResponse.json(error, status: 401)
            response.headers["www-authenticate"] = #"Basic realm="clients""#
            return response
        }
    }

    /// Runs before every request, so no endpoint can forget to check an expiry.
    private mutating func removeExpired() {
        let now = now
        consentPages.removeExpired(at: now)
        browserLogins.removeExpired(at: now)
        codes.removeExpired(at: now)
        deviceSecrets.removeExpired(at: now)
        ledger.removeExpired(at: now)
    }
}
