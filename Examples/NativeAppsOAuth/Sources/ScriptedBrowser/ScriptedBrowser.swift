import OAuthClient
import OAuthCore

/// Stands in for a browser and the person at it, so that the demo and the tests run without a screen.
package final class ScriptedBrowser: ExternalUserAgent {
    package var user: String
    package var password: String
    package var decision: String = "allow"
    package private(set) var cookie: String?
    /// The addresses that apps have opened.
    package private(set) var opened: [String] = []
    /// The redirects that the server has answered them with.
    package private(set) var redirects: [String] = []
    private let transport: HTTPTransport

    package init(user: String, password: String, transport: @escaping HTTPTransport = Curl.send) {
        self.user = user
        self.password = password
        self.transport = transport
    }

    /// Follows a loopback redirect. The other two kinds are the operating system's to deliver.
    package func open(_ url: String) throws {
        opened.append(url)
        let redirect = try approve(url)
        redirects.append(redirect)
        if Loopback(url: redirect) != nil { try Curl.send(.get(redirect)).checkSuccess() }
    }

    /// Goes through the consent page, if there is one, and returns the redirect without following it.
    package func approve(_ url: String) throws -> String {
        var response = try load(.get(url))
        if response.status == 200 {
            response = try load(.post(String(url.prefix { $0 != "?" }), answer(to: response)))
        }
        guard let redirect = response.headers["location"] else {
            throw Failure("the server did not redirect (status \(response.status))")
        }
        return redirect
    }

    package func answer(to page: HTTPResponse) -> Form {
        let ticket = page.body.firstMatch(of: /name="ticket" value="([^"]+)"/).map { String($0.1) }
        return ["ticket": ticket, "user": user, "password": password, "decision": decision]
    }

    /// Sends one request, with the cookie.
    package func load(_ request: HTTPRequest) throws -> HTTPResponse {
        var request = request
        request.headers["cookie"] = cookie
        let response = try transport(request)
        if let header = response.headers["set-cookie"] { cookie = String(header.prefix { $0 != ";" }) }
        return response
    }
}
