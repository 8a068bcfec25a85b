// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The token request gains one parameter: `device_secret`: OPTIONAL. The client sends the secret that the device
/// already holds.
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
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

/// A client that asked for `device_sso` and holds a device secret MUST present that secret when it redeems the
/// code (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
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

/// The client SHOULD include the device secret in refresh requests too, which gives the server a chance to
/// replace it (Native SSO, Section 3.2).
///
/// Section 2.1, Presenting a Device Secret (in The First Sign-In)
@Test(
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
