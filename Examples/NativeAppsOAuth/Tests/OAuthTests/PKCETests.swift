import OAuthCore
import TestSupport
import Testing

@Suite struct PKCETests {
    @Test func `the challenge is that of RFC 7636, Appendix B`() {
        #expect(PKCE.challenge(for: World.verifier) == World.challenge)
    }

    @Test func `a short verifier fails even against its own challenge`() {
        #expect(!PKCE.verifier("short", answers: PKCE.challenge(for: "short")))
    }

    @Test(arguments: ["plain", nil])
    func `no method but S256 is accepted`(method: String?) throws {
        #expect(try World().authorize(["code_challenge_method": method]).redirected()["error"] == "invalid_request")
    }

    @Test func `a verifier for a code that had no challenge is refused`() throws {
        let world = try World()
        let uri = "https://web.example.com/callback"
        try world.register(uri) { ($0.application, $0.type, $0.secret) = (.web, .confidential, "hush") }
        let web: World.Changes = ["client_id": "other", "redirect_uri": uri, "client_secret": "hush"]
        let code = try world.code(web.merging(World.withoutPKCE) { $1 })
        #expect(try oauthError { try world.redeem(code, web) } == "invalid_grant")
    }
}
