// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server SHOULD attach the new refresh token to the session that the ID token named (Native
/// SSO, Section 4.3).
///
/// Section 4, Sessions
@Test(
    .disabled(
        """
        The authorization server SHOULD attach the new refresh token to the session that the ID token named (Native \
        SSO, Section 4.3).
        """
    )
)
func `server-attach-new-refresh-token`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// When a session ends, the authorization server MUST revoke every refresh token attached to it (Native SSO,
/// Section 4.3).
///
/// Section 4, Sessions
@Test(
    .disabled(
        """
        When a session ends, the authorization server MUST revoke every refresh token attached to it (Native SSO, \
        Section 4.3).
        """
    )
)
func `server-revoke-refresh-token`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
