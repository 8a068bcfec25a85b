/// Proof Key for Code Exchange (RFC 7636). The challenge travels through the browser, where another app might see
/// it. The verifier goes straight to the token endpoint, so only the app that began a sign-in can finish it.
package enum PKCE {
    /// The other method, `plain`, would send the verifier itself through the browser.
    package static let method: String = "S256"

    package static func challenge(for verifier: String) -> String {
        Secret.digest(verifier)
    }

    package static func isWellFormed(_ value: String) -> Bool {
        (43...128).contains(value.utf8.count) && value.utf8.allSatisfy(\.isUnreserved)
    }

    package static func verifier(_ verifier: String, answers challenge: String) -> Bool {
        isWellFormed(verifier) && Secret.matches(Self.challenge(for: verifier), challenge)
    }
}
