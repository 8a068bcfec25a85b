import OAuthCore

private let prefix = "browser="

extension HTTPRequest {
    var browserCookie: String? {
        let cookies = (headers["cookie"] ?? "").split(separator: ";").map { $0.drop { $0 == " " } }
        return cookies.first { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
    }
}

extension HTTPResponse {
    /// Cookies ignore ports, so on loopback only the path keeps this one from the apps' listeners, and a hostile app
    /// could get round that. A real server has a host of its own, and adds `Secure`.
    func settingBrowserCookie(_ value: String) -> HTTPResponse {
        var response = self
        response.headers["set-cookie"] = "\(prefix)\(value); Path=/authorize; HttpOnly; SameSite=Lax"
        return response
    }
}
