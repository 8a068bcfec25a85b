import Foundation
import OAuthCore
import TestSupport
import Testing

/// `prompt` and `max_age`, a minute after the user approved a client that can prove who it is.
@Suite struct PromptTests {
    let world: World
    let claimed: World.Changes
    let loginTime: Date

    init() throws {
        world = try World()
        claimed = ["redirect_uri": "https://mail.example.com" + world.callback]
        loginTime = try world.redeem(world.code(claimed), claimed).claims().iat
        world.advance(seconds: 60)
    }

    func authorize(_ changes: World.Changes) throws -> HTTPResponse {
        try world.authorize(claimed.merging(changes) { $1 })
    }

    func send(_ answer: Form) throws -> HTTPResponse {
        try world.browser.load(.post(world.issuer + "/authorize", answer))
    }

    func claims(after redirect: HTTPResponse) throws -> IDToken {
        try world.redeem(redirect.redirected().require("code"), claimed).claims()
    }

    @Test(arguments: [[:], ["prompt": "none"], ["prompt": "unheard_of"], ["max_age": "60"]] as [World.Changes])
    func `an earlier login will do, and the token tells its time`(changes: World.Changes) throws {
        #expect(try claims(after: authorize(changes)).authTime == loginTime)
    }

    @Test(arguments: [
        ["prompt": "login"], ["prompt": "consent login"], ["prompt": "select_account"], ["max_age": "59"],
        ["max_age": "0"],
    ])
    func `a new login takes the password`(changes: World.Changes) throws {
        var page = try authorize(changes)
        for password in [nil, "guess"] {
            #expect(page.body.contains(#"name="password""#))
            var answer = world.browser.answer(to: page)
            answer["password"] = password
            page = try send(answer)
            #expect(page.isConsentPage)
        }
        #expect(try claims(after: send(world.browser.answer(to: page))).authTime == loginTime + 60)
    }

    @Test func `a max_age of 0 refuses even a login of this moment`() throws {
        _ = try send(world.browser.answer(to: authorize(["prompt": "login"])))
        #expect(try authorize(["max_age": "0"]).isConsentPage)
    }

    @Test func `a login can grow too old while the page is open`() throws {
        var answer = world.browser.answer(to: try authorize(["prompt": "consent", "max_age": "90"]))
        answer["password"] = nil
        world.advance(seconds: 60)
        #expect(try send(answer).body.contains("Enter your password"))
    }

    @Test func `consent is asked again, without the password`() throws {
        let page = try authorize(["prompt": "consent"])
        #expect(page.isConsentPage && !page.body.contains(#"name="password""#))
        #expect(try claims(after: send(world.browser.answer(to: page))).authTime == loginTime)
    }

    @Test(arguments: [("alice", false), ("bob", true)])
    func `approvals stay with their user`(user: String, isAskedAgain: Bool) throws {
        world.browser.user = user
        let redirect = try send(world.browser.answer(to: authorize(["prompt": "select_account", "scope": "openid"])))
        #expect(try claims(after: redirect).sub == user)
        #expect(try authorize([:]).isConsentPage == isAskedAgain)
    }

    @Test func `where no page may be shown, the error says what is missing`() throws {
        #expect(try world.authorize(["prompt": "none"]).redirected()["error"] == "consent_required")
        #expect(try authorize(["prompt": "none", "max_age": "59"]).redirected()["error"] == "login_required")
        world.advance(days: 1)
        let response = try authorize(["prompt": "none"]).redirected()
        #expect([response["error"], response["state"]] == ["login_required", "xyz"])
    }

    @Test(arguments: [["prompt": "none login"], ["max_age": "-1"], ["max_age": "1.5"], ["max_age": "inf"]])
    func `bad values are refused`(changes: World.Changes) throws {
        #expect(try authorize(changes).redirected()["error"] == "invalid_request")
    }

    @Test func `later tokens keep the time of the login`() throws {
        let tokens = try world.signIn()
        world.advance(seconds: 60)
        #expect(try world.exchange(tokens).claims().authTime == loginTime)
        #expect(try world.refresh(tokens).claims().authTime == loginTime)
    }
}
