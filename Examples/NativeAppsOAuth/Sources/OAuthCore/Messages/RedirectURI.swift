import Foundation

/// A complete redirect URI, of one of the three kinds that a native app can receive (RFC 8252, Section 7).
package struct RedirectURI: Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        /// `https://mail.example.com/callback`, which only the app that the domain vouches for can receive.
        case claimedHTTPS
        /// `com.example.mail:/callback`, which any app can register.
        case privateUseScheme
        /// `http://127.0.0.1:49152/callback`.
        case loopback
    }

    package let text: String
    package let kind: Kind
    /// What has to be the same in a request and in a registration: everything but a loopback port.
    private let fixedPart: String

    package init(_ text: String) throws(OAuthError) {
        func invalid(_ cause: String) -> OAuthError { OAuthError(.invalidRedirectURI, "the redirect URI \(cause)") }

        guard let parts = URLComponents(string: text, encodingInvalidCharacters: false), let scheme = parts.scheme
        else { throw invalid("is not an absolute URI") }
        // muster: server-require-complete-redirect-uris
        guard parts.path.hasPrefix("/"), !text.contains("*") else { throw invalid("needs a path, and no wildcard") }
        // OAuth allows a query. Without one, a response's address is simply all that comes before its "?".
        guard parts.query == nil, parts.fragment == nil, parts.user == nil else {
            throw invalid("cannot have a query, a fragment or a user name")
        }

        self.text = text
        // muster: server-offer-three-kinds
        switch scheme {
        case "https":
            guard parts.host?.isEmpty == false else { throw invalid("needs a host") }
            (kind, fixedPart) = (.claimedHTTPS, text)
        case "http":
            guard let interface = Loopback(url: text), (1...65535).contains(parts.port ?? 80),
                text == interface.origin(port: parts.port) + parts.percentEncodedPath
            else { throw invalid("can use http only with 127.0.0.1 or [::1], and a valid port") }
            // muster: server-accept-any-port
            (kind, fixedPart) = (.loopback, interface.origin() + parts.percentEncodedPath)
        default:
            guard Self.isReversedDomain(scheme) else { throw invalid("needs a scheme such as com.example.app") }
            (kind, fixedPart) = (.privateUseScheme, text)
        }
    }

    /// Compares text, and normalizes nothing: every leniency here has been somebody's open redirect.
    package func matches(_ registered: RedirectURI) -> Bool {
        fixedPart == registered.fixedPart
    }

    private static func isReversedDomain(_ scheme: String) -> Bool {
        let labels = scheme.split(separator: ".", omittingEmptySubsequences: false)
        // muster: server-enforce-reverse-domain-form, server-refuse-private-use-scheme-no-period
        return labels.count >= 2
            && labels.allSatisfy { !$0.isEmpty && !$0.contains("+") && !$0.hasPrefix("-") && !$0.hasSuffix("-") }
    }
}
