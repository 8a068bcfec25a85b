// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app SHOULD NOT use the implicit grant (RFC 8252, Section 8.2).
///
/// Section 5.2, The Implicit Grant
///
/// muster: app-not-use-implicit-grant test
@Test func `app-not-use-implicit-grant`() throws {
    let world = try World()
    try world.launch(.mail).startSignIn()
    #expect(try world.lastAuthorizationRequest()["response_type"] == "code")
    #expect(try world.authorize(["response_type": "token"]).redirected()["error"] == "unsupported_response_type")
}
