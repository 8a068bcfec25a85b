import OAuthCore
import TestSupport
import Testing

@Suite struct AuthorizationEndpointTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test(arguments: [["client_id": "unknown"], ["redirect_uri": "https://elsewhere.example/", "response_type": "x"]])
    func `not even an error goes to an unregistered address`(changes: World.Changes) throws {
        #expect(try world.authorize(changes).isRefusal)
    }

    /// Swift's `==` takes the Kelvin sign for a K.
    @Test(arguments: ["https://\u{212A}.example.com/K", "https://K.example.com/\u{212A}"])
    func `a look-alike of a registered URI is refused`(uri: String) throws {
        try world.register("https://K.example.com/K")
        #expect(try world.authorize(["client_id": "other", "redirect_uri": uri]).isRefusal)
    }

    @Test func `a repeated parameter is refused`() throws {
        #expect(try world.browser.load(.get(world.authorizationURL() + "&state=again")).isRefusal)
    }

    @Test func `a client's name stays text, on a page that cannot be framed`() throws {
        try world.register("com.example.other:/callback") { $0.name = "<b>\"\u{301}&" }
        let page = try world.authorize(["client_id": "other", "redirect_uri": "com.example.other:/callback"])
        #expect(page.body.contains("<h1>Sign in to &#60;b&#62;&#34;\u{301}&#38;</h1>"))
        #expect(!page.body.contains("<b>"))
        #expect(page.headers["content-security-policy"]?.contains("frame-ancestors 'none'") == true)
    }

    @Test func `the state comes back unchanged, and adds no parameter`() throws {
        let state = "a&code=b #+\r\né"
        #expect(try Form(queryOf: world.approve(["state": state]))["state"] == state)
    }

    @Test func `a wrong password shows the page again`() throws {
        world.browser.password = "guess"
        let answer = world.browser.answer(to: try world.authorize())
        #expect(try world.browser.load(.post(world.issuer + "/authorize", answer)).isConsentPage)
    }

    @Test func `an answer counts once, and only from the browser that was asked`() throws {
        let answer = world.browser.answer(to: try world.authorize())
        let cookie = try #require(world.browser.cookie)
        #expect(try world.post("/authorize", answer).isRefusal)
        #expect(try world.post("/authorize", answer, headers: ["cookie": "browser=other"]).isRefusal)
        #expect(try world.post("/authorize", answer, headers: ["cookie": cookie]).redirected()["code"] != nil)
        #expect(try world.post("/authorize", answer, headers: ["cookie": cookie]).isRefusal)
    }

    @Test func `a cookie from before the login is worth nothing after it`() throws {
        _ = try world.authorize()
        let planted = try #require(world.browser.cookie)
        try world.approve()
        #expect(try world.authorize().body.contains("signed in as alice"))
        #expect(
            try !world.transport(.get(world.authorizationURL(), headers: ["cookie": planted])).body.contains("alice"))
    }

    @Test(arguments: ["openid payments", "device_sso"])
    func `scopes are checked`(scope: String) throws {
        #expect(try world.authorize(["scope": scope]).redirected()["error"] == "invalid_scope")
    }

    @Test func `a request can come by POST`() throws {
        let endpoint = world.issuer + "/authorize"
        let page = try world.browser.load(.post(endpoint, Form(queryOf: world.authorizationURL())))
        let redirect = try world.browser.load(.post(endpoint, world.browser.answer(to: page))).redirected()
        #expect(try world.redeem(redirect.require("code")).claims().sub == "alice")
        #expect(try world.post("/authorize", Form(queryOf: world.authorizationURL(["client_id": "unknown"]))).isRefusal)
    }

    @Test func `a POST from another site, which has no cookie, becomes a GET`() throws {
        let url = world.authorizationURL()
        let response = try world.post("/authorize", Form(queryOf: url), headers: ["sec-fetch-site": "cross-site"])
        #expect(response.headers["location"] == url)
        #expect(response.headers["set-cookie"] == nil)
    }
}
