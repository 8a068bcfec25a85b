import OAuthCore

/// An authorization request that the browser has, and what the app keeps in order to check the response.
struct PendingRequest: Sendable {
    // muster: app-remember-redirect-uri
    let redirectURI: RedirectURI
    // muster: app-send-unguessable-random-state-with-request
    /// Ties the response to this request.
    let state = Secret.random()
    /// Ties the code to this app.
    let verifier = Secret.random()
    /// Ties the ID token to this request.
    let nonce = Secret.random()

    func url(for app: NativeApp, at server: ServerMetadata) -> String {
        let parameters: Form = [
            // muster: app-not-use-implicit-grant
            "response_type": "code",
            "client_id": app.clientID,
            "redirect_uri": redirectURI.text,
            "scope": app.scopes.parameter,
            "state": state,
            "nonce": nonce,
            // muster: app-protect-authorization-request-with-pkce
            "code_challenge": PKCE.challenge(for: verifier),
            "code_challenge_method": PKCE.method,
        ]
        return parameters.appended(to: server.authorizationEndpoint)
    }

    func isAnswered(by response: String) -> Bool {
        guard let returned = try? Form(queryOf: response)["state"] else { return false }
        return Secret.matches(returned, state)
    }

    func code(in response: String) throws -> String {
        // muster: app-verify-response, app-use-unique-redirect-uri
        guard response.prefix(while: { $0 != "?" }) == redirectURI.text else { throw ClientError.wrongRedirectURI }
        let parameters = try Form(queryOf: response)
        if let error = parameters["error"] { throw OAuthError(.init(rawValue: error), parameters["error_description"]) }
        return try parameters.require("code")
    }
}
