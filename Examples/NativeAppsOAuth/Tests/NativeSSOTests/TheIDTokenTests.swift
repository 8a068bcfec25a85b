// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthCore
import TestSupport
import Testing

/// The authorization server MUST issue an OpenID Connect ID token beside the device secret (Native SSO, Section
/// 3.4).
///
/// Section 2.3, The ID Token
///
/// muster: server-issue-openid-connect-id-token test
@Test func `server-issue-openid-connect-id-token`() throws {
    let world = try World()
    let claims = try world.redeem(world.code(["nonce": "once"])).claims()
    #expect([claims.iss, claims.sub, claims.nonce] == [world.issuer, "alice", "once"])
    #expect(claims.aud == ["mail"])
    #expect(claims.exp > claims.iat)
}

/// `ds_hash`: REQUIRED. The authorization server ties the token to the device secret with this value, by a method
/// of its own choosing.
///
/// Section 2.3, The ID Token
///
/// muster: ds-hash-presence test
@Test func `ds-hash-presence`() throws {
    let world = try World()
    let first = try world.signIn()
    let hash = try #require(first.claims().dsHash)
    #expect(try world.signIn(["device_secret": first.deviceSecret]).claims().dsHash == hash)
    #expect(try world.signIn().claims().dsHash != hash)
}

/// `sid`: REQUIRED. The authorization server names the user's session with this string, which no other session
/// has.
///
/// Section 2.3, The ID Token
///
/// muster: sid-presence test
@Test func `sid-presence`() throws {
    let world = try World()
    let sessions = try [world.signIn(), world.signIn()].compactMap { try $0.claims().sid }
    #expect(Set(sessions).count == 2)
}

/// Where no browser session stands behind the sign-in, the authorization server SHOULD derive sid from the
/// session of the refresh token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token
///
/// muster: server-derive-sid-from-session test
@Test func `server-derive-sid-from-session`() throws {
    let world = try World()
    let first = try world.signIn()
    let session = try #require(first.claims().sid)
    world.advance(days: 1)
    try #require(world.authorize().body.contains("Password"), "the browser's login has expired")
    #expect(try world.refresh(first).claims().sid == session)
}

/// The authorization server MUST NOT reveal anything in these two claims that would help someone who steals the
/// ID token (Native SSO, Section 3.4).
///
/// Section 2.3, The ID Token
///
/// muster: server-not-reveal-anything-in-two-claims-help-someone test
@Test func `server-not-reveal-anything-in-two-claims-help-someone`() throws {
    let world = try World()
    let tokens = try world.signIn()
    let claims = try tokens.claims()
    let secrets = [tokens.deviceSecret, tokens.refreshToken, tokens.accessToken, world.browser.cookie].compactMap { $0 }
    for claim in try [#require(claims.dsHash), #require(claims.sid)] {
        #expect(!secrets.contains { $0.contains(claim) || claim.contains($0) })
        #expect(try oauthError { try world.exchange(tokens, ["actor_token": claim]) } == "invalid_request")
        #expect(try oauthError { try world.refresh(tokens, ["refresh_token": claim]) } == "invalid_grant")
    }
}
