// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A fare MUST be stated in whole cents.
///
/// Section 3, Fares
@Test(.disabled("A fare MUST be stated in whole cents."))
func `fare-stated-in-whole-cents`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A fare MUST never be negative.
///
/// Section 3, Fares
@Test(.disabled("A fare MUST never be negative."))
func `fare-never-be-negative`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The client \~\~**MAY**\~\~ SHOULD show the fare before it books.
///
/// Section 3, Fares
@Test(.disabled("The client ~~MAY~~ SHOULD show the fare before it books."))
func `client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A fare MUST never be negative. The client \~\~MAY\~\~ **SHOULD** show the fare before it books.
///
/// Section 3, Fares
@Test(.disabled("A fare MUST never be negative. The client ~~MAY~~ SHOULD show the fare before it books."))
func `show-fare`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// Registrations MUST name a harbour.
///
/// Section 3, Fares
@Test(.disabled("Registrations MUST name a harbour."))
func `registration-name-harbour`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// Refunds are paid within a week.
///
/// Section 3, Fares
@Test(.disabled("Refunds are paid within a week."))
func `server-pay-refunds`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
