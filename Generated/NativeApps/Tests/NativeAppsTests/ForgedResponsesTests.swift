// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app SHOULD send an unguessable random `state` with each request, and discard a response whose `state`
/// belongs to no pending request (RFC 8252, Section 8.9).
///
/// Section 5.5, Forged Responses (in Security Considerations)
@Test(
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
