import Foundation
import OAuthCore

/// One app's dealings with one authorization server.
///
/// It is not `Sendable`: two refreshes at once would use one refresh token twice, which the server takes for theft.
package final class Client {
    package let app: NativeApp
    package let server: ServerMetadata
    let platform: Platform
    var pending: [PendingRequest] = []

    /// Fetches the server's metadata.
    package init(app: NativeApp, issuer: String, platform: Platform) throws {
        let server: ServerMetadata = try platform.transport(.get(issuer + ServerMetadata.path)).decoded()
        let endpoints = [server.authorizationEndpoint, server.tokenEndpoint, server.jwksUri, server.revocationEndpoint]
        guard server.issuer == issuer, endpoints.compactMap({ $0 }).allSatisfy(Loopback.isSafeDestination) else {
            throw ClientError.untrustedMetadata
        }
        self.app = app
        self.server = server
        self.platform = platform
    }

    /// The current sign-in, which outlives the process.
    package var credentials: Credentials? {
        get throws { try platform.store.load(credentialsKey) }
    }

    /// An access token with some life left in it, refreshed if need be.
    package func accessToken() throws -> String {
        guard let current = try credentials else { throw ClientError.signedOut }
        if let expiry = current.expiry, expiry < platform.now() + 30 { return try refresh().accessToken }
        return current.accessToken
    }

    @discardableResult
    package func refresh() throws -> Credentials {
        guard let current = try credentials, let refreshToken = current.refreshToken else {
            throw ClientError.signedOut
        }
        let request: Form = [
            // muster: client-include-device-secret
            "grant_type": "refresh_token", "refresh_token": refreshToken, "device_secret": try deviceSecret,
        ]
        do {
            return try obtainTokens(request, replacing: current)
        } catch let error as OAuthError where error.error == .invalidGrant {
            try platform.store.write(nil, for: credentialsKey)
            throw error
        }
    }

    /// Revokes the tokens (RFC 7009), then forgets them.
    package func signOut() throws {
        guard let current = try credentials else { return }
        if let endpoint = server.revocationEndpoint {
            let request: Form = ["client_id": app.clientID, "token": current.refreshToken ?? current.accessToken]
            try platform.transport(.post(endpoint, request)).checkSuccess()
        }
        try platform.store.write(nil, for: credentialsKey)
    }

    /// Calls the token endpoint, checks what comes back, and stores it.
    func obtainTokens(_ request: Form, nonce: String? = nil, replacing old: Credentials? = nil) throws -> Credentials {
        var request = request
        request["client_id"] = app.clientID
        // The keys come first. Were fetching them to fail afterwards, a rotated refresh token would be lost.
        let keys: KeySet = try platform.transport(.get(server.jwksUri)).decoded()
        let response: TokenResponse = try platform.transport(.post(server.tokenEndpoint, request)).decoded()
        guard response.tokenType.lowercased() == "bearer" else { throw ClientError.unknownTokenType }

        let user = try response.idToken.map { try self.user(in: $0, keys: keys, nonce: nonce) } ?? old?.user
        guard user != nil || !app.scopes.contains("openid"), old == nil || old?.user == user else {
            throw ClientError.invalidIDToken
        }
        let credentials = Credentials(
            user: user, accessToken: response.accessToken,
            expiry: response.expiresIn.map { platform.now() + min(max(TimeInterval($0), 0), 365 * 86_400) },
            refreshToken: response.refreshToken ?? old?.refreshToken)
        try platform.store.save(credentials, for: credentialsKey)
        try share(response)
        return credentials
    }

    private func user(in idToken: String, keys: KeySet, nonce: String?) throws -> String {
        guard let claims = IDToken(verifying: idToken, with: keys.keys), claims.iss == server.issuer,
            claims.isIssued(to: app.clientID, trusting: app.trustedAudiences),
            claims.exp > platform.now(), nonce == nil || claims.nonce == nonce
        else { throw ClientError.invalidIDToken }
        return claims.sub
    }

    private var credentialsKey: String { "credentials \(server.issuer) \(app.clientID)" }
}
