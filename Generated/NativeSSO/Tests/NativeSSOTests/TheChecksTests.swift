// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 4454bc8e7fa0002b
/// The authorization server MUST complete six checks before it issues a token in an exchange (Native SSO, Section
/// 4.3):
///
/// - The device secret is one that it issued, and is still in force.
/// - The signature on the ID token is its own.
/// - The `ds_hash` claim belongs to the device secret in `actor_token`.
/// - The session that `sid` names has not ended.
/// - The requesting client is allowed to share this sign-in.
/// - None of the scopes calls for the user's explicit consent.
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST complete six checks before it issues a token in an exchange (Native SSO, Section \
        4.3): (1) The device secret is one that it issued, and is still in force. (2) The signature on the ID token is \
        its own. (3) The ds_hash claim belongs to the device secret in actor_token. (4) The session that sid names has \
        not ended. (5) The requesting client is allowed to share this sign-in. (6) None of the scopes calls for the \
        user's explicit consent.
        """
    )
)
func `server-complete-six-checks`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub d32b3a0e2cf62f2c
/// The authorization server MUST answer `invalid_grant` when the session has ended (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST answer invalid_grant when the session has ended (Native SSO, Section 4.3).
        """
    )
)
func `server-answer-invalid-grant-when-session-ended`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub d4884693dc9495c9
/// The authorization server SHOULD refuse an exchange once the offline refresh token of the first sign-in has
/// been revoked (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD refuse an exchange once the offline refresh token of the first sign-in has \
        been revoked (Native SSO, Section 4.3).
        """
    )
)
func `server-refuse-exchange-once-offline-refresh-token-of-first-sign-in-revoked`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub e728c0fc539d20fd
/// The authorization server SHOULD keep a list of the clients that share sign-ins (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD keep a list of the clients that share sign-ins (Native SSO, Section 4.3).
        """
    )
)
func `server-keep-list-of-clients`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 5d6442a2277bb3da
/// The authorization server MAY require that list to hold both the requesting client and the `aud` of the ID
/// token (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MAY require that list to hold both the requesting client and the aud of the ID token \
        (Native SSO, Section 4.3).
        """
    )
)
func `server-require-list-to-hold-both-requesting-client-and-aud-of-id-token`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 1b7d0180e05dad79
/// The authorization server SHOULD apply the consent check to default scopes as well as to requested ones (Native
/// SSO, Section 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD apply the consent check to default scopes as well as to requested ones (Native \
        SSO, Section 4.3).
        """
    )
)
func `server-apply-consent-check`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 2e7e872ffd40aa17
/// The authorization server SHOULD answer `invalid_scope` when a scope calls for consent (Native SSO, Section
/// 4.3).
///
/// Section 3.2, The Checks (in The Token Exchange)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD answer invalid_scope when a scope calls for consent (Native SSO, Section 4.3).
        """
    )
)
func `server-answer-invalid-scope-when-scope-calls-for-consent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
