// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// If the volume is over the limit, the server MUST reject the request.
///
/// Section 2, Requests
@Test(.disabled("If the volume is over the limit, the server MUST reject the request."))
func `server-reject-request`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// If the volume is over the limit, the server MUST reject the request. Otherwise, it SHOULD start at once.
///
/// Section 2, Requests
@Test(
    .disabled(
        """
        If the volume is over the limit, the server MUST reject the request. Otherwise, it SHOULD start at once.
        """
    )
)
func `server-start`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
