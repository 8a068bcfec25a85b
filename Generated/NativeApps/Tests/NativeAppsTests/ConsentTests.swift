// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub c2667fda6c1a8752
/// The authorization server SHOULD NOT approve a request without involving the user, unless it has proof of who
/// the client is (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD NOT approve a request without involving the user, unless it has proof of who \
        the client is (RFC 8252, Section 8.6).
        """
    )
)
func `server-not-approve-request-without-involving-user-unless-proof-of-client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 1ccac0dd9aa02b5d
/// Lacking that proof, the authorization server SHOULD ignore earlier approvals for the same client identifier
/// and ask the user again (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        Lacking that proof, the authorization server SHOULD ignore earlier approvals for the same client identifier \
        and ask the user again (RFC 8252, Section 8.6).
        """
    )
)
func `server-ignore-earlier-approvals-for-same-client-identifier-and-ask-user-again`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 868ed88fcc9c5802
/// The authorization server MAY accept a claimed https redirect as proof of who the client is (RFC 8252, Section
/// 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .tags(.NativeApps.may, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MAY accept a claimed https redirect as proof of who the client is (RFC 8252, Section \
        8.6).
        """
    )
)
func `server-accept-claimed-https-redirect`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 1b45a8f7e94186fe
/// The authorization server MAY accept an operating system's attestation of the app as such proof too (RFC 8252,
/// Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .tags(.NativeApps.may, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MAY accept an operating system's attestation of the app as such proof too (RFC 8252, \
        Section 8.6).
        """
    )
)
func `server-accept-operating-system-attestation`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
