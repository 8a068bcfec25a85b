import Foundation
import OAuthCore

/// A user whom one browser has logged in, and what they have approved there, by client id.
struct BrowserLogin {
    let user: String
    var approvals: [String: Scopes] = [:]
}

extension Provider {
    /// `GET /authorize`: checks the request, then asks the user.
    mutating func authorize(_ http: HTTPRequest) -> HTTPResponse {
        // Android marks its web views so. An app can hide the mark, so this stops only the careless.
        guard http.headers["user-agent"]?.contains("; wv)") != true else {
            return .refusal("Open this page in your browser, not inside an app.", status: 403)
        }
        let parameters: Form
        let address: ReturnAddress
        do {
            parameters = try Form(queryOf: http.url)
            address = try ReturnAddress(parameters, clients: clients)
        } catch {
            // Redirecting to an address that nobody registered would make this server an open redirector.
            return .refusal("The app's request is not valid (\(error)).")
        }
        do {
            return ask(try AuthorizationRequest(parameters, address: address), cookie: http.browserCookie)
        } catch {
            return address.send(error)
        }
    }

    /// `POST /authorize`: takes the user's answer.
    mutating func decide(_ http: HTTPRequest) -> HTTPResponse {
        // The ticket counts only from the browser that was shown it, so no other site can answer for the user.
        guard let form = try? Form(parsing: http.body), let ticket = form["ticket"], let page = consentPages[ticket],
            let cookie = http.browserCookie, Secret.matches(Secret.digest(cookie), page.cookieDigest)
        else { return .refusal("This page has expired. Start again from the app.") }
        consentPages.remove(ticket)

        let request = page.request
        guard form["decision"] == "allow" else {
            return request.address.send(OAuthError(.accessDenied, "the user declined"))
        }
        guard var login = browserLogins[cookie] ?? logIn(with: form) else {
            return showConsentPage(for: request, cookie: cookie, notice: "The user name or the password is wrong.")
        }
        login.approvals[request.address.client.id, default: []].formUnion(request.scopes)
        // A new cookie, in case someone else planted the old one.
        browserLogins.remove(cookie)
        let newCookie = browserLogins.issue(login, until: now + Lifetime.browserLogin)
        return approve(request, for: login.user).settingBrowserCookie(newCookie)
    }

    /// An earlier approval counts only if this is provably the same client.
    private mutating func ask(_ request: AuthorizationRequest, cookie: String?) -> HTTPResponse {
        if request.provesClientIdentity, let cookie, let login = browserLogins[cookie],
            login.approvals[request.address.client.id]?.isSuperset(of: request.scopes) == true
        {
            return approve(request, for: login.user)
        }
        return showConsentPage(for: request, cookie: cookie ?? Secret.random())
    }

    private func logIn(with form: Form) -> BrowserLogin? {
        guard let user = form["user"], let password = form["password"], configuration.checkPassword(user, password)
        else { return nil }
        return BrowserLogin(user: user)
    }

    private mutating func showConsentPage(
        for request: AuthorizationRequest, cookie: String, notice: String? = nil
    ) -> HTTPResponse {
        let page = ConsentPage(request: request, cookieDigest: Secret.digest(cookie))
        let ticket = consentPages.issue(page, until: now + Lifetime.consentPage)
        return page.response(ticket: ticket, user: browserLogins[cookie]?.user, notice: notice)
            .settingBrowserCookie(cookie)
    }

    private mutating func approve(_ request: AuthorizationRequest, for user: String) -> HTTPResponse {
        let code = codes.issue(AuthorizationCode(request: request, user: user), until: now + Lifetime.code)
        return request.address.send(code: code)
    }
}
