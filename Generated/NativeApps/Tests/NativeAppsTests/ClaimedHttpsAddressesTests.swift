// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 8d08801405853a2c
/// A native app SHOULD prefer a claimed https redirect wherever its platform has them (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses (in Receiving the Response)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app SHOULD prefer a claimed https redirect wherever its platform has them (RFC 8252, Section 7.2).
        """
    )
)
func `app-prefer-claimed-https-redirect`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 07895da3b23adf43
/// The authorization server MUST distinguish a native app from a web client by its registered type, since their
/// https redirect URIs look alike (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses (in Receiving the Response)
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MUST distinguish a native app from a web client by its registered type, since their \
        https redirect URIs look alike (RFC 8252, Section 7.2).
        """
    )
)
func `server-distinguish-native-app`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
