// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server SHOULD NOT approve a request without involving the user, unless it has proof of who
/// the client is (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .disabled(
        """
        The authorization server SHOULD NOT approve a request without involving the user, unless it has proof of who \
        the client is (RFC 8252, Section 8.6).
        """
    )
)
func `server-not-approve-request-without-involving-user`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// Lacking that proof, the authorization server SHOULD ignore earlier approvals for the same client identifier
/// and ask the user again (RFC 8252, Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
    .disabled(
        """
        Lacking that proof, the authorization server SHOULD ignore earlier approvals for the same client identifier \
        and ask the user again (RFC 8252, Section 8.6).
        """
    )
)
func `server-ignore-earlier-approvals-for-same-client-identifier`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MAY accept a claimed https redirect as proof of who the client is (RFC 8252, Section
/// 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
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

/// The authorization server MAY accept an operating system's attestation of the app as such proof too (RFC 8252,
/// Section 8.6).
///
/// Section 5.4, Consent (in Security Considerations)
@Test(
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
