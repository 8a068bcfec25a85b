import OAuthCore

/// A registration that the server has accepted.
package struct RegisteredClient: Sendable {
    package let id: String
    package let type: ClientRegistration.ClientType
    let name: String
    let redirectURIs: [RedirectURI]
    let scopes: Scopes
    private let secretDigest: String?

    init(_ registration: ClientRegistration) throws(OAuthError) {
        redirectURIs = try registration.redirectURIs.map(RedirectURI.init)
        guard !redirectURIs.isEmpty else { throw OAuthError(.invalidRedirectURI, "a client needs a redirect URI") }
        // muster: server-distinguish-native-app
        guard registration.application == .native || redirectURIs.allSatisfy({ $0.kind == .claimedHTTPS }) else {
            throw OAuthError(.invalidRedirectURI, "a web client's redirect URIs have to be https")
        }
        // A secret for each installation could make a native app confidential, but this server issues none.
        // muster: server-treat-app-as-public-client
        guard registration.type == .public || (registration.application == .web && registration.secret != nil) else {
            throw OAuthError(.invalidClientMetadata, "only a web client with a secret can be confidential")
        }
        id = registration.id
        // muster: server-record-client-type-with-registration
        type = registration.type
        name = registration.name
        scopes = registration.scopes
        secretDigest = registration.secret.map(Secret.digest)
    }

    func accepts(secret: String?) -> Bool {
        // muster: server-not-demand-shared-secret-from-native-app
        guard let secretDigest else { return true }
        return secret.map { Secret.matches(Secret.digest($0), secretDigest) } ?? false
    }

    /// The scopes that a request names, or all of the client's if it names none.
    func scopes(requested parameter: String?) throws(OAuthError) -> Scopes {
        let requested = parameter.map(Scopes.init(parameter:)) ?? scopes
        guard requested.isSubset(of: scopes) else {
            throw OAuthError(.invalidScope, "the client is not registered for one of these scopes")
        }
        guard requested.contains("openid") || !requested.contains(DeviceSSO.scope) else {
            throw OAuthError(.invalidScope, "device_sso needs openid")
        }
        return requested
    }
}
