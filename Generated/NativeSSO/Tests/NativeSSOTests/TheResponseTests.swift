// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A successful response has these members (Native SSO, Section 4.4): `access_token`: REQUIRED. The authorization
/// server issues it to the requesting client.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): access_token: REQUIRED. The authorization \
        server issues it to the requesting client.
        """
    )
)
func `access-token-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `issued_token_type`: REQUIRED. The
/// authorization server sends `urn:ietf:params:oauth:token-type:access_token`.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): issued_token_type: REQUIRED. The \
        authorization server sends urn:ietf:params:oauth:token-type:access_token.
        """
    )
)
func `issued-token-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `token_type`: REQUIRED. The authorization
/// server sends `Bearer`, in any letter case.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): token_type: REQUIRED. The authorization \
        server sends Bearer, in any letter case.
        """
    )
)
func `token-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `expires_in`: RECOMMENDED. The
/// authorization server gives the seconds that the access token has left.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): expires_in: RECOMMENDED. The authorization \
        server gives the seconds that the access token has left.
        """
    )
)
func `expires-in-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `scope`: OPTIONAL. The authorization server
/// lists the access that it granted.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): scope: OPTIONAL. The authorization server \
        lists the access that it granted.
        """
    )
)
func `scope-presence-response`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `refresh_token`: OPTIONAL. The
/// authorization server lets the second app renew its own access.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): refresh_token: OPTIONAL. The authorization \
        server lets the second app renew its own access.
        """
    )
)
func `refresh-token-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `id_token`: OPTIONAL. The authorization
/// server tells the second app who the user is.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): id_token: OPTIONAL. The authorization \
        server tells the second app who the user is.
        """
    )
)
func `id-token-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A successful response has these members (Native SSO, Section 4.4): `device_secret`: OPTIONAL. The
/// authorization server sends a replacement for the secret.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        A successful response has these members (Native SSO, Section 4.4): device_secret: OPTIONAL. The authorization \
        server sends a replacement for the secret.
        """
    )
)
func `device-secret-presence-response`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST report a failed exchange as an OAuth error response, in the form that RFC 8693
/// prescribes (Native SSO, Section 4.4).
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .disabled(
        """
        The authorization server MUST report a failed exchange as an OAuth error response, in the form that RFC 8693 \
        prescribes (Native SSO, Section 4.4).
        """
    )
)
func `server-report-failed-exchange`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
