import Foundation
import OAuthCore

/// What a client wants the user to be asked, by `prompt` and `max_age` (OpenID Connect Core, Section 3.1.2.1).
struct Prompt {
    /// Values that this server does not know are ignored.
    private let values: Set<Substring>
    private let maxAge: TimeInterval?

    init(_ parameters: Form) throws(OAuthError) {
        values = Set((parameters["prompt"] ?? "").split(separator: " "))
        guard !values.contains("none") || values.count == 1 else {
            throw OAuthError(.invalidRequest, "prompt=none goes with no other value")
        }
        let seconds = parameters["max_age"]
        guard seconds?.allSatisfy({ $0.isASCII && $0.isNumber }) != false else {
            throw OAuthError(.invalidRequest, "max_age has to be a whole number of seconds")
        }
        maxAge = seconds.flatMap { TimeInterval($0) }
    }

    var forbidsPages: Bool { values.contains("none") }

    var demandsConsent: Bool { values.contains("consent") }

    /// Whether an earlier login will do. A browser holds one login, so the user selects an account by logging in to it.
    func accepts(_ login: BrowserLogin, at now: Date) -> Bool {
        guard values.isDisjoint(with: ["login", "select_account"]) else { return false }
        guard let maxAge else { return true }
        return maxAge > 0 && now.timeIntervalSince(login.authenticated) <= maxAge
    }
}
