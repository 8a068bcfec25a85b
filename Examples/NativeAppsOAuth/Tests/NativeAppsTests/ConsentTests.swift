// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthCore
import TestSupport
import Testing

/// The authorization server SHOULD NOT approve a request without involving the user, unless it has proof of who
/// the client is (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent
///
/// muster: server-not-approve-request-without-involving-user test
@Test func `server-not-approve-request-without-involving-user`() throws {
    let world = try World()
    try world.approve(["client_id": "calendar", "redirect_uri": "com.example.calendar:" + world.callback])
    // The user is logged in now, which is not consent to Mail.
    #expect(try world.authorize().isConsentPage)
    #expect(try world.authorize(["redirect_uri": "http://127.0.0.1:50000" + world.callback]).isConsentPage)
}

/// Lacking that proof, the authorization server SHOULD ignore earlier approvals for the same client identifier
/// and ask the user again (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent
///
/// muster: server-ignore-earlier-approvals-for-same-client-identifier test
@Test func `server-ignore-earlier-approvals-for-same-client-identifier`() throws {
    let world = try World()
    for base in ["com.example.mail:", "http://127.0.0.1:50000"] {
        try world.approve(["redirect_uri": base + world.callback])
        #expect(try world.authorize(["redirect_uri": base + world.callback]).isConsentPage, "\(base)")
    }
}

/// The authorization server MAY accept a claimed https redirect as proof of who the client is (RFC 8252, Section
/// 8.6).
///
/// Section 5.4, Consent
///
/// muster: server-accept-claimed-https-redirect test
@Test func `server-accept-claimed-https-redirect`() throws {
    let world = try World()
    let uri = "https://mail.example.com" + world.callback
    try world.approve(["redirect_uri": uri, "scope": "openid"])
    #expect(try world.authorize(["redirect_uri": uri, "scope": "openid"]).redirected()["code"] != nil)
    #expect(try world.authorize(["redirect_uri": uri, "scope": "openid mail"]).isConsentPage)
}

/// The authorization server MAY accept an operating system's attestation of the app as such proof too (RFC 8252,
/// Section 8.6).
///
/// Section 5.4, Consent
@Test(.disabled("Linux does not attest apps."))
func `server-accept-operating-system-attestation`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
