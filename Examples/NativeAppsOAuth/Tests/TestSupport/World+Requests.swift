import OAuthClient
import OAuthCore

/// For tests of the server: valid requests, spelled out here so that they owe nothing to the client.
/// Each takes changes to make, in which nil removes a parameter.
extension World {
    package typealias Changes = [String: String?]

    /// The pair from RFC 7636, Appendix B.
    package static let verifier: String = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
    package static let challenge: String = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
    package static let withoutPKCE: Changes = ["code_challenge": nil, "code_challenge_method": nil]

    /// The path that the sample apps have registered at this server.
    package var callback: String {
        String(NativeApp.mail.registration(at: issuer).redirectURIs[0].trimmingPrefix("https://mail.example.com"))
    }

    /// Registers a client named "other", which is a public native app unless the test says otherwise.
    package func register(_ uri: String, edit: (inout ClientRegistration) -> Void = { _ in }) throws {
        var registration = ClientRegistration(
            id: "other", name: "Other", application: .native, type: .public, redirectURIs: [uri], scopes: ["openid"])
        edit(&registration)
        try server.register(registration)
    }

    package func authorizationURL(_ changes: Changes = [:]) -> String {
        let request: Form = [
            "response_type": "code", "client_id": "mail", "redirect_uri": "com.example.mail:" + callback,
            "state": "xyz", "code_challenge": Self.challenge, "code_challenge_method": "S256",
        ]
        return request.applying(changes).appended(to: issuer + "/authorize")
    }

    /// The server's first answer to an authorization request: a consent page, a redirect or a refusal.
    package func authorize(_ changes: Changes = [:]) throws -> HTTPResponse {
        try browser.load(.get(authorizationURL(changes)))
    }

    /// The redirect that follows the user's approval.
    @discardableResult
    package func approve(_ changes: Changes = [:]) throws -> String {
        try browser.approve(authorizationURL(changes))
    }

    package func code(_ changes: Changes = [:]) throws -> String {
        try Form(queryOf: approve(changes)).require("code")
    }

    @discardableResult
    package func redeem(_ code: String, _ changes: Changes = [:]) throws -> TokenResponse {
        let request: Form = [
            "grant_type": "authorization_code", "client_id": "mail", "code": code,
            "redirect_uri": "com.example.mail:" + callback, "code_verifier": Self.verifier,
        ]
        return try post("/token", request.applying(changes)).decoded()
    }

    /// Mail's whole sign-in. The changes apply to its token request.
    package func signIn(_ changes: Changes = [:]) throws -> TokenResponse {
        try redeem(code(), changes)
    }

    @discardableResult
    package func refresh(_ tokens: TokenResponse, _ changes: Changes = [:]) throws -> TokenResponse {
        let request: Form = ["grant_type": "refresh_token", "client_id": "mail", "refresh_token": tokens.refreshToken]
        return try post("/token", request.applying(changes)).decoded()
    }

    /// Calendar's request to join the sign-in that gave these tokens.
    package func exchangeRequest(_ tokens: TokenResponse, _ changes: Changes = [:]) -> Form {
        let request: Form = [
            "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange", "client_id": "calendar",
            "audience": issuer,
            "subject_token": tokens.idToken, "subject_token_type": "urn:ietf:params:oauth:token-type:id_token",
            "actor_token": tokens.deviceSecret, "actor_token_type": "urn:x-oath:params:oauth:token-type:device-secret",
        ]
        return request.applying(changes)
    }

    @discardableResult
    package func exchange(_ tokens: TokenResponse, _ changes: Changes = [:]) throws -> TokenResponse {
        try post("/token", exchangeRequest(tokens, changes)).decoded()
    }

    package func revoke(_ tokens: TokenResponse, as clientID: String = "mail") throws {
        try post("/revoke", ["client_id": clientID, "token": tokens.refreshToken]).checkSuccess()
    }

    package func post(_ path: String, _ form: Form, headers: [String: String] = [:]) throws -> HTTPResponse {
        try transport(.post(issuer + path, form, headers: headers))
    }

    /// The user whom the server takes an access token to stand for, or nil if it refuses the token.
    package func user(of accessToken: String) throws -> String? {
        let response = try transport(.get(issuer + "/userinfo", headers: ["authorization": "Bearer \(accessToken)"]))
        return response.status == 200 ? try response.decoded(as: [String: String].self)["sub"] : nil
    }

    package func metadata() throws -> HTTPResponse {
        try transport(.get(issuer + "/.well-known/openid-configuration"))
    }
}

extension Form {
    fileprivate func applying(_ changes: World.Changes) -> Form {
        var form = self
        for (name, value) in changes { form[name] = value }
        return form
    }
}
