// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import TestSupport
import Testing

/// A native app MUST send its authorization requests through an external user-agent (RFC 8252, Section 5).
///
/// Section 2, Where the User Signs In
///
/// muster: app-send-authorization-requests-through-external-user-agent test
@Test func `app-send-authorization-requests-through-external-user-agent`() throws {
    let world = try World()
    let mail = try world.launch(.mail)
    try mail.startSignIn()
    try mail.signIn(timeout: 5)
    #expect(world.browser.opened.map { $0.hasPrefix(world.issuer + "/authorize?") } == [true, true])
}

/// A native app SHOULD choose the browser as that user-agent (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
///
/// muster: app-choose-browser test
@Test func `app-choose-browser`() throws {
    let url = "https://id.example.com/authorize?state=a&scope=b%20c"
    let passed = try arguments(passedTo: "xdg-open") { try SystemBrowser(searchPath: $0).open(url) }
    #expect(passed == [url])
}

/// Where the platform has in-app browser tabs, a native app SHOULD show the request in one (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(.disabled("Linux has no in-app browser tabs."))
func `app-show-request`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

/// A native app MAY pick a browser other than the system's default, or a different kind of external user-agent
/// (RFC 8252, Section 6).
///
/// Section 2, Where the User Signs In
///
/// muster: app-pick-browser test
@Test func `app-pick-browser`() throws {
    let url = "https://id.example.com/authorize"
    let passed = try arguments(passedTo: "firefox") { try SystemBrowser(program: "firefox", searchPath: $0).open(url) }
    #expect(passed == [url])
}

/// A native app MAY rely on a dedicated sign-in agent that handles requests and redirects as a browser would (RFC
/// 8252, Section 6).
///
/// Section 2, Where the User Signs In
@Test(.disabled("The client uses only the browser."))
func `app-rely-on-dedicated-sign-in-agent`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
