// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// The authorization server MUST accept any port in the loopback redirect URI of a request (RFC 8252, Section
/// 7.3).
///
/// Section 3.3, The Loopback Interface
///
/// muster: server-accept-any-port test
@Test func `server-accept-any-port`() throws {
    let world = try World()
    for origin in ["http://127.0.0.1:1", "http://127.0.0.1:65535", "http://[::1]:49152", "http://127.0.0.1"] {
        let uri = origin + world.callback
        #expect(try world.approve(["redirect_uri": uri]).hasPrefix(uri + "?code="))
    }
}

/// A native app SHOULD NOT depend on one IP version being present on the device (RFC 8252, Section 7.3).
///
/// Section 3.3, The Loopback Interface
///
/// muster: app-not-depend-on-one-ip-version test
@Test(.enabled(if: hasIPv6))
func `app-not-depend-on-one-ip-version`() throws {
    for missing in Loopback.allCases {
        let mail = try World().launch(.mail) { $0.lack(missing) }
        #expect(try mail.signIn(timeout: 5).user == "alice")
    }
}

/// A native app SHOULD try both IPv4 and IPv6 when it opens its listener, and keep the one that works (RFC 8252,
/// Section 7.3).
///
/// Section 3.3, The Loopback Interface
///
/// muster: app-try-ipv4-and-ipv6 test
@Test(.enabled(if: hasIPv6))
func `app-try-ipv4-and-ipv6`() throws {
    let world = try World()
    try world.launch(.mail) { $0.lack(.ipv4) }.signIn(timeout: 5)
    #expect(try world.lastAuthorizationRequest().require("redirect_uri").hasPrefix("http://[::1]:"))
    try world.launch(.mail) { $0.lack(.ipv6) }.signIn(timeout: 5)
    #expect(try world.lastAuthorizationRequest().require("redirect_uri").hasPrefix("http://127.0.0.1:"))
}

/// A native app SHOULD NOT use the name localhost in a redirect URI (RFC 8252, Section 8.3).
///
/// Section 3.3, The Loopback Interface
///
/// muster: app-not-use-name-localhost-in-redirect-uri test
@Test func `app-not-use-name-localhost-in-redirect-uri`() throws {
    let world = try World()
    try world.launch(.mail).signIn(timeout: 5)
    #expect(try world.lastAuthorizationRequest().require("redirect_uri").hasPrefix("http://127.0.0.1:"))
    #expect(!NativeApp.mail.registration(at: world.issuer).redirectURIs.joined().contains("localhost"))
}
