// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Foundation
import OAuthCore
import TestSupport
import Testing

/// The authorization server MUST complete six checks before it issues a token in an exchange (Native SSO, Section
/// 4.3):
///
/// - The device secret is one that it issued, and is still in force.
/// - The signature on the ID token is its own.
/// - The ds_hash claim belongs to the device secret in actor_token.
/// - The session that sid names has not ended.
/// - The requesting client is allowed to share this sign-in.
/// - None of the scopes calls for the user's explicit consent.
///
/// Section 3.2, The Checks
///
/// muster: server-complete-six-checks test
@Test func `server-complete-six-checks`() throws {
    let world = try World()
    let (tokens, otherDevice, ended) = try (world.signIn(), world.signIn(), world.signIn())
    try world.revoke(ended)
    let forged = try tokens.claims().signed(with: SigningKey())
    let unsigned = try Data(#"{"alg":"none"}"#.utf8).base64URL + "." + JSON.encode(tokens.claims()).base64URL + "."
    func error(_ tokens: TokenResponse, _ changes: World.Changes = [:]) throws -> String? {
        try oauthError { try world.exchange(tokens, changes) }
    }

    // Each request fails one check and would pass the other five. An expired ID token fails none.
    world.advance(seconds: 3600)
    #expect(try error(tokens) == nil)
    #expect(try error(tokens, ["subject_token": forged]) == "invalid_request", "2: the signature")
    #expect(try error(tokens, ["subject_token": unsigned]) == "invalid_request", "2: the signature")
    #expect(try error(tokens, ["actor_token": otherDevice.deviceSecret]) == "invalid_request", "3: ds_hash")
    #expect(try error(ended) == "invalid_grant", "4: the session")
    #expect(try error(tokens, ["client_id": "outsider"]) == "invalid_request", "5: the client")
    #expect(try error(tokens, ["client_id": "wallet"]) == "invalid_scope", "6: the scopes")
    world.advance(days: 14)
    #expect(try error(tokens) == "invalid_request", "1: the device secret")
}

/// The authorization server MUST answer invalid_grant when the session has ended (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-answer-invalid-grant test
@Test func `server-answer-invalid-grant`() throws {
    let world = try World()
    let tokens = try world.signIn()
    world.server.endSession(try #require(tokens.claims().sid))
    #expect(try oauthError { try world.exchange(tokens) } == "invalid_grant")
}

/// The authorization server SHOULD refuse an exchange once the offline refresh token of the first sign-in has
/// been revoked (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-refuse-exchange-once-offline-refresh-token test
@Test func `server-refuse-exchange-once-offline-refresh-token`() throws {
    let world = try World()
    let first = try world.signIn()
    let second = try world.exchange(first)
    try world.revoke(first)
    #expect(try oauthError { try world.exchange(first) } == "invalid_grant")
    #expect(try oauthError { try world.exchange(second) } == "invalid_grant")
}

/// The authorization server SHOULD keep a list of the clients that share sign-ins (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-keep-list-of-clients test
@Test func `server-keep-list-of-clients`() throws {
    for (group, expected) in [(["mail", "outsider"], nil), (["mail", "calendar"], "invalid_request")] {
        let world = try World { $0.signInGroups = [Set(group)] }
        #expect(try oauthError { try world.exchange(world.signIn(), ["client_id": "outsider"]) } == expected)
    }
}

/// The authorization server MAY require that list to hold both the requesting client and the aud of the ID token
/// (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-require-list-to-hold-requesting-client test
@Test func `server-require-list-to-hold-requesting-client`() throws {
    let world = try World { $0.signInGroups = [["mail", "wallet"], ["calendar", "outsider"]] }
    #expect(try oauthError { try world.exchange(world.signIn(), ["client_id": "calendar"]) } == "invalid_request")
}

/// The authorization server SHOULD apply the consent check to default scopes as well as to requested ones (Native
/// SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-apply-consent-check test
@Test func `server-apply-consent-check`() throws {
    let world = try World()
    let tokens = try world.signIn()
    #expect(try oauthError { try world.exchange(tokens, ["client_id": "wallet", "scope": nil]) } == "invalid_scope")
    #expect(try world.exchange(tokens, ["client_id": "wallet", "scope": "openid"]).scope == "openid")
}

/// The authorization server SHOULD answer invalid_scope when a scope calls for consent (Native SSO, Section 4.3).
///
/// Section 3.2, The Checks
///
/// muster: server-answer-invalid-scope test
@Test func `server-answer-invalid-scope`() throws {
    let world = try World()
    let changes: World.Changes = ["client_id": "wallet", "scope": "openid payments"]
    #expect(try oauthError { try world.exchange(world.signIn(), changes) } == "invalid_scope")
}
