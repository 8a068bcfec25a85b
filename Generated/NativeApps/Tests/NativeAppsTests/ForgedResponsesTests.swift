// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub c07a0bc67c014bee
/// A native app SHOULD send an unguessable random `state` with each request, and discard a response whose `state`
/// belongs to no pending request (RFC 8252, Section 8.9).
///
/// Section 5.5, Forged Responses (in Security Considerations)
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app SHOULD send an unguessable random state with each request, and discard a response whose state \
        belongs to no pending request (RFC 8252, Section 8.9).
        """
    )
)
func `app-send-unguessable-random-state-with-request`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
