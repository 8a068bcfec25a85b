// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 877ab01a823d2dee
/// The authorization server MUST accept any port in the loopback redirect URI of a request (RFC 8252, Section
/// 7.3).
///
/// Section 3.3, The Loopback Interface (in Receiving the Response)
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MUST accept any port in the loopback redirect URI of a request (RFC 8252, Section \
        7.3).
        """
    )
)
func `server-accept-any-port`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub fdd221e8fb50d5a5
/// A native app SHOULD NOT depend on one IP version being present on the device (RFC 8252, Section 7.3).
///
/// Section 3.3, The Loopback Interface (in Receiving the Response)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app SHOULD NOT depend on one IP version being present on the device (RFC 8252, Section 7.3).
        """
    )
)
func `app-not-depend-on-one-ip-version-present-on-device`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub db01585d846b5f32
/// A native app SHOULD try both IPv4 and IPv6 when it opens its listener, and keep the one that works (RFC 8252,
/// Section 7.3).
///
/// Section 3.3, The Loopback Interface (in Receiving the Response)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app SHOULD try both IPv4 and IPv6 when it opens its listener, and keep the one that works (RFC 8252, \
        Section 7.3).
        """
    )
)
func `app-try-ipv4-and-ipv6`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 24b76df66c390781
/// A native app SHOULD NOT use the name `localhost` in a redirect URI (RFC 8252, Section 8.3).
///
/// Section 3.3, The Loopback Interface (in Receiving the Response)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled("A native app SHOULD NOT use the name localhost in a redirect URI (RFC 8252, Section 8.3).")
)
func `app-not-use-name-localhost-in-redirect-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
