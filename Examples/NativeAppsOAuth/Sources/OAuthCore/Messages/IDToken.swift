import Foundation

/// The claims of an ID token, under their names in OpenID Connect.
package struct IDToken: Codable, Sendable {
    package var iss: String
    package var sub: String
    package var aud: Audience
    /// The one among the audience that the token was issued to.
    package var azp: String?
    package var iat: Date
    package var exp: Date
    /// When the user last gave their password.
    package var authTime: Date?
    package var nonce: String?
    /// The session.
    package var sid: String?
    /// Ties the token to one device secret.
    package var dsHash: String?

    package init(issuer: String, user: String, clientID: String, issuedAt: Date, lifetime: TimeInterval) {
        (iss, sub, aud, iat, exp) = (issuer, user, [clientID], issuedAt, issuedAt + lifetime)
    }

    /// Checks the signature, and leaves the claims to the caller.
    ///
    /// The algorithm is always RS256. A token that could choose its own, in its header, would choose `none`.
    package init?(verifying jwt: String, with keys: [PublicKey]) {
        let parts = jwt.split(separator: ".", omittingEmptySubsequences: false)
        guard parts.count == 3, let payload = Data(base64URL: parts[1]), let signature = Data(base64URL: parts[2]),
            keys.contains(where: { $0.verifies(signature, of: "\(parts[0]).\(parts[1])") }),
            let claims = try? JSON.decode(IDToken.self, from: payload)
        else { return nil }
        self = claims
    }

    /// Whether the token is meant for this client, and for nobody whom it does not trust (OpenID Connect Core, Section
    /// 3.1.3.7). Any other audience could have passed the token on.
    package func isIssued(to clientID: String, trusting others: Set<String>) -> Bool {
        aud.members.contains(clientID) && others.union([clientID]).isSuperset(of: aud.members)
            && (azp ?? clientID) == clientID
    }

    package func signed(with key: SigningKey) throws -> String {
        let header = ["alg": "RS256", "typ": "JWT", "kid": key.publicKey.kid]
        let message = try JSON.encode(header).base64URL + "." + JSON.encode(self).base64URL
        return try message + "." + key.signature(of: message).base64URL
    }
}
