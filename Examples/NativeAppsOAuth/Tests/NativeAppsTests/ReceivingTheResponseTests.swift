// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// The authorization server MUST offer all three kinds of redirect: private-use scheme, claimed https and
/// loopback (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
///
/// muster: server-offer-three-kinds test
@Test func `server-offer-three-kinds`() throws {
    let world = try World()
    for base in ["com.example.mail:", "https://mail.example.com", "http://127.0.0.1:50000"] {
        let changes: World.Changes = ["redirect_uri": base + world.callback]
        let redirect = try world.approve(changes)
        #expect(redirect.hasPrefix(base + world.callback + "?"))
        let tokens = try world.redeem(Form(queryOf: redirect).require("code"), changes)
        #expect(try world.user(of: tokens.accessToken) == "alice")
    }
}

/// A native app MAY choose any kind of redirect that works on its platform (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
///
/// muster: app-choose-any-kind test
@Test func `app-choose-any-kind`() throws {
    let world = try World()
    try world.signedIn(.mail)
    try world.signedIn(.mail) { $0.deliversClaimedHTTPS = true }
    try world.launch(.mail).signIn(timeout: 5)
    #expect(world.browser.redirects.map { $0.prefix { $0 != ":" } } == ["com.example.mail", "https", "http"])
}
