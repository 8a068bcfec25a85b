import Foundation

/// The parameters of a query string or of a form's body.
package struct Form: Sendable, Equatable, ExpressibleByDictionaryLiteral {
    private var values: [String: String] = [:]

    /// A nil value leaves its parameter out.
    package init(dictionaryLiteral elements: (String, String?)...) {
        for (name, value) in elements { values[name] = value }
    }

    /// Reads parameters as RFC 6749, Section 3.1 says: an empty one is absent, and a repeated one is an error.
    package init(parsing text: some StringProtocol) throws(OAuthError) {
        for pair in text.split(separator: "&") {
            let rawName = pair.prefix { $0 != "=" }
            guard let name = Self.decode(rawName), let value = Self.decode(pair.dropFirst(rawName.count + 1)) else {
                throw OAuthError(.invalidRequest, "a parameter is not percent-encoded UTF-8")
            }
            guard value.isEmpty || values.updateValue(value, forKey: name) == nil else {
                throw OAuthError(.invalidRequest, "a parameter is repeated")
            }
        }
    }

    package init(queryOf uri: String) throws(OAuthError) {
        try self.init(parsing: uri.prefix { $0 != "#" }.drop { $0 != "?" }.dropFirst())
    }

    package subscript(name: String) -> String? {
        get { values[name] }
        set { values[name] = newValue }
    }

    package func require(_ name: String) throws(OAuthError) -> String {
        guard let value = values[name] else { throw OAuthError(.invalidRequest, "\(name) is missing") }
        return value
    }

    package var encoded: String {
        values.map { "\(Self.encode($0.key))=\(Self.encode($0.value))" }.sorted().joined(separator: "&")
    }

    package func appended(to uri: String) -> String {
        uri + (uri.contains("?") ? "&" : "?") + encoded
    }

    package static func decode(_ text: some StringProtocol) -> String? {
        String(text).replacing("+", with: " ").removingPercentEncoding
    }

    private static func encode(_ text: String) -> String {
        text.utf8.map { $0.isUnreserved ? String(UnicodeScalar($0)) : String(format: "%%%02X", $0) }.joined()
    }
}

extension UInt8 {
    /// Whether a URI can hold this byte anywhere without escaping it.
    var isUnreserved: Bool {
        let character = Character(UnicodeScalar(self))
        return character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
    }
}
