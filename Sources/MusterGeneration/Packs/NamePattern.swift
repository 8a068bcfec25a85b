import MusterCodecs
import MusterModel

/// How a pack names a test, a file or a folder: `test_{id:snake}`.
struct NamePattern: Sendable {
    enum Field: String, Sendable {
        case id, name, section
    }

    enum Style: String, CaseIterable, Sendable {
        case snake, kebab, camel, pascal, lower

        var separator: String { self == .snake ? "_" : self == .kebab ? "-" : "" }

        func joined(_ words: [String]) -> String {
            switch self {
            case .snake, .kebab, .lower: words.joined(separator: separator).lowercased()
            case .pascal: words.map(\.capitalizingFirstLetter).joined()
            case .camel: (words.first?.lowercased() ?? "") + Self.pascal.joined(Array(words.dropFirst()))
            }
        }

        func appending(_ number: String, to name: String) -> String {
            guard !number.isEmpty else { return name }
            return name + separator + (self == .pascal || self == .camel ? number : number.lowercased())
        }
    }

    /// The text before each placeholder, and the placeholder.
    private var parts: [(text: String, field: Field, style: Style)] = []
    /// The text after the last.
    private(set) var ending: String

    init(_ value: JSONValue, allowing fields: [Field]) throws(Diagnostic) {
        var rest = try value.word()[...]
        while let open = rest.firstIndex(of: "{") {
            let close = rest[open...].firstIndex(of: "}")
            let words = rest[rest.index(after: open)..<(close ?? rest.endIndex)].split(separator: ":").map(String.init)
            guard let close, words.count == 2, let field = Field(rawValue: words[0]), fields.contains(field),
                let style = Style(rawValue: words[1])
            else {
                let forms = fields.map { "{\($0):STYLE}" }.joined(separator: " or ")
                let styles = Style.allCases.map(\.rawValue).joined(separator: ", ")
                throw value.error("'\(value.key)' can hold \(forms), where STYLE is one of \(styles)")
            }
            parts.append((String(rest[..<open]), field, style))
            rest = rest[rest.index(after: close)...]
        }
        ending = String(rest)
    }

    var prefix: String { parts.first?.text ?? ending }
    var literalText: String { parts.map(\.text).joined() + ending }
    /// With its dot.
    var fileExtension: String { String(ending[(ending.lastIndex(of: ".") ?? ending.startIndex)...]) }
    var keepsHyphens: Bool { style(of: .id) == .kebab }
    /// Whether two ids can give one name, as `send-v1` and `send-v-1` do in camel case.
    var canCollide: Bool { style(of: .id)?.separator == "" }

    func style(of field: Field) -> Style? { parts.first { $0.field == field }?.style }

    func has(_ field: Field) -> Bool { style(of: field) != nil }

    func filled(_ text: (Field, Style) -> String) -> String {
        parts.reduce(into: "") { $0 += $1.text + text($1.field, $1.style) } + ending
    }

    func filled(with words: [Field: [String]]) -> String { filled { $1.joined(words[$0] ?? []) } }

    func filled(with id: RequirementID) -> String {
        filled { _, style in
            switch style {
            case .kebab: id.text
            case .snake: String(decoding: id.text.utf8.map { $0 == "-" ? UInt8(ascii: "_") : $0 }, as: UTF8.self)
            default: style.joined(id.text.asciiWords)
            }
        }
    }
}

extension String {
    /// The words of a module's name: `NativeApps` has two, and `RFC9000` one.
    var nameWords: [String] {
        var spaced: [UInt8] = []
        for byte in utf8 {
            if byte.isUppercaseLetter, spaced.last?.isLowercaseLetter == true { spaced.append(.space) }
            spaced.append(byte)
        }
        return String(decoding: spaced, as: UTF8.self).asciiWords
    }
}
