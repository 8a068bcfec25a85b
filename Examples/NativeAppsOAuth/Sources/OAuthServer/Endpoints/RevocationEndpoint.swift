import OAuthCore

extension Provider {
    /// `POST /revoke` (RFC 7009). Either token takes its whole grant with it. An unknown one is no error.
    mutating func revoke(_ http: HTTPRequest) throws -> HTTPResponse {
        let form = try Form(parsing: http.body)
        let client = try client(sending: http, form)
        let token = try form.require("token")
        if let grant = ledger.grant(refreshToken: token) ?? ledger.grant(accessToken: token) {
            guard grant.clientID == client.id else { throw OAuthError(.invalidGrant, "the token is another client's") }
            ledger.revoke(grant)
        }
        return HTTPResponse(status: 200)
    }
}
