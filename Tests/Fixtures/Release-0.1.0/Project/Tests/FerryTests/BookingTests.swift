// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Ferry
import Testing

@Test func `server-confirm-booking`() {
    #expect(FerryRecordedServerChecklist().serverConfirmBooking.isMet)
}

/// The server SHOULD hold a place for one hour.
///
/// Section 1, Booking
@Test(.disabled("The server SHOULD hold a place for one hour."))
func `server-hold-place-for-one-hour`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

@Test("server-print-deck-plan")
func deckPlan() {
    #expect(FerryRequirement.allCases.count > 1)
}

/// A booking can be overdue. In this case, the server MUST release its place.
///
/// Section 1, Booking
@Test(.disabled("A booking can be overdue. In this case, the server MUST release its place."))
func `server-release-place`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
