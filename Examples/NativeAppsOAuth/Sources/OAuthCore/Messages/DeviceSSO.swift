/// The names that OpenID Connect Native SSO uses on the wire.
package enum DeviceSSO {
    package static let scope: String = "device_sso"
    package static let grantType: String = "urn:ietf:params:oauth:grant-type:token-exchange"
    package static let accessTokenType: String = "urn:ietf:params:oauth:token-type:access_token"
    package static let idTokenType: String = "urn:ietf:params:oauth:token-type:id_token"
    /// "x-oath" is how draft 06 spells it.
    package static let deviceSecretType: String = "urn:x-oath:params:oauth:token-type:device-secret"
}
