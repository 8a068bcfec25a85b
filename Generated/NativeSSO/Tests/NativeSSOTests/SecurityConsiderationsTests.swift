// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server SHOULD encrypt whatever a device secret carries, and renew the secret from time to
/// time (Native SSO, Section 6.1).
///
/// Section 6, Security Considerations
@Test(
    .disabled(
        """
        The authorization server SHOULD encrypt whatever a device secret carries, and renew the secret from time to \
        time (Native SSO, Section 6.1).
        """
    )
)
func `server-encrypt-whatever-device-secret-carries`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A client SHOULD bind the device secret to the device as firmly as its platform allows, so that a copy is
/// useless elsewhere (Native SSO, Section 6.2).
///
/// Section 6, Security Considerations
@Test(
    .disabled(
        """
        A client SHOULD bind the device secret to the device as firmly as its platform allows, so that a copy is \
        useless elsewhere (Native SSO, Section 6.2).
        """
    )
)
func `client-bind-device-secret`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
