import OAuthCore

/// Where the answer to an authorization request goes. Making one proves that the client registered the address.
struct ReturnAddress {
    let client: RegisteredClient
    let redirectURI: RedirectURI
    private let state: String?

    init(_ parameters: Form, clients: [String: RegisteredClient]) throws(OAuthError) {
        guard let client = clients[try parameters.require("client_id")] else {
            throw OAuthError(.invalidClient, "the client is not registered")
        }
        let redirectURI = try RedirectURI(parameters.require("redirect_uri"))
        // muster: server-require-complete-redirect-uris
        guard client.redirectURIs.contains(where: redirectURI.matches) else {
            throw OAuthError(.invalidRedirectURI, "the client did not register this redirect URI")
        }
        self.client = client
        self.redirectURI = redirectURI
        state = parameters["state"]
    }

    func send(code: String) -> HTTPResponse {
        send(["code": code, "state": state])
    }

    func send(_ error: OAuthError) -> HTTPResponse {
        send(["error": error.error.rawValue, "error_description": error.errorDescription, "state": state])
    }

    private func send(_ parameters: Form) -> HTTPResponse {
        .redirect(to: parameters.appended(to: redirectURI.text))
    }
}

/// An authorization request that has passed every check, and needs only the user's approval.
struct AuthorizationRequest {
    let address: ReturnAddress
    let scopes: Scopes
    let codeChallenge: String?
    let nonce: String?
    let prompt: Prompt

    init(_ parameters: Form, address: ReturnAddress) throws(OAuthError) {
        guard try parameters.require("response_type") == "code" else {
            throw OAuthError(.unsupportedResponseType, "only the code flow is offered")
        }
        codeChallenge = parameters["code_challenge"]
        if let codeChallenge {
            // muster: server-implement-pkce-for-public-clients
            guard parameters["code_challenge_method"] == PKCE.method, PKCE.isWellFormed(codeChallenge) else {
                throw OAuthError(.invalidRequest, "the code challenge has to be made with S256")
            }
        } else if address.client.type == .public {
            // muster: server-reject-native-app-request-lacks-code-challenge
            throw OAuthError(.invalidRequest, "a public client has to send a code challenge")
        }
        self.address = address
        scopes = try address.client.scopes(requested: parameters["scope"])
        nonce = parameters["nonce"]
        prompt = try Prompt(parameters)
    }

    /// Only the owner of a domain receives its https redirects. Any app can listen on loopback, take another's scheme,
    /// or copy a secret out of it.
    var provesClientIdentity: Bool {
        // muster: server-accept-claimed-https-redirect, server-treat-app-as-public-client
        address.redirectURI.kind == .claimedHTTPS
    }
}
