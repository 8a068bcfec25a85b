// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthCore
import TestSupport
import Testing

/// The authorization server SHOULD encrypt whatever a device secret carries, and renew the secret from time to
/// time (Native SSO, Section 6.1).
///
/// Section 6, Security Considerations
///
/// muster: server-encrypt-whatever-device-secret-carries test
@Test func `server-encrypt-whatever-device-secret-carries`() throws {
    // The secret is random and carries nothing, which leaves its renewal to test.
    let world = try World()
    let first = try world.signIn()
    let second = try world.refresh(first, ["device_secret": first.deviceSecret])
    #expect(second.deviceSecret == first.deviceSecret)
    world.advance(days: 1)
    let third = try world.refresh(second, ["device_secret": second.deviceSecret])
    #expect(third.deviceSecret != first.deviceSecret)
    #expect(try oauthError { try world.exchange(first) } == "invalid_request")
}

/// A client SHOULD bind the device secret to the device as firmly as its platform allows, so that a copy is
/// useless elsewhere (Native SSO, Section 6.2).
///
/// Section 6, Security Considerations
@Test(.disabled("The device secret is not bound to the device."))
func `client-bind-device-secret`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
