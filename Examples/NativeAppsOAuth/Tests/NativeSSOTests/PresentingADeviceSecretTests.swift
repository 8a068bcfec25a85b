// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// `device_secret`: OPTIONAL. The client sends the secret that the device already holds.
///
/// Section 2.1, Presenting a Device Secret
///
/// muster: device-secret-presence-presenting test
@Test func `device-secret-presence-presenting`() throws {
    let world = try World()
    try world.signedIn(.mail)
    #expect(try world.lastTokenRequest()["device_secret"] == nil)
    // An app that did not ask for device_sso keeps the secret to itself.
    try world.signedIn(NativeApp(clientID: "mail", name: "Mail", domain: "mail.example.com", scopes: ["openid"]))
    #expect(try world.lastTokenRequest()["device_secret"] == nil)
}

/// A client that asked for device_sso and holds a device secret MUST present that secret when it redeems the code
/// (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret
///
/// muster: client-present-secret test
@Test func `client-present-secret`() throws {
    let world = try World()
    try world.signedIn(.mail)
    let held = try world.shared("device_secret")
    try world.signedIn(.calendar)
    #expect(try world.lastTokenRequest()["device_secret"] == held)
}

/// The client SHOULD include the device secret in refresh requests too, which gives the server a chance to
/// replace it (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret
///
/// muster: client-include-device-secret test
@Test func `client-include-device-secret`() throws {
    let world = try World()
    let mail = try world.signedIn(.mail)
    let held = try world.shared("device_secret")
    world.advance(days: 2)
    try mail.refresh()
    #expect(try world.lastTokenRequest()["device_secret"] == held)
    // The replacement is shared, with an ID token that fits it.
    #expect(try world.shared("device_secret") != held)
    #expect(try world.launch(.calendar).joinSharedSignIn().user == "alice")
}
