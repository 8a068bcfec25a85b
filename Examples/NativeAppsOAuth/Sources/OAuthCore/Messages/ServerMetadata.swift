/// What a server publishes about itself (OpenID Connect Discovery).
package struct ServerMetadata: Codable, Sendable {
    package static let path: String = "/.well-known/openid-configuration"

    package var issuer: String
    package var authorizationEndpoint: String
    package var tokenEndpoint: String
    package var jwksUri: String
    package var userinfoEndpoint: String?
    package var revocationEndpoint: String?
    package var responseTypesSupported: [String] = ["code"]
    package var subjectTypesSupported: [String] = ["public"]
    package var idTokenSigningAlgValuesSupported: [String] = ["RS256"]
    package var codeChallengeMethodsSupported: [String]? = [PKCE.method]
    package var tokenEndpointAuthMethodsSupported: [String]? = ["none", "client_secret_basic", "client_secret_post"]
    package var grantTypesSupported: [String]?
    package var nativeSsoSupported: Bool?

    /// The metadata of this example's server.
    package init(issuer: String, offersNativeSSO: Bool) {
        self.issuer = issuer
        authorizationEndpoint = issuer + "/authorize"
        tokenEndpoint = issuer + "/token"
        jwksUri = issuer + "/keys"
        userinfoEndpoint = issuer + "/userinfo"
        revocationEndpoint = issuer + "/revoke"
        grantTypesSupported = ["authorization_code", "refresh_token"] + (offersNativeSSO ? [DeviceSSO.grantType] : [])
        // muster: native-sso-supported-presence, server-publish-false
        nativeSsoSupported = offersNativeSSO
    }
}
