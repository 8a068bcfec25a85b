import Foundation
import OAuthClient
import OAuthCore

/// Mail signs in through the browser, Calendar joins it by Native SSO, and signing out of Mail ends both.
func runDemo(at server: DemoServer, in browser: any ExternalUserAgent) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "oauth-demo-\(UUID())").path
    let sharedStore = try FileTokenStore(folder: folder)
    defer { try? FileManager.default.removeItem(atPath: folder) }

    func launch(_ app: NativeApp) throws -> Client {
        let store = try FileTokenStore(folder: "\(folder)/\(app.clientID)")
        let platform = Platform(browser: browser, store: store, sharedStore: sharedStore)
        return try Client(app: app, issuer: server.issuer, platform: platform)
    }

    say("An example authorization server is at \(server.issuer). It is not for production.")
    let mail = try launch(server.mail)
    let calendar = try launch(server.calendar)

    try mail.signIn()
    say("1. Mail signed in through the browser, with PKCE and a loopback redirect, as \(try userInfo(for: mail)).")

    try calendar.joinSharedSignIn()
    say("2. Calendar signed in by Native SSO, with no browser, as \(try userInfo(for: calendar)).")

    try calendar.refresh()
    say("3. Calendar traded its refresh token for a new one, and is still \(try userInfo(for: calendar)).")

    try mail.signOut()
    do {
        try calendar.refresh()
        throw Failure("Calendar's refresh token outlived the session")
    } catch let error as OAuthError {
        say("4. Mail signed out, which ended the session. Calendar's next refresh got \(error.error.rawValue).")
    }
}

/// Asks the server whose access token the app holds.
private func userInfo(for client: Client) throws -> String {
    guard let endpoint = client.server.userinfoEndpoint else { throw Failure("the server has no userinfo endpoint") }
    let request = HTTPRequest.get(endpoint, headers: ["authorization": "Bearer \(try client.accessToken())"])
    guard let user = try Curl.send(request).decoded(as: [String: String].self)["sub"] else {
        throw Failure("the server named no user")
    }
    return "\"\(user)\""
}
