// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The server SHOULD report scale.
///
/// Section 3, Cleaning
@Test(.disabled("The server SHOULD report scale."))
func `server-report-scale`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The server MUST check the date.
///
/// Section 3, Cleaning
@Test(.disabled("The server MUST check the date."))
func `server-check-date`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
