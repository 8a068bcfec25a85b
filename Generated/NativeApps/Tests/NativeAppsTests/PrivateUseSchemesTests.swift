// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub d2c097e7f8f6d2dc
/// A native app MUST form its private-use scheme by reversing a domain name that its publisher controls (RFC
/// 8252, Section 7.1).
///
/// Section 3.1, Private-Use Schemes (in Receiving the Response)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST form its private-use scheme by reversing a domain name that its publisher controls (RFC \
        8252, Section 7.1).
        """
    )
)
func `app-form-private-use-scheme`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
