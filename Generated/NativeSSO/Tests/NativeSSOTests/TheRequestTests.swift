// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `grant_type`: REQUIRED. The client sends
/// `urn:ietf:params:oauth:grant-type:token-exchange`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `audience`: REQUIRED. The client sends the issuer URI of the server that
/// signed the ID token.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `subject_token`: REQUIRED. The client sends the ID token that the first
/// app left.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `subject_token_type`: REQUIRED. The client sends
/// `urn:ietf:params:oauth:token-type:id_token`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `actor_token`: REQUIRED. The client sends the device secret.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `actor_token_type`: REQUIRED. The client sends
/// `urn:x-oath:params:oauth:token-type:device-secret`.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `scope`: OPTIONAL. The client lists the access that it wants.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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

/// The second app identifies itself at the token endpoint in the way that it registered, and sends these
/// parameters (Native SSO, Section 4.1): `requested_token_type`: OPTIONAL. The client names the kind of token
/// that it wants, or leaves the choice to the server.
///
/// Section 3.1, The Request (in The Token Exchange)
@Test(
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
