// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub c86d565b9289ee3a
/// A native app SHOULD NOT use the implicit grant (RFC 8252, Section 8.2).
///
/// Section 5.2, The Implicit Grant (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled("A native app SHOULD NOT use the implicit grant (RFC 8252, Section 8.2).")
)
func `app-not-use-implicit-grant`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
