// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app MUST NOT load an authorization request in an embedded user-agent (RFC 8252, Section 8.12).
///
/// Section 5.7, Embedded User-Agents
///
/// muster: app-not-load-authorization-request-in-embedded-user-agent test
@Test func `app-not-load-authorization-request-in-embedded-user-agent`() throws {
    let world = try World()
    try world.signedIn(.mail)
    try world.launch(.mail).signIn(timeout: 5)
    // The app itself never loads the sign-in page, and so never sees the password.
    let paths = Set(world.appRequests.map { String($0.url.trimmingPrefix(world.issuer)) })
    #expect(paths == ["/.well-known/openid-configuration", "/keys", "/token"])
}

/// The authorization server MAY block requests that appear to come from an embedded user-agent (RFC 8252, Section
/// 8.12).
///
/// Section 5.7, Embedded User-Agents
///
/// muster: server-block-requests-appear-to-come-from-embedded-user-agent test
@Test func `server-block-requests-appear-to-come-from-embedded-user-agent`() throws {
    let world = try World()
    func page(in agent: String) throws -> HTTPResponse {
        try world.transport(.get(world.authorizationURL(), headers: ["user-agent": agent]))
    }
    #expect(try page(in: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0").isRefusal)
    #expect(try page(in: "Mozilla/5.0 (Linux; Android 14) Chrome/120.0").isConsentPage)
}
