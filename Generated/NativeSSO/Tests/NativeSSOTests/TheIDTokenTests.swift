// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub cd255257867bc766
/// The authorization server MUST issue an OpenID Connect ID token beside the device secret (Native SSO, Section
/// 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST issue an OpenID Connect ID token beside the device secret (Native SSO, Section \
        3.4).
        """
    )
)
func `server-issue-openid-connect-id-token`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub b225d7a855054b3e
/// That token has two more claims: `ds_hash`: REQUIRED. The authorization server ties the token to the device
/// secret with this value, by a method of its own choosing.
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        That token has two more claims: ds_hash: REQUIRED. The authorization server ties the token to the device \
        secret with this value, by a method of its own choosing.
        """
    )
)
func `ds-hash-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 9cf7c6eeffbf5bb0
/// That token has two more claims: `sid`: REQUIRED. The authorization server names the user's session with this
/// string, which no other session has.
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        That token has two more claims: sid: REQUIRED. The authorization server names the user's session with this \
        string, which no other session has.
        """
    )
)
func `sid-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 7ba2364151484bdb
/// Where no browser session stands behind the sign-in, the authorization server SHOULD derive `sid` from the
/// session of the refresh token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        Where no browser session stands behind the sign-in, the authorization server SHOULD derive sid from the \
        session of the refresh token (Native SSO, Section 3.4).
        """
    )
)
func `server-derive-sid-from-session-where-no-browser-session-stands-behind-sign-in`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub c0b9d0bb517651a7
/// The authorization server MUST NOT reveal anything in these two claims that would help someone who steals the
/// ID token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST NOT reveal anything in these two claims that would help someone who steals the \
        ID token (Native SSO, Section 3.4).
        """
    )
)
func `server-not-reveal-anything-in-two-claims-help-someone-steals-id-token`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
