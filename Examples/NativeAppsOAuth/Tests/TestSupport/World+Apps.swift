import OAuthClient
import OAuthCore

/// For tests of the client: driving it, and reading what it sent.
extension World {
    /// Launches the app and signs it in, playing the system's part in delivering the redirect.
    @discardableResult
    package func signedIn(_ app: NativeApp, configure: (inout Platform) -> Void = { _ in }) throws -> Client {
        let client = try launch(app, configure: configure)
        try client.finishSignIn(response(to: client))
        return client
    }

    /// Has the client start a sign-in and the user approve it. The redirect is not yet delivered.
    package func response(to client: Client) throws -> String {
        try client.startSignIn()
        return try browser.redirects.last.unwrap("a redirect")
    }

    /// The parameters of the latest request that an app opened in the browser.
    package func lastAuthorizationRequest() throws -> Form {
        try Form(queryOf: browser.opened.last.unwrap("an authorization request"))
    }

    /// The parameters of the latest request that an app sent to the token endpoint.
    package func lastTokenRequest() throws -> Form {
        try Form(parsing: appRequests.last { $0.url == issuer + "/token" }.unwrap("a token request").body)
    }

    /// What the client of the second app sends in order to join the first.
    package func exchangeSentByClient() throws -> Form {
        try signedIn(.mail)
        try launch(.calendar).joinSharedSignIn()
        return try lastTokenRequest()
    }

    /// One half of the sign-in that the apps share: `id_token` or `device_secret`.
    package func shared(_ name: String) throws -> String {
        struct Shared: Decodable {
            let idToken: String
            let deviceSecret: String
        }
        let shared = try JSON.decode(Shared.self, from: sharedStore.entries.values.first.unwrap("a shared sign-in"))
        return try ["id_token": shared.idToken, "device_secret": shared.deviceSecret][name].unwrap(name)
    }
}

extension Platform {
    /// Makes this a device without one version of IP.
    package mutating func lack(_ missing: Loopback) {
        listen = { [listen] in
            guard $0 != missing else { throw Failure("this device has no \(missing)") }
            return try listen($0)
        }
    }

    /// Lets a test alter the server's answers from one path on their way to the client.
    package mutating func rewrite<Body: Codable & Sendable>(
        _ path: String, as type: Body.Type, _ edit: @escaping @Sendable (inout Body) throws -> Void
    ) {
        transport = { [transport] request in
            let response = try transport(request)
            guard request.url.hasSuffix(path) else { return response }
            var body: Body = try response.decoded()
            try edit(&body)
            return try .json(body)
        }
    }
}

/// A browser that does whatever the test says.
package struct FakeBrowser: ExternalUserAgent {
    private let action: (String) throws -> Void

    package init(_ action: @escaping (String) throws -> Void) {
        self.action = action
    }

    package func open(_ url: String) throws {
        try action(url)
    }
}
