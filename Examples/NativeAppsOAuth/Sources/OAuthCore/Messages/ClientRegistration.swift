/// What a publisher tells an authorization server about a client.
package struct ClientRegistration: Sendable {
    package enum Application: Sendable {
        case native, web
    }

    /// Whether the client can keep a secret (RFC 6749, Section 2.1).
    package enum ClientType: Sendable {
        case `public`, confidential
    }

    package var id: String
    package var name: String
    package var application: Application
    package var type: ClientType
    package var redirectURIs: [String]
    /// All that the client may ask for, and what it gets when it names no scope.
    package var scopes: Scopes
    /// A public client can have one, as older apps do. It is then demanded, but proves nothing.
    package var secret: String?

    package init(
        id: String, name: String, application: Application, type: ClientType, redirectURIs: [String], scopes: Scopes,
        secret: String? = nil
    ) {
        self.id = id
        self.name = name
        self.application = application
        self.type = type
        self.redirectURIs = redirectURIs
        self.scopes = scopes
        self.secret = secret
    }
}
