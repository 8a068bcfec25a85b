// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub f2b398c2d96970b8
/// The server's metadata gains one member (Native SSO, Section 5): `native_sso_supported`: OPTIONAL. The
/// authorization server publishes `true` if it offers this exchange.
///
/// Section 5, Discovery
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The server's metadata gains one member (Native SSO, Section 5): native_sso_supported: OPTIONAL. The \
        authorization server publishes true if it offers this exchange.
        """
    )
)
func `native-sso-supported-presence`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 1d5d8fe2851a5def
/// An authorization server without the exchange MAY publish `false` there (Native SSO, Section 5).
///
/// Section 5, Discovery
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled("An authorization server without the exchange MAY publish false there (Native SSO, Section 5).")
)
func `server-publish-false-if-without-exchange`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 51a7776a38377ad2
/// A client SHOULD treat a missing `native_sso_supported` as `false` (Native SSO, Section 5).
///
/// Section 5, Discovery
@Test(
    .tags(.NativeSSO.should, .NativeSSO.client),
    .disabled("A client SHOULD treat a missing native_sso_supported as false (Native SSO, Section 5).")
)
func `client-treat-missing-native-sso-supported-as-false`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
