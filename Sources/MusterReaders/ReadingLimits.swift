import MusterModel

/// The bounds past which an input is refused. Real documents stay far below them: the largest RFC has 1.6 MB.
package enum ReadingLimits {
    package static let fileSize: Int = 64 << 20
    package static let lines: Int = 4_000_000
    package static let tableBars: Int = 1_000_000
    package static let nesting: Int = 200
    /// Bytes that the references to XML entities may add to a document.
    package static let entityExpansion: Int = 8 << 20
    package static let xmlNodes: Int = 4_000_000
    package static let htmlAttributes: Int = 500
    /// How long poppler may work on a PDF, and how many bytes it may write about its text.
    package static let pdfSeconds: Int = 60
    package static let pdfOutput: Int = 128 << 20
    package static let pdfFragments: Int = 1_000_000
    /// cmark needs some 150 bytes for each mark, line and piece of text between them.
    package static let markdownMarks: Int = 3_000_000
    /// cmark takes quadratic time over some runs of unclosed brackets and tags.
    package static let bracketsInParagraph: Int = 5_000

    static func tooManyNodes(line: Int) -> Diagnostic {
        .error(line: line, "more than \(xmlNodes) XML elements and pieces of text, which is muster's limit")
    }

    static func tooMuchExpansion(line: Int) -> Diagnostic {
        .error(
            line: line, "references and entities add more than \(entityExpansion >> 20) MiB, which is muster's limit")
    }

    static func tooDeep(line: Int) -> Diagnostic {
        .error(line: line, "nested more than \(nesting) levels deep, which is past muster's limit")
    }
}
