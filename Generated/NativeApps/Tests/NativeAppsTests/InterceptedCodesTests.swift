// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app that is a public client MUST protect every authorization request with PKCE (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(
    .disabled(
        """
        A native app that is a public client MUST protect every authorization request with PKCE (RFC 8252, Section 6).
        """
    )
)
func `app-protect-authorization-request-with-pkce`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST implement PKCE for its public clients (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(.disabled("The authorization server MUST implement PKCE for its public clients (RFC 8252, Section 6)."))
func `server-implement-pkce-for-public-clients`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server SHOULD reject a native app's request that lacks a code challenge, with the error
/// `invalid_request` (RFC 8252, Section 8.1).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(
    .disabled(
        """
        The authorization server SHOULD reject a native app's request that lacks a code challenge, with the error \
        invalid_request (RFC 8252, Section 8.1).
        """
    )
)
func `server-reject-native-app-request-lacks-code-challenge`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
