import Foundation
import OAuthCore

/// The code of the OAuth error that the body throws, or nil if it throws none.
package func oauthError(_ body: () throws -> some Any) throws -> String? {
    do {
        _ = try body()
        return nil
    } catch let error as OAuthError {
        return error.error.rawValue
    }
}

extension HTTPResponse {
    package var isConsentPage: Bool {
        status == 200 && body.contains(#"name="decision""#)
    }

    /// An error page, as opposed to an error that is sent on to the redirect URI.
    package var isRefusal: Bool {
        (400..<500).contains(status) && headers["location"] == nil
    }

    /// The parameters that a redirect carries.
    package func redirected() throws -> Form {
        try Form(queryOf: headers["location"].unwrap("a redirect"))
    }
}

extension TokenResponse {
    /// The claims of the ID token, which has to bear the server's signature.
    package func claims() throws -> IDToken {
        try IDToken(verifying: idToken.unwrap("an ID token"), with: [World.signingKey.get().publicKey])
            .unwrap("a valid signature")
    }
}

extension HTTPServer {
    /// The value that the kernel holds for an option of the listening socket.
    package func socketOption(_ option: Int32) -> Int32? {
        var value: Int32 = 0
        var length = socklen_t(MemoryLayout<Int32>.size)
        return socket.flatMap { getsockopt($0.descriptor, SOL_SOCKET, option, &value, &length) == 0 ? value : nil }
    }
}

extension Optional {
    func unwrap(_ expected: String) throws -> Wrapped {
        guard let self else { throw Failure("expected \(expected)") }
        return self
    }
}

/// The addresses at which the kernel says that something listens on the URL's port, in its own hexadecimal.
package func listeningAddresses(onPortOf url: String) throws -> [String] {
    let port = String(format: ":%04X", try (URLComponents(string: url)?.port).unwrap("a port"))
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].compactMap { try? String(contentsOfFile: $0, encoding: .utf8) }
    let rows = tables.joined().split(separator: "\n").map { $0.split(separator: " ") }
    let listening = "0A"
    return Set(rows.filter { $0[3] == listening && $0[1].hasSuffix(port) }.map { String($0[1].dropLast(5)) }).sorted()
}

/// Some containers have no IPv6, even on loopback.
package let hasIPv6: Bool = (try? String(contentsOfFile: "/proc/net/if_inet6", encoding: .utf8))?.isEmpty == false
