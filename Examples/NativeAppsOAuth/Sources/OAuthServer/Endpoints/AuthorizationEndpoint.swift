import Foundation
import OAuthCore

/// A user whom one browser has logged in, and what they have approved there, by client id.
struct BrowserLogin {
    let user: String
    /// When they gave their password.
    let authenticated: Date
    var approvals: [String: Scopes]

    /// An earlier approval counts only if this is provably the same client.
    func hasApproved(_ request: AuthorizationRequest) -> Bool {
        // muster: server-ignore-earlier-approvals-for-same-client-identifier
        request.provesClientIdentity && approvals[request.address.client.id]?.isSuperset(of: request.scopes) == true
    }
}

extension Provider {
    /// `/authorize`: checks an authorization request, then asks the user.
    mutating func authorize(_ http: HTTPRequest) -> HTTPResponse {
        // Android marks its web views so. An app can hide the mark, so this stops only the careless.
        // muster: server-block-requests-appear-to-come-from-embedded-user-agent
        guard http.headers["user-agent"]?.contains("; wv)") != true else {
            return .refusal("Open this page in your browser, not inside an app.", status: 403)
        }
        let parameters: Form
        let address: ReturnAddress
        do {
            parameters = try http.method == "POST" ? Form(parsing: http.body) : Form(queryOf: http.url)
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

    /// `POST /authorize`: the user's answer to a consent page, or else an authorization request.
    mutating func receiveForm(_ http: HTTPRequest) -> HTTPResponse {
        guard let form = try? Form(parsing: http.body) else { return .refusal("The request is not a valid form.") }
        guard form["client_id"] != nil else { return decide(form, cookie: http.browserCookie) }
        // A browser keeps a SameSite=Lax cookie out of another site's POST, but sends it with the GET that follows.
        if http.headers["sec-fetch-site"] == "cross-site" {
            return .redirect(to: form.appended(to: metadata.authorizationEndpoint))
        }
        return authorize(http)
    }

    private mutating func decide(_ form: Form, cookie: String?) -> HTTPResponse {
        // The ticket counts only from the browser that was shown it, so no other site can answer for the user.
        guard let ticket = form["ticket"], let page = consentPages[ticket],
            let cookie, Secret.matches(Secret.digest(cookie), page.cookieDigest)
        else { return .refusal("This page has expired. Start again from the app.") }
        consentPages.remove(ticket)

        let request = page.request
        guard form["decision"] == "allow" else {
            return request.address.send(OAuthError(.accessDenied, "the user declined"))
        }
        guard var login = acceptedLogin(for: request, cookie: cookie) ?? logIn(with: form, cookie: cookie) else {
            // The login may have grown too old while the page was open.
            let notice = form["password"] == nil ? "Enter your password." : "The user name or the password is wrong."
            return showConsentPage(for: request, cookie: cookie, notice: notice)
        }
        login.approvals[request.address.client.id, default: []].formUnion(request.scopes)
        // A new cookie, in case someone else planted the old one.
        browserLogins.remove(cookie)
        let newCookie = browserLogins.issue(login, until: now + Lifetime.browserLogin)
        return approve(request, for: login).settingBrowserCookie(newCookie)
    }

    private mutating func ask(_ request: AuthorizationRequest, cookie: String?) -> HTTPResponse {
        let login = cookie.flatMap { acceptedLogin(for: request, cookie: $0) }
        // muster: server-not-approve-request-without-involving-user
        if let login, login.hasApproved(request), !request.prompt.demandsConsent { return approve(request, for: login) }
        guard request.prompt.forbidsPages else {
            return showConsentPage(for: request, cookie: cookie ?? Secret.random())
        }
        return request.address.send(
            OAuthError(login == nil ? .loginRequired : .consentRequired, "the user has to be asked"))
    }

    /// The browser's login, unless the request calls for a new one.
    private func acceptedLogin(for request: AuthorizationRequest, cookie: String) -> BrowserLogin? {
        guard let login = browserLogins[cookie], request.prompt.accepts(login, at: now) else { return nil }
        return login
    }

    /// The same user keeps their approvals, and another gets none of them.
    private func logIn(with form: Form, cookie: String) -> BrowserLogin? {
        guard let user = form["user"], let password = form["password"], configuration.checkPassword(user, password)
        else { return nil }
        let earlier = browserLogins[cookie].flatMap { $0.user == user ? $0.approvals : nil }
        return BrowserLogin(user: user, authenticated: now, approvals: earlier ?? [:])
    }

    private mutating func showConsentPage(
        for request: AuthorizationRequest, cookie: String, notice: String? = nil
    ) -> HTTPResponse {
        let page = ConsentPage(request: request, cookieDigest: Secret.digest(cookie))
        let ticket = consentPages.issue(page, until: now + Lifetime.consentPage)
        return page.response(ticket: ticket, user: acceptedLogin(for: request, cookie: cookie)?.user, notice: notice)
            .settingBrowserCookie(cookie)
    }

    private mutating func approve(_ request: AuthorizationRequest, for login: BrowserLogin) -> HTTPResponse {
        let approved = AuthorizationCode(request: request, user: login.user, authenticated: login.authenticated)
        let code = codes.issue(approved, until: now + Lifetime.code)
        return request.address.send(code: code)
    }
}
