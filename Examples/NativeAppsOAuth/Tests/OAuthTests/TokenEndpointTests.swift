import Foundation
import OAuthCore
import TestSupport
import Testing

@Suite struct TokenEndpointTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test func `a replayed code revokes its tokens, even after it would have expired`() throws {
        let code = try world.code()
        let tokens = try world.redeem(code)
        world.advance(seconds: 120)
        #expect(try world.user(of: tokens.accessToken) == "alice")
        #expect(try oauthError { try world.redeem(code) } == "invalid_grant")
        #expect(try world.user(of: tokens.accessToken) == nil)
        #expect(try oauthError { try world.refresh(tokens) } == "invalid_grant")
    }

    @Test func `a replay without the verifier revokes nothing`() throws {
        let code = try world.code()
        let tokens = try world.redeem(code)
        #expect(try oauthError { try world.redeem(code, ["code_verifier": Secret.random()]) } == "invalid_grant")
        #expect(try world.user(of: tokens.accessToken) == "alice")
    }

    @Test func `a code lasts a minute`() throws {
        let code = try world.code()
        world.advance(seconds: 60)
        #expect(try oauthError { try world.redeem(code) } == "invalid_grant")
    }

    @Test(arguments: [["client_id": "calendar"], ["redirect_uri": "com.example.mail:/other"], ["redirect_uri": nil]])
    func `a code is bound to its client and redirect URI`(changes: World.Changes) throws {
        #expect(try oauthError { try world.signIn(changes) } == "invalid_grant")
    }

    @Test func `an access token lasts five minutes`() throws {
        let tokens = try world.signIn()
        world.advance(seconds: 299)
        #expect(try world.user(of: tokens.accessToken) == "alice")
        world.advance(seconds: 1)
        #expect(try world.user(of: tokens.accessToken) == nil)
    }

    @Test func `a reused refresh token revokes its successor`() throws {
        let first = try world.signIn()
        let second = try world.refresh(first)
        #expect(second.refreshToken != first.refreshToken)
        #expect(try oauthError { try world.refresh(first) } == "invalid_grant")
        #expect(try oauthError { try world.refresh(second) } == "invalid_grant")
        #expect(try world.user(of: second.accessToken) == nil)
    }

    @Test func `another client can neither use nor revoke a refresh token`() throws {
        let tokens = try world.signIn()
        #expect(try oauthError { try world.refresh(tokens, ["client_id": "calendar"]) } == "invalid_grant")
        #expect(try oauthError { try world.revoke(tokens, as: "calendar") } == "invalid_grant")
        #expect(try world.user(of: world.refresh(tokens).accessToken) == "alice")
    }

    @Test func `a client can identify itself by HTTP Basic`() throws {
        try world.register("com.example.other:/callback") { $0.secret = "a:b c" }
        func status(_ pair: String) throws -> Int {
            let header = "Basic " + Data(pair.utf8).base64EncodedString()
            return try world.post("/revoke", ["token": "unknown"], headers: ["authorization": header]).status
        }
        #expect(try status("other:a%3Ab+c") == 200)
        #expect(try status("other:wrong") == 401)
        #expect(try status("other") == 401)
    }
}
