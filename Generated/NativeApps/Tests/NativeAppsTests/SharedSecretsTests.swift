// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets (in Security Considerations)
@Test(
    .disabled(
        """
        The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC \
        8252, Section 8.5).
        """
    )
)
func `server-not-demand-shared-secret-from-native-app`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat the app as a public
/// client, whose secret proves nothing about its identity (RFC 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets (in Security Considerations)
@Test(
    .disabled(
        """
        The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC \
        8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat the app as a public \
        client, whose secret proves nothing about its identity (RFC 8252, Section 8.5).
        """
    )
)
func `server-treat-app-as-public-client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
