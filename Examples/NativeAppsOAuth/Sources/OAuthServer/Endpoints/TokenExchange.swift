import OAuthCore

/// The parameters of a Native SSO token exchange.
private struct ExchangeRequest {
    let idToken: String
    let deviceSecret: String

    init(_ form: Form, issuer: String) throws(OAuthError) {
        guard try form.require("audience") == issuer else {
            throw OAuthError(.invalidTarget, "the audience is not this server")
        }
        guard try form.require("subject_token_type") == DeviceSSO.idTokenType,
            try form.require("actor_token_type") == DeviceSSO.deviceSecretType,
            [nil, DeviceSSO.accessTokenType].contains(form["requested_token_type"])
        else { throw OAuthError(.invalidRequest, "only an ID token and a device secret buy an access token") }
        idToken = try form.require("subject_token")
        deviceSecret = try form.require("actor_token")
    }
}

extension Provider {
    // muster: server-complete-six-checks
    /// Lets a second app join the session of a first. The numbers are those of Native SSO, Section 4.3. Where that
    /// names no error, RFC 8693 asks for `invalid_request`.
    mutating func exchange(_ form: Form, for client: RegisteredClient) throws -> TokenResponse {
        let request = try ExchangeRequest(form, issuer: configuration.issuer)

        // 1. The device secret.
        guard deviceSecrets[request.deviceSecret] != nil else {
            throw OAuthError(.invalidRequest, "the device secret is not in force")
        }
        // 2. The signature. The token's expiry does not matter: the session's does.
        guard let claims = IDToken(verifying: request.idToken, with: [configuration.signingKey.publicKey]),
            claims.iss == configuration.issuer
        else { throw OAuthError(.invalidRequest, "the ID token is not from this server") }
        // 3. The tie between the two.
        guard let hash = claims.dsHash, Secret.matches(hash, DeviceSecret.hash(request.deviceSecret)) else {
            throw OAuthError(.invalidRequest, "the ID token belongs to another device secret")
        }
        // 4. The session.
        guard let session = claims.sid.flatMap(ledger.session) else {
            // muster: server-answer-invalid-grant
            throw OAuthError(.invalidGrant, "the session has ended")
        }
        // 5. The two apps.
        // muster: server-require-list-to-hold-requesting-client
        guard configuration.signInGroups.contains(where: { $0.isSuperset(of: claims.aud.members + [client.id]) }) else {
            throw OAuthError(.invalidRequest, "these two clients do not share sign-ins")
        }
        // 6. The scopes. No user is here to ask.
        let scopes = try client.scopes(requested: form["scope"])
        // muster: server-apply-consent-check, server-answer-invalid-scope
        guard scopes.isDisjoint(with: configuration.scopesNeedingConsent) else {
            throw OAuthError(.invalidScope, "a scope needs the user's consent, in the browser")
        }

        // muster: server-attach-new-refresh-token
        let grant = Grant(session: session, clientID: client.id, scopes: scopes, isFirst: false)
        ledger.add(grant)
        var response = try issueTokens(for: grant, deviceSecret: request.deviceSecret)
        // muster: issued-token-type-presence
        response.issuedTokenType = DeviceSSO.accessTokenType
        return response
    }
}
