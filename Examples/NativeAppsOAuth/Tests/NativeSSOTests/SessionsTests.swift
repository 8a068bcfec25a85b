// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthCore
import TestSupport
import Testing

/// The authorization server SHOULD attach the new refresh token to the session that the ID token named (Native
/// SSO, Section 4.3).
///
/// Section 4, Sessions
///
/// muster: server-attach-new-refresh-token test
@Test func `server-attach-new-refresh-token`() throws {
    let world = try World()
    let first = try world.signIn()
    let session = try #require(first.claims().sid)
    #expect(try world.refresh(world.exchange(first), ["client_id": "calendar"]).claims().sid == session)
}

/// When a session ends, the authorization server MUST revoke every refresh token attached to it (Native SSO,
/// Section 4.3).
///
/// Section 4, Sessions
///
/// muster: server-revoke-refresh-token test
@Test func `server-revoke-refresh-token`() throws {
    for endsByExpiry in [true, false] {
        let world = try World()
        let mail = try world.signIn()
        world.advance(days: 10)
        let (calendar, unrelated) = try (world.exchange(mail), world.signIn())
        if endsByExpiry { world.advance(days: 20) } else { world.server.endSession(try #require(mail.claims().sid)) }

        #expect(try oauthError { try world.refresh(mail) } == "invalid_grant")
        #expect(try oauthError { try world.refresh(calendar, ["client_id": "calendar"]) } == "invalid_grant")
        #expect(try oauthError { try world.refresh(unrelated) } == nil)
    }
}
