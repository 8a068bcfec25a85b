// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// It is REQUIRED that a native app use a unique redirect URI for each authorization server, and reject a
/// response that arrives at any other (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up
///
/// muster: app-use-unique-redirect-uri test
@Test func `app-use-unique-redirect-uri`() throws {
    let (one, other) = try (World(), World(issuer: "https://other.example.com"))
    let mail = try one.launch(.mail)
    let response = try one.response(to: mail)
    try other.signedIn(.mail)
    let (uri, otherURI) = try (
        one.lastAuthorizationRequest().require("redirect_uri"), other.lastAuthorizationRequest().require("redirect_uri")
    )
    #expect(uri != otherURI)
    #expect(throws: ClientError.wrongRedirectURI) { try mail.finishSignIn(response.replacing(uri, with: otherURI)) }
}

/// A native app **MUST** remember the redirect URI of each pending request, and MUST verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up
///
/// muster: app-remember-redirect-uri test
@Test func `app-remember-redirect-uri`() throws {
    let world = try World()
    let mail = try world.launch(.mail)
    let response = try world.response(to: mail)
    // A later request, with another redirect URI, must not displace that of the first.
    try mail.signIn(timeout: 5)
    try mail.finishSignIn(response)
    #expect(try world.lastTokenRequest()["redirect_uri"] == "com.example.mail:" + world.callback)
}

/// A native app MUST remember the redirect URI of each pending request, and **MUST** verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up
///
/// muster: app-verify-response test
@Test func `app-verify-response`() throws {
    let world = try World()
    let mail = try world.launch(.mail)
    for (part, replacement) in [
        ("?", "/?"), ("/callback", "/Callback"), ("com.example.mail:", "https://mail.example.com"),
    ] {
        let response = try world.response(to: mail).replacing(part, with: replacement)
        #expect(throws: ClientError.wrongRedirectURI) { try mail.finishSignIn(response) }
    }
    #expect(try mail.credentials == nil)
}
