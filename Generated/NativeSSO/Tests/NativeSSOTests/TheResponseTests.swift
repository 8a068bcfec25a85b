// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 52d2e1657bb3961e
/// A successful response has these members (Native SSO, Section 4.4): `access_token`: REQUIRED. The authorization
/// server issues it to the requesting client.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 2c9f8cd2ff9228b6
/// A successful response has these members (Native SSO, Section 4.4): `issued_token_type`: REQUIRED. The
/// authorization server sends `urn:ietf:params:oauth:token-type:access_token`.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 258d2505f540c886
/// A successful response has these members (Native SSO, Section 4.4): `token_type`: REQUIRED. The authorization
/// server sends `Bearer`, in any letter case.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub d198bd9f39263ac0
/// A successful response has these members (Native SSO, Section 4.4): `expires_in`: RECOMMENDED. The
/// authorization server gives the seconds that the access token has left.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 61b37e6b66d8c4da
/// A successful response has these members (Native SSO, Section 4.4): `scope`: OPTIONAL. The authorization server
/// lists the access that it granted.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 43994117e5040e2b
/// A successful response has these members (Native SSO, Section 4.4): `refresh_token`: OPTIONAL. The
/// authorization server lets the second app renew its own access.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub e5e58c34cb4bbd01
/// A successful response has these members (Native SSO, Section 4.4): `id_token`: OPTIONAL. The authorization
/// server tells the second app who the user is.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 01827b664d661859
/// A successful response has these members (Native SSO, Section 4.4): `device_secret`: OPTIONAL. The
/// authorization server sends a replacement for the secret.
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 22755b7b4fb7a198
/// The authorization server MUST report a failed exchange as an OAuth error response, in the form that RFC 8693
/// prescribes (Native SSO, Section 4.4).
///
/// Section 3.3, The Response (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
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
