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
        let lines = wrap(escape(text, isMultiline: true), width: width - 2)
        return lines.dropLast().map { $0 + " \\" } + lines.suffix(1)
    }

    /// The lines of a paragraph in a documentation comment.
    static func commentLines(markdown: String, width: Int) -> [String] {
        let words = markdown.utf8.split(separator: .space).joined(separator: " ".utf8)
        return wrap(String(decoding: Array(words), as: UTF8.self), width: width).map(Markdown.continuingParagraph)
    }

    private static func escape(_ text: String, isMultiline: Bool) -> String {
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

    /// Breaks at spaces, so that the lines joined by one space are `text` again.
    private static func wrap(_ text: String, width: Int) -> [String] {
        var lines: [[UInt8]] = []
        for word in text.utf8.split(separator: .space, omittingEmptySubsequences: false) {
            if let last = lines.last, word.isEmpty || last.count + 1 + word.count <= width {
                lines[lines.count - 1] += [UInt8.space] + word
            } else {
                lines.append(Array(word))
            }
        }
        return lines.map { String(decoding: $0, as: UTF8.self) }
    }
}

extension TemplateSet {
    /// Renders a template in which `{{text}}` stands inside a Swift string literal.
    mutating func renderSwift(_ name: String, _ data: TemplateValue) throws(TemplateError) -> [UInt8] {
        try render(name, data, escape: SwiftSource.escape(_:))
    }
}
