// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Foundation
import OAuthCore
import TestSupport
import Testing

/// `access_token`: REQUIRED. The authorization server issues it to the requesting client.
///
/// Section 3.3, The Response
///
/// muster: access-token-presence test
@Test func `access-token-presence`() throws {
    let world = try World()
    let first = try world.signIn()
    let second = try world.exchange(first)
    #expect(try world.user(of: second.accessToken) == "alice")
    // It is Calendar's own: it goes when Calendar signs out, and Mail's stays.
    try world.revoke(second, as: "calendar")
    #expect(try world.user(of: second.accessToken) == nil)
    #expect(try world.user(of: first.accessToken) == "alice")
}

/// `issued_token_type`: REQUIRED. The authorization server sends urn:ietf:params:oauth:token-type:access_token.
///
/// Section 3.3, The Response
///
/// muster: issued-token-type-presence test
@Test func `issued-token-type-presence`() throws {
    let world = try World()
    let response = try world.post("/token", world.exchangeRequest(world.signIn()))
    #expect(response.body.contains(#""issued_token_type":"urn:ietf:params:oauth:token-type:access_token""#))
}

/// `token_type`: REQUIRED. The authorization server sends Bearer, in any letter case.
///
/// Section 3.3, The Response
///
/// muster: token-type-presence test
@Test func `token-type-presence`() throws {
    let world = try World()
    #expect(try world.exchange(world.signIn()).tokenType.lowercased() == "bearer")
}

/// `expires_in`: RECOMMENDED. The authorization server gives the seconds that the access token has left.
///
/// Section 3.3, The Response
///
/// muster: expires-in-presence test
@Test func `expires-in-presence`() throws {
    let world = try World()
    let tokens = try world.exchange(world.signIn())
    world.advance(seconds: Double(try #require(tokens.expiresIn)) - 1)
    #expect(try world.user(of: tokens.accessToken) == "alice")
    world.advance(seconds: 1)
    #expect(try world.user(of: tokens.accessToken) == nil)
}

/// `scope`: OPTIONAL. The authorization server lists the access that it granted.
///
/// Section 3.3, The Response
///
/// muster: scope-presence-response test
@Test func `scope-presence-response`() throws {
    let world = try World()
    #expect(try world.exchange(world.signIn(), ["scope": nil]).scope == "calendar device_sso openid")
}

/// `refresh_token`: OPTIONAL. The authorization server lets the second app renew its own access.
///
/// Section 3.3, The Response
///
/// muster: refresh-token-presence test
@Test func `refresh-token-presence`() throws {
    let world = try World()
    let renewed = try world.refresh(world.exchange(world.signIn()), ["client_id": "calendar"])
    #expect(try world.user(of: renewed.accessToken) == "alice")
}

/// `id_token`: OPTIONAL. The authorization server tells the second app who the user is.
///
/// Section 3.3, The Response
///
/// muster: id-token-presence test
@Test func `id-token-presence`() throws {
    let world = try World()
    let claims = try world.exchange(world.signIn()).claims()
    #expect(claims.sub == "alice" && claims.aud == ["calendar"])
}

/// `device_secret`: OPTIONAL. The authorization server sends a replacement for the secret.
///
/// Section 3.3, The Response
///
/// muster: device-secret-presence-response test
@Test func `device-secret-presence-response`() throws {
    let world = try World()
    let first = try world.signIn()
    world.advance(days: 2)
    let second = try world.exchange(first)
    #expect(second.deviceSecret != first.deviceSecret)
    #expect(try oauthError { try world.exchange(second, ["client_id": "mail"]) } == nil)
}

/// The authorization server MUST report a failed exchange as an OAuth error response, in the form that RFC 8693
/// prescribes (Native SSO, Section 4.4).
///
/// Section 3.3, The Response
///
/// muster: server-report-failed-exchange test
@Test func `server-report-failed-exchange`() throws {
    let world = try World()
    let response = try world.post("/token", world.exchangeRequest(world.signIn(), ["subject_token": "not a token"]))
    #expect(response.status == 400)
    #expect(response.headers["content-type"] == "application/json")
    let members = try JSONDecoder().decode([String: String].self, from: Data(response.body.utf8))
    #expect(members["error"] == "invalid_request")
    #expect(Set(members.keys) == ["error", "error_description"])
}
