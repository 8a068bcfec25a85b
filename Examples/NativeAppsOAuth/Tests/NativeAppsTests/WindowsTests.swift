// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

/// On Windows, a native app SHOULD set SO_EXCLUSIVEADDRUSE on its listening socket (RFC 8252, Appendix B.3).
///
/// Appendix B.1, Windows
@Test(.disabled("This needs Windows."))
func `app-set-so-exclusiveaddruse`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app that signs in through the Web Authentication Broker of Windows MUST run the broker in SSO mode
/// (RFC 8252, Appendix B.3).
///
/// Appendix B.1, Windows
@Test(.disabled("This needs Windows."))
func `app-run-broker-in-sso-mode`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
