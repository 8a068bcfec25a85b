import Foundation
import OAuthCore

/// The authorization code flow, through the browser.
extension Client {
    /// Signs in by a loopback redirect, as a desktop app does. It returns when the user has finished.
    @discardableResult
    package func signIn(timeout: TimeInterval = 300) throws -> Credentials {
        // muster: app-choose-any-kind
        let listener = try LoopbackListener(listen: platform.listen)
        let request = try makeRequest(base: listener.origin)
        try listener.expectAnswer(to: request)
        // muster: app-send-authorization-requests-through-external-user-agent
        try platform.browser.open(request.url(for: app, at: server))
        return try redeem(listener.response(within: timeout), answering: request)
    }

    /// Starts a sign-in whose redirect the system delivers, as a mobile app does. Pass that to ``finishSignIn(_:)``.
    ///
    /// A claimed https address is the first choice, because any app can register the same private-use scheme.
    package func startSignIn() throws {
        // muster: app-prefer-claimed-https-redirect, app-choose-any-kind
        let request = try makeRequest(base: platform.deliversClaimedHTTPS ? "https://\(app.domain)" : "\(app.scheme):")
        pending.append(request)
        // muster: app-send-authorization-requests-through-external-user-agent
        try platform.browser.open(request.url(for: app, at: server))
    }

    /// Takes the URI that the system opened the app with. Any other app could have sent it.
    @discardableResult
    package func finishSignIn(_ response: String) throws -> Credentials {
        // muster: app-send-unguessable-random-state-with-request
        guard let index = pending.firstIndex(where: { $0.isAnswered(by: response) }) else {
            throw ClientError.unknownState
        }
        return try redeem(response, answering: pending.remove(at: index))
    }

    private func makeRequest(base: String) throws -> PendingRequest {
        PendingRequest(redirectURI: try RedirectURI(app.redirectURI(base: base, issuer: server.issuer)))
    }

    private func redeem(_ response: String, answering request: PendingRequest) throws -> Credentials {
        let redemption: Form = [
            "grant_type": "authorization_code",
            "code": try request.code(in: response),
            "redirect_uri": request.redirectURI.text,
            "code_verifier": request.verifier,
            // muster: client-present-secret
            "device_secret": try deviceSecret,
        ]
        return try obtainTokens(redemption, nonce: request.nonce)
    }
}
