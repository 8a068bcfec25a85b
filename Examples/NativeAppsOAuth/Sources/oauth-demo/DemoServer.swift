import OAuthClient
import OAuthCore
import OAuthServer

/// The authorization server on a loopback port, with one account and one publisher's two apps.
struct DemoServer {
    let mail = NativeApp(
        clientID: "mail", name: "Mail", domain: "mail.example.com", scopes: ["openid", "device_sso", "mail"])
    let calendar = NativeApp(
        clientID: "calendar", name: "Calendar", domain: "calendar.example.com",
        scopes: ["openid", "device_sso", "calendar"])
    let user = "demo"
    let password = String(Secret.random().prefix(12))
    private let http: HTTPServer

    var issuer: String { http.origin }

    init() throws {
        http = try HTTPServer(on: .ipv4)
        var configuration = Configuration(issuer: issuer, signingKey: try SigningKey()) { [user, password] in
            Secret.matches($1, password) && $0 == user
        }
        configuration.signInGroups = [[mail.clientID, calendar.clientID]]
        let server = AuthorizationServer(configuration)
        for app in [mail, calendar] { try server.register(app.registration(at: issuer)) }
        try http.serve(server.respond)
    }

    /// One line of JSON with all that another client needs in order to sign in.
    var settings: String {
        get throws {
            struct Settings: Encodable {
                let issuer: String
                let user: String
                let password: String
                let redirectUris: [String: [String]]
            }
            let uris = [mail, calendar].map { ($0.clientID, $0.registration(at: issuer).redirectURIs) }
            let settings = Settings(
                issuer: issuer, user: user, password: password, redirectUris: Dictionary(uniqueKeysWithValues: uris))
            return String(decoding: try JSON.encode(settings), as: UTF8.self)
        }
    }
}
