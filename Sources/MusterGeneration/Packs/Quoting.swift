import MusterCodecs
import MusterModel

/// How a language keeps a document's text from becoming code, in a string literal and in a comment.
struct Quoting: Sendable {
    /// What starts a comment that runs to the end of the line.
    let comment: String
    /// The marks that can enclose a literal, the usual one first.
    private let quotes: [Unicode.Scalar]
    private var escapes: [Unicode.Scalar: String] = ["\\": "\\\\", "\n": "\\n", "\r": "\\r"]
    /// With `XXXX` for four hexadecimal digits.
    private let unicodeEscape: String
    private var commentEscapes: [(text: String, replacement: String)] = []
    /// For each byte, whether a character that starts with it may need an escape.
    private var isSuspect: [Bool] = []

    init(_ pack: JSONValue) throws(Diagnostic) {
        func scalar(_ text: String, of value: JSONValue) throws(Diagnostic) -> Unicode.Scalar {
            guard let first = text.unicodeScalars.first, text.unicodeScalars.count == 1 else {
                throw value.error("'\(text)' is not a single character")
            }
            return first
        }
        comment = try pack.required("comment").word()
        let listed = try pack.list("quotes") { value throws(Diagnostic) in try scalar(value.string(), of: value) }
        quotes = listed.isEmpty ? ["\""] : listed
        unicodeEscape = try pack["unicodeEscape"]?.string() ?? "\\uXXXX"
        for member in try pack["escapes"]?.members() ?? [] {
            escapes[try scalar(member.key, of: member)] = try member.string()
        }
        for member in try pack["commentEscapes"]?.members() ?? [] {
            guard !member.key.isEmpty else { throw member.error("there is nothing to replace") }
            commentEscapes.append((member.key, try member.string()))
        }
        let firstBytes = Set((quotes + escapes.keys + [Self.byteOrderMark]).compactMap(\.utf8.first))
        isSuspect = (0...UInt8.max).map { firstBytes.contains($0) || Printable.mayStartHazard($0) }
    }

    /// For the inside of a literal in the usual quotes.
    func escape(_ text: String) -> String { escape(text, within: quotes[0]) }

    /// A whole literal, in the quotes that need the fewest escapes, as formatters would have it.
    func literal(_ text: String) -> String {
        let counts = quotes.count == 1 ? [0] : quotes.map { quote in text.unicodeScalars.count { $0 == quote } }
        let quote = quotes[counts.indices.min { counts[$0] < counts[$1] } ?? 0]
        return "\(quote)\(escape(text, within: quote))\(quote)"
    }

    /// Whole lines of comment. The `>` keeps tools from taking a line such as `+build x` or `fmt: off` as an order.
    func quotation(_ text: String, width: Int) -> [String] {
        var text = Printable.line(text)
        if !text.utf8.allSatisfy({ $0 < 0x80 }) {
            // Formatters strip any kind of space from a line's end, and Go allows no byte order mark.
            let scalars = text.unicodeScalars.map { $0.properties.isWhitespace || $0 == Self.byteOrderMark ? " " : $0 }
            text = String(String.UnicodeScalarView(scalars))
        }
        for (old, new) in commentEscapes {
            text = String(decoding: Array(text.utf8).replacing(Array(old.utf8), with: Array(new.utf8)), as: UTF8.self)
        }
        return text.withSingleSpaces.wrapped(width: width).map { $0.isEmpty ? "\(comment) >" : "\(comment) > \($0)" }
    }

    private static var byteOrderMark: Unicode.Scalar { "\u{FEFF}" }

    private func escape(_ text: String, within quote: Unicode.Scalar) -> String {
        guard text.utf8.contains(where: { isSuspect[Int($0)] }) else { return text }
        var result = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            if scalar.isASCII, !isSuspect[Int(scalar.value)] {
                result.append(scalar)
            } else if let escape = escapes[scalar] {
                result += escape.unicodeScalars
            } else if scalar == quote {
                result += ["\\", quote]
            } else if Printable.isHazard(scalar) || scalar == Self.byteOrderMark {
                let digits = String(scalar.value + 0x10000, radix: 16).dropFirst()
                result += unicodeEscape.replacing("XXXX", with: digits).unicodeScalars
            } else {
                result.append(scalar)
            }
        }
        return String(result)
    }
}
