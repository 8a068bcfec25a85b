import Foundation
import OAuthCore

struct AuthorizationCode {
    let request: AuthorizationRequest
    let user: String
    let authenticated: Date
    /// What the code was redeemed for, once it has been.
    var grant: Grant?

    /// A verifier with no challenge fails too: someone has stripped the challenge from the request.
    func accepts(verifier: String?) -> Bool {
        guard let challenge = request.codeChallenge else { return verifier == nil }
        return verifier.map { PKCE.verifier($0, answers: challenge) } ?? false
    }
}

extension Provider {
    /// `POST /token`.
    mutating func token(_ http: HTTPRequest) throws -> TokenResponse {
        let form = try Form(parsing: http.body)
        let client = try client(sending: http, form)
        switch try form.require("grant_type") {
        case "authorization_code": return try redeemCode(form, for: client)
        case "refresh_token": return try refresh(form, for: client)
        case DeviceSSO.grantType where metadata.nativeSsoSupported == true: return try exchange(form, for: client)
        default: throw OAuthError(.unsupportedGrantType, "this grant type is not offered")
        }
    }

    private mutating func redeemCode(_ form: Form, for client: RegisteredClient) throws -> TokenResponse {
        let secret = try form.require("code")
        guard var code = codes[secret], code.request.address.client.id == client.id,
            code.request.address.redirectURI.text == form["redirect_uri"]
        else { throw OAuthError(.invalidGrant, "the code has expired, or is not for this client and redirect URI") }
        // muster: server-implement-pkce-for-public-clients
        guard code.accepts(verifier: form["code_verifier"]) else {
            throw OAuthError(.invalidGrant, "the code verifier does not answer the challenge")
        }
        // After the verifier, so that an app which only caught the code cannot sign the user out with it.
        if let earlier = code.grant {
            ledger.revoke(earlier)
            throw OAuthError(.invalidGrant, "the code was used before, so its grant is revoked")
        }

        let session = Session(user: code.user, authenticated: code.authenticated, expiry: now + Lifetime.session)
        let grant = Grant(session: session, clientID: client.id, scopes: code.request.scopes, isFirst: true)
        ledger.add(grant)
        code.grant = grant
        codes.store(code, for: secret, until: session.expiry)
        return try issueTokens(for: grant, deviceSecret: form["device_secret"], nonce: code.request.nonce)
    }

    /// The new tokens have the scopes of the grant, whatever the request names, and the response says so.
    private mutating func refresh(_ form: Form, for client: RegisteredClient) throws -> TokenResponse {
        let token = try form.require("refresh_token")
        guard let grant = ledger.grant(refreshToken: token), grant.clientID == client.id else {
            throw OAuthError(.invalidGrant, "the refresh token is not in force for this client")
        }
        try ledger.spend(refreshToken: token, of: grant)
        return try issueTokens(for: grant, deviceSecret: form["device_secret"])
    }

    mutating func issueTokens(for grant: Grant, deviceSecret: String?, nonce: String? = nil) throws -> TokenResponse {
        var response = ledger.issueTokens(for: grant, at: now)
        guard grant.scopes.contains("openid") else { return response }

        if grant.scopes.contains(DeviceSSO.scope) {
            // muster: server-return-device-secret, device-secret-presence-response
            response.deviceSecret = currentDeviceSecret(presented: deviceSecret, user: grant.session.user)
        }
        var claims = IDToken(
            issuer: configuration.issuer, user: grant.session.user, clientID: grant.clientID, issuedAt: now,
            lifetime: Lifetime.idToken)
        claims.authTime = grant.session.authenticated
        claims.nonce = nonce
        // muster: sid-presence, server-derive-sid-from-session
        claims.sid = grant.session.id
        // muster: ds-hash-presence
        claims.dsHash = response.deviceSecret.map(DeviceSecret.hash)
        // muster: server-issue-openid-connect-id-token, id-token-presence
        response.idToken = try claims.signed(with: configuration.signingKey)
        return response
    }
}
