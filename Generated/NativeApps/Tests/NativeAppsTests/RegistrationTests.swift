// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app MUST register as a public client, unless each installation is issued a secret of its own (RFC
/// 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .disabled(
        """
        A native app MUST register as a public client, unless each installation is issued a secret of its own (RFC \
        8252, Section 8.4).
        """
    )
)
func `app-register-as-public-client`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST record the client type with each registration (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(.disabled("The authorization server MUST record the client type with each registration (RFC 8252, Section 8.4)."))
func `server-record-client-type-with-registration`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MUST require complete redirect URIs at registration, path included, and refuse a
/// request whose redirect URI differs from them in anything but a loopback port (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .disabled(
        """
        The authorization server MUST require complete redirect URIs at registration, path included, and refuse a \
        request whose redirect URI differs from them in anything but a loopback port (RFC 8252, Section 8.4).
        """
    )
)
func `server-require-complete-redirect-uris`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server SHOULD enforce the reverse-domain form of private-use schemes that Section 3.1
/// describes (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .disabled(
        """
        The authorization server SHOULD enforce the reverse-domain form of private-use schemes that Section 3.1 \
        describes (RFC 8252, Section 8.4).
        """
    )
)
func `server-enforce-reverse-domain-form`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// At the least, the authorization server SHOULD refuse a private-use scheme that has no period in it (RFC 8252,
/// Section 8.4).
///
/// Section 4, Registration
@Test(
    .disabled(
        """
        At the least, the authorization server SHOULD refuse a private-use scheme that has no period in it (RFC 8252, \
        Section 8.4).
        """
    )
)
func `server-refuse-private-use-scheme-no-period`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// The authorization server MAY ask for platform details at registration, such as a bundle identifier, that help
/// it to recognize the app (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .disabled(
        """
        The authorization server MAY ask for platform details at registration, such as a bundle identifier, that help \
        it to recognize the app (RFC 8252, Section 8.4).
        """
    )
)
func `server-ask-for-platform-details`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
