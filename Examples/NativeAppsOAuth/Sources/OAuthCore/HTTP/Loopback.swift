import Foundation

/// The loopback interface, by address. A name such as `localhost` could resolve to somewhere else.
package enum Loopback: String, CaseIterable, Sendable {
    case ipv4 = "127.0.0.1"
    case ipv6 = "[::1]"

    /// The interface that a plain `http` URL points to, if it points to one.
    package init?(url: String) {
        guard let parts = URLComponents(string: url), parts.scheme == "http", parts.user == nil,
            let host = parts.encodedHost
        else { return nil }
        self.init(rawValue: host)
    }

    /// Whether a secret may be sent to the URL: over TLS, or without leaving the device.
    package static func isSafeDestination(_ url: String) -> Bool {
        url.hasPrefix("https://") || Loopback(url: url) != nil
    }

    package func origin(port: Int? = nil) -> String {
        // muster: app-not-use-name-localhost-in-redirect-uri
        "http://\(rawValue)" + (port.map { ":\($0)" } ?? "")
    }
}
