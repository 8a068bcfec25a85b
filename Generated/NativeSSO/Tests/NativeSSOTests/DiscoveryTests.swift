// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The server's metadata gains one member (Native SSO, Section 5): `native_sso_supported`: OPTIONAL. The
/// authorization server publishes `true` if it offers this exchange.
///
/// Section 5, Discovery
@Test(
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

/// An authorization server without the exchange MAY publish `false` there (Native SSO, Section 5).
///
/// Section 5, Discovery
@Test(.disabled("An authorization server without the exchange MAY publish false there (Native SSO, Section 5)."))
func `server-publish-false`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A client SHOULD treat a missing `native_sso_supported` as `false` (Native SSO, Section 5).
///
/// Section 5, Discovery
@Test(.disabled("A client SHOULD treat a missing native_sso_supported as false (Native SSO, Section 5)."))
func `client-treat-missing-native-sso-supported-as-false`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
