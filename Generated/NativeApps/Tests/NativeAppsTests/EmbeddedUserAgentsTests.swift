// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 80a2ef500387e375
/// A native app MUST NOT load an authorization request in an embedded user-agent (RFC 8252, Section 8.12).
///
/// Section 5.7, Embedded User-Agents (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST NOT load an authorization request in an embedded user-agent (RFC 8252, Section 8.12).
        """
    )
)
func `app-not-load-authorization-request-in-embedded-user-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 102386509154b4b2
/// The authorization server MAY block requests that appear to come from an embedded user-agent (RFC 8252, Section
/// 8.12).
///
/// Section 5.7, Embedded User-Agents (in Security Considerations)
@Test(
    .tags(.NativeApps.may, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled(
        """
        The authorization server MAY block requests that appear to come from an embedded user-agent (RFC 8252, Section \
        8.12).
        """
    )
)
func `server-block-requests-appear-to-come-from-embedded-user-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
