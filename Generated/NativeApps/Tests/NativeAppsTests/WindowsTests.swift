// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub a0aa90d28268a51d
/// On Windows, a native app SHOULD set `SO_EXCLUSIVEADDRUSE` on its listening socket (RFC 8252, Appendix B.3).
///
/// Appendix B.1, Windows (in Platform Notes)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        On Windows, a native app SHOULD set SO_EXCLUSIVEADDRUSE on its listening socket (RFC 8252, Appendix B.3).
        """
    )
)
func `app-set-so-exclusiveaddruse-on-listening-socket`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub f93d6ae82b62429e
/// A native app that signs in through the Web Authentication Broker of Windows MUST run the broker in SSO mode
/// (RFC 8252, Appendix B.3).
///
/// Appendix B.1, Windows (in Platform Notes)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app that signs in through the Web Authentication Broker of Windows MUST run the broker in SSO mode \
        (RFC 8252, Appendix B.3).
        """
    )
)
func `app-run-broker-in-sso-mode-if-signs-in-through-web-authentication-broker-of-windows`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
