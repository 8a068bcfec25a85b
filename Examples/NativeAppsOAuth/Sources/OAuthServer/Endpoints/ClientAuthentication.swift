import Foundation
import OAuthCore

extension Provider {
    /// The client that a request to the token or revocation endpoint comes from. A public client merely names itself.
    func client(sending http: HTTPRequest, _ form: Form) throws(OAuthError) -> RegisteredClient {
        var (id, secret) = (form["client_id"], form["client_secret"])
        if let header = http.credentials(scheme: "basic") {
            let pair = String(decoding: Data(base64Encoded: header) ?? Data(), as: UTF8.self)
                .split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false).map(Form.decode)
            guard pair.count == 2, secret == nil, id == nil || id == pair[0] else {
                throw OAuthError(.invalidClient, "the Authorization header is malformed, or at odds with the body")
            }
            (id, secret) = (pair[0], pair[1])
        }
        guard let id, let client = clients[id], client.accepts(secret: secret) else {
            throw OAuthError(.invalidClient, "the client is not registered, or its secret is wrong")
        }
        return client
    }
}

extension HTTPRequest {
    /// What follows the scheme in the Authorization header.
    func credentials(scheme: String) -> String? {
        let parts = (headers["authorization"] ?? "").split(separator: " ")
        return parts.count == 2 && parts[0].lowercased() == scheme ? String(parts[1]) : nil
    }
}
