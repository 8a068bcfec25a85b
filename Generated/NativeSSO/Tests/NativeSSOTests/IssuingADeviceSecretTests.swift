// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 4d3554f8e415db2a
/// The authorization server MUST return a `device_secret` whenever it redeems a code that was granted with
/// `device_sso` (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST return a device_secret whenever it redeems a code that was granted with \
        device_sso (Native SSO, Section 3.4).
        """
    )
)
func `server-return-device-secret-whenever-redeems-code-granted-with-device-sso`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 179f729202a36366
/// The authorization server MUST generate a new secret if the request brought none (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST generate a new secret if the request brought none (Native SSO, Section 3.4).
        """
    )
)
func `server-generate-new-secret-if-request-brought-none`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 2fac29ad3e4ae2fc
/// The authorization server MUST disregard an invalid device secret, and carry on as though the request had
/// brought none (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST disregard an invalid device secret, and carry on as though the request had \
        brought none (Native SSO, Section 3.4).
        """
    )
)
func `server-disregard-invalid-device-secret`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 6e7a445da934576c
/// The authorization server MAY replace a valid secret with a new one (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.may, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled("The authorization server MAY replace a valid secret with a new one (Native SSO, Section 3.4).")
)
func `server-replace-valid-secret-with-new`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 52dcd52b1dff6edc
/// The authorization server MUST keep the device secret opaque, either by encrypting its content or by holding
/// that content on the server (Native SSO, Section 3.2).
///
/// Section 2.2, Issuing a Device Secret (in The First Sign-In)
@Test(
    .tags(.NativeSSO.must, .NativeSSO.server, .NativeSSO.authorizationServer),
    .disabled(
        """
        The authorization server MUST keep the device secret opaque, either by encrypting its content or by holding \
        that content on the server (Native SSO, Section 3.2).
        """
    )
)
func `server-keep-device-secret-opaque`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
