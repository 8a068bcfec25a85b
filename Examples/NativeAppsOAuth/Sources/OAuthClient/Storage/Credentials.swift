import Foundation

/// What an app keeps of a sign-in.
package struct Credentials: Codable, Sendable {
    var formatVersion = 1
    /// The subject of the verified ID token, if the app asked for `openid`.
    package let user: String?
    package let accessToken: String
    package let expiry: Date?
    package let refreshToken: String?
}
