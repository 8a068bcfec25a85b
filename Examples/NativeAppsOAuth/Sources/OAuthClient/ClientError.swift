/// The client's reasons for refusing to go on.
package enum ClientError: String, Error, CustomStringConvertible {
    case untrustedMetadata = "the server's metadata names another issuer, or an endpoint without TLS"
    case unknownState = "the response belongs to no pending request"
    case wrongRedirectURI = "the response did not arrive at the redirect URI of its request"
    case invalidIDToken = "the ID token is missing, forged, expired, or meant for another request"
    case unknownTokenType = "the access token is not a bearer token"
    case timedOut = "the browser did not come back in time"
    case signedOut = "nobody is signed in"
    case nativeSSOUnsupported = "the server does not offer Native SSO"
    case noSharedSignIn = "no other app has left a sign-in to share"

    package var description: String { rawValue }
}
