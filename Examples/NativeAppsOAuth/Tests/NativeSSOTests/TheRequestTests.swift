// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// `grant_type`: REQUIRED. The client sends urn:ietf:params:oauth:grant-type:token-exchange.
///
/// Section 3.1, The Request
///
/// muster: grant-type-presence test
@Test func `grant-type-presence`() throws {
    #expect(try World().exchangeSentByClient()["grant_type"] == "urn:ietf:params:oauth:grant-type:token-exchange")
}

/// `audience`: REQUIRED. The client sends the issuer URI of the server that signed the ID token.
///
/// Section 3.1, The Request
///
/// muster: audience-presence test
@Test func `audience-presence`() throws {
    let world = try World()
    #expect(try world.exchangeSentByClient()["audience"] == "https://id.example.com")
    #expect(try oauthError { try world.exchange(world.signIn(), ["audience": nil]) } == "invalid_request")
    #expect(try oauthError { try world.exchange(world.signIn(), ["audience": "calendar"]) } == "invalid_target")
}

/// `subject_token`: REQUIRED. The client sends the ID token that the first app left.
///
/// Section 3.1, The Request
///
/// muster: subject-token-presence test
@Test func `subject-token-presence`() throws {
    let world = try World()
    try world.signedIn(.mail)
    let left = try world.shared("id_token")
    try world.launch(.calendar).joinSharedSignIn()
    #expect(try world.lastTokenRequest()["subject_token"] == left)
}

/// `subject_token_type`: REQUIRED. The client sends urn:ietf:params:oauth:token-type:id_token.
///
/// Section 3.1, The Request
///
/// muster: subject-token-type-presence test
@Test func `subject-token-type-presence`() throws {
    let world = try World()
    #expect(try world.exchangeSentByClient()["subject_token_type"] == "urn:ietf:params:oauth:token-type:id_token")
    #expect(try oauthError { try world.exchange(world.signIn(), ["subject_token_type": "jwt"]) } == "invalid_request")
}

/// `actor_token`: REQUIRED. The client sends the device secret.
///
/// Section 3.1, The Request
///
/// muster: actor-token-presence test
@Test func `actor-token-presence`() throws {
    let world = try World()
    #expect(try world.exchangeSentByClient()["actor_token"] == world.shared("device_secret"))
    #expect(try oauthError { try world.exchange(world.signIn(), ["actor_token": nil]) } == "invalid_request")
}

/// `actor_token_type`: REQUIRED. The client sends urn:x-oath:params:oauth:token-type:device-secret.
///
/// Section 3.1, The Request
///
/// muster: actor-token-type-presence test
@Test func `actor-token-type-presence`() throws {
    let world = try World()
    #expect(try world.exchangeSentByClient()["actor_token_type"] == "urn:x-oath:params:oauth:token-type:device-secret")
    #expect(try oauthError { try world.exchange(world.signIn(), ["actor_token_type": "jwt"]) } == "invalid_request")
}

/// `scope`: OPTIONAL. The client lists the access that it wants.
///
/// Section 3.1, The Request
///
/// muster: scope-presence-request test
@Test func `scope-presence-request`() throws {
    #expect(try World().exchangeSentByClient()["scope"] == "calendar device_sso openid")
}

/// `requested_token_type`: OPTIONAL. The client names the kind of token that it wants, or leaves the choice to
/// the server.
///
/// Section 3.1, The Request
///
/// muster: requested-token-type-presence test
@Test func `requested-token-type-presence`() throws {
    let request = try World().exchangeSentByClient()
    #expect(request["requested_token_type"] == "urn:ietf:params:oauth:token-type:access_token")
}
