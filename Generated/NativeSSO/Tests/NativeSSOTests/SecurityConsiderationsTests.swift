// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 0ffe0b8f40bfc4df
/// The authorization server SHOULD encrypt whatever a device secret carries, and renew the secret from time to
/// time (Native SSO, Section 6.1).
///
/// Section 6, Security Considerations
@Test(
    .tags(.NativeSSO.should, .NativeSSO.server, .NativeSSO.authorizationServer),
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

// muster stub 6a266b647a11cb24
/// A client SHOULD bind the device secret to the device as firmly as its platform allows, so that a copy is
/// useless elsewhere (Native SSO, Section 6.2).
///
/// Section 6, Security Considerations
@Test(
    .tags(.NativeSSO.should, .NativeSSO.client),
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
