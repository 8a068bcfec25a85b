// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 702ae55c9afd92cd
/// It is REQUIRED that a native app use a unique redirect URI for each authorization server, and reject a
/// response that arrives at any other (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        It is REQUIRED that a native app use a unique redirect URI for each authorization server, and reject a \
        response that arrives at any other (RFC 8252, Section 8.10).
        """
    )
)
func `app-use-unique-redirect-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 9a5d3528bae5067b
/// A native app **MUST** remember the redirect URI of each pending request, and MUST verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST remember the redirect URI of each pending request, and MUST verify that the response arrived \
        at exactly that URI (RFC 8252, Section 8.10).
        """
    )
)
func `app-remember-redirect-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub 8cbf7dec93ca307d
/// A native app MUST remember the redirect URI of each pending request, and **MUST** verify that the response
/// arrived at exactly that URI (RFC 8252, Section 8.10).
///
/// Section 5.6, Server Mix-Up (in Security Considerations)
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST remember the redirect URI of each pending request, and MUST verify that the response arrived \
        at exactly that URI (RFC 8252, Section 8.10).
        """
    )
)
func `app-verify-response-arrived-at-exactly-uri`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
