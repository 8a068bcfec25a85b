// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub e9e8f61079b75f5f
/// The authorization server MUST offer all three kinds of redirect: private-use scheme, claimed https and
/// loopback (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MUST offer all three kinds of redirect: private-use scheme, claimed https and \
        loopback (RFC 8252, Section 7).
        """
    )
)
func `server-offer-three-kinds`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 2fb77ef59842c3a8
/// A native app MAY choose any kind of redirect that works on its platform (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
@Test(
    .tags(.NativeApps.may, .NativeApps.client, .NativeApps.nativeApp),
    .disabled("A native app MAY choose any kind of redirect that works on its platform (RFC 8252, Section 7).")
)
func `app-choose-any-kind`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
