// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 4c68a526384bfdc1
/// The authorization server SHOULD attach the new refresh token to the session that the ID token named (Native
/// SSO, Section 4.3).
///
/// Section 4, Sessions
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 998394e2a1034066
/// When a session ends, the authorization server MUST revoke every refresh token attached to it (Native SSO,
/// Section 4.3).
///
/// Section 4, Sessions
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        When a session ends, the authorization server MUST revoke every refresh token attached to it (Native SSO, \
        Section 4.3).
        """
    )
)
func `server-revoke-refresh-token-when-session-ends`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
