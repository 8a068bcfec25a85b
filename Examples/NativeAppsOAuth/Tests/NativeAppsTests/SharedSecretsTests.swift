// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthCore
import TestSupport
import Testing

/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets
///
/// muster: server-not-demand-shared-secret-from-native-app test
@Test func `server-not-demand-shared-secret-from-native-app`() throws {
    let world = try World()
    #expect(try world.user(of: world.signIn(["client_secret": nil]).accessToken) == "alice")
}

/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat the app as a public
/// client, whose secret proves nothing about its identity (RFC 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets
///
/// muster: server-treat-app-as-public-client test
@Test func `server-treat-app-as-public-client`() throws {
    let world = try World()
    try world.register("com.example.other:/callback") { $0.secret = "shipped in the app" }
    let other: World.Changes = [
        "client_id": "other", "redirect_uri": "com.example.other:/callback", "client_secret": "shipped in the app",
    ]
    try world.redeem(world.code(other), other)

    // The secret excuses the app from neither PKCE nor the consent page.
    #expect(try world.authorize(other.merging(World.withoutPKCE) { $1 }).redirected()["error"] == "invalid_request")
    #expect(try world.authorize(other).isConsentPage)
}
