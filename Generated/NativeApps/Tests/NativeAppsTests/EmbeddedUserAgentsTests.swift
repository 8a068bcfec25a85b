// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app MUST NOT load an authorization request in an embedded user-agent (RFC 8252, Section 8.12).
///
/// Section 5.7, Embedded User-Agents (in Security Considerations)
@Test(
    .disabled(
        """
        A native app MUST NOT load an authorization request in an embedded user-agent (RFC 8252, Section 8.12).
        """
    )
)
func `app-not-load-authorization-request-in-embedded-user-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MAY block requests that appear to come from an embedded user-agent (RFC 8252, Section
/// 8.12).
///
/// Section 5.7, Embedded User-Agents (in Security Considerations)
@Test(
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
