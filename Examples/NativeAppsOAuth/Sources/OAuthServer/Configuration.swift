import Foundation
import OAuthCore

package struct Configuration: Sendable {
    package typealias PasswordCheck = @Sendable (_ user: String, _ password: String) -> Bool

    package var issuer: String
    package var signingKey: SigningKey
    /// Accounts, with their password hashing and their limits on guessing, are outside this example.
    package var checkPassword: PasswordCheck
    // muster: server-keep-list-of-clients
    /// Each group holds the ids of clients that may share a sign-in. With no group, Native SSO is off.
    package var signInGroups: [Set<String>] = []
    /// Scopes that only the user can grant, on the consent page, and so never a token exchange.
    package var scopesNeedingConsent: Scopes = []
    package var now: @Sendable () -> Date = { Date() }

    package init(issuer: String, signingKey: SigningKey, checkPassword: @escaping PasswordCheck) {
        self.issuer = issuer
        self.signingKey = signingKey
        self.checkPassword = checkPassword
    }
}

/// How long each thing that the server issues is good for, in seconds.
enum Lifetime {
    static let code: TimeInterval = 60
    static let consentPage: TimeInterval = 10 * 60
    static let accessToken: TimeInterval = 5 * 60
    static let idToken: TimeInterval = 5 * 60
    static let browserLogin: TimeInterval = 8 * 3600
    static let session: TimeInterval = 30 * 86_400
    static let deviceSecret: TimeInterval = 14 * 86_400
    /// A device secret older than this is replaced when it is next presented.
    static let freshDeviceSecret: TimeInterval = 86_400
}
