// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// if the deck is full: MUST answer {:full}.
///
/// Section "Requirements"
@Test(.disabled("if the deck is full: MUST answer {:full}."))
func `answer-full`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// otherwise: MUST assign a lane below 2^(n+1).
///
/// Section "Requirements"
@Test(.disabled("otherwise: MUST assign a lane below 2^(n+1)."))
func `assign-lane-below-2`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// MUST send its plate number
///
/// Section "Requirements"
@Test(.disabled("MUST send its plate number"))
func `send-plate-number`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// MAY ask for a cabin
///
/// Section "Requirements"
@Test(.disabled("MAY ask for a cabin"))
func `ask-for-cabin`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The server MUST check the date.
///
/// Section "Requirements"
@Test(.disabled("The server MUST check the date."))
func `server-check-date`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A proxy MUST NOT cache a cancellation.
///
/// Section "Requirements"
@Test(.disabled("A proxy MUST NOT cache a cancellation."))
func `proxy-not-cache-cancellation`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
