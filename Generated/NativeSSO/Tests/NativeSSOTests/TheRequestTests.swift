// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 95dbe769acef059c
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `grant_type`: REQUIRED. The client sends
/// `urn:ietf:params:oauth:grant-type:token-exchange`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): grant_type: REQUIRED. The client sends \
        urn:ietf:params:oauth:grant-type:token-exchange.
        """
    )
)
func `grant-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 3a3ea3cb22bc8473
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `audience`: REQUIRED. The client sends the issuer URI of the server that
/// signed the ID token.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): audience: REQUIRED. The client sends the issuer URI of the server that \
        signed the ID token.
        """
    )
)
func `audience-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 3a76b3eab1b78f9f
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `subject_token`: REQUIRED. The client sends the ID token that the first
/// app left.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): subject_token: REQUIRED. The client sends the ID token that the first \
        app left.
        """
    )
)
func `subject-token-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub eb825120b50282c2
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `subject_token_type`: REQUIRED. The client sends
/// `urn:ietf:params:oauth:token-type:id_token`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): subject_token_type: REQUIRED. The client sends \
        urn:ietf:params:oauth:token-type:id_token.
        """
    )
)
func `subject-token-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 638937fcb9f8075b
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `actor_token`: REQUIRED. The client sends the device secret.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): actor_token: REQUIRED. The client sends the device secret.
        """
    )
)
func `actor-token-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 08947d878fcee2b1
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `actor_token_type`: REQUIRED. The client sends
/// `urn:x-oath:params:oauth:token-type:device-secret`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): actor_token_type: REQUIRED. The client sends \
        urn:x-oath:params:oauth:token-type:device-secret.
        """
    )
)
func `actor-token-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 625946c7fa6b2870
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `scope`: OPTIONAL. The client lists the access that it wants.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): scope: OPTIONAL. The client lists the access that it wants.
        """
    )
)
func `scope-presence-request`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 1e50d2b72a56cce2
/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `requested_token_type`: OPTIONAL. The client names the kind of token
/// that it wants, or leaves the choice to the server.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.client),
    .disabled(
        """
        The second app identifies itself at the token endpoint in the way that it registered, and sends these \
        parameters (Native SSO, Section 4.1): requested_token_type: OPTIONAL. The client names the kind of token that \
        it wants, or leaves the choice to the server.
        """
    )
)
func `requested-token-type-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
