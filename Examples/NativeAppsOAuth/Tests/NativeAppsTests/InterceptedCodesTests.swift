// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app that is a public client MUST protect every authorization request with PKCE (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes
///
/// muster: app-protect-authorization-request-with-pkce test
@Test func `app-protect-authorization-request-with-pkce`() throws {
    let world = try World()
    var verifiers: Set<String> = []
    for _ in 1...2 {
        try world.signedIn(.mail)
        let verifier = try world.lastTokenRequest().require("code_verifier")
        #expect(try world.lastAuthorizationRequest()["code_challenge"] == PKCE.challenge(for: verifier))
        #expect(try world.lastAuthorizationRequest()["code_challenge_method"] == "S256")
        verifiers.insert(verifier)
    }
    #expect(verifiers.count == 2)
}

/// The authorization server MUST implement PKCE for its public clients (RFC 8252, Section 6).
///
/// Section 5.1, Intercepted Codes
///
/// muster: server-implement-pkce-for-public-clients test
@Test func `server-implement-pkce-for-public-clients`() throws {
    let world = try World()
    let code = try world.code(["code_challenge": World.challenge])
    for wrong in [nil, World.challenge, Secret.random()] {
        #expect(try oauthError { try world.redeem(code, ["code_verifier": wrong]) } == "invalid_grant")
    }
    let tokens = try world.redeem(code, ["code_verifier": World.verifier])
    #expect(try world.user(of: tokens.accessToken) == "alice")
}

/// The authorization server SHOULD reject a native app's request that lacks a code challenge, with the error
/// invalid_request (RFC 8252, Section 8.1).
///
/// Section 5.1, Intercepted Codes
///
/// muster: server-reject-native-app-request-lacks-code-challenge test
@Test func `server-reject-native-app-request-lacks-code-challenge`() throws {
    let response = try World().authorize(World.withoutPKCE).redirected()
    #expect(response["error"] == "invalid_request")
    #expect(response["state"] == "xyz")
}
