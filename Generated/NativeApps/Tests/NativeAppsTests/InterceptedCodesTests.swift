// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 3d9c6768d7f66dc5
/// A native app that is a public client MUST protect every authorization request with PKCE (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app that is a public client MUST protect every authorization request with PKCE (RFC 8252, Section 6).
        """
    )
)
func `app-protect-authorization-request-with-pkce-if-public-client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub ae289720f31dbc3b
/// The authorization server MUST implement PKCE for its public clients (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled("The authorization server MUST implement PKCE for its public clients (RFC 8252, Section 6).")
)
func `server-implement-pkce-for-public-clients`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub be1ad8ef5b222e76
/// The authorization server SHOULD reject a native app's request that lacks a code challenge, with the error
/// `invalid_request` (RFC 8252, Section 8.1).
///
/// Section 5.1, Intercepted Codes (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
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
