// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app MUST register as a public client, unless each installation is issued a secret of its own (RFC
/// 8252, Section 8.4).
///
/// Section 4, Registration
///
/// muster: app-register-as-public-client test
@Test func `app-register-as-public-client`() throws {
    let world = try World()
    let registration = NativeApp.mail.registration(at: world.issuer)
    #expect(registration.type == .public)
    #expect(registration.secret == nil)
    let error = try oauthError {
        try world.register("com.example.other:/callback") { ($0.type, $0.secret) = (.confidential, "hush") }
    }
    #expect(error == "invalid_client_metadata")
}

/// The authorization server MUST record the client type with each registration (RFC 8252, Section 8.4).
///
/// Section 4, Registration
///
/// muster: server-record-client-type-with-registration test
@Test func `server-record-client-type-with-registration`() throws {
    let world = try World()
    try world.register("https://web.example.com/callback") {
        ($0.application, $0.type, $0.secret) = (.web, .confidential, "hush")
    }
    #expect(world.server.client("mail")?.type == .public)
    #expect(world.server.client("other")?.type == .confidential)
}

/// The authorization server MUST require complete redirect URIs at registration, path included, and refuse a
/// request whose redirect URI differs from them in anything but a loopback port (RFC 8252, Section 8.4).
///
/// Section 4, Registration
///
/// muster: server-require-complete-redirect-uris test
@Test func `server-require-complete-redirect-uris`() throws {
    let world = try World()
    for incomplete in ["https://other.example.com", "https://other.example.com/*", "com.example.other:", "/path"] {
        #expect(try oauthError { try world.register(incomplete) } == "invalid_redirect_uri", "\(incomplete)")
    }
    let path = world.callback
    let nearMisses = [
        "com.example.mail:\(path)/", "com.example.mail:\(path)?next=1", "com.example.mail:/x/..\(path)",
        "com.example.calendar:\(path)", "https://mail.example.com:8443\(path)", "https://MAIL.example.com\(path)",
        "https://mail.example.com.test\(path)", "http://127.0.0.1:50000/other", "http://localhost:50000\(path)",
        "http://127.0.0.1:50000@example.net\(path)", "http://127.0.0.1:65536\(path)",
    ]
    for uri in nearMisses {
        #expect(try world.authorize(["redirect_uri": uri]).isRefusal, "\(uri)")
    }
}

/// The authorization server SHOULD enforce the reverse-domain form of private-use schemes that Section 3.1
/// describes (RFC 8252, Section 8.4).
///
/// Section 4, Registration
///
/// muster: server-enforce-reverse-domain-form test
@Test func `server-enforce-reverse-domain-form`() throws {
    let world = try World()
    for scheme in ["com..other", "com.example.", "com.example+other", "com.-example"] {
        #expect(try oauthError { try world.register("\(scheme):/callback") } == "invalid_redirect_uri", "\(scheme)")
    }
    try world.register("com.example.other-app:/callback")
}

/// At the least, the authorization server SHOULD refuse a private-use scheme that has no period in it (RFC 8252,
/// Section 8.4).
///
/// Section 4, Registration
///
/// muster: server-refuse-private-use-scheme-no-period test
@Test func `server-refuse-private-use-scheme-no-period`() throws {
    let world = try World()
    for uri in ["mail:/callback", "javascript:/callback", "file:///callback"] {
        #expect(try oauthError { try world.register(uri) } == "invalid_redirect_uri", "\(uri)")
    }
}

/// The authorization server MAY ask for platform details at registration, such as a bundle identifier, that help
/// it to recognize the app (RFC 8252, Section 8.4).
///
/// Section 4, Registration
@Test(.disabled("Registration takes no platform details."))
func `server-ask-for-platform-details`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
