/// A success at the token endpoint (RFC 6749, Section 5.1), with what OpenID Connect and Native SSO add.
package struct TokenResponse: Codable, Sendable {
    package var accessToken: String
    // muster: token-type-presence
    package var tokenType: String = "Bearer"
    package var expiresIn: Int?
    package var scope: String?
    package var refreshToken: String?
    package var idToken: String?
    package var deviceSecret: String?
    package var issuedTokenType: String?

    package init(accessToken: String) {
        self.accessToken = accessToken
    }
}
