// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app SHOULD prefer a claimed https redirect wherever its platform has them (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses
///
/// muster: app-prefer-claimed-https-redirect test
@Test func `app-prefer-claimed-https-redirect`() throws {
    let world = try World()
    try world.signedIn(.mail) { $0.deliversClaimedHTTPS = true }
    #expect(try world.lastAuthorizationRequest()["redirect_uri"] == "https://mail.example.com" + world.callback)
}

/// The authorization server MUST distinguish a native app from a web client by its registered type, since their
/// https redirect URIs look alike (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses
///
/// muster: server-distinguish-native-app test
@Test func `server-distinguish-native-app`() throws {
    let world = try World()
    let uri = "https://mail.example.com" + world.callback
    try world.register(uri) { ($0.application, $0.type, $0.secret) = (.web, .confidential, "hush") }

    // One redirect URI for both: the native app owes a challenge, and the web client a secret.
    var changes = World.withoutPKCE
    changes["redirect_uri"] = uri
    #expect(try world.authorize(changes).redirected()["error"] == "invalid_request")
    changes["client_id"] = "other"
    let code = try world.code(changes)
    changes.updateValue(nil, forKey: "code_verifier")
    #expect(try oauthError { try world.redeem(code, changes) } == "invalid_client")
    changes["client_secret"] = "hush"
    #expect(try world.user(of: world.redeem(code, changes).accessToken) == "alice")
}
