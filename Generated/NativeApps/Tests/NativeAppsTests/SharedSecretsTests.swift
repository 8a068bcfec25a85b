// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 5d7178d92b027f99
/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC \
        8252, Section 8.5).
        """
    )
)
func `server-not-demand-shared-secret-from-native-app-public-client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 99214269aadaf3e0
/// The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC
/// 8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat the app as a public
/// client, whose secret proves nothing about its identity (RFC 8252, Section 8.5).
///
/// Section 5.3, Shared Secrets (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server SHOULD NOT demand a shared secret from a native app that is a public client (RFC \
        8252, Section 8.5). An authorization server that demands such a secret anyway MUST treat the app as a public \
        client, whose secret proves nothing about its identity (RFC 8252, Section 8.5).
        """
    )
)
func `server-treat-app-as-public-client-if-demands-such-secret-anyway`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
