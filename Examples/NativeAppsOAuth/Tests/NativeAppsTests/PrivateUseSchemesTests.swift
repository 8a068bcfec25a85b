// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import TestSupport
import Testing

/// A native app MUST form its private-use scheme by reversing a domain name that its publisher controls (RFC
/// 8252, Section 7.1).
///
/// Section 3.1, Private-Use Schemes
///
/// muster: app-form-private-use-scheme test
@Test func `app-form-private-use-scheme`() throws {
    let world = try World()
    try world.signedIn(.calendar)
    #expect(try world.lastAuthorizationRequest().require("redirect_uri").hasPrefix("com.example.calendar:/callback"))
}
