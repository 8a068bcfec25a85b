/// Markup in which every interpolated string is escaped, so that forgetting to is not possible.
package struct HTML: ExpressibleByStringInterpolation, Sendable {
    let markup: String

    package init(stringLiteral markup: String) {
        self.markup = markup
    }

    package init(stringInterpolation: StringInterpolation) {
        markup = stringInterpolation.markup
    }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var markup = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: String) {
            markup += literal
        }

        package mutating func appendInterpolation(_ html: HTML) {
            markup += html.markup
        }

        package mutating func appendInterpolation(_ text: String) {
            // By scalar, because a quote with a combining mark after it is a different `Character`.
            for scalar in text.unicodeScalars {
                markup += "&<>\"'".unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
            }
        }
    }
}

extension HTTPResponse {
    /// A page that runs no script, and that no other site can frame to steal a click.
    package static func page(_ title: String, _ content: HTML, status: Int = 200) -> HTTPResponse {
        let page: HTML = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>\(title)</title>
            <style>
            body { font: 1rem/1.5 system-ui; max-width: 28rem; margin: 3rem auto; padding: 0 1rem }
            input, button { font: inherit }
            input { display: block }
            </style>
            <h1>\(title)</h1>
            \(content)
            </html>
            """
        let headers = [
            "content-type": "text/html; charset=utf-8",
            "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        ]
        return HTTPResponse(status: status, headers: headers, body: page.markup)
    }
}
