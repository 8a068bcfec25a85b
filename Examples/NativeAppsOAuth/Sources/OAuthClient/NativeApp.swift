import OAuthCore

/// An app's identity, from which its redirect URIs and its registration follow.
package struct NativeApp: Sendable {
    package let clientID: String
    package let name: String
    /// A domain that the publisher controls, such as `mail.example.com`.
    package let domain: String
    package let scopes: Scopes
    /// Other parties that an ID token for this app may name as its audience too.
    package var trustedAudiences: Set<String> = []

    package init(clientID: String, name: String, domain: String, scopes: Scopes) {
        self.clientID = clientID
        self.name = name
        self.domain = domain
        self.scopes = scopes
    }

    /// The domain in reverse, which no other publisher has a claim to.
    package var scheme: String {
        // muster: app-form-private-use-scheme
        domain.split(separator: ".").reversed().joined(separator: ".")
    }

    /// A public client with no secret, since every copy of the app would give a secret away.
    package func registration(at issuer: String) -> ClientRegistration {
        let bases = ["https://\(domain)", "\(scheme):"] + Loopback.allCases.map { $0.origin() }
        // muster: app-register-as-public-client
        return ClientRegistration(
            id: clientID, name: name, application: .native, type: .public,
            redirectURIs: bases.map { redirectURI(base: $0, issuer: issuer) }, scopes: scopes)
    }

    /// Each server gets a path of its own, so the address at which a response arrives tells who sent it.
    func redirectURI(base: String, issuer: String) -> String {
        // muster: app-use-unique-redirect-uri
        "\(base)/callback/\(Secret.digest(issuer).prefix(22))"
    }
}
