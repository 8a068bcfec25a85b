// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// The authorization server MUST offer all three kinds of redirect: private-use scheme, claimed https and
/// loopback (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
@Test(
    .disabled(
        """
        The authorization server MUST offer all three kinds of redirect: private-use scheme, claimed https and \
        loopback (RFC 8252, Section 7).
        """
    )
)
func `server-offer-three-kinds`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app MAY choose any kind of redirect that works on its platform (RFC 8252, Section 7).
///
/// Section 3, Receiving the Response
@Test(.disabled("A native app MAY choose any kind of redirect that works on its platform (RFC 8252, Section 7)."))
func `app-choose-any-kind`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
