// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 7e2f8c7c14a111ba
/// On Linux, a native app SHOULD NOT enable address or port reuse (`SO_REUSEADDR`, `SO_REUSEPORT`) on its
/// listening socket (RFC 8252, Appendix B.5).
///
/// Appendix B.2, Linux (in Platform Notes)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        On Linux, a native app SHOULD NOT enable address or port reuse (SO_REUSEADDR, SO_REUSEPORT) on its listening \
        socket (RFC 8252, Appendix B.5).
        """
    )
)
func `app-not-enable-address-or-port-reuse-on-listening-socket`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
