// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 816df76ddecdc645
/// A native app MUST send its authorization requests through an external user-agent (RFC 8252, Section 5).
///
/// Section 2, Where the User Signs In
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST send its authorization requests through an external user-agent (RFC 8252, Section 5).
        """
    )
)
func `app-send-authorization-requests-through-external-user-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub da8a54e569b23cfc
/// A native app SHOULD choose the browser as that user-agent (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled("A native app SHOULD choose the browser as that user-agent (RFC 8252, Section 6).")
)
func `app-choose-browser`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub e1ba228794b1fa95
/// Where the platform has in-app browser tabs, a native app SHOULD show the request in one (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .tags(.NativeApps.should, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        Where the platform has in-app browser tabs, a native app SHOULD show the request in one (RFC 8252, Section 6).
        """
    )
)
func `app-show-request-where-platform-in-app-browser-tabs`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 5aab7e324351fc0e
/// A native app MAY pick a browser other than the system's default, or a different kind of external user-agent
/// (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .tags(.NativeApps.may, .NativeApps.client, .NativeApps.nativeApp),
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

// muster stub 0394909591ae151b
/// A native app MAY rely on a dedicated sign-in agent that handles requests and redirects as a browser would (RFC
/// 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(
    .tags(.NativeApps.may, .NativeApps.client, .NativeApps.nativeApp),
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
