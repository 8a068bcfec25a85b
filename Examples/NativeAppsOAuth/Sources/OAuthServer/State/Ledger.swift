import Foundation
import OAuthCore

/// One sign-in through the browser. Other apps join it by Native SSO.
struct Session {
    // muster: server-not-reveal-anything-in-two-claims-help-someone
    let id = Secret.random()
    let user: String
    /// When the user gave their password, which can be before the session began.
    let authenticated: Date
    let expiry: Date
}

/// One client's share of a session. Every token belongs to a grant, and dies with it.
struct Grant {
    let id = Secret.random()
    let session: Session
    let clientID: String
    let scopes: Scopes
    /// Whether this is the grant that began the session, and so ends it.
    let isFirst: Bool
}

/// The grants in force, and their tokens.
struct Ledger {
    private var grants: [String: Grant] = [:]
    private var accessTokens = SecretTable<String>()
    private var refreshTokens = SecretTable<(grantID: String, isSpent: Bool)>()

    mutating func add(_ grant: Grant) {
        grants[grant.id] = grant
    }

    func session(_ id: String) -> Session? {
        grants.values.first { $0.session.id == id }?.session
    }

    mutating func issueTokens(for grant: Grant, at now: Date) -> TokenResponse {
        // muster: access-token-presence
        var response = TokenResponse(accessToken: accessTokens.issue(grant.id, until: now + Lifetime.accessToken))
        // muster: expires-in-presence
        response.expiresIn = Int(min(Lifetime.accessToken, grant.session.expiry.timeIntervalSince(now)))
        // muster: scope-presence-response
        response.scope = grant.scopes.parameter
        // muster: refresh-token-presence
        response.refreshToken = refreshTokens.issue((grant.id, isSpent: false), until: grant.session.expiry)
        return response
    }

    func grant(accessToken: String) -> Grant? {
        accessTokens[accessToken].flatMap { grants[$0] }
    }

    func grant(refreshToken: String) -> Grant? {
        refreshTokens[refreshToken].flatMap { grants[$0.grantID] }
    }

    /// A refresh token works once. A second use means that two parties hold it, and there is no telling which is the
    /// thief, so both lose it (RFC 9700, Section 4.14.2).
    mutating func spend(refreshToken: String, of grant: Grant) throws(OAuthError) {
        guard refreshTokens[refreshToken]?.isSpent == false else {
            revoke(grant)
            throw OAuthError(.invalidGrant, "the refresh token was used before, so its grant is revoked")
        }
        refreshTokens.store((grant.id, isSpent: true), for: refreshToken, until: grant.session.expiry)
    }

    mutating func revoke(_ grant: Grant) {
        grants[grant.id] = nil
        // muster: server-refuse-exchange-once-offline-refresh-token
        if grant.isFirst { endSession(grant.session.id) }
    }

    mutating func endSession(_ id: String) {
        // muster: server-revoke-refresh-token
        grants = grants.filter { $0.value.session.id != id }
    }

    mutating func removeExpired(at now: Date) {
        grants = grants.filter { $0.value.session.expiry > now }
        accessTokens.removeExpired(at: now)
        refreshTokens.removeExpired(at: now)
    }
}
