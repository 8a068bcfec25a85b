import OAuthCore

extension Provider {
    /// `/userinfo`: the one resource here that an access token opens.
    func userInfo(_ http: HTTPRequest) throws -> HTTPResponse {
        guard let token = http.credentials(scheme: "bearer"), let grant = ledger.grant(accessToken: token) else {
            return HTTPResponse(status: 401, headers: ["www-authenticate": #"Bearer error="invalid_token""#])
        }
        guard grant.scopes.contains("openid") else {
            return HTTPResponse(status: 403, headers: ["www-authenticate": #"Bearer error="insufficient_scope""#])
        }
        return try .json(["sub": grant.session.user])
    }
}
