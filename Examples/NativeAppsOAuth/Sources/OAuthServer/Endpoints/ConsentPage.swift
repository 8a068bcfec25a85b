import OAuthCore

/// The page that asks the user about a request.
struct ConsentPage {
    let request: AuthorizationRequest
    let cookieDigest: String

    /// With no user, the page asks for a password too.
    func response(ticket: String, user: String?, notice: String?) -> HTTPResponse {
        let name = request.address.client.name
        let alert: HTML = if let notice { #"<p role="alert"><strong>\#(notice)</strong></p>"# } else { "" }
        let account: HTML = if let user { "<p>You are signed in as \(user).</p>" } else { Self.passwordFields }
        return .page(
            "Sign in to \(name)",
            """
            <p>An app that calls itself \(name) asks for: \(request.scopes.sorted().joined(separator: ", ")).</p>
            \(alert)
            <form method="post" action="authorize">
            <input type="hidden" name="ticket" value="\(ticket)">
            \(account)
            <button name="decision" value="allow">Allow</button>
            <button name="decision" value="deny">Deny</button>
            </form>
            <p><small>This server is an example. Never type a real password here.</small></p>
            """)
    }

    private static let passwordFields: HTML = """
        <p><label>User name <input name="user" autocomplete="username" autofocus></label></p>
        <p><label>Password <input name="password" type="password" autocomplete="current-password"></label></p>
        """
}

extension HTTPResponse {
    static func refusal(_ reason: String, status: Int = 400) -> HTTPResponse {
        .page("Cannot sign in", "<p>\(reason)</p>", status: status)
    }
}
