import OAuthCore

/// What one app leaves for the publisher's other apps. Either half is useless alone.
private struct SharedSignIn: Codable {
    var formatVersion = 1
    let idToken: String
    let deviceSecret: String
}

/// Signing in without a browser, on the strength of another app's sign-in.
extension Client {
    @discardableResult
    package func joinSharedSignIn() throws -> Credentials {
        // muster: client-treat-missing-native-sso-supported
        guard server.nativeSsoSupported == true else { throw ClientError.nativeSSOUnsupported }
        guard let shared = try sharedSignIn else { throw ClientError.noSharedSignIn }
        // muster: grant-type-presence, audience-presence, subject-token-presence, subject-token-type-presence
        // muster: actor-token-presence, actor-token-type-presence, scope-presence-request
        // muster: requested-token-type-presence
        return try obtainTokens([
            "grant_type": DeviceSSO.grantType,
            "audience": server.issuer,
            "subject_token": shared.idToken,
            "subject_token_type": DeviceSSO.idTokenType,
            "actor_token": shared.deviceSecret,
            "actor_token_type": DeviceSSO.deviceSecretType,
            "scope": app.scopes.parameter,
            "requested_token_type": DeviceSSO.accessTokenType,
        ])
    }

    /// The secret to present with a code or a refresh token, so that the server can keep or renew it.
    var deviceSecret: String? {
        // muster: device-secret-presence-presenting
        get throws { app.scopes.contains(DeviceSSO.scope) ? try sharedSignIn?.deviceSecret : nil }
    }

    /// Stores the two halves in one write, since an ID token fits only the secret that it came with.
    func share(_ response: TokenResponse) throws {
        guard let idToken = response.idToken, let deviceSecret = response.deviceSecret else { return }
        try platform.sharedStore?.save(SharedSignIn(idToken: idToken, deviceSecret: deviceSecret), for: sharedKey)
    }

    private var sharedSignIn: SharedSignIn? {
        get throws { try platform.sharedStore?.load(sharedKey) }
    }

    /// By issuer, so that one server's secret is never sent to another.
    private var sharedKey: String { "shared \(server.issuer)" }
}
