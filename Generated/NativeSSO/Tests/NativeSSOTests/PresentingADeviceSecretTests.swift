// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 7c83928c0819c06b
/// The token request gains one parameter: `device_secret`: OPTIONAL. The client sends the secret that the device
/// already holds.
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.client),
    .disabled(
        """
        The token request gains one parameter: device_secret: OPTIONAL. The client sends the secret that the device \
        already holds.
        """
    )
)
func `device-secret-presence-presenting`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub e31c96791b433141
/// A client that asked for `device_sso` and holds a device secret MUST present that secret when it redeems the
/// code (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.client),
    .disabled(
        """
        A client that asked for device_sso and holds a device secret MUST present that secret when it redeems the code \
        (Native SSO, Section 3.2).
        """
    )
)
func `client-present-secret-when-redeems-code`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub dd75c440eb597000
/// The client SHOULD include the device secret in refresh requests too, which gives the server a chance to
/// replace it (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.should, .NativeSSO.client),
    .disabled(
        """
        The client SHOULD include the device secret in refresh requests too, which gives the server a chance to \
        replace it (Native SSO, Section 3.2).
        """
    )
)
func `client-include-device-secret`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
