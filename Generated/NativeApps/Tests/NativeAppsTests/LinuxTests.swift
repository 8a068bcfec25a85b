// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// On Linux, a native app SHOULD NOT enable address or port reuse (`SO_REUSEADDR`, `SO_REUSEPORT`) on its
/// listening socket (RFC 8252, Appendix B.5).
///
/// Appendix B.2, Linux (in Platform Notes)
@Test(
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
