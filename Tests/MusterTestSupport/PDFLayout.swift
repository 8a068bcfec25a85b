import MusterExtraction
import MusterModel
import MusterReaders

/// Writes what `pdftohtml -xml` would say of a made-up PDF, whose every page has a header and a footer.
package struct PDFLayout {
    package var family: String = "Arial"
    package var numbersLines: Bool = false
    private let pageLength: Int
    private var pages: [String] = [""]
    private var (top, linesOnPage, lines) = (160, 0, 0)

    package static let letterWidth: Int = 8

    package init(pageLength: Int = 30) {
        self.pageLength = pageLength
    }

    package mutating func heading(_ text: String) {
        line([(100, "<b>\(text)</b>")], font: 1, gap: 14)
    }

    package mutating func paragraph(_ texts: [String], left: Int = 100) {
        for (index, text) in texts.enumerated() { line([(left, text)], gap: index == 0 ? 8 : 0) }
    }

    package mutating func code(_ text: String) { line([(100, text)], font: 2, gap: 8) }

    package mutating func line(_ pieces: [(left: Int, text: String)], font: Int = 0, gap: Int = 8) {
        if linesOnPage == pageLength { breakPage() }
        (top, linesOnPage, lines) = (top + 18 + gap, linesOnPage + 1, lines + 1)
        for piece in pieces + (numbersLines ? [(40, String(lines))] : []) {
            pages[pages.count - 1] += Self.text(
                piece.text, top: top, left: piece.left, font: piece.left < 100 ? 0 : font)
        }
    }

    package mutating func breakPage() {
        pages.append("")
        (top, linesOnPage) = (160, 0)
    }

    package var bytes: [UInt8] {
        let fonts = [(15, family), (21, family), (15, "Courier")].enumerated().map { id, font in
            "<fontspec id=\"\(id)\" size=\"\(font.0)\" family=\"\(font.1)\" color=\"#000000\"/>\n"
        }
        let written = pages.enumerated().map { index, page in
            let header = Self.text("The Kettle Society", top: 50, left: 100, font: 0)
            let footer = Self.text("Page \(index + 1) of \(pages.count)", top: 1400, left: 400, font: 0)
            let content = pages.count > 1 ? header + page + footer : page
            return
                "<page number=\"\(index + 1)\" height=\"1500\" width=\"900\">\n\(index == 0 ? fonts.joined() : "")\(content)</page>\n"
        }
        return Array("<pdf2xml>\n\(written.joined())</pdf2xml>\n".utf8)
    }

    private static func text(_ text: String, top: Int, left: Int, font: Int) -> String {
        "<text top=\"\(top)\" left=\"\(left)\" width=\"\(text.count * letterWidth)\" height=\"14\" font=\"\(font)\">\(text)</text>\n"
    }
}

package func extract(pdfLayout: [UInt8], embeddedXML: String? = nil) throws(Diagnostic) -> Specification {
    let content = PDFContent(layout: pdfLayout, embeddedXML: embeddedXML.map { Array($0.utf8) })
    return try Extractor(explains: true).extract(DocumentReader.read(content))
}
