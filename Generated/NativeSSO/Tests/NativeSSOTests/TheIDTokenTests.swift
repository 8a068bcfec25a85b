// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server MUST issue an OpenID Connect ID token beside the device secret (Native SSO, Section
/// 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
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

/// That token has two more claims: `ds_hash`: REQUIRED. The authorization server ties the token to the device
/// secret with this value, by a method of its own choosing.
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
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

/// That token has two more claims: `sid`: REQUIRED. The authorization server names the user's session with this
/// string, which no other session has.
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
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

/// Where no browser session stands behind the sign-in, the authorization server SHOULD derive `sid` from the
/// session of the refresh token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
    .disabled(
        """
        Where no browser session stands behind the sign-in, the authorization server SHOULD derive sid from the \
        session of the refresh token (Native SSO, Section 3.4).
        """
    )
)
func `server-derive-sid-from-session`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST NOT reveal anything in these two claims that would help someone who steals the
/// ID token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token (in The First Sign-In)
@Test(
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
