// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// It is REQUIRED that a native app use a unique redirect URI for each authorization server, and reject a
/// response that arrives at any other (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .disabled(
        """
        It is REQUIRED that a native app use a unique redirect URI for each authorization server, and reject a \
        response that arrives at any other (RFC 8252, Section 8.10).
        """
    )
)
func `app-use-unique-redirect-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app **MUST** remember the redirect URI of each pending request, and MUST verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .disabled(
        """
        A native app MUST remember the redirect URI of each pending request, and MUST verify that the response arrived \
        at exactly that URI (RFC 8252, Section 8.10).
        """
    )
)
func `app-remember-redirect-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app MUST remember the redirect URI of each pending request, and **MUST** verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .disabled(
        """
        A native app MUST remember the redirect URI of each pending request, and MUST verify that the response arrived \
        at exactly that URI (RFC 8252, Section 8.10).
        """
    )
)
func `app-verify-response`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
