// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app MUST send its authorization requests through an external user-agent (RFC 8252, Section 5).
///
/// Section 2, Where the User Signs In
@Test(
    .disabled(
        """
        A native app MUST send its authorization requests through an external user-agent (RFC 8252, Section 5).
        """
    )
)
func `app-send-authorization-requests-through-external-user-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app SHOULD choose the browser as that user-agent (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(.disabled("A native app SHOULD choose the browser as that user-agent (RFC 8252, Section 6)."))
func `app-choose-browser`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// Where the platform has in-app browser tabs, a native app SHOULD show the request in one (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .disabled(
        """
        Where the platform has in-app browser tabs, a native app SHOULD show the request in one (RFC 8252, Section 6).
        """
    )
)
func `app-show-request`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app MAY pick a browser other than the system's default, or a different kind of external user-agent
/// (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .disabled(
        """
        A native app MAY pick a browser other than the system's default, or a different kind of external user-agent \
        (RFC 8252, Section 6).
        """
    )
)
func `app-pick-browser-other-than-system-default`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app MAY rely on a dedicated sign-in agent that handles requests and redirects as a browser would (RFC
/// 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .disabled(
        """
        A native app MAY rely on a dedicated sign-in agent that handles requests and redirects as a browser would (RFC \
        8252, Section 6).
        """
    )
)
func `app-rely-on-dedicated-sign-in-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
