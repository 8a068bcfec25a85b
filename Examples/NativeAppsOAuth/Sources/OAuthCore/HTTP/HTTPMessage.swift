import Foundation

/// Answers a request. A server is one of these, and so is the way to reach it, so tests can join the two directly.
package typealias HTTPTransport = @Sendable (HTTPRequest) throws -> HTTPResponse

package struct HTTPRequest: Sendable {
    package var method: String
    /// The whole URL, with its escapes intact.
    package var url: String
    /// By lower-case name.
    package var headers: [String: String]
    package var body: String

    package static func get(_ url: String, headers: [String: String] = [:]) -> HTTPRequest {
        HTTPRequest(method: "GET", url: url, headers: headers, body: "")
    }

    package static func post(_ url: String, _ form: Form, headers: [String: String] = [:]) -> HTTPRequest {
        var request = HTTPRequest(method: "POST", url: url, headers: headers, body: form.encoded)
        request.headers["content-type"] = "application/x-www-form-urlencoded"
        return request
    }
}

package struct HTTPResponse: Sendable {
    package var status: Int
    /// By lower-case name.
    package var headers: [String: String]
    package var body: String

    /// Nearly every OAuth response holds a secret, so none is cached, and no page passes its address on.
    package init(status: Int, headers: [String: String] = [:], body: String = "") {
        self.status = status
        self.headers = headers
        self.headers["cache-control"] = "no-store"
        self.headers["referrer-policy"] = "no-referrer"
        self.body = body
    }

    package static func json(_ value: some Encodable, status: Int = 200) throws -> HTTPResponse {
        let body = String(decoding: try JSON.encode(value), as: UTF8.self)
        return HTTPResponse(status: status, headers: ["content-type": "application/json"], body: body)
    }

    /// The status is 303, because after a 307 the browser would post the user's password on to the app.
    package static func redirect(to uri: String) -> HTTPResponse {
        HTTPResponse(status: 303, headers: ["location": uri])
    }

    /// The body of a success, or else the OAuth error that the response holds, thrown.
    package func decoded<Value: Decodable>(as type: Value.Type = Value.self) throws -> Value {
        try checkSuccess()
        return try JSON.decode(type, from: Data(body.utf8))
    }

    package func checkSuccess() throws {
        guard status != 200 else { return }
        if let error = try? JSON.decode(OAuthError.self, from: Data(body.utf8)) { throw error }
        throw Failure("the server answered with status \(status)")
    }
}
