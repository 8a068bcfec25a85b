// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The server MUST stop heating at the boiling point.
///
/// Section 1, Boiling
@Test(.disabled("The server MUST stop heating at the boiling point."))
func `server-stop-heating-at-boiling-point`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The server MUST stop heating at the boiling point. It MAY whistle.
///
/// Section 1, Boiling
@Test(.disabled("The server MUST stop heating at the boiling point. It MAY whistle."))
func `server-whistle`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
