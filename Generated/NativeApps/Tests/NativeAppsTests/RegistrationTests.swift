// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Testing

// muster stub 70b74831f258586d
/// A native app MUST register as a public client, unless each installation is issued a secret of its own (RFC
/// 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.must, .NativeApps.client, .NativeApps.nativeApp),
    .disabled(
        """
        A native app MUST register as a public client, unless each installation is issued a secret of its own (RFC \
        8252, Section 8.4).
        """
    )
)
func `app-register-as-public-client-unless-installation-issued-secret-of-own`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub aa931d21c89bc9f3
/// The authorization server MUST record the client type with each registration (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
    .disabled("The authorization server MUST record the client type with each registration (RFC 8252, Section 8.4).")
)
func `server-record-client-type-with-registration`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

// muster stub e8e8a62ddae3a9b3
/// The authorization server MUST require complete redirect URIs at registration, path included, and refuse a
/// request whose redirect URI differs from them in anything but a loopback port (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.must, .NativeApps.server, .NativeApps.authorizationServer),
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

// muster stub e8e80d0ae9c17e64
/// The authorization server SHOULD enforce the reverse-domain form of private-use schemes that Section 3.1
/// describes (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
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

// muster stub 9d71600428f109dd
/// At the least, the authorization server SHOULD refuse a private-use scheme that has no period in it (RFC 8252,
/// Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.should, .NativeApps.server, .NativeApps.authorizationServer),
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

// muster stub 1e4fcc1efd927015
/// The authorization server MAY ask for platform details at registration, such as a bundle identifier, that help
/// it to recognize the app (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(
    .tags(.NativeApps.may, .NativeApps.server, .NativeApps.authorizationServer),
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
