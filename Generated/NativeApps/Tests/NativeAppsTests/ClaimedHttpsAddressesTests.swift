// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app SHOULD prefer a claimed https redirect wherever its platform has them (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses (in Receiving the Response)
@Test(
    .disabled(
        """
        A native app SHOULD prefer a claimed https redirect wherever its platform has them (RFC 8252, Section 7.2).
        """
    )
)
func `app-prefer-claimed-https-redirect`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST distinguish a native app from a web client by its registered type, since their
/// https redirect URIs look alike (RFC 8252, Section 7.2).
///
/// Section 3.2, Claimed https Addresses (in Receiving the Response)
@Test(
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
