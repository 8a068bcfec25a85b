import Mustache
import MusterModel
import MusterTemplates

/// Turns text into the inside of Swift literals and comments.
enum SwiftSource {
    /// For a `"…"` literal. The value is exactly `text`, and the source holds no control character.
    static func escape(_ text: String) -> String {
        escape(text, isMultiline: false)
    }

    /// The lines of a `"""` literal whose value is exactly `text`.
    static func literalLines(_ text: String, width: Int) -> [String] {
        let lines = escape(text, isMultiline: true).wrapped(width: width - 2)
        return lines.dropLast().map { $0 + " \\" } + lines.suffix(1)
    }

    /// The lines of a paragraph in a documentation comment.
    static func commentLines(markdown: String, width: Int) -> [String] {
        markdown.withSingleSpaces.wrapped(width: width).map(Markdown.continuingParagraph)
    }

    private static func escape(_ text: String, isMultiline: Bool) -> String {
        guard text.utf8.contains(where: { $0 == "\"" || $0 == "\\" || Printable.mayStartHazard($0) }) else {
            return text
        }
        var result = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"" where isMultiline && result.last != "\"": result.append(scalar)
            case "\"", "\\": result += ["\\", scalar]
            case "\n": result += "\\n".unicodeScalars
            case _ where Printable.isHazard(scalar):
                result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}".unicodeScalars
            default: result.append(scalar)
            }
        }
        return String(result)
    }
}

extension TemplateSet {
    /// Renders a template in which `{{text}}` stands inside a Swift string literal.
    mutating func renderSwift(_ name: String, _ data: TemplateValue) throws(TemplateError) -> [UInt8] {
        try render(name, data, escape: SwiftSource.escape(_:))
    }
}
