/// An error response (RFC 6749, Sections 4.1.2.1 and 5.2).
package struct OAuthError: Error, Codable, Equatable, CustomStringConvertible {
    /// Not an enumeration, because extensions of OAuth add codes.
    package struct Code: RawRepresentable, Codable, Equatable, Sendable {
        package let rawValue: String

        package init(rawValue: String) {
            self.rawValue = rawValue
        }

        package static let accessDenied: Code = Code(rawValue: "access_denied")
        package static let consentRequired: Code = Code(rawValue: "consent_required")
        package static let invalidClient: Code = Code(rawValue: "invalid_client")
        package static let invalidClientMetadata: Code = Code(rawValue: "invalid_client_metadata")
        package static let invalidGrant: Code = Code(rawValue: "invalid_grant")
        package static let invalidRedirectURI: Code = Code(rawValue: "invalid_redirect_uri")
        package static let invalidRequest: Code = Code(rawValue: "invalid_request")
        package static let invalidScope: Code = Code(rawValue: "invalid_scope")
        package static let invalidTarget: Code = Code(rawValue: "invalid_target")
        package static let loginRequired: Code = Code(rawValue: "login_required")
        package static let unsupportedGrantType: Code = Code(rawValue: "unsupported_grant_type")
        package static let unsupportedResponseType: Code = Code(rawValue: "unsupported_response_type")
    }

    package let error: Code
    package let errorDescription: String?

    package init(_ code: Code, _ description: String?) {
        error = code
        errorDescription = description
    }

    package var description: String {
        error.rawValue + (errorDescription.map { ": \($0)" } ?? "")
    }
}
